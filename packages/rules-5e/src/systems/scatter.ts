import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { squaresIn, type Terrain, UNREACHED } from '../board/terrain.ts'
import { isClear } from '../queries/movement/room.ts'
import { put } from '../resolve/movement/forced.ts'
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

/** For each team, the squares that it may start on, best first. */
function startingSquaresOf({ entrants, distance }: Definitions, terrain: Terrain): number[][] {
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
    return squaresIn(own).sort((one, other) => cost(one) - cost(other))
  })
}

const homes = new WeakMap<Definitions, number[][]>()

/** Puts a creature on a free square of its team's ground, looking from the `skip`th best on. */
export function placeOnOwnSide(creature: Combatant, skip: number): boolean {
  const { definitions, terrain } = creature.fight
  if (!homes.has(definitions)) homes.set(definitions, startingSquaresOf(definitions, terrain))
  const squares = homes.get(definitions)?.[creature.team] ?? []
  const span = spanOf(creature.status.size)
  for (let tried = 0; tried < squares.length; tried++) {
    const square = squares[(skip + tried) % squares.length] ?? 0
    const x = square % terrain.width
    const y = (square - x) / terrain.width
    if (
      !terrain.fits(x, y, span) ||
      terrain.hazardsAt(x, y, span) !== 0 ||
      !isClear(creature, x, y, 0, span)
    )
      continue
    const feetUp = definitions.entrants[creature.entrant]?.feetUp ?? 0
    put(creature, { x, y, z: 0 })
    creature.presence = 'present'
    if (isClear(creature, x, y, feetUp / FEET_PER_SQUARE, span))
      put(creature, { x, y, z: feetUp / FEET_PER_SQUARE })
    return true
  }
  return false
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
  const stranded = unplaced.find(
    (creature) =>
      !placeOnOwnSide(creature, isRandom ? fight.die(ground[creature.team] ?? 1) - 1 : 0),
  )
  if (!stranded || !isRandom) return stranded
  // On a tight map, chance can leave gaps that packing from the best square does not.
  for (const creature of unplaced) creature.presence = 'waiting'
  return scatter(fight, false)
}
