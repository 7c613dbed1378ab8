import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import type { StatBlockEntry } from './entry.ts'
import { spellLevelIn } from './title/read.ts'

/** Some books write a caster's spells out as actions, which still take its slots. */
export function spendSpellSlots(abilities: Ability[], entries: readonly StatBlockEntry[]): void {
  for (const [at, { title }] of entries.entries()) {
    const [ability, level] = [abilities[at], spellLevelIn(title)]
    if (!level || !ability || ability.uses || !takesEffect(ability)) continue
    const listed = new RegExp(`\\b${level}\\w\\w[ -]level \\(([1-9]) slots?\\)`, 'i')
    const count = Number(entries.map(({ text }) => listed.exec(text)?.[1]).find(Boolean))
    const name = slotPool(level)
    if (count > 0)
      abilities[at] = {
        ...ability,
        spends: [{ pool: name, amount: 1 }],
        resources: [{ name, count }],
      }
  }
}
