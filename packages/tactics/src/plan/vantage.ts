import type { Box } from '@encounter-lab/rules-5e/board/box.ts'
import { boxAt, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { STEP_X, STEP_Y } from '@encounter-lab/rules-5e/board/terrain.ts'
import { hasRoomAt } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { leastBy } from '../least.ts'
import { WEIGHTS } from '../weights.ts'
import { type Option, optionOf } from './aiming.ts'
import { bestAim, type Worths } from './areas.ts'
import type { Search } from './options.ts'
import type { PowerInfo } from './power-info.ts'
import { afterWalk } from './walk-first.ts'

/** Only so many of the nearest foes, and of the places to stand, are looked at. */
const MOST_ENEMIES = 6
const MOST_PLACES = 3

const FURTHEST = 6

/** Places within a walk on a ring around the middle of the foes, the nearest first. */
function placesAround({ situation: { actor, enemies }, walk }: Search, length: number): Box[] {
  let [x, y, near] = [0, 0, 0]
  for (let at = 0; at < Math.min(MOST_ENEMIES, enemies.length); at++) {
    const enemy = enemies[at] as Combatant
    if (gapBetween(enemy, enemies[0] as Combatant) > length) continue
    x += enemy.x + enemy.span / 2
    y += enemy.y + enemy.span / 2
    near++
  }
  const radius = Math.min(FURTHEST, WEIGHTS.coneDistanceShare * length) + actor.span / 2
  const stepsTo = (place: Box): number =>
    Math.max(Math.abs(place.x - actor.x), Math.abs(place.y - actor.y))
  const places: Box[] = []
  for (let step = 0; step < STEP_X.length; step++) {
    const dx = STEP_X[step] as number
    const dy = STEP_Y[step] as number
    const reach = dx !== 0 && dy !== 0 ? 0.7 * radius : radius
    const left = Math.round(x / near - actor.span / 2 + dx * reach)
    const place = boxAt(
      left,
      Math.round(y / near - actor.span / 2 + dy * reach),
      actor.z,
      actor.span,
    )
    if (stepsTo(place) > 0 && stepsTo(place) <= walk && hasRoomAt(actor, place)) places.push(place)
  }
  return leastBy(places, MOST_PLACES, stepsTo)
}

/** A long cone or line from a place that has more of the foes in front of it, less the cost of going there. */
export function bestVantage(
  search: Search,
  info: PowerInfo,
  floor: number,

  worths: Worths,
): Option | undefined {
  const { situation } = search
  const { actor, enemies } = situation
  let best: Option | undefined
  for (const place of placesAround(
    search,
    (info.power.target?.shape?.size ?? 0) / FEET_PER_SQUARE,
  )) {
    const toBeat = best?.value ?? floor
    const value = bestAim(actor, info, situation, place, toBeat, worths)?.value ?? 0
    if (value <= toBeat) continue
    const option = afterWalk(
      search,
      info,
      optionOf(info.power, value, enemies[0], undefined, 0, place),
      situation.places.costOfGoingTo(place),
    )
    if (option.value <= toBeat) continue
    best = option
    if (option.value >= WEIGHTS.nearlyAllOfGuess * info.guess) break
  }
  return best
}
