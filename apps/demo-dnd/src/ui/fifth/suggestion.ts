import type { Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { planMove } from './move-plan.ts'
import { type Plan, pointerOn } from './plan.ts'
import { planArea, planUse } from './power-plan.ts'

function previewOf(question: Question, decision: Decision): Plan {
  const { compiled, fight } = question.actor
  if (decision.kind === 'move') return planMove(question, decision.to)
  if (decision.kind === 'use' || decision.kind === 'ready') {
    const power = compiled.powerFor(decision) as Power
    if (decision.kind === 'ready') return planUse(question, power, { isReadied: true }, undefined)
    if (power.on) return { tip: { title: power.name, lines: [] } }
    const target = fight.creatureAt(decision.target) ?? question.target
    return decision.aim
      ? planArea(question, power, decision.aim)
      : planUse(question, power, {}, target && pointerOn(target))
  }
  const titles = {
    stand: 'Stand up',
    door: 'Use the door',
    pass: question.kind === 'turn' ? 'End the turn' : 'Pass',
  }
  return { tip: { title: titles[decision.kind], lines: [] } }
}

/** What `smart` would do in the user's place, and why. */
export function suggestionFor(question: Question): Plan {
  const { fight } = question.actor
  const { explains } = fight
  fight.explains = true
  const { reason = 'nothing else is worth its cost', ...decision } = smart(question)
  fight.explains = explains
  const { tip, ...plan } = previewOf(question, decision)
  const lines = [{ text: `Why: ${reason}` }, ...(tip?.lines ?? [])]
  return { ...plan, choice: decision, tip: { ...tip, title: `Suggested: ${tip?.title}`, lines } }
}
