import { finalOutcomeOf } from '../queries/health.ts'
import type { Correction } from '../queries/question.ts'
import { die, fallUnconscious, revive, wakeFromZeroHp } from '../resolve/dying.ts'
import { applyEffect, endEffect } from '../resolve/effects.ts'
import { setHp } from '../resolve/health.ts'
import { startWork } from '../resolve/work.ts'
import type { Condition } from '../schema/terms.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { Use } from '../state/use.ts'

const CAUSE = 'Corrected by hand'

function correctHp(creature: Combatant, wanted: number): void {
  const to = Math.max(0, Math.min(creature.max, wanted))
  if (creature.presence === 'dead' && to > 0) revive(creature)
  const from = creature.hp
  if (creature.presence === 'dead' || to === from) return
  setHp(creature, to, CAUSE)
  if (from === 0) wakeFromZeroHp(creature)
  else if (to === 0 && creature.makesDeathSaves) fallUnconscious(creature)
  else if (to === 0) die(creature, CAUSE)
}

function correctTemporaryHp(creature: Combatant, to: number): void {
  const hp = { from: creature.temporaryHp, to }
  creature.temporaryHp = to
  creature.fight.report?.({ kind: 'hp', actor: creature.entity, cause: CAUSE, of: 'temporary', hp })
}

/** Taking a condition away ends every effect that gives it, but for the sleep of 0 hit points. */
function correctCondition(creature: Combatant, condition: Condition, isOn: boolean): void {
  const spec = creature.fight.definitions.common[condition]
  if (isOn) applyEffect(new Use(creature, creature, CAUSE), spec)
  else
    for (const effect of creature.effects)
      if (effect.kind.conditions & CONDITION[condition] && effect.kind.common !== 'dying')
        endEffect(effect, 'byHand')
}

export function applyCorrection(creature: Combatant, correction: Correction): void {
  startWork(creature.fight)
  if ('hp' in correction) correctHp(creature, correction.hp)
  else if ('temporaryHp' in correction) correctTemporaryHp(creature, correction.temporaryHp)
  else correctCondition(creature, correction.condition, correction.isOn)
  const { fight } = creature
  if (finalOutcomeOf(fight) || (fight.turn.stage === 'acting' && !fight.active.isHere))
    fight.turn.stage = 'ending'
}
