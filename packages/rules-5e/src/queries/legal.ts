import { boxAt, feetBetween, type Point } from '../board/box.ts'
import { CONDITION, FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Power } from '../state/power.ts'
import { whyUnaffordable } from './affordable.ts'
import { fullActionFor } from './costs.ts'
import { whyIllegalAim, whyNotAdjoining } from './legal-aims.ts'
import {
  whyIllegalFurtherTarget,
  whyIllegalTarget,
  whyIllegalTargetAnywhere,
} from './legal-targets.ts'
import { standingCost, turnAllowance } from './movement/allowance.ts'
import { reachesDoor } from './movement/doors.ts'
import { headsStraightFor, routeTo } from './movement/routes.ts'
import {
  type Choice,
  choiceToUse,
  isHeldSpell,
  type Question,
  type Reason,
  type UseChoice,
} from './question.ts'
import { sectionAt } from './walls.ts'

/** Why a power is no answer to a question, wherever it were aimed. */
export function whyIllegalPower(question: Question, power: Power | undefined): Reason {
  if (!power || !question.powers.includes(power)) return 'That is not on offer'
  if (question.kind === 'target' || isHeldSpell(question, power)) return undefined
  return whyUnaffordable(question.actor, power, question.kind === 'followUp' || !!question.cost)
}

function whyIllegalUse(question: Question, choice: UseChoice): Reason {
  const { actor } = question
  const power = actor.compiled.powerFor(choice) as Power
  const unpaid = whyIllegalPower(question, power)
  if (unpaid || power.on) return unpaid
  if (power.target?.aim === 'area')
    return (
      whyIllegalAim(actor, power.target, choice.aim) ??
      whyNotAdjoining(question, power.target, choice.aim as Point)
    )
  if (power.target?.aim !== 'creature' && power.target?.aim !== 'corpse') {
    return choice.target === undefined ? undefined : 'It takes no target'
  }
  if (choice.aim && choice.target === undefined && !question.target && question.kind !== 'target')
    return sectionAt(actor, power, choice.aim) ? undefined : 'It can strike no wall there'
  const target = actor.fight.creatureAt(choice.target) ?? question.target
  if (!target) return 'It needs a target'
  if (question.target && target !== question.target) return 'It must be aimed at the other creature'
  const isLeap = power.target.leaps && question.chosen?.length
  return (
    whyIllegalFurtherTarget(question, power.target, target) ??
    (isLeap ? whyIllegalTargetAnywhere : whyIllegalTarget)(actor, power, target)
  )
}

function whyIllegalMove({ kind, actor, allowance, target }: Question, to: Point): Reason {
  if (kind !== 'turn' && kind !== 'move') return 'It can’t move now'
  if (target && allowance?.step?.gait === 'teleport') {
    if (feetBetween(boxAt(to.x, to.y, to.z, actor.span), target) > 10)
      return 'That is too far from its quarry'
  } else if (target && !headsStraightFor(actor, to, target))
    return 'That is not straight toward its target'
  return routeTo(actor, allowance ?? turnAllowance(actor, to.z), to)
    ? undefined
    : 'It can’t get there'
}

/** Checks every choice, a person's or a tactic's. */
export function whyIllegal(question: Question, choice: Choice): Reason {
  const { actor } = question
  if (choice.kind === 'pass') return undefined
  if (choice.kind === 'use') return whyIllegalUse(question, choice)
  if (choice.kind === 'move') return whyIllegalMove(question, choice.to)
  if (question.kind !== 'turn') return 'That can be done only on its own turn'
  if (choice.kind === 'ready') {
    const power = actor.compiled.powerFor(choice)
    if (
      power?.cost !== 'action' ||
      actor.flags.noActions ||
      power.target?.aim !== 'creature' ||
      power.target.side === 'allies'
    ) {
      return 'Only an action that is aimed at a foe can be readied'
    }
    return fullActionFor(actor, power) ? whyIllegalPower(question, power) : 'No action is left'
  }
  if (choice.kind === 'door') {
    if (!reachesDoor(actor, choice.door)) return 'That door is out of reach'
    if (actor.status.isApart) return 'That door is out of reach'
    if (actor.flags.noObjects) return 'It can’t use objects'
    const actions = actor.flags.noActions
      ? 0
      : actor.action + actor.surgeActions + actor.hasteActions
    return actor.isAble && actor.interaction + actions > 0 ? undefined : 'No action is left'
  }
  if (!actor.is(CONDITION.prone)) return 'It is not prone'
  if (actor.flags.staysProne || actor.flags.noMovement) return 'It can’t get up'
  const left = actor.speed * actor.speedMultiple - actor.feetMoved
  return actor.speed > 0 && left >= standingCost(actor) ? undefined : 'Too little movement is left'
}

/** Whether there is anything but passing, so that nobody is asked for nothing. */
export function hasOption(question: Question): boolean {
  const { kind, actor, powers } = question
  if (kind === 'move') return true
  if (kind === 'turn') return actor.isAble || turnAllowance(actor).feet >= FEET_PER_SQUARE
  return powers.some((power) => {
    if (power.on || power.target?.aim !== 'creature') return !whyIllegalPower(question, power)
    return actor.fight.creatures.some(
      ({ index }) => !whyIllegal(question, choiceToUse(power, index)),
    )
  })
}
