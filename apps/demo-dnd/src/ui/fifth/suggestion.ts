import type { Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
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

/** What `smart` would do in the user's place, and why. */
export function suggestionFor(question: Question): ChoicePreview {
  const { fight } = question.actor
  const { explains } = fight
  fight.explains = true
  const { reason = 'nothing else is worth its cost', ...decision } = smart(question)
  fight.explains = explains
  const { tooltip, ...preview } = previewOf(question, decision)
  const lines = [{ text: `Why: ${reason}` }, ...(tooltip?.lines ?? [])]
  return {
    ...preview,
    choice: decision,
    tooltip: { ...tooltip, title: `Suggested: ${tooltip?.title}`, lines },
  }
}
