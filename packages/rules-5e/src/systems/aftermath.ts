import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { hasUses } from '../queries/costs.ts'
import { finalOutcomeOf, outcomeOf } from '../queries/health.ts'
import { spendUses, usesSpent } from '../resolve/costs.ts'
import { runSteps } from '../resolve/steps.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import type { Power } from '../state/power.ts'
import { beginUse } from '../state/use.ts'

/** Keeps the round in which the party won, since turns may go on after it. */
export function noteWin(fight: Fight): void {
  const { turn } = fight
  if (outcomeOf(fight) !== 'victory') {
    turn.wonInRound = 0
  } else if (turn.wonInRound === 0) {
    turn.wonInRound = fight.round
    if (!finalOutcomeOf(fight)) fight.report?.({ kind: 'aftermath', actor: fight.active.entity })
  }
}

function curesStone({ steps: [first] }: Power): boolean {
  return first?.do === 'cure' && first.conditions.includes('petrified')
}

/** With no foe left there is time to walk over to a statue, so that only the cure itself is needed. */
function cureIfAtHand(statue: Combatant): void {
  for (const healer of statue.fight.creatures) {
    const power =
      healer.team === 0 &&
      healer.isAble &&
      healer.compiled.turnPowers.find((one) => curesStone(one) && hasUses(healer, one))
    if (!power) continue
    spendUses(healer, power)
    healer.fight.report?.({
      kind: 'use',
      actor: healer.entity,
      target: statue.entity,
      ability: power.name,
      cost: 'free',
      spent: usesSpent(healer, power),
    })
    runSteps(beginUse(healer, power, statue), power.steps)
    return
  }
}

export function closeWonFight(fight: Fight): void {
  for (const creature of fight.creatures)
    if (creature.team === 0 && creature.isHere && creature.is(CONDITION.petrified))
      cureIfAtHand(creature)
  fight.world.write(Encounter, 'round', fight.turn.wonInRound)
}
