import { commonOn } from '../queries/effects.ts'
import { concentrationDc } from '../queries/health.ts'
import type { Ending } from '../schema/events.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { Use } from '../state/use.ts'
import { applyCommonEffect, endEffect } from './effects.ts'
import { rollSaveShortfall } from './save.ts'

export function breakConcentration(creature: Combatant, why: Ending, by?: string): void {
  const concentration = commonOn(creature, 'concentration')
  if (concentration) endEffect(concentration, why, by)
}

/** Even from another plane. */
export function canConcentrate(creature: Combatant): boolean {
  return creature.presence === 'present' && !creature.is(CONDITION.incapacitated)
}

/** What a new effect hangs on. `perform` has ended any earlier concentration by now. */
export function concentrationOf(creature: Combatant): Effect | undefined {
  return commonOn(creature, 'concentration') ?? applyCommonEffect(creature, 'concentration')
}

export function testConcentration(creature: Combatant, damage: number): void {
  if (!commonOn(creature, 'concentration')) return
  const use = new Use(creature, creature, 'losing concentration')
  const dc = concentrationDc(damage)
  if (rollSaveShortfall(use, { scores: ['con'], dc, concentration: true }) > 0)
    breakConcentration(creature, 'failedSave')
}
