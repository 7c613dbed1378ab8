import type { LogEntry } from '@encounter-lab/tabletop/log.ts'

/** One creature's damage and attacks over a fight. */
export interface CombatTotals {
  dealt: number
  taken: number
  hits: number
  attacks: number
}

/** From a fifth-edition log. Damage counts only the hit points that it took, temporary ones too. */
export function combatTotalsOf(entries: readonly LogEntry[], id: number): CombatTotals {
  const totals = { dealt: 0, taken: 0, hits: 0, attacks: 0 }
  /** Who last attacked each creature. */
  const attackers = new Map<number, number>()
  for (const entry of entries) {
    if (entry.kind === 'strike') {
      attackers.set(entry.target.id, entry.actor.id)
      if (entry.actor.id !== id) continue
      totals.attacks++
      if (entry.roll.outcome !== 'miss') totals.hits++
    } else if (entry.kind === 'mishap') {
      if (entry.what === 'hitsInstead' && entry.actor.id === id) totals.hits++
      if (entry.what === 'turnedAside' && attackers.get(entry.actor.id) === id) totals.hits--
    } else if (entry.kind === 'damage') {
      const amount = entry.hp.from - entry.hp.to + entry.temporary
      if (entry.actor.id === id) totals.taken += amount
      else if (entry.by === id) totals.dealt += amount
    }
  }
  return totals
}
