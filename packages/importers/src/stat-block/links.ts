import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { merge, type StatBlockContext } from './ability-builder.ts'
import { CHOICE_INTRO } from './choices.ts'
import type { StatBlockEntry } from './entry.ts'
import { readTitle } from './title.ts'

/**
 * If each of a dragon's breaths is its own entry, they share the uses of the entry that introduces
 * them.
 */
export function shareBreathUses(abilities: Ability[], entries: readonly StatBlockEntry[]): void {
  for (const [at, entry] of entries.entries()) {
    if (CHOICE_INTRO.exec(entry.text)?.[0] !== entry.text) continue
    const { name, cost, uses, missing } = readTitle(entry)
    let next = at + 1
    for (; uses && !missing && /breath$/i.test(entries[next]?.title ?? ''); next++)
      abilities[next] = { ...(abilities[next] as Ability), spends: [{ pool: name, amount: 1 }] }
    if (uses && next > at + 1 && name === abilities[at]?.name)
      abilities[at] = { name, cost, resources: [{ name, ...uses }] }
  }
}

/** The ability with what other entries add to it, such as that using it ends invisibility. */
export function withLinks(ability: Ability, { links = [] }: StatBlockContext): Ability {
  const merged = { ...ability }
  for (const { to, parts } of links) if (to === ability.name && ability.steps) merge(merged, parts)
  return merged
}
