import type { LogEntry } from '@encounter-lab/tabletop/log.ts'

/** What one creature did and suffered in a fight. */
export interface Deeds {
  dealt: number
  taken: number
  hits: number
  attacks: number
}

/** Damage counts as far as there were hit points to take, temporary ones too. */
export function deedsOf(entries: readonly LogEntry[], id: number): Deeds {
  const deeds = { dealt: 0, taken: 0, hits: 0, attacks: 0 }
  const poisoners = new Map<number, number>()
  const wound = (dealer: number | undefined, victim: number, amount: number): void => {
    if (victim === id) deeds.taken += amount
    else if (dealer === id) deeds.dealt += amount
  }
  /** Who last attacked each creature. */
  const attackers = new Map<number, number>()
  for (const entry of entries) {
    if (entry.kind === 'strike') attackers.set(entry.target.id, entry.actor.id)
    if (entry.kind === 'mishap') {
      if (entry.what === 'hitsInstead' && entry.actor.id === id) deeds.hits++
      if (entry.what === 'turnedAside' && attackers.get(entry.actor.id) === id) deeds.hits--
    }
    if ((entry.kind === 'attack' || entry.kind === 'strike') && entry.actor.id === id) {
      deeds.attacks++
      if (entry.roll.outcome !== 'miss') deeds.hits++
    }
    if (entry.kind === 'ability') poisoners.set(entry.target.id, entry.actor.id)
    if (entry.kind === 'poison')
      wound(poisoners.get(entry.actor.id), entry.actor.id, entry.hp.from - entry.hp.to)
    if (entry.kind === 'attack' && entry.hit)
      wound(entry.actor.id, entry.target.id, entry.hit.hp.from - entry.hit.hp.to)
    if (entry.kind === 'damage')
      wound(entry.by, entry.actor.id, entry.hp.from - entry.hp.to + entry.temporary)
  }
  return deeds
}
