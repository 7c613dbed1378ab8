import { finalOutcomeOf } from '../queries/health.ts'
import { turnAllowance } from '../queries/movement/allowance.ts'
import type { Choice, Question } from '../queries/question.ts'
import { turnQuestion } from '../queries/question.ts'
import { spendAction } from '../resolve/costs.ts'
import { decide } from '../resolve/decide.ts'
import { swingDoor } from '../resolve/movement/doors.ts'
import { standUp, walk } from '../resolve/movement/walk.ts'
import { perform, ready } from '../resolve/perform.ts'
import { pickUpWeapons } from '../resolve/weapons.ts'
import { mostWorkIn, startWork, WORK_OF_A_USE } from '../resolve/work.ts'
import type { Fight } from '../state/fight.ts'
import type { Power } from '../state/power.ts'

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
      walk(actor, turnAllowance(actor, choice.to.z), choice.to)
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
      ready(actor, actor.compiled.powerFor(choice) as Power)
  }
}

/** Asks the active creature what it does next, and does it. */
export function act(fight: Fight): void {
  const { turn, active } = fight
  startWork(fight, turn.work)
  pickUpWeapons(active)
  const question = turnQuestion(active)
  const decision = decide(question)
  turn.plannedPower = (decision.next && active.compiled.powerFor(decision.next)?.id) ?? null
  if (decision.next) turn.plannedTarget = decision.next.target ?? -1
  carryOut(question, decision)
  turn.work = fight.work + (decision.kind === 'use' ? WORK_OF_A_USE : 1)
  if (!active.isHere || turn.work > mostWorkIn(fight) || finalOutcomeOf(fight))
    turn.stage = 'ending'
}
