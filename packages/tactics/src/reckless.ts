import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { commonOn } from '@encounter-lab/rules-5e/queries/effects.ts'
import { outcomeOf } from '@encounter-lab/rules-5e/queries/health.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import {
  whyIllegalFurtherTarget,
  whyIllegalTarget,
} from '@encounter-lab/rules-5e/queries/legal-targets.ts'
import type { Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToUse, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { DamageEvaluator, MINOR_VALUE } from './estimate/damage-evaluator.ts'
import type { Evaluator } from './estimate/expected-outcome.ts'
import { closeIn, enemiesOf, isCloseEnough, wantedRange } from './movement/closing.ts'
import { necessity, tendDying } from './movement/necessities.ts'
import {
  answerMove,
  attacksAfterMove,
  bestShape,
  breakFree,
  extraMovement,
  isAboutAllysMove,
  openDoor,
  STAND,
} from './movement/shared-moves.ts'
import type { Option } from './plan/aiming.ts'
import {
  candidatesFor,
  choiceOf,
  isAvailable,
  optionOf,
  restOfMultiattack,
  valueOn,
} from './plan/aiming.ts'
import { bestAim } from './plan/areas.ts'
import { powerIndexOf } from './plan/power-index.ts'
import { dipsIntoReserve } from './plan/reserve.ts'
import { because } from './reasons.ts'

/** Above this, an option does real damage. */
const REAL_DAMAGE = 20 * MINOR_VALUE

/** On the nearest creature that it does any good on. */
function nearestUse(
  question: Question,
  power: Power,
  enemies: readonly Combatant[],
  evaluator: Evaluator,
): Option | undefined {
  const { actor } = question
  const targeting = power.target
  const attacks = attacksAfterMove(actor, power, enemies)
  if (attacks)
    return optionOf(
      power,
      Math.max(
        0,
        ...attacks.map((attack) =>
          valueOn(actor, attack, enemies[0] as Combatant, evaluator, true),
        ),
      ),
    )
  if (!targeting || targeting.aim === 'self')
    return optionOf(power, valueOn(actor, power, actor, evaluator))
  if (targeting.aim === 'area' || targeting.aim === 'all')
    return bestAim(actor, powerIndexOf(actor).of(power), evaluator)
  for (const target of candidatesFor(actor, targeting, enemies)) {
    if (
      whyIllegalFurtherTarget(question, targeting, target) ||
      whyIllegalTarget(actor, power, target)
    )
      continue
    const value = valueOn(actor, power, target, evaluator)
    const count = targeting.onward
      ? 1
      : Math.min(
          targeting.count ?? 1,
          targeting.repeats ? Number.POSITIVE_INFINITY : enemies.length,
        )
    if (value > 0) return optionOf(power, value * count, target)
  }
  return undefined
}

function bestOption(
  question: Question,
  enemies: readonly Combatant[],
  evaluator: Evaluator,
): Option | undefined {
  const { actor, kind, powers } = question
  const isConcentrating = kind !== 'target' && !!commonOn(actor, 'concentration')
  const options: Option[] = []
  const values: number[] = []
  for (const power of powers) {
    if (
      (power.isStandard && !power.attack) ||
      power.borrowsStandard ||
      (kind !== 'target' && dipsIntoReserve(actor, power)) ||
      (power.concentrates && isConcentrating)
    )
      continue
    const option = isAvailable(question, power)
      ? nearestUse(question, power, enemies, evaluator)
      : undefined
    if (!option || option.value <= 0) continue
    options.push(option)
    values[power.index] = option.value
  }
  let best: Option | undefined
  for (const option of options) {
    const isMultiattack = kind === 'turn' && option.power.cost === 'action'
    // Of the uses of one Multiattack, the best comes first.
    const value =
      option.value * (1 + MINOR_VALUE) +
      (isMultiattack ? restOfMultiattack(actor, option.power, values) : 0)
    if (!best || value > best.value) best = { ...option, value }
  }
  return best
}

function chosen(actor: Combatant, option: Option): Decision {
  return because(
    actor,
    choiceOf(option),
    option.value > REAL_DAMAGE ? 'it deals the most damage' : 'it costs no damage',
  )
}

function takeTurn(
  question: Question,
  enemies: readonly Combatant[],
  evaluator: Evaluator,
): Decision {
  const { actor, powers } = question
  const [enemy] = enemies
  if (!whyIllegal(question, STAND)) return STAND
  if (!enemy) return outcomeOf(actor.fight) ? tendDying(question) : PASS
  const shape = necessity(question) ?? bestShape(question)
  if (shape) return shape
  const range = wantedRange(actor, powers, enemy, evaluator)
  const isThere = isCloseEnough(actor, enemy, range)
  if (!isThere) {
    const to = closeIn(actor, enemies, range)
    if (to) return because(actor, { kind: 'move', to }, 'closing on the nearest foe')
    const bonusMove = openDoor(question, enemy) ?? extraMovement(question, enemies, range, 'bonus')
    if (bonusMove) return bonusMove
  }
  const best = bestOption(question, enemies, evaluator)
  if (best && (isThere || best.value > REAL_DAMAGE)) return chosen(actor, best)
  // What it would use can't be, as on a foe that it can't see, so it comes right up.
  const nearer = isThere && range > 1 && actor.action > 0 ? closeIn(actor, enemies, 1) : undefined
  if (isThere) return nearer && gapBetween(actor, enemy) > 1 ? { kind: 'move', to: nearer } : PASS
  return (
    breakFree(question) ??
    extraMovement(question, enemies, range, 'action') ??
    (best ? chosen(actor, best) : PASS)
  )
}

/** Closes on the nearest foe and uses whatever deals the most expected damage. */
export function reckless(question: Question): Decision {
  const { kind, actor, powers, target } = question
  if (question.placing || isAboutAllysMove(question)) return PASS
  if (powers[0]?.on) {
    const first = powers.find((power) => !dipsIntoReserve(actor, power))
    return first ? choiceToUse(first) : PASS
  }
  const evaluator = new DamageEvaluator(actor)
  const enemies = target ? [target] : enemiesOf(actor)
  const [enemy] = enemies
  if (kind === 'turn') return takeTurn(question, enemies, evaluator)
  if (kind !== 'move') {
    const best = bestOption(question, enemies, evaluator)
    if (best) return chosen(actor, best)
    return (
      (kind === 'legendary' &&
        extraMovement(question, enemies, actor.compiled.reach, 'legendary')) ||
      PASS
    )
  }
  const next = question.during?.steps.find((step) => step.do === 'use')
  const attacks = next ? actor.compiled.named(next.options) : actor.compiled.turnPowers
  return enemy ? answerMove(question, enemies, wantedRange(actor, attacks, enemy, evaluator)) : PASS
}
