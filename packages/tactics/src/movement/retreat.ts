import type { Box } from '@encounter-lab/rules-5e/board/box.ts'
import { boxAt, boxOf, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { STEP_X, STEP_Y, UNREACHED } from '@encounter-lab/rules-5e/board/terrain.ts'
import type { MoveAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { hasRoomAt } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import { heightWithin } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { hasHazards } from '../estimate/hazards.ts'
import type { Profile } from '../estimate/profile.ts'
import { profileOf } from '../estimate/profile.ts'
import type { Situation } from '../estimate/situation.ts'
import { highest } from '../plan/guesses.ts'
import { WEIGHTS } from '../weights.ts'
import type { Destination } from './walk-costs.ts'
import { costOfWalk, hazardAt, opportunityAttackCost } from './walk-costs.ts'

/** Only so many of the nearest foes count toward a place's danger. */
const MOST_NEARBY_FOES = 6

/** A foe, as a shooter that wants to stay out of its way sees it. */
interface NearbyFoe {
  readonly box: Box
  readonly profile: Profile
  readonly reach: number
  /** Its reach after a move. */
  readonly allowance: number
  readonly flies: boolean
  readonly isAble: boolean
}

function nearbyFoeOf(foe: Combatant): NearbyFoe {
  const { reach } = foe.compiled
  return {
    box: boxOf(foe),
    profile: profileOf(foe),
    reach,
    allowance: reach + Math.floor(foe.speed / FEET_PER_SQUARE),
    flies: foe.status.fly > 0,
    isAble: foe.isAble,
  }
}

/** How bad a space is for a creature that would rather shoot, beyond the shots that no place is safe from. */
function dangerAt(situation: Situation, nearbyFoes: readonly NearbyFoe[], space: Box): number {
  const { profile: own, allyHpWeight } = situation
  const { sightlines } = situation.actor.fight
  let danger = 0
  let nearest = UNREACHED
  for (let at = 0; at < nearbyFoes.length; at++) {
    const { box, profile, reach, allowance, flies, isAble } = nearbyFoes[at] as NearbyFoe
    const { melee, ranged, prefersRange } = profile
    const gap = gapBetween(space, box)
    nearest = Math.min(nearest, gap)
    if (!isAble) continue
    const isAbove = !flies && space.z - box.z - box.span >= reach
    const cover =
      ranged > 0 && !sightlines.isOpen ? sightlines.cover(box.x, box.y, box.span, space) : 0
    const shot = ranged * (1 - WEIGHTS.coverPerDegree * cover) * WEIGHTS.beingShotAt
    const blow =
      isAbove || gap > allowance
        ? 0
        : melee *
          (prefersRange
            ? WEIGHTS.meleeOfShooter
            : gap <= reach
              ? WEIGHTS.beingInReach
              : WEIGHTS.beingWithinAMove - (WEIGHTS.distanceWithinAMove * gap) / allowance)
    danger +=
      Math.max(shot, blow) -
      ranged * (sightlines.isOpen ? WEIGHTS.beingShotAt : WEIGHTS.beingShotAtAnywhere)
    if (!isAbove && !prefersRange) danger += (WEIGHTS.nearnessOfMelee * melee) / (gap + 2)
  }
  const far = Math.max(0, nearest - Math.min(own.range, 12))
  return (
    danger * allyHpWeight +
    far * WEIGHTS.squareOutOfRange * own.threat +
    (nearest <= 1 ? WEIGHTS.shootingInMelee * own.threat : 0)
  )
}

/** The end of an allowance in each direction and halfway there or, among walls, each step on those lines. A flier goes up. In the open, no way leads toward `from`. */
function placesAround(actor: Combatant, allowance: MoveAllowance, from: Box | undefined): Box[] {
  const { terrain } = actor.fight
  const { x, y, span } = actor
  const squares = Math.min(12, Math.floor(allowance.feet / FEET_PER_SQUARE))
  const isOpen = terrain.walls.isEmpty || allowance.step?.gait === 'teleport'
  const masks = terrain.openDirectionsFor(span)
  const z = heightWithin(actor, allowance, Math.max(actor.z, 3))
  const places: Box[] = []
  for (let way = 0; way < 8; way++) {
    const dx = STEP_X[way] as number
    const dy = STEP_Y[way] as number
    if (isOpen && from && dx * (from.x - x) + dy * (from.y - y) > 1) continue
    for (
      let far = isOpen ? squares >> 1 : 1;
      far <= squares;
      far += isOpen ? Math.max(1, squares - far) : 1
    ) {
      if (
        !isOpen &&
        ((masks[(y + dy * (far - 1)) * terrain.width + x + dx * (far - 1)] as number) &
          (1 << way)) ===
          0
      )
        break
      const left = Math.max(0, Math.min(terrain.width - span, x + dx * far))
      places.push(boxAt(left, Math.max(0, Math.min(terrain.height - span, y + dy * far)), z, span))
    }
  }
  return places
}

/** How many of the best-looking places have their routes tried. */
const TRIES = 3

/** The badness of a place is never below 0. */
function bestPlace(
  situation: Situation,
  allowance: MoveAllowance,
  badness: (space: Box) => number,
  from?: Box,
): Destination | undefined {
  const { actor, profile } = situation
  if (allowance.feet < FEET_PER_SQUARE) return undefined
  const now = badness(boxOf(actor))
  const leavingCost = opportunityAttackCost(situation, allowance)
  const least = WEIGHTS.leastGainOfMove * profile.threat + leavingCost
  if (now <= least) return undefined
  const places = placesAround(actor, allowance, from)
  const gains: number[] = []
  for (const place of places) gains.push(now - badness(place) - least)
  for (let tries = 0, at = highest(gains); tries < TRIES && at >= 0; tries++, at = highest(gains)) {
    const { x, y, z } = places[at] as Box
    const to = { x, y, z }
    const gain =
      (gains[at] as number) +
      least -
      (costOfWalk(situation, allowance, to) ?? Number.POSITIVE_INFINITY)
    if (gain > 0) return { to, gain }
    gains[at] = 0
  }
  return undefined
}

/** Somewhere safer from which it can still shoot, if that is worth the way. */
export function retreat(situation: Situation, allowance: MoveAllowance): Destination | undefined {
  const nearbyFoes = situation.enemies.slice(0, MOST_NEARBY_FOES).map(nearbyFoeOf)
  const nearest = nearbyFoes[0]
  const isPressed =
    !!nearest && gapBetween(situation.actor, nearest.box) <= Math.min(situation.profile.range, 12)
  const isHazardous = hasHazards(situation.actor)
  return bestPlace(
    situation,
    allowance,
    (space) =>
      dangerAt(situation, nearbyFoes, space) + (isHazardous ? hazardAt(situation, space) : 0),
    !isHazardous && isPressed ? nearest.box : undefined,
  )
}

/** Out of a harmful zone, and no further from the foes than it must. */
export function stepOut(situation: Situation, allowance: MoveAllowance): Destination | undefined {
  const { actor, enemies } = situation
  const enemy = enemies[0]
  const harm = hazardAt(situation, actor)
  if (harm === 0) return undefined
  // One step may be enough, and need not leave a foe's reach.
  for (let way = 0; way < STEP_X.length; way++) {
    const to = boxAt(
      actor.x + (STEP_X[way] as number),
      actor.y + (STEP_Y[way] as number),
      actor.z,
      actor.span,
    )
    if (
      !hasRoomAt(actor, to) ||
      hazardAt(situation, to) > 0 ||
      (enemy && gapBetween(to, enemy) > gapBetween(actor, enemy))
    )
      continue
    const place = { x: to.x, y: to.y, z: to.z }
    const gain = harm - (costOfWalk(situation, allowance, place) ?? harm)
    if (gain > 0) return { to: place, gain }
  }
  return bestPlace(
    situation,
    allowance,
    (space) =>
      hazardAt(situation, space) + (enemy ? WEIGHTS.squareFromFoe * gapBetween(space, enemy) : 0),
  )
}
