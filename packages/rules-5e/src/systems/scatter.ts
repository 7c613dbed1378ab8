import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Box } from '../board/box.ts'
import { boxAt, gapBetween } from '../board/box.ts'
import { squaresIn, type Terrain, terrainOf, UNREACHED } from '../board/terrain.ts'
import { isClear } from '../queries/movement/room.ts'
import { put } from '../resolve/movement/forced.ts'
import { FORMATIONS } from '../schema/setup.ts'
import { FEET_PER_SQUARE, SIZES, spanOf } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Definitions } from '../state/definitions.ts'
import type { Fight } from '../state/fight.ts'

function cheapest(squares: Iterable<number>, cost: (square: number) => number): number | undefined {
  let best: number | undefined
  let bestCost = Number.POSITIVE_INFINITY
  for (const square of squares) {
    if (cost(square) < bestCost) [best, bestCost] = [square, cost(square)]
  }
  return best
}

interface StartingSquares {
  /** The best first. */
  readonly squares: readonly number[]
  /** How many of them lie before any shut door. */
  readonly inRoom: number
}

/** For each team, the squares that it may start on. */
function startingSquaresOf(
  { entrants, distance }: Definitions,
  terrain: Terrain,
): StartingSquares[] {
  const { width, height } = terrain
  const apart = distance / FEET_PER_SQUARE
  const offset = (square: number, { x, y }: Cell): number =>
    Math.abs((square % width) - x) + Math.abs(Math.floor(square / width) - y)
  const ideal = (team: number): Cell => ({
    x: (width - 1 + (team ? apart : -apart)) / 2,
    y: (height - 1) / 2,
  })
  const anchors = (['party', 'foes'] as const).map((side) =>
    entrants.flatMap((entrant) =>
      entrant.side === side && entrant.at && !entrant.arrives
        ? [entrant.at.y * width + entrant.at.x]
        : [],
    ),
  )
  if (anchors.flat().length === 0) {
    const { start } = terrain.map
    const ground =
      start && terrain.fits(...start, 1)
        ? [start[1] * width + start[0]]
        : (terrain.regions()[0] ?? []).sort((one, other) => one - other)
    const first = cheapest(ground, (square) => offset(square, ideal(0)))
    if (first !== undefined) anchors[0]?.push(first)
  }
  for (const [team, own] of anchors.entries()) {
    if (own.length > 0) continue
    const away = terrain.stepsFrom(anchors[1 - team] ?? [])
    const room = terrain.shut.stepsFrom(anchors[1 - team] ?? [])
    // The same room will do if it gives most of the distance.
    const miss = (square: number): number =>
      (Math.abs((away[square] ?? 0) - apart) + (room[square] === UNREACHED ? apart / 3 : 0)) *
        width *
        height +
      offset(square, ideal(team))
    const anchor = cheapest(squaresIn(away), miss)
    if (anchor !== undefined) own.push(anchor)
  }
  const fields = anchors.map((own) => terrain.stepsFrom(own))
  return fields.map((own, team) => {
    const room = terrain.shut.stepsFrom(anchors[team] ?? [])
    // A side spreads sideways and back sooner than toward the other, and last of all past a shut door.
    const cost = (square: number): number =>
      (own[square] ?? 0) +
      2 * Math.max(0, apart - (fields[1 - team]?.[square] ?? apart)) +
      (room[square] === UNREACHED ? UNREACHED : 0)
    const squares = squaresIn(own).sort((one, other) => cost(one) - cost(other))
    return { squares, inRoom: squaresIn(room).length }
  })
}

const startingSquares = memoized((definitions: Definitions) =>
  startingSquaresOf(definitions, terrainOf(definitions.map)),
)

/** Keeps `spacing` empty squares to the others, and to the other side no less than its distance. */
function isSpaced(creature: Combatant, space: Box, spacing: number): boolean {
  const { creatures, definitions } = creature.fight
  const apart = definitions.distance / FEET_PER_SQUARE - 1
  return creatures.every(
    (other) =>
      !other.occupiesSpace ||
      gapBetween(space, other) > (other.team === creature.team ? spacing : apart - spacing),
  )
}

/** Puts a creature on a free square of its team's ground, looking from the `skip`th best on. */
export function placeOnOwnSide(creature: Combatant, skip: number, spacing = 0): boolean {
  const { definitions, terrain } = creature.fight
  const { squares, inRoom } = startingSquares(definitions)[creature.team] as StartingSquares
  const count = spacing > 0 ? inRoom : squares.length
  const span = spanOf(creature.status.size)
  for (let tried = 0; tried < count; tried++) {
    const square = squares[(skip + tried) % count] ?? 0
    const x = square % terrain.width
    const y = (square - x) / terrain.width
    if (
      !terrain.fits(x, y, span) ||
      terrain.hazardsAt(x, y, span) !== 0 ||
      !isClear(creature, x, y, 0, span) ||
      (spacing > 0 && !isSpaced(creature, boxAt(x, y, 0, span), spacing))
    )
      continue

    const feetUp = definitions.entrants[creature.entrant]?.feetUp ?? 0
    put(creature, { x, y, z: 0 })
    creature.presence = 'present'
    if (isClear(creature, x, y, feetUp / FEET_PER_SQUARE, span))
      put(creature, { x, y, z: feetUp / FEET_PER_SQUARE })
    return true
  }
  return spacing > 0 && placeOnOwnSide(creature, skip, spacing - 1)
}

const SPACINGS = Object.values(FORMATIONS)

function spacingOf(fight: Fight, side: Side): number {
  const formation = fight.definitions.formation?.[side]
  return formation ? FORMATIONS[formation] : (SPACINGS[fight.die(SPACINGS.length) - 1] as number)
}

/** Places those that have no place, the largest first. Returns one for which there is no room. */
export function scatter(fight: Fight, isRandom = true): Combatant | undefined {
  const { entrants, sheets } = fight.definitions
  if (entrants.every(({ at, arrives }) => at || arrives)) return undefined
  const unplaced = fight.creatures
    .filter(({ entrant }) => !entrants[entrant]?.at && !entrants[entrant]?.arrives)
    .sort((one, other) => other.span - one.span)

  const ground = [6, 6]
  for (const { side, sheet } of entrants) {
    const span = spanOf(SIZES.indexOf(sheets[sheet]?.size ?? 'medium'))
    ground[side === 'party' ? 0 : 1] = (ground[side === 'party' ? 0 : 1] ?? 0) + 3 * span * span
  }
  const spacings = isRandom ? [spacingOf(fight, 'party'), spacingOf(fight, 'foes')] : []
  const stranded = unplaced.find((creature) => {
    const skip = isRandom ? fight.die(ground[creature.team] ?? 1) - 1 : 0
    return !placeOnOwnSide(creature, skip, spacings[creature.team])
  })
  if (!stranded || !isRandom) return stranded
  // On a tight map, chance can leave gaps that packing from the best square does not.
  for (const creature of unplaced) creature.presence = 'waiting'
  return scatter(fight, false)
}
