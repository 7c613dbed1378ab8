import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { terrainOf } from '@encounter-lab/rules-5e/board/terrain.ts'
import { canStayAloft } from '@encounter-lab/rules-5e/queries/ground.ts'
import { highestFor, mayShare, spanAt } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { FEET_PER_SQUARE, SIZES, spanOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { type Fight, fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { placeOnOwnSide, scatter } from '@encounter-lab/rules-5e/systems/scatter.ts'
import { prepareFight } from '../engine.ts'
import { throwInputError } from '../files/input-error.ts'
import { cellText } from '../text/words.ts'

function checkBounds({ map, entrants, sheets }: Setup, places: readonly string[]): void {
  for (const [index, { name, at, sheet }] of entrants.entries()) {
    const span = spanOf(SIZES.indexOf(sheets[sheet]?.size ?? 'medium'))
    if (!at || terrainOf(map).inBounds(at.x, at.y, span)) continue
    const who = span > 1 ? `${name}, which is ${span} squares wide,` : name
    throwInputError(
      `${places[index]}.at`,
      `At ${cellText(at)}, ${who} is off the ${map.width} × ${map.height} map. Squares count from 0.`,
    )
  }
}

function checkPlaced({ creatures, definitions }: Fight, places: readonly string[]): void {
  for (const creature of creatures) {
    const { at, feetUp = 0 } = definitions.entrants[creature.entrant] ?? {}
    const where = places[creature.entrant]
    const highest = highestFor(creature) * FEET_PER_SQUARE
    if (feetUp > highest)
      throwInputError(
        `${where}.feetUp`,
        `Under this ceiling, ${creature.name} can be at most ${highest} feet up.`,
      )
    if (!at) continue
    const who = `At ${cellText(at)}, ${creature.name}`
    if (spanAt(creature, at.x, at.y) === 0) throwInputError(`${where}.at`, `${who} is in a wall.`)
    if (creature.isAloft && creature.z === 0 && !canStayAloft(creature))
      throwInputError(`${where}.at`, `${who} is over a pit.`)
    const other = creatures
      .slice(0, creature.index)
      .find(
        (one) =>
          one.isHere &&
          creature.isHere &&
          gapBetween(one, creature) === 0 &&
          !mayShare(one, creature),
      )
    if (other) throwInputError(`${where}.at`, `${who} overlaps ${other.name}.`)
  }
}

/** Refuses any place that can't be stood on. Returns a fight with all the combatants on the map. */
export function tryPlaces(setup: Setup, places: readonly string[]): Fight {
  checkBounds(setup, places)
  const fight = fightOf(prepareFight(setup))
  checkPlaced(fight, places)
  const stranded =
    scatter(fight, false) ??
    fight.creatures.find(
      (one) => !one.isHere && !setup.entrants[one.entrant]?.at && !placeOnOwnSide(one, 0),
    )
  if (stranded)
    throwInputError(
      places[stranded.entrant] ?? '',
      `There is no room on the map for ${stranded.name}.`,
    )
  return fight
}
