import { Spot } from '../board/box.ts'
import { decide, type Question, questionOf, type UseChoice } from '../decision.ts'
import { swingDoor } from '../move/doors.ts'
import { standingCost, turnStride } from '../move/stride.ts'
import { walk } from '../move/walk.ts'
import { endEffect } from '../resolve/effects.ts'
import { spendAction } from '../resolve/expense.ts'
import { perform } from '../resolve/perform.ts'
import { tell } from '../resolve/tell.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { ENDING, Turn } from '../state/traits.ts'
import { CONDITION } from '../vocabulary/terms.ts'
import { outcomeOf } from './end.ts'

export function turnQuestion(actor: Combatant): Question {
  return questionOf('turn', actor, actor.kit.turnPowers)
}

export function standUp(creature: Combatant): void {
  creature.moved += standingCost(creature)
  for (const effect of creature.effects)
    if (effect.kind.conditions & CONDITION.prone) endEffect(effect, 'stood')
  tell(creature, 'stands')
}

function intend({ turn }: Fight, { power, target = -1, aim, spare }: UseChoice): void {
  turn.power = power
  turn.target = target
  turn.spare = spare ? 1 : 0
  turn.isAimed = aim ? 1 : 0
  if (!aim) return
  turn.entity.write(Turn, 'aimX', aim.x)
  turn.entity.write(Turn, 'aimY', aim.y)
  turn.entity.write(Turn, 'aimZ', aim.z)
}

/** Asks the active creature what is next. A use is left for the Act phase; all else is done here. */
export function chooseAndMove(fight: Fight): void {
  const actor = fight.active
  const choice = decide(turnQuestion(actor))
  fight.turn.plannedPower = choice.next?.power ?? -1
  if (choice.next) fight.turn.plannedTarget = choice.next.target ?? -1
  switch (choice.kind) {
    case 'pass':
      fight.turn.stage = ENDING
      break
    case 'use':
      intend(fight, choice)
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
        ability: actor.kit.powers[choice.power]?.name ?? '',
      })
  }
}

export function carryOut(fight: Fight): void {
  const { turn, active } = fight
  const { power } = turn
  if (power >= 0) {
    const { target, entity } = turn
    turn.power = -1
    const aim = turn.isAimed
      ? new Spot(entity.read(Turn, 'aimX'), entity.read(Turn, 'aimY'), entity.read(Turn, 'aimZ'))
      : undefined
    perform(turnQuestion(active), {
      kind: 'use',
      power,
      target,
      aim,
      spare: turn.spare === 1,
    })
  }
  if (!active.isHere || outcomeOf(fight)) turn.stage = ENDING
}
