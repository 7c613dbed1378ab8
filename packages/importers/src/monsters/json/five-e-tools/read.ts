import { keyOf, quoted } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized, listText } from '@encounter-lab/lab/text/words.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { modifierOf, proficiencyOf, SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import type { StatBlock } from '../../../stat-block/block.ts'
import type { StatBlockEntry } from '../../../stat-block/entry.ts'
import { mythicEntries } from '../../../stat-block/mythic.ts'
import { defencesLine, entryOf, kindLine, listOf, scoresLine, usableScores } from '../fields.ts'
import { conformLeniently } from '../lenient.ts'
import { withBase } from './copies.ts'
import { type Monster, monster } from './monster.ts'
import { castingEntry } from './spells.ts'
import { entriesText, untagged } from './text.ts'

const SECTION_WORDS = ['action', 'bonus', 'reaction'].flatMap((key) => [
  `${key}Note`,
  `${key}Header`,
])

const lairs = z.object({
  legendaryGroup: listOf(z.object({ name: z.string(), lairActions: z.unknown().optional() })),
})

/** A group is `{ resist: [...], note }`, under the same key as its list. */
function defences(list: unknown, key: string): string[] {
  return [list ?? []].flat().map((item) => {
    if (typeof item !== 'object') return `${item}`
    const { [key]: inner, preNote, note, special: text } = Object(item)
    return [preNote, listText(defences(inner, key)), note, text]
      .map((part) => entriesText(part))
      .filter(Boolean)
      .join(' ')
  })
}

function kindOf({ size, type = '' }: Monster): string {
  const sizes = SIZES.filter((name) => size.includes(name.charAt(0).toUpperCase()))
    .map(capitalized)
    .reverse()
    .join(' or ')
  if (typeof type === 'string') return kindLine(sizes, type)
  return kindLine(sizes, `${type.swarmSize && 'swarm of '}${type.type}`, type.tags.join(', '))
}

function initiativeOf({ initiative, cr }: Monster, dex: number): string {
  if (typeof initiative === 'number') return `${initiative}`
  const { initiative: stated, proficiency = 0, advantageMode = '' } = initiative ?? {}
  return `${stated ?? modifierOf(dex) + proficiency * proficiencyOf(Number.parseInt(cr, 10) || 0)} ${advantageMode}`
}

/** `file` is the homebrew file around the record, which holds the lairs and the bases of copies. */
export function fromFiveETools(record: unknown, file: unknown): StatBlock {
  const notes: string[] = []
  const whole = withBase(record, file, notes)
  const given = conformLeniently(monster, whole, notes)
  const scores = usableScores((score) => given[score], notes)
  const { legendaryGroup, legendaryActions = 3, legendaryActionsLair } = given
  const entries = (cost: Cost, list: Monster['trait']): StatBlockEntry[] =>
    list.map(({ name, entries: text }) => entryOf(cost, untagged(name), entriesText(text)))
  const lair =
    legendaryGroup &&
    conformLeniently(
      lairs,
      file === record || Array.isArray(file) ? {} : file,
      [],
    ).legendaryGroup.find(({ name }) => keyOf(name) === keyOf(legendaryGroup.name))
  const line = (key: 'vulnerable' | 'resist' | 'immune' | 'conditionImmune'): string =>
    defencesLine(defences(given[key], key))
  const edition = /^X(?:MM|PHB|DMG)$/.test(given.source) ? 2024 : 2014
  return {
    name: given.name,
    edition,
    header: {
      kind: kindOf(given),
      ac: given.ac.join(', '),
      hp: given.hp,
      initiative: initiativeOf(given, scores.dex),
      speed: given.speed,
      scores: scoresLine((score) => scores[score]),
      saves: given.save,
      skills: given.skill,
      vulnerabilities: line('vulnerable'),
      resistances: line('resist'),
      immunities: line('immune'),
      conditionImmunities: line('conditionImmune'),
      gear: given.gear.map((item) => item.split('|')[0]).join(', '),
      senses: untagged(given.senses.join(', ')),
      languages: untagged(given.languages.join(', ')),
      cr: given.cr,
      legendary:
        entriesText(given.legendaryHeader) ||
        `Legendary Action Uses: ${legendaryActions}${legendaryActionsLair ? ` (${legendaryActionsLair} in Lair)` : ''}`,
    },
    entries: [
      ...entries('passive', given.trait),
      ...entries('action', given.action),
      ...given.spellcasting.map(castingEntry),
      ...entries('bonus', given.bonus),
      ...entries('reaction', given.reaction),
      ...entries('legendary', given.legendary),
      ...mythicEntries(entries('legendary', given.mythic)),
      ...(lair?.lairActions
        ? [entryOf('lair', 'Lair Actions', entriesText(lair.lairActions))]
        : []),
    ],
    notes: [
      ...notes,
      ...(legendaryGroup && !lair && edition === 2014
        ? [
            `Its lair, ${quoted(legendaryGroup.name)}, is not in this file, so it has no lair actions.`,
          ]
        : []),
      ...SECTION_WORDS.map((key) => entriesText(Object(whole)[key]))
        .filter(Boolean)
        .map((text) => `Above its abilities, “${text}” is not used.`),
      ...given.variant.map(({ name }) => `The variant ${quoted(untagged(name))} is not used.`),
    ],
  }
}
