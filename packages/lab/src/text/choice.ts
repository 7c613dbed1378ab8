import type { Point } from '@encounter-lab/rules-5e/board/box.ts'
import type { Choice, Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { PowerChoice } from '@encounter-lab/rules-5e/state/power.ts'
import { Doors } from '@encounter-lab/rules-5e/state/traits.ts'

function placeText({ x, y, z }: Point): string {
  return `(${x},${y})${z >= 1 ? `, ${Math.floor(z) * FEET_PER_SQUARE} feet up` : ''}`
}

/** "Longsword on Goblin 2", "Move to (4,7)". */
export function choiceText({ kind, actor }: Question, choice: Choice): string {
  const nameOf = (named: PowerChoice): string => actor.compiled.powerFor(named)?.name ?? named.power
  switch (choice.kind) {
    case 'use': {
      const target = actor.fight.creatureAt(choice.target)
      const where = target ? ` on ${target.name}` : choice.aim ? ` at ${placeText(choice.aim)}` : ''
      return nameOf(choice) + where
    }
    case 'move':
      return `Move to ${placeText(choice.to)}`
    case 'ready':
      return `Ready ${nameOf(choice)}`
    case 'door':
      return `${actor.fight.world.read(Doors, 'open')[choice.door] ? 'Shut' : 'Open'} door ${choice.door + 1}`
    case 'stand':
      return 'Stand up'
    case 'pass':
      return kind === 'turn' ? 'End turn' : 'Pass'
  }
}

/** With what a move is for: "Move to (4,7), then Longsword on Goblin 2". */
export function planText(question: Question, decision: Decision): string {
  const first = choiceText(question, decision)
  return decision.kind === 'move' && decision.next
    ? `${first}, then ${choiceText(question, { ...decision.next, kind: 'use' })}`
    : first
}
