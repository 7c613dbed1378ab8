import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { z } from 'zod'
import type { StatBlockEntry } from '../../../stat-block/entry.ts'
import { entryOf, levelText, listOf, optional, optionalText } from '../fields.ts'
import { entriesText, untagged } from './text.ts'

const spells = listOf(
  z.union([z.string(), z.object({ entry: z.string(), hidden: optional(z.boolean()) })]),
).transform((list) =>
  list
    .flatMap((spell) => (typeof spell === 'string' ? spell : spell.hidden ? [] : spell.entry))
    .map(untagged)
    .join(', '),
)
const byCount = optional(z.record(z.string(), spells))

/** How often each kind of list may be used. */
const PERIODS = {
  daily: 'Day',
  rest: 'Rest',
  restLong: 'Long Rest',
  weekly: 'Week',
  monthly: 'Month',
  yearly: 'Year',
  charges: 'Charges',
  recharge: 'Recharge',
  legendary: 'Legendary Actions',
}

export const spellcasting = z.object({
  name: z.string(),
  displayAs: optionalText,
  hidden: listOf(z.string()),
  headerEntries: z.unknown().optional(),
  footerEntries: z.unknown().optional(),
  constant: spells,
  will: spells,
  ritual: spells,
  ...(Object.fromEntries(Object.keys(PERIODS).map((key) => [key, byCount])) as Record<
    keyof typeof PERIODS,
    typeof byCount
  >),
  spells: optional(
    z.record(z.string(), z.object({ slots: optionalText, lower: optionalText, spells })),
  ),
})

const COSTS: readonly Cost[] = ['action', 'bonus', 'reaction', 'legendary']

/** Writes the lists out as a book does. */
export function castingEntry(given: z.output<typeof spellcasting>): StatBlockEntry {
  const shown = (key: string): boolean => !given.hidden.includes(key)
  const limited = (Object.keys(PERIODS) as (keyof typeof PERIODS)[]).filter(shown).flatMap((key) =>
    Object.entries(given[key] ?? {})
      .sort(([one], [other]) => Number.parseInt(other, 10) - Number.parseInt(one, 10))
      .map(([count, list]) => [
        `${Number.parseInt(count, 10)}/${PERIODS[key]}${count.endsWith('e') ? ' Each' : ''}`,
        list,
      ]),
  )
  const slotted = Object.entries((shown('spells') && given.spells) || {}).map(
    ([level, { slots, lower, spells: list }]) => {
      const noun = slots === '1' ? 'slot' : 'slots'
      if (level === '0') return ['Cantrips (at will)', list]
      if (lower)
        return [
          `${levelText(lower)}-${levelText(level)} level (${slots} ${levelText(level)}-level ${noun})`,
          list,
        ]
      return [`${levelText(level)} level${slots && ` (${slots} ${noun})`}`, list]
    },
  )
  const lists = [
    ['Constant', shown('constant') && given.constant],
    ['At Will', shown('will') && given.will],
    ...limited,
    ...slotted,
    ['Rituals', shown('ritual') && given.ritual],
  ].flatMap(([label, list]) => (list ? `${label}: ${list}` : []))
  const text = [entriesText(given.headerEntries), ...lists, entriesText(given.footerEntries)].join(
    '\n',
  )
  return entryOf(
    COSTS.find((cost) => cost === given.displayAs) ?? 'passive',
    untagged(given.name),
    text,
  )
}
