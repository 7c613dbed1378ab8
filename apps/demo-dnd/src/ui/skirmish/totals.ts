import type { CombatTotals } from '@encounter-lab/lab/text/combat-totals.ts'
import type { HitPointChange } from '@encounter-lab/tabletop/events.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'

/** Poison damage counts for whoever last poisoned the creature. */
export function skirmishTotalsOf(entries: readonly LogEntry[], id: number): CombatTotals {
  const totals = { dealt: 0, taken: 0, hits: 0, attacks: 0 }
  const poisoners = new Map<number, number>()
  const addDamage = (source: number | undefined, target: number, hp: HitPointChange): void => {
    if (target === id) totals.taken += hp.from - hp.to
    else if (source === id) totals.dealt += hp.from - hp.to
  }
  for (const entry of entries) {
    if (entry.kind === 'ability') poisoners.set(entry.target.id, entry.actor.id)
    if (entry.kind === 'poison') addDamage(poisoners.get(entry.actor.id), entry.actor.id, entry.hp)
    if (entry.kind !== 'attack') continue
    if (entry.hit) addDamage(entry.actor.id, entry.target.id, entry.hit.hp)
    if (entry.actor.id !== id) continue
    totals.attacks++
    if (entry.hit) totals.hits++
  }
  return totals
}
