import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { Area } from '../board/area.ts'
import type { Box, Point } from '../board/box.ts'
import { boxAt, centreOf } from '../board/box.ts'
import type { Shape, Targeting } from '../schema/targeting.ts'
import { CONDITION, FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Use } from '../state/use.ts'
import { holds } from './facts.ts'
import { areApart, sees } from './senses.ts'
import { isWalledOff } from './walls.ts'

/** What possesses a creature can be affected only by what is meant for Undead. */
export function isShelteredByHost({ flags }: Combatant, { when }: Targeting): boolean {
  return (
    flags.possessing &&
    !when?.some((test) => test.is === 'type' && !test.not && test.types.includes('undead'))
  )
}

/** Whether a creature is of the kind that the targeting takes, wherever it stands. */
export function qualifies(
  actor: Combatant,
  targeting: Targeting,
  target: Combatant,
  sight = !!targeting.sight,
): boolean {
  const { side, when } = targeting
  if (isShelteredByHost(target, targeting)) return false
  if (side === 'foes' && !actor.opposes(target)) return false
  if (side === 'allies' && !actor.sidesWith(target)) return false
  return (!sight || sees(actor, target)) && holds(when, actor, target)
}

/** `from` is the user's space, or for a burst around a target, that target. */
export function areaOf(
  actor: Combatant,
  { shape, around, toTarget }: Targeting,
  aim?: Point,
  target: Box = actor,
): Area {
  if (toTarget) return lineBetween(actor, target, shape as Shape)
  const from = around ? target : actor
  return new Area(shape as Shape, from, aim ?? centreOf(from))
}

/** As `areaOf`, but undefined for a targeting that takes its creatures wherever they are. */
export function areaIfAny(
  { actor, target, spaceLeft, power, aim: struck }: Use,
  targeting: Targeting,
  aim?: Point,
): Area | undefined {
  if (targeting.aim !== 'area') return undefined
  // An attack on a wall has a square in place of a target.
  const wall = power?.attack && target === actor && struck && boxAt(struck.x, struck.y, struck.z, 1)
  return targeting.leftBehind && spaceLeft
    ? new Area(targeting.shape as Shape, spaceLeft, centreOf(spaceLeft))
    : areaOf(actor, targeting, aim, wall || target)
}

/** Whether the targeting takes the creature, provided that its area, if it has one, lies over it. */
export function mayCatch(actor: Combatant, targeting: Targeting, creature: Combatant): boolean {
  const { side, range, around, shape } = targeting
  if (
    !creature.isHere ||
    (creature === actor && range === undefined && !around && side !== 'allies')
  )
    return false
  if (side !== 'allies' && actor.hasConditionFrom(CONDITION.charmed, creature)) return false
  // A trait such as a Fire Aura goes on, but on another plane.
  if (shape && actor.flags.banished) return false
  const isOutOfReach = (shape || !creature.flags.swallowed) && areApart(actor, creature)
  return !isOutOfReach && qualifies(actor, targeting, creature)
}

/** Where it must choose among those who are caught, the weakest come first. */
export function chooseAmong(
  actor: Combatant,
  { count, spares = 0, side }: Targeting,
  caught: Combatant[],
): Combatant[] {
  if (count === undefined && spares === 0 && side !== 'allies') return caught
  caught.sort((one, other) => one.hp * other.max - other.hp * one.max)
  const spared = caught.filter((one) => one !== actor && actor.sidesWith(one)).slice(0, spares)
  return caught.filter((one) => !spared.includes(one)).slice(0, count)
}

/** Whom an area, or without one an `all` targeting, takes in. */
export function caughtBy(actor: Combatant, targeting: Targeting, area?: Area): Combatant[] {
  const { creatures, sightlines } = actor.fight
  const caught = creatures.filter(
    (creature) =>
      mayCatch(actor, targeting, creature) &&
      (!area || (area.catches(creature, sightlines) && !isWalledOff(actor.fight, area, creature))),
  )
  return chooseAmong(actor, targeting, caught)
}

export function groundUnder({ fight }: Combatant, area: Area): Cell[] {
  return area
    .ground(fight.terrain, fight.sightlines)
    .filter((square) => !isWalledOff(fight, area, square))
    .map(({ x, y }) => ({ x, y }))
}

function lineBetween(user: Box, target: Box, shape: Shape): Area {
  const [from, to] = [centreOf(user), centreOf(target)]
  const squares = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) - user.span / 2
  return new Area({ ...shape, size: squares * FEET_PER_SQUARE }, user, to)
}
