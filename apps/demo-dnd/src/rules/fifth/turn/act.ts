import type { Choice } from '../decision.ts'
import { decide, type Question, questionOf } from '../decision.ts'
import { swingDoor } from '../move/doors.ts'
import { standingCost, turnStride } from '../move/stride.ts'
import { walk } from '../move/walk.ts'
import { endEffect } from '../resolve/effects.ts'
import { spendAction } from '../resolve/expense.ts'
import { perform } from '../resolve/perform.ts'
import { tell } from '../resolve/tell.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { CONDITION } from '../vocabulary/terms.ts'
import { outcomeOf } from './end.ts'

export function turnQuestion(actor: Combatant): Question {
  return questionOf('turn', actor, actor.kit.turnPowers)
}

export function standUp(creature: Combatant): void {
  creature.feetMoved += standingCost(creature)
  for (const effect of creature.effects)
    if (effect.kind.conditions & CONDITION.prone) endEffect(effect, 'stood')
  tell(creature, 'stands')
}

function carryOut(question: Question, choice: Choice): void {
  const { actor } = question
  const { fight } = actor
  switch (choice.kind) {
    case 'pass':
      fight.turn.stage = 'ending'
      break
    case 'use':
      perform(question, choice)
      break
    case 'move':
      walk(actor, turnStride(actor, choice.to.z), choice.to)
      break
    case 'stand':
      standUp(actor)
      break
    case 'door':
      if (actor.interaction > 0) actor.interaction--
      else spendAction(actor)
      swingDoor(actor, choice.door)
      break
    case 'ready':
      spendAction(actor)
      actor.readied = choice.power
      fight.report?.({
        kind: 'ready',
        actor: actor.entity,
        ability: actor.kit.powerWithId(choice.power)?.name ?? '',
      })
  }
}

/** Asks the active creature what it does next, and does it. */
export function act(fight: Fight): void {
  const { turn, active } = fight
  const question = turnQuestion(active)
  const decision = decide(question)
  turn.plannedPower = decision.next?.power ?? null
  if (decision.next) turn.plannedTarget = decision.next.target ?? -1
  carryOut(question, decision)
  if (!active.isHere || outcomeOf(fight)) turn.stage = 'ending'
}
