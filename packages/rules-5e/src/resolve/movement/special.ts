import { type Box, boxOf, feetBetween, gapBetween, gapFrom } from '../../board/box.ts'
import { TOTAL_COVER } from '../../board/sightlines.ts'
import { grantedAllowance } from '../../queries/movement/allowance.ts'
import { pushPath } from '../../queries/movement/push.ts'
import {
  hasRoomAt,
  highestFor,
  nearestRoom,
  spanAt,
  throwableBy,
} from '../../queries/movement/room.ts'
import { heightWithin } from '../../queries/movement/routes.ts'
import { moveQuestion } from '../../queries/question.ts'
import { coverBetween } from '../../queries/walls.ts'
import type { MoveStep, Step } from '../../schema/steps.ts'
import { CONDITION, FEET_PER_SQUARE, SIZES } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import type { Effect } from '../../state/effect.ts'
import type { Use } from '../../state/use.ts'
import { SharedByTargets } from '../../state/use.ts'
import { decide } from '../decide.ts'
import { endEffect } from '../effects.ts'
import { askForPlace, spacesNear } from '../places.ts'
import { runSteps } from '../steps.ts'
import { mayTeleportOut } from '../walls.ts'
import { place, settle } from './forced.ts'
import { provokeAll } from './opportunity.ts'
import { finishMove, walk } from './walk.ts'

/** Only one that is spat out, or climbs out, is left prone. */
function teleportOut(creature: Combatant): void {
  const before = creature.effects
  endEffect(creature.effectWith('swallowed') as Effect, 'escaped')
  for (const effect of creature.effects)
    if (effect.conditions === CONDITION.prone && !before.includes(effect))
      endEffect(effect, 'stood')
}

/** The target follows its user's teleport, if it can leave and there is room. */
function bringBeside({ actor, target, name }: Use): void {
  const rooms = (): Box[] =>
    spacesNear(actor, FEET_PER_SQUARE, target.span).filter(
      (space) =>
        hasRoomAt(target, space) && coverBetween(actor.fight, actor, space) !== TOTAL_COVER,
    )
  const room =
    askForPlace(actor, { cause: name, moved: target }, rooms) ??
    nearestRoom(target, actor.x, actor.y, actor.z)
  if (!room || target.flags.noTeleport || !mayTeleportOut(target, room)) return
  if (target.flags.swallowed) teleportOut(target)
  place(target, room, 'teleports')
  settle(target)
}

/** Movement that an ability grants, on top of the turn's own. */
export function resolveMove(use: Use, step: MoveStep): void {
  const actor = step.movesTarget ? use.target : use.actor
  const granted = grantedAllowance(actor, step)
  const allowance = step.movesTarget ? { ...granted, sender: use.actor } : granted
  if (!use.actor.isAble || allowance.feet < FEET_PER_SQUARE) return
  if (step.toward === 'up') {
    const to = { x: actor.x, y: actor.y, z: heightWithin(actor, allowance, highestFor(actor)) }
    walk(actor, allowance, to, use)
    return
  }
  const target = step.toward === 'target' ? use.target : undefined
  const question = moveQuestion(actor, allowance, target)
  question.during = use.power
  const choice = decide(question)
  if (choice.kind !== 'move') return
  if (step.gait === 'teleport') {
    if (actor.fight.walls.length > 0 && !mayTeleportOut(actor, choice.to)) return
    if (actor.flags.swallowed) teleportOut(actor)
    use.spaceLeft = boxOf(actor)
    place(actor, choice.to, 'teleports')
    if (step.bringsTarget) bringBeside(use)
    settle(actor)
    finishMove(actor)
  } else {
    actor.extraMoveInTurn = actor.fight.turn.serial
    walk(actor, allowance, choice.to, use)
  }
}

function runOnAll(use: Use, victims: readonly Combatant[], steps: readonly Step[]): void {
  const shared = new SharedByTargets()
  shared.targets = victims
  for (const victim of victims) {
    const one = use.turnedOn(victim)
    one.shared = shared
    one.isUncovered = true
    runSteps(one, steps)
  }
}

/** It lands in the space that is aimed at, or else in the target's. Thrown at itself, it flies straight away from the thrower. */
export function throwHeld(use: Use, { feet, steps }: Extract<Step, { do: 'throw' }>): void {
  const { actor, aimedAt: target = use.target } = use
  const isThrowable =
    target.hasConditionFrom(CONDITION.grappled, actor) &&
    target.status.size <= SIZES.indexOf('large')
  const thrown = isThrowable ? target : throwableBy(actor)
  if (!thrown) return
  for (const effect of thrown.effects)
    if (effect.source === actor && effect.spec.tether !== undefined)
      endEffect(effect, 'letGo', actor.name)
  const { x, y } =
    use.aim ??
    (target === thrown
      ? pushPath(thrown, actor, feet - feetBetween(actor, thrown)).at(-1)
      : target) ??
    thrown
  const struck = actor.fight.creatures.filter(
    (one) => one !== thrown && one.occupiesSpace && gapFrom(x, y, 0, thrown.span, one) === 0,
  )
  const room = hasRoomAt(thrown, { x, y, z: 0 }) ? { x, y, z: 0 } : nearestRoom(thrown, x, y, 0)
  if (room) place(thrown, room, 'thrown')
  runOnAll(use, [thrown, ...struck], steps)
  settle(thrown)
}

/** Whoever is still under the jumper afterwards is moved aside. */
export function landOn(use: Use, steps: readonly Step[]): void {
  const { actor, target } = use
  const onto = (own: number, other: number): number =>
    Math.max(other - actor.span + 1, Math.min(other + target.span - 1, own))
  const to = { x: onto(actor.x, target.x), y: onto(actor.y, target.y), z: 0 }
  if (spanAt(actor, to.x, to.y) === 0) return
  provokeAll(actor, to)
  if (!actor.isAble || actor.speed === 0) return
  place(actor, to, 'jumps')
  const victims = actor.fight.creatures.filter(
    (one) => one !== actor && one.occupiesSpace && gapBetween(actor, one) === 0,
  )
  runOnAll(use, victims, steps)
  for (const creature of [...victims, actor]) settle(creature)
}
