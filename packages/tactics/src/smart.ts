import { outcomeOf } from '@encounter-lab/rules-5e/queries/health.ts'
import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Decision, Question, Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import { damageIn } from './estimate/hazards.ts'
import { situationOf } from './estimate/situation.ts'
import { bonusMove, endOfTurnMove, grantedMove } from './movement/manoeuvres.ts'
import { necessity, tendDying } from './movement/necessities.ts'
import { bestShape, extraMovement, isAboutAllysMove, STAND } from './movement/shared-moves.ts'
import { act } from './plan/act.ts'
import type { Option } from './plan/aiming.ts'
import { choiceOf } from './plan/aiming.ts'
import { continueMultiattack, freeExtraDamage, isDone } from './plan/obvious.ts'
import type { Search } from './plan/options.ts'
import { optionFor, searchOf } from './plan/options.ts'
import { bestOf, leastWorthIn } from './plan/plan.ts'
import { answerReaction } from './plan/reactions.ts'
import { because, explained } from './reasons.ts'

/** Of legendary actions that differ in cost, the one that does most for each use that it takes. */
function bestForItsCost({ situation, question }: Search): Option | undefined {
  let best: Option | undefined
  for (const power of question.powers) {
    const info = situation.powerIndex.of(power)
    if (info.isMovement || whyIllegalPower(question, power)) continue
    const option = optionFor(searchOf(situation, question, 0), info)
    const most = best ? best.value / best.power.points : 0
    if (option && option.value / power.points > most) best = option
  }
  return best
}

function decideWith(isRuthless: boolean, question: Question): Decision {
  const { kind, actor, powers } = question
  if (question.placing || isAboutAllysMove(question)) return PASS
  if (kind === 'turn' && actor.is(CONDITION.prone) && !whyIllegal(question, STAND))
    return because(actor, STAND, 'getting up')
  if (kind === 'turn' && !actor.isAble && (actor.speed === 0 || damageIn(actor, actor) === 0))
    return PASS
  const needed = kind === 'turn' && necessity(question)
  if (needed) return needed
  const obvious =
    kind === 'reaction'
      ? freeExtraDamage(question)
      : kind === 'turn' &&
        (continueMultiattack(question) ??
          (actor.fight.turn.wonInRound === 0 && isDone(actor) && PASS))
  if (obvious) return obvious
  const situation = situationOf(actor, isRuthless)
  if (powers[0]?.on) return answerReaction(situation, question)
  if (kind === 'move') return grantedMove(situation, question)
  if (kind === 'turn' && !situation.enemies[0]?.hp && outcomeOf(actor.fight))
    return tendDying(question)
  if (kind === 'turn')
    return (
      bestShape(question) ??
      bonusMove(situation, question) ??
      act(situation, question) ??
      endOfTurnMove(situation, question)
    )
  const { powerIndex } = situation
  const search = searchOf(situation, question, 0)
  const [only] = powers.length === 1 ? powers : []
  const found = only
    ? optionFor(search, powerIndex.of(only))
    : kind === 'legendary' && powers.some(({ points }) => points > 1)
      ? bestForItsCost(search)
      : bestOf(search, powerIndex.costGroupsOf(powers))
  const best = found && found.value > leastWorthIn(search) ? found : undefined
  if (best) return explained(situation, choiceOf(best), best)
  return (
    (kind === 'legendary' &&
      !situation.profile.prefersRange &&
      extraMovement(question, situation.enemies, actor.compiled.reach, 'legendary')) ||
    PASS
  )
}

/** Weighs every option by what it does to both sides, and leaves the unconscious alone. */
export const smart: Tactic = (question) => decideWith(false, question)

export const ruthless: Tactic = (question) => decideWith(true, question)
