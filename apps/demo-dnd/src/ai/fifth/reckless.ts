import { gapBetween } from '../../rules/fifth/board/box.ts'
import type { Decision, Question } from '../../rules/fifth/decision.ts'
import { PASS } from '../../rules/fifth/decision.ts'
import { refuse, refuseFurther, refuseTarget } from '../../rules/fifth/legal.ts'
import { commonOn } from '../../rules/fifth/resolve/effects.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Option } from './aiming.ts'
import {
  candidatesFor,
  choiceOf,
  isHeldBack,
  isOnHand,
  optionOf,
  restOfRoutine,
  valueOn,
} from './aiming.ts'
import { bestAim } from './areas.ts'
import { BluntJudge, TRIFLE } from './blunt.ts'
import { closeIn, isCloseEnough, marksOf, wantedRange } from './closing.ts'
import { answerMove, bestShape, breakFree, hurry, lungeAttacks, openDoor, STAND } from './habits.ts'
import type { Judge } from './outlook.ts'
import { playbookOf } from './playbook.ts'
import { because } from './reasons.ts'

/** Above this, an option does real damage. */
const TELLING = 20 * TRIFLE

/** On the nearest creature that it does any good on. */
function nearestUse(
  question: Question,
  power: Power,
  marks: readonly Combatant[],
  judge: Judge,
): Option | undefined {
  const { actor } = question
  const targeting = power.target
  const attacks = lungeAttacks(actor, power, marks)
  if (attacks)
    return optionOf(
      power,
      Math.max(
        0,
        ...attacks.map((attack) => valueOn(actor, attack, marks[0] as Combatant, judge, true)),
      ),
    )
  if (!targeting || targeting.aim === 'self')
    return optionOf(power, valueOn(actor, power, actor, judge))
  if (targeting.aim === 'area' || targeting.aim === 'all')
    return bestAim(actor, playbookOf(actor).of(power), judge)
  for (const target of candidatesFor(actor, targeting, marks)) {
    if (refuseFurther(question, targeting, target) || refuseTarget(actor, power, target)) continue
    const value = valueOn(actor, power, target, judge)
    const count = targeting.onward
      ? 1
      : Math.min(targeting.count ?? 1, targeting.repeats ? Number.POSITIVE_INFINITY : marks.length)
    if (value > 0) return optionOf(power, value * count, target)
  }
  return undefined
}

function bestOption(
  question: Question,
  marks: readonly Combatant[],
  judge: Judge,
): Option | undefined {
  const { actor, kind, powers } = question
  const isFocused = kind !== 'target' && !!commonOn(actor, 'concentration')
  const options: Option[] = []
  const values: number[] = []
  for (const power of powers) {
    if (
      (power.isStandard && !power.attack) ||
      power.borrowsStandard ||
      (power.concentrates && isFocused)
    )
      continue
    const option = isOnHand(question, power) ? nearestUse(question, power, marks, judge) : undefined
    if (!option || option.value <= 0) continue
    options.push(option)
    values[power.index] = option.value
  }
  let best: Option | undefined
  for (const option of options) {
    const isRoutine = kind === 'turn' && option.power.cost === 'action'
    // Of the uses of one routine, the best comes first.
    const value =
      option.value * (1 + TRIFLE) + (isRoutine ? restOfRoutine(actor, option.power, values) : 0)
    if (!best || value > best.value) best = { ...option, value }
  }
  return best
}

function chosen(actor: Combatant, option: Option): Decision {
  return because(
    actor,
    choiceOf(option),
    option.value > TELLING ? 'it deals the most damage' : 'it costs no damage',
  )
}

function takeTurn(question: Question, marks: readonly Combatant[], judge: Judge): Decision {
  const { actor, powers } = question
  const [mark] = marks
  if (!refuse(question, STAND)) return STAND
  if (!mark) return PASS
  const shape = bestShape(question)
  if (shape) return shape
  const range = wantedRange(actor, powers, mark, judge)
  const isThere = isCloseEnough(actor, mark, range)
  if (!isThere) {
    const to = closeIn(actor, marks, range)
    if (to) return because(actor, { kind: 'move', to }, 'closing on the nearest foe')
    const spurt = openDoor(question, mark) ?? hurry(question, marks, range, 'bonus')
    if (spurt) return spurt
  }
  const best = bestOption(question, marks, judge)
  if (best && (isThere || best.value > TELLING)) return chosen(actor, best)
  // What it would use can't be, as on a foe that it can't see, so it comes right up.
  const nearer = isThere && range > 1 && actor.action > 0 ? closeIn(actor, marks, 1) : undefined
  if (isThere) return nearer && gapBetween(actor, mark) > 1 ? { kind: 'move', to: nearer } : PASS
  return (
    breakFree(question) ??
    hurry(question, marks, range, 'action') ??
    (best ? chosen(actor, best) : PASS)
  )
}

/** Closes on the nearest foe and uses whatever deals the most expected damage. */
export function reckless(question: Question): Decision {
  const { kind, actor, powers, target } = question
  if (powers[0]?.on) {
    const first = powers.find((power) => !isHeldBack(actor, power))
    return first ? { kind: 'use', power: first.id } : PASS
  }
  const judge = new BluntJudge(actor)
  const marks = target ? [target] : marksOf(actor)
  const [mark] = marks
  if (kind === 'turn') return takeTurn(question, marks, judge)
  if (kind !== 'move') {
    const best = bestOption(question, marks, judge)
    if (best) return chosen(actor, best)
    return (kind === 'legendary' && hurry(question, marks, actor.kit.reach, 'legendary')) || PASS
  }
  const next = question.during?.steps.find((step) => step.do === 'use')
  const attacks = next ? actor.kit.named(next.options) : actor.kit.turnPowers
  return mark ? answerMove(question, marks, wantedRange(actor, attacks, mark, judge)) : PASS
}
