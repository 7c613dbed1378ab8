import { isCurse } from '../queries/effects.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { AilmentsAtDeath } from '../state/traits.ts'
import { Use } from '../state/use.ts'
import { applyEffect } from './effects.ts'

const BODILY =
  CONDITION.blinded |
  CONDITION.deafened |
  CONDITION.exhaustion |
  CONDITION.petrified |
  CONDITION.poisoned

function outlastsDeath(effect: Effect): boolean {
  const { until, concentration, needsSource, tied, zone, onWeapon } = effect.spec
  const isSpellOnIt = !!effect.kind.spell && !zone && !onWeapon
  return (
    !(until || concentration || needsSource || tied) &&
    ((effect.conditions & BODILY) !== 0 || isCurse(effect) || isSpellOnIt)
  )
}

/** Notes the lasting conditions, curses and spells of a creature that is dying, with one level of Exhaustion less. */
export function keepAilments({ effects, entity }: Combatant): void {
  const eased = effects.find(
    (effect) => effect.conditions & CONDITION.exhaustion && outlastsDeath(effect),
  )
  const kept = effects.filter((effect) => effect !== eased && outlastsDeath(effect))
  if (kept.length > 0)
    entity.add(
      AilmentsAtDeath({
        effects: kept.map(({ kind, source }) => ({ kind: kind.id, source: source.index })),
      }),
    )
}

export function restoreAilments(creature: Combatant): void {
  const { entity, fight } = creature
  const kept = entity.get(AilmentsAtDeath)?.effects
  if (!kept) return
  entity.remove(AilmentsAtDeath)
  for (const { kind, source } of kept) {
    const { spec } = fight.catalogue.kindWithId(kind)
    applyEffect(new Use(fight.creatureAt(source) ?? creature, creature, spec.name), spec)
  }
}
