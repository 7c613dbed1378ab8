import { prepareFight } from '../../ecs/fifth/actions.ts'
import { gapBetween } from '../../rules/fifth/board/box.ts'
import { terrainOf } from '../../rules/fifth/board/terrain.ts'
import { highestFor, mayShare, spanAt } from '../../rules/fifth/move/room.ts'
import type { Setup } from '../../rules/fifth/setup.ts'
import { type Fight, fightOf } from '../../rules/fifth/state/fight.ts'
import { placeAtHome, scatter } from '../../rules/fifth/turn/scatter.ts'
import { FEET_PER_SQUARE, SIZES, spanOf } from '../../rules/fifth/vocabulary/terms.ts'
import { refuse } from '../refusal.ts'
import { cellText } from '../words.ts'

function checkBounds({ map, entrants, sheets }: Setup, places: readonly string[]): void {
  for (const [index, { name, at, sheet }] of entrants.entries()) {
    const span = spanOf(SIZES.indexOf(sheets[sheet]?.size ?? 'medium'))
    if (!at || terrainOf(map).inBounds(at.x, at.y, span)) continue
    const who = span > 1 ? `${name}, which is ${span} squares wide,` : name
    refuse(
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
      refuse(
        `${where}.feetUp`,
        `Under this ceiling, ${creature.name} can be at most ${highest} feet up.`,
      )
    if (!at) continue
    const who = `At ${cellText(at)}, ${creature.name}`
    if (spanAt(creature, at.x, at.y) === 0) refuse(`${where}.at`, `${who} is in a wall.`)
    const other = creatures
      .slice(0, creature.index)
      .find(
        (one) =>
          one.isHere &&
          creature.isHere &&
          gapBetween(one, creature) === 0 &&
          !mayShare(one, creature),
      )
    if (other) refuse(`${where}.at`, `${who} overlaps ${other.name}.`)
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
      (one) => !one.isHere && !setup.entrants[one.entrant]?.at && !placeAtHome(one, 0),
    )
  if (stranded)
    refuse(places[stranded.entrant] ?? '', `There is no room on the map for ${stranded.name}.`)
  return fight
}
