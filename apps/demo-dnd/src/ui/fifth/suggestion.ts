import type { PlanOdds } from '@encounter-lab/lab/simulate/adviser.ts'
import { rateOf } from '@encounter-lab/lab/simulate/results.ts'
import { planText } from '@encounter-lab/lab/text/choice.ts'
import { percent } from '@encounter-lab/lab/text/words.ts'
import type { Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { History } from '../game/history.ts'
import type { TooltipLine } from '../game/view.ts'
import { advise, compareLatestAdvice } from '../workers/adviser.ts'
import { type ChoicePreview, placeOf } from './choice-preview.ts'
import { previewMove } from './move-preview.ts'
import { previewArea, previewPower } from './power-preview.ts'

function previewOf(question: Question, decision: Decision): ChoicePreview {
  const { compiled, fight } = question.actor
  if (decision.kind === 'move') return previewMove(question, decision.to)
  if (decision.kind === 'use' || decision.kind === 'ready') {
    const power = compiled.powerFor(decision) as Power
    if (decision.kind === 'ready')
      return previewPower(question, power, { isReadied: true }, undefined)
    if (power.on) return { tooltip: { title: power.name, lines: [] } }
    const target = fight.creatureAt(decision.target) ?? question.target
    return decision.aim
      ? previewArea(question, power, decision.aim)
      : previewPower(question, power, {}, target && placeOf(target))
  }
  const titles = {
    stand: 'Stand up',
    door: 'Use the door',
    pass: question.kind === 'turn' ? 'End the turn' : 'Pass',
  }
  return { tooltip: { title: titles[decision.kind], lines: [] } }
}

/** The time to spend on the odds of a suggestion, in batches that a new question can come between. */
const BATCHES = 20
const BATCH_MILLISECONDS = 100
/** Odds from fewer playouts are too noisy to show, and more would add little. */
const LEAST_PLAYOUTS = 20
const MOST_PLAYOUTS = 500

const THINKING: ChoicePreview = { tooltip: { title: 'Thinking…', lines: [] } }
const FAILED: ChoicePreview = { tooltip: { title: 'No suggestion could be worked out', lines: [] } }

/** Shows what `expert` would do in the user's place: first the choice and its reason, then with ever surer odds. */
export async function suggest(
  history: History,
  question: Question,
  show: (preview: ChoicePreview) => void,
  isWanted: () => boolean,
): Promise<void> {
  show(THINKING)
  const decision = await advise(history, history.now?.state ?? '').catch(reportError)
  if (!isWanted()) return
  show(decision ? suggestionOf(question, decision) : FAILED)
  for (let batch = 0; decision && batch < BATCHES; batch++) {
    const odds = await compareLatestAdvice(history, BATCH_MILLISECONDS)
    if (!odds || !isWanted()) return
    show(suggestionOf(question, decision, odds))
    if (odds.playouts >= MOST_PLAYOUTS) return
  }
}

function oddsLines(question: Question, compared: PlanOdds | undefined): TooltipLine[] {
  if (!compared || compared.playouts < LEAST_PLAYOUTS) return []
  const { playouts, wins, rival, rivalWins } = compared
  const other = planText(question, rival)
  const [own, others] = [rateOf(wins, playouts), rateOf(rivalWins, playouts)]
  const isClear = own.rate > others.high || own.rate < others.low
  const odds = isClear
    ? `${percent(own.rate)} with this, and ${percent(others.rate)} with ${other}`
    : `about ${percent(own.rate)} with this, and much the same with ${other}`
  return [{ text: `In ${playouts} playouts your side wins ${odds}` }]
}

export function suggestionOf(question: Question, advice: Decision, odds?: PlanOdds): ChoicePreview {
  const { reason = 'nothing else is worth its cost', ...decision } = advice
  const { tooltip, ...preview } = previewOf(question, decision)
  const lines = [
    { text: `Why: ${reason}` },
    ...oddsLines(question, odds),
    ...(tooltip?.lines ?? []),
  ]
  return {
    ...preview,
    choice: decision,
    tooltip: { ...tooltip, title: `Suggested: ${tooltip?.title}`, lines },
  }
}
