import { z } from 'zod'
import type { Cost } from '../../../../rules/fifth/vocabulary/ability.ts'
import {
  modifierOf,
  proficiencyOf,
  SCORES,
  SIZES,
} from '../../../../rules/fifth/vocabulary/terms.ts'
import { conform } from '../../../json.ts'
import { keyOf, quoted, refuse } from '../../../refusal.ts'
import { NO_MYTHIC, type StatBlock } from '../../../stat-block/block.ts'
import type { Entry } from '../../../stat-block/entry.ts'
import { capitalized, listText } from '../../../words.ts'
import {
  bonusesLine,
  defencesLine,
  entryOf,
  figure,
  kindLine,
  listOf,
  optional,
  scoreFields,
  scoresLine,
  words,
} from '../fields.ts'
import { castingEntry, spellcasting } from './spells.ts'
import { entriesText, untagged } from './text.ts'

const anything = z.unknown().optional()
const abilities = listOf(z.object({ name: words, entries: anything }))
const special = z.object({ special: figure }).transform((given) => given.special)
const bonuses = optional(z.record(z.string(), z.unknown())).transform((given = {}) =>
  bonusesLine(
    Object.fromEntries(
      Object.entries(given).flatMap(([key, bonus]) =>
        typeof bonus === 'object' ? [] : [[key, `${bonus}`]],
      ),
    ),
  ),
)
const oneOrMore = z.union([z.string().transform((one) => [one]), listOf(z.string())])
const choice = z.union([
  z.string(),
  z.object({ choose: listOf(z.string()) }).transform(({ choose }) => choose.join(' or ')),
])
const tag = z.union([z.string(), z.object({ tag: z.string() }).transform((given) => given.tag)])

const armorClass = z
  .object({ ac: figure, from: listOf(z.string()), condition: words })
  .transform(({ ac, from, condition }) =>
    untagged(`${ac}${from.length > 0 ? ` (${from.join(', ')})` : ''} ${condition}`).trim(),
  )

const gait = z.union([
  figure.transform((feet) => `${feet} ft.`),
  z
    .object({ number: figure, condition: words })
    .transform(({ number, condition }) => `${number} ft. ${untagged(condition)}`),
])
const speeds = z
  .object({
    walk: optional(gait),
    burrow: optional(gait),
    climb: optional(gait),
    fly: optional(gait),
    swim: optional(gait),
    canHover: optional(z.boolean()),
    alternate: anything,
    choose: anything,
  })
  .transform(({ canHover, alternate, choose, ...gaits }) =>
    [
      ...Object.entries(gaits).map(([name, feet]) => feet && `${name} ${feet}`),
      canHover && 'hover',
      !!(alternate ?? choose) && '(and others at times)',
    ]
      .filter(Boolean)
      .join(', '),
  )

const monster = z.object({
  name: z.string(),
  source: words,
  size: oneOrMore,
  type: optional(
    z.union([z.string(), z.object({ type: choice, tags: listOf(tag), swarmSize: words })]),
  ),
  ac: z.union([
    figure.transform((one) => [one]),
    z.array(z.union([figure, armorClass, special])).min(1),
  ]),
  hp: z.union([
    figure,
    z.object({ average: figure }).transform(({ average }) => average),
    special,
    z.object({ formula: z.string() }).transform(({ formula }) => formula),
  ]),
  speed: optional(z.union([figure, speeds])),
  initiative: optional(
    z.union([
      z.number(),
      z.object({
        initiative: optional(z.number()),
        proficiency: optional(z.number()),
        advantageMode: words,
      }),
    ]),
  ),
  ...scoreFields(SCORES),
  save: bonuses,
  skill: bonuses,
  vulnerable: anything,
  resist: anything,
  immune: anything,
  conditionImmune: anything,
  gear: listOf(z.union([z.string(), z.object({ item: z.string() }).transform(({ item }) => item)])),
  senses: oneOrMore,
  cr: z.union([z.object({ cr: words }).transform(({ cr }) => cr), words]),
  trait: abilities,
  spellcasting: listOf(spellcasting),
  action: abilities,
  bonus: abilities,
  reaction: abilities,
  legendary: abilities,
  legendaryActions: optional(z.number()),
  legendaryActionsLair: optional(z.number()),
  legendaryHeader: anything,
  legendaryGroup: optional(z.object({ name: z.string() })),
  mythic: abilities,
  variant: listOf(z.object({ name: words })),
})

type Monster = z.output<typeof monster>

const lairs = z.object({
  legendaryGroup: listOf(z.object({ name: z.string(), lairActions: anything })),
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

function initiativeOf({ initiative, dex, cr }: Monster): string {
  if (typeof initiative === 'number') return `${initiative}`
  const { initiative: stated, proficiency = 0, advantageMode = '' } = initiative ?? {}
  return `${stated ?? modifierOf(dex) + proficiency * proficiencyOf(Number(cr) || 0)} ${advantageMode}`
}

/** `file` is the homebrew file around the record, which holds the lairs. */
export function fromFiveETools(record: unknown, file: unknown): StatBlock {
  const { _copy: copied } = Object(record)
  if (copied)
    refuse(
      '',
      `It only lists changes to ${quoted(entriesText(copied.name))}. Export the whole creature from its page instead.`,
    )
  const given = conform(monster, record)
  const { legendaryGroup, legendaryActions = 3, legendaryActionsLair } = given
  const entries = (cost: Cost, list: z.output<typeof abilities>): Entry[] =>
    list.map(({ name, entries: text }) => entryOf(cost, untagged(name), entriesText(text)))
  const lair =
    legendaryGroup &&
    conform(lairs, file === record || Array.isArray(file) ? {} : file).legendaryGroup.find(
      ({ name }) => keyOf(name) === keyOf(legendaryGroup.name),
    )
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
      initiative: initiativeOf(given),
      speed: given.speed,
      scores: scoresLine((score) => given[score]),
      saves: given.save,
      skills: given.skill,
      vulnerabilities: line('vulnerable'),
      resistances: line('resist'),
      immunities: line('immune'),
      conditionImmunities: line('conditionImmune'),
      gear: given.gear.map((item) => item.split('|')[0]).join(', '),
      senses: untagged(given.senses.join(', ')),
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
      ...(lair?.lairActions
        ? [entryOf('lair', 'Lair Actions', entriesText(lair.lairActions))]
        : []),
    ],
    leftOut: entries('legendary', given.mythic).map((entry) => ({ ...entry, reason: NO_MYTHIC })),
    notes: [
      ...(legendaryGroup && !lair && edition === 2014
        ? [
            `Its lair, ${quoted(legendaryGroup.name)}, is not in this file, so it has no lair actions.`,
          ]
        : []),
      ...given.variant.map(({ name }) => `The variant ${quoted(untagged(name))} is not used.`),
    ],
  }
}
