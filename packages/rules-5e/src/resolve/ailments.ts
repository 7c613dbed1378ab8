import { isCurse } from '../queries/effects.ts'
import type { Duration } from '../schema/effect.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { ActiveEffect, AilmentsAtDeath } from '../state/traits.ts'
import { Use } from '../state/use.ts'
import { applyEffect } from './effects.ts'

const BODILY =
  CONDITION.blinded |
  CONDITION.deafened |
  CONDITION.exhaustion |
  CONDITION.petrified |
  CONDITION.poisoned

function outlastsDeath(effect: Effect): boolean {
  const { concentration, needsSource, tied, zone, onWeapon } = effect.spec
  const isSpellOnIt = !!effect.kind.spell && !zone && !onWeapon
  return (
    !(concentration || needsSource || tied) &&
    ((effect.conditions & BODILY) !== 0 || isCurse(effect) || isSpellOnIt)
  )
}

function roundsLeftOf({ due, source, bearer }: Effect, { of }: Duration): number {
  return of === 'current' ? 0 : due - (of === 'bearer' ? bearer : source).turnsStarted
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
        effects: kept.map((effect) => ({
          kind: effect.kind.id,
          source: effect.source.index,
          ...(effect.spec.until && { roundsLeft: roundsLeftOf(effect, effect.spec.until) }),
        })),
      }),
    )
}

export function restoreAilments(creature: Combatant): void {
  const { entity, fight } = creature
  const kept = entity.get(AilmentsAtDeath)?.effects
  if (!kept) return
  entity.remove(AilmentsAtDeath)
  const roundsDead = fight.round - creature.diedInRound
  for (const { kind, source, roundsLeft = Number.POSITIVE_INFINITY } of kept) {
    if (roundsLeft <= roundsDead) continue
    const { spec } = fight.catalogue.kindWithId(kind)
    const use = new Use(fight.creatureAt(source) ?? creature, creature, spec.name)
    applyEffect(use, spec)
    if (!spec.until || !use.applied || use.applied.isOver) continue
    const roundsGone = (spec.until.turns ?? 1) - roundsLeft + roundsDead
    use.applied.entity.write(ActiveEffect, 'due', use.applied.due - roundsGone)
  }
}
