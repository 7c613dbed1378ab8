import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { CHOICE } from './choices.ts'
import type { StatBlockEntry } from './entry.ts'
import { merge, type Surroundings } from './reading.ts'
import { readTitle } from './title.ts'

/** Where each of a dragon's breaths is an entry of its own, they draw on the uses of the one above. */
export function shareBreaths(abilities: Ability[], entries: readonly StatBlockEntry[]): void {
  for (const [at, entry] of entries.entries()) {
    if (CHOICE.exec(entry.text)?.[0] !== entry.text) continue
    const { name, cost, uses, missing } = readTitle(entry)
    let next = at + 1
    for (; uses && !missing && /breath$/i.test(entries[next]?.title ?? ''); next++)
      abilities[next] = { ...(abilities[next] as Ability), spends: [{ pool: name, amount: 1 }] }
    if (uses && next > at + 1 && name === abilities[at]?.name)
      abilities[at] = { name, cost, resources: [{ name, ...uses }] }
  }
}

/** With what other entries have said of it, such as that using it ends an invisibility. */
export function linked(ability: Ability, { links = [] }: Surroundings): Ability {
  const whole = { ...ability }
  for (const { to, parts } of links) if (to === ability.name && ability.steps) merge(whole, parts)
  return whole
}
