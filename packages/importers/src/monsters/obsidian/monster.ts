import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import type { StatBlock } from '../../stat-block/block.ts'
import type { StatBlockEntry } from '../../stat-block/entry.ts'
import { mythicEntries } from '../../stat-block/mythic.ts'
import {
  bonusesLine,
  defencesLine,
  distancesLine,
  entryOf,
  kindLine,
  lairEntries,
  listOf,
  markedEntryOf,
  numberText,
  numberTexts,
  optional,
  optionalText,
  scoresLine,
  usableScores,
} from '../json/fields.ts'
import { conformLeniently } from '../json/lenient.ts'

const oneOrMore = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z.preprocess((given) => [given].flat().filter((one) => one || one === 0), listOf(item))

const words = oneOrMore(numberText)
const commaList = words.transform((items) => items.join(', '))
const defences = words.transform(defencesLine)
const distances = z.union([commaList, numberTexts.transform(distancesLine)])

const named = { name: optionalText, desc: words.transform((lines) => lines.join('\n')) }

const bonuses = oneOrMore(
  z.union([
    z.string(),
    z
      .object({ name: z.string(), desc: numberText })
      .transform(({ name, desc }) => bonusesLine({ [name]: desc })),
    numberTexts.transform(bonusesLine),
  ]),
).transform((items) => items.filter(Boolean).join(', '))

/** Early versions of the plugin wrote an ability as [name, text]. */
const abilities = oneOrMore(
  z.preprocess(
    (given) => {
      if (Array.isArray(given)) return { name: given[0], desc: given.slice(1).join(', ') }
      return typeof given === 'string' ? { desc: given } : given
    },
    z.object({ ...named, traits: listOf(z.object(named)) }),
  ),
)

/** Without quotes, YAML reads "At will: light" as a key and its value. */
const spellLine = z.union([
  // The plugin adds the colon that would make a key of the words above the lists.
  z.string().transform((line) => (/^[^:]*[\w)]$/.test(line) ? `${line}:` : line)),
  z.record(z.string(), commaList).transform((lists) =>
    Object.entries(lists)
      .map(([heading, list]) => `${heading}: ${list}`)
      .join('\n'),
  ),
])

const monster = z.object({
  name: optionalText,
  size: optionalText,
  type: optionalText,
  subtype: optionalText,
  ac: optionalText,
  ac_class: optionalText,
  hp: optionalText,
  hit_dice: optionalText,
  initiative: optionalText,
  modifier: optionalText,
  speed: distances,
  stats: optional(z.array(z.unknown())),
  saves: bonuses,
  skillsaves: bonuses,
  damage_vulnerabilities: defences,
  damage_resistances: defences,
  damage_immunities: defences,
  condition_immunities: defences,
  gear: commaList,
  senses: distances,
  languages: commaList,
  cr: optionalText,
  traits: abilities,
  spells: oneOrMore(spellLine),
  spellsNotes: optionalText,
  actions: abilities,
  bonus_actions: abilities,
  reactions: abilities,
  legendary_description: optionalText,
  legendary_actions: abilities,
  mythic_actions: abilities,
  lair_actions: abilities,
})

function entries(cost: Cost, list: z.output<typeof abilities>): StatBlockEntry[] {
  return list
    .filter(({ name, desc }) => name || desc)
    .map(({ name, desc, traits }) =>
      markedEntryOf(
        cost,
        name,
        [desc, ...traits.map((one) => `${one.name}. ${one.desc}`)].join('\n'),
      ),
    )
}

/** Each line that introduces a way of casting starts a trait. */
function castingEntries(lines: readonly string[]): StatBlockEntry[] {
  return lines
    .join('\n')
    .split(/\n(?=.{0,300}spell ?casting ability)/i)
    .filter((text) => text.trim())
    .map((text) =>
      entryOf('passive', /innate/i.test(text) ? 'Innate Spellcasting' : 'Spellcasting', text),
    )
}

export function fromObsidian(record: unknown): StatBlock {
  const notes: string[] = []
  const given = conformLeniently(monster, record, notes)
  const { stats = [] } = given
  const scores = usableScores((score) => {
    const value = stats[SCORES.indexOf(score)]
    return typeof value === 'object' ? undefined : Number.parseInt(`${value}`, 10)
  }, notes)
  const legendary = entries('legendary', given.legendary_actions)
  const isIntro = ({ title }: StatBlockEntry): boolean => /^(?:legendary actions?\b|$)/i.test(title)
  return {
    name: given.name,
    edition: 2014,
    header: {
      kind: kindLine(given.size, given.type, given.subtype),
      ac: `${given.ac}${given.ac_class && ` (${given.ac_class})`}`,
      hp: given.hp || given.hit_dice,
      initiative: given.initiative || given.modifier,
      speed: given.speed,
      scores: scoresLine((score) => scores[score]),
      saves: given.saves,
      skills: given.skillsaves,
      vulnerabilities: given.damage_vulnerabilities,
      resistances: given.damage_resistances,
      immunities: given.damage_immunities,
      conditionImmunities: given.condition_immunities,
      gear: given.gear,
      senses: given.senses,
      languages: given.languages,
      cr: given.cr,
      legendary: [given.legendary_description, ...legendary.filter(isIntro).map(({ text }) => text)]
        .join(' ')
        .trim(),
    },
    entries: [
      ...entries('passive', given.traits),
      ...castingEntries([...given.spells, given.spellsNotes]),
      ...entries('action', given.actions),
      ...entries('bonus', given.bonus_actions),
      ...entries('reaction', given.reactions),
      ...legendary.filter((entry) => !isIntro(entry)),
      ...mythicEntries(entries('legendary', given.mythic_actions)),
      ...lairEntries(entries('lair', given.lair_actions)),
    ],
    notes,
  }
}
