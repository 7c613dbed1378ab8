import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized, signed } from '@encounter-lab/lab/text/words.ts'
import type { Actor } from '../../../heroes/foundry/actor.ts'
import type { StatBlockEntry } from '../../../stat-block/entry.ts'
import { levelText } from '../fields.ts'
import type { FoundryMonsterItem } from './item.ts'
import type { LinkContext } from './text.ts'

function listLabel(
  { level, method, preparation, uses }: FoundryMonsterItem,
  slotsAt: (level: string) => string,
  actor: Actor,
): string {
  const castingMethod = method || preparation.mode
  if (Number(level) === 0) return 'Cantrips (at will)'
  const times = actor.evaluate(uses.max) ?? 1
  if (times > 0) return `${times}/day each`
  return castingMethod === 'atwill' || castingMethod === 'innate'
    ? 'At will'
    : `${levelText(level)} level (${slotsAt(level)} slots)`
}

/** Spells that were dragged onto the sheet, and that no ability's text names. */
export function unlistedSpellEntries(
  owner: LinkContext,
  entries: readonly StatBlockEntry[],
  score: string,
  slotsAt: (level: string) => string,
): StatBlockEntry[] {
  const prose = keyOf(entries.map(({ text }) => text).join(' '))
  const unlisted = owner.items.filter(
    ({ kind, name }) => kind === 'spell' && !prose.includes(keyOf(name)),
  )
  if (unlisted.length === 0) return []
  const lists = new Map<string, string[]>()
  for (const spell of unlisted.toSorted((one, other) => Number(one.level) - Number(other.level))) {
    const label = listLabel(spell, slotsAt, owner.actor)
    lists.set(label, [...(lists.get(label) ?? []), spell.name])
  }
  const dcAndBonus = `spell save DC ${owner.actor.variables.get('attributes.spell.dc')}, ${signed(owner.actor.variables.get('attributes.spell.attack') ?? 0)} to hit with spell attacks`
  const opening = `Its spellcasting ability is ${capitalized(score)} (${dcAndBonus}). It has the following spells prepared:`
  const title = entries.some((entry) => entry.title === 'Spellcasting')
    ? 'Other Spells'
    : 'Spellcasting'
  return [
    {
      cost: 'passive',
      title,
      text: [opening, ...[...lists].map(([label, names]) => `${label}: ${names.join(', ')}`)].join(
        '\n',
      ),
    },
  ]
}
