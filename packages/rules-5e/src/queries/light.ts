import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Box } from '../board/box.ts'
import { boxAt, centreOf, feetBetween, gapBetween } from '../board/box.ts'
import type { Sightlines } from '../board/sightlines.ts'
import { TOTAL_COVER } from '../board/sightlines.ts'
import type { Light } from '../schema/terms.ts'
import { CONDITION, FEET_PER_SQUARE, LIGHTS } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { brightPartOf } from '../state/numbers.ts'
import { obscurementAt } from './zones.ts'

const [SUNLIT, BRIGHT, DIM, DARK] = [0, 1, 2, 3]

/** The light at a square's middle from a point, as a place in `LIGHTS`. */
function lightFrom(
  sightlines: Sightlines,
  from: Cell,
  x: number,
  y: number,
  bright: number,
  glow: number,
): number {
  const [dx, dy] = [(x + 0.5 - from.x) * FEET_PER_SQUARE, (y + 0.5 - from.y) * FEET_PER_SQUARE]
  const squared = dx * dx + dy * dy
  if (squared > glow * glow || sightlines.blocks(from.x, from.y, x + 0.5, y + 0.5)) return DARK
  return bright > 0 && squared <= bright * bright ? BRIGHT : DIM
}

/** For each square that has been asked about, its light from the lamps. */
const lampLightOf = memoized((_: Sightlines): number[] => [])

function lampLight({ definitions: { map }, sightlines }: Fight, x: number, y: number): number {
  const known = lampLightOf(sightlines)
  const square = y * map.width + x
  known[square] ??= (map.lamps ?? []).reduce(
    (most, { at, bright, dim }) =>
      Math.min(most, lightFrom(sightlines, { x: at[0], y: at[1] }, x, y, bright, bright + dim)),
    DARK,
  )
  return known[square]
}

/** From what stays in one place, on the best-lit square of a space. */
function fixedLight(fight: Fight, { x: left, y: top, span }: Box): number {
  let most = DARK
  for (let y = top; y < top + span; y++) {
    for (let x = left; x < left + span; x++) {
      if (fight.definitions.map.lamps) most = Math.min(most, lampLight(fight, x, y))
      for (const { spec, layout } of fight.zones) {
        if (!spec.glow) continue
        const light = lightFrom(
          fight.sightlines,
          layout.area.origin,
          x,
          y,
          brightPartOf(spec),
          spec.glow,
        )
        most = Math.min(most, light === BRIGHT && spec.sunlight ? SUNLIT : light)
      }
    }
  }
  return most
}

/** The light of an invisible creature goes out with it. */
function shinesOn(bearer: Combatant, glow: number, at: Box): boolean {
  return (
    glow > 0 &&
    bearer.isHere &&
    !bearer.status.isApart &&
    !bearer.is(CONDITION.invisible) &&
    feetBetween(bearer, at) <= glow &&
    bearer.fight.sightlines.cover(bearer.x, bearer.y, bearer.span, at) !== TOTAL_COVER
  )
}

function carriedLight({ creatures }: Fight, at: Box): number {
  let most = DARK
  for (const bearer of creatures) {
    const { glow, glowBright } = bearer.status
    if (!shinesOn(bearer, glow, at)) continue
    const feet = feetBetween(bearer, at)
    const bright = bearer.effects.some(({ spec }) => spec.sunlight && !spec.zone) ? SUNLIT : BRIGHT
    most = Math.min(most, glowBright > 0 && feet <= glowBright ? bright : DIM)
  }
  return most
}

/** What spells shed on a space, which is all that lights magical darkness. */
function magicLight({ creatures, sightlines }: Fight, at: Box): number {
  let most = DARK
  for (const bearer of creatures) {
    for (const effect of bearer.status.effects) {
      const { spec, kind } = effect
      if (!spec.glow || !kind.magical) continue
      if (!spec.zone && (!bearer.occupiesSpace || bearer.is(CONDITION.invisible))) continue
      const from = spec.zone ? effect.layout.area.origin : centreOf(bearer)
      most = Math.min(most, lightFrom(sightlines, from, at.x, at.y, brightPartOf(spec), spec.glow))
    }
  }
  return most
}

/** Whether spells light each square of magical darkness on the line between two spaces. */
export function isDarknessLit(fight: Fight, one: Box, other: Box): boolean {
  if (
    !fight.creatures.some(({ effects }) =>
      effects.some(({ spec, kind }) => spec.glow && kind.magical),
    )
  )
    return false
  const [from, to] = [centreOf(one), centreOf(other)]
  const steps = Math.max(1, 2 * gapBetween(one, other))
  for (let step = 0; step <= steps; step++) {
    const along = (axis: 'x' | 'y' | 'z'): number =>
      Math.floor(from[axis] + ((to[axis] - from[axis]) * step) / steps)
    const square = boxAt(along('x'), along('y'), along('z'), 1)
    if (obscurementAt(fight, square) === 'darkness' && magicLight(fight, square) === DARK)
      return false
  }
  return true
}

/** The light on a space: the map's own, or that of the best lamp, torch or spell. */
export function lightAt(fight: Fight, at: Box): Light {
  const obscurement = obscurementAt(fight, at)
  if (obscurement === 'darkness') return LIGHTS[magicLight(fight, at)] as Light
  let most = Math.min(LIGHTS.indexOf(fight.definitions.map.light), fixedLight(fight, at))
  if (most > (fight.catalogue.hasCarriedSunlight ? SUNLIT : BRIGHT))
    most = Math.min(most, carriedLight(fight, at))
  return LIGHTS[most === SUNLIT && obscurement === 'fog' ? BRIGHT : most] as Light
}

/** None of the map's light gets underground, into a stomach or to a demiplane. */
export function lightOn(creature: Combatant): Light {
  return (creature.status.isApart && !creature.flags.ethereal) || creature.flags.banished
    ? 'dark'
    : lightAt(creature.fight, creature)
}

/** Sunlight that a creature carries is sunlight even where it is dim. */
export function isInCarriedSunlight(creature: Combatant): boolean {
  const { fight } = creature
  if (!fight.catalogue.hasCarriedSunlight || lightOn(creature) === 'dark') return false
  return (
    obscurementAt(fight, creature) !== 'fog' &&
    fight.creatures.some((bearer) =>
      bearer.status.effects.some(
        ({ spec }) => spec.sunlight && !spec.zone && shinesOn(bearer, spec.glow ?? 0, creature),
      ),
    )
  )
}

export function needsLight(creature: Combatant): boolean {
  const { darkvision, blindsight, truesight } = creature.status.senses
  const { piercesDarkness, devilsSight } = creature.flags
  const seesInTheDark = darkvision || blindsight || truesight || piercesDarkness || devilsSight
  return (
    !seesInTheDark &&
    creature.fight.definitions.map.light === 'dark' &&
    lightOn(creature) === 'dark'
  )
}
