import { boxAt } from '@encounter-lab/rules-5e/board/box.ts'
import { lightAt } from '@encounter-lab/rules-5e/queries/light.ts'
import { CONDITION, FEET_PER_SQUARE, type Light } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { dequal } from 'dequal'
import type { Lighting } from '../game/view.ts'

/** Something that can change the light, as far as `feet` from a point. */
interface Source extends Cell {
  readonly feet: number
  /** Whatever else its light depends on. */
  readonly state?: unknown
}

function isGloomy({ definitions: { map } }: Fight): boolean {
  return map.light === 'dim' || map.light === 'dark'
}

function lampsOf(fight: Fight): Source[] {
  const { lamps = [] } = fight.definitions.map
  return isGloomy(fight)
    ? lamps.map(({ at: [x, y], bright, dim }) => ({ x, y, feet: bright + dim }))
    : []
}

/** Torches, spells, and the zones that put light out. */
function changingSourcesOf(fight: Fight): Source[] {
  const bearers = isGloomy(fight) ? fight.creatures.filter(({ status }) => status.glow > 0) : []
  const carried = bearers.map((bearer): Source => {
    const { x, y, z, span, isHere, status } = bearer
    return {
      x: x + span / 2,
      y: y + span / 2,
      feet: status.glow + span * FEET_PER_SQUARE,
      state: [z, isHere, status.glowBright, status.isApart, bearer.is(CONDITION.invisible)],
    }
  })
  const zones = fight.zones.flatMap(({ spec, kind, layout }): Source[] => {
    const { glow = 0, sunlight, zone } = spec
    const obscures = zone?.obscures === 'darkness' || zone?.obscures === 'fog'
    const shines = glow > 0 && (sunlight || isGloomy(fight))
    if (!shines && !obscures) return []
    const { x, y, z } = layout.area.origin
    const state = [kind.id, z]
    return [
      ...(shines ? [{ x, y, feet: glow, state }] : []),
      ...(obscures ? layout.ground.map((cell) => ({ x: cell.x, y: cell.y, feet: 0, state })) : []),
    ]
  })
  return [...carried, ...zones]
}

/** Asks the rules only about the squares that a source reaches. The rest stay as they were `before`. */
function relit(fight: Fight, sources: readonly Source[], before: Lighting | undefined): Lighting {
  const { width, height, light } = fight.definitions.map
  const isReached = new Uint8Array(width * height)
  for (const { x, y, feet } of sources) {
    const reach = feet / FEET_PER_SQUARE
    const [left, right] = [Math.max(0, Math.floor(x - reach)), Math.min(width, x + reach + 1) | 0]
    const bottom = Math.min(height - 1, y + reach)
    for (let row = Math.max(0, Math.floor(y - reach)); row <= bottom && left < right; row++)
      isReached.fill(1, row * width + left, row * width + right)
  }
  const squares = before?.slice() ?? new Array<Light>(width * height).fill(light)
  for (let at = 0; at < squares.length; at++)
    if (isReached[at]) squares[at] = lightAt(fight, boxAt(at % width, Math.floor(at / width), 0, 1))
  return squares
}

/** A change of the doors brings other sightlines. */
const latestOf = memoized(
  (_: Fight['sightlines']): { changing?: readonly Source[]; lighting?: Lighting } => ({}),
)

/** Undefined if the map's own light is all there is. It keeps its identity until a source changes. */
export function lightingOf(fight: Fight): Lighting | undefined {
  const [lamps, changing] = [lampsOf(fight), changingSourcesOf(fight)]
  if (lamps.length + changing.length === 0) return undefined
  const latest = latestOf(fight.sightlines)
  if (!dequal(latest.changing, changing)) {
    latest.lighting = relit(fight, [...(latest.changing ?? lamps), ...changing], latest.lighting)
    latest.changing = changing
  }
  return latest.lighting
}
