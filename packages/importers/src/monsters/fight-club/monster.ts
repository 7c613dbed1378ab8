import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { StatBlock } from '../../stat-block/block.ts'
import type { StatBlockEntry } from '../../stat-block/entry.ts'
import { mythicEntries } from '../../stat-block/mythic.ts'
import {
  AFTER_REST,
  kindLine,
  lairEntries,
  markedEntryOf,
  recharge,
  scoresLine,
  usableScores,
} from '../json/fields.ts'
import { withSpellLists } from './spells.ts'
import { childrenOf, textAt, type XmlElement } from './xml.ts'

/** "D5", "3/DAY", "SHORT" or "LONG". */
function limitOf(code: string): string {
  if (/^d\d$/i.test(code)) return recharge(code.slice(1))
  if (/^short$/i.test(code)) return AFTER_REST
  if (/^long$/i.test(code)) return 'Recharges after a Long Rest'
  return code.toLowerCase().replace(/\/\w/, (start) => start.toUpperCase())
}

/** Its `attack` elements only feed the app's dice roller, and lack reach and types of damage. */
function entryFrom(cost: Cost, element: XmlElement): StatBlockEntry {
  const name = textAt(element, 'name')
  const limit = limitOf(textAt(element, 'recharge'))
  const isNamed = name.toLowerCase().includes(limit.toLowerCase())
  return markedEntryOf(cost, name, textAt(element, 'text', '\n'), !isNamed && limit)
}

/** An element without a name goes on from the one before it. */
function entriesOf(cost: Cost, elements: readonly XmlElement[]): StatBlockEntry[] {
  const entries: StatBlockEntry[] = []
  for (const entry of elements.map((element) => entryFrom(cost, element))) {
    const last = entry.title ? undefined : entries.pop()
    entries.push(last ? { ...last, text: `${last.text}\n${entry.text}` } : entry)
  }
  return entries.filter(({ title, text }) => (title || text) && !/^source$/i.test(title))
}

/** The lair and the mythic actions are among the legendary ones, under a category or a heading. */
function legendaryOf(monster: XmlElement): { intro: string; entries: StatBlockEntry[] } {
  const sections = { legendary: [], mythic: [], lair: [], regional: [] } as Record<
    'legendary' | 'mythic' | 'lair' | 'regional',
    XmlElement[]
  >
  type Section = keyof typeof sections
  let section: Section = 'legendary'
  for (const element of childrenOf(monster, 'legendary')) {
    const name = textAt(element, 'name')
    const heading = /^(legendary|mythic|lair|regional) (?:actions|effects)\b/i.exec(name)?.[1]
    const category = /^(?:mythic|lair)$/.exec(element.attributes.category ?? '')?.[0]
    if (heading) section = heading.toLowerCase() as Section
    else if (/\blairs?$/i.test(name) && category === 'lair') section = 'regional'
    else if (category && !(category === 'lair' && section === 'regional'))
      section = category as Section
    sections[section].push(element)
  }
  const isIntro = ({ title }: StatBlockEntry): boolean => /^(?:legendary actions\b|$)/i.test(title)
  const legendary = entriesOf('legendary', sections.legendary)
  const intro = legendary.find(isIntro)
  const uses = /\d+/.exec(intro?.title ?? '')?.[0]
  return {
    intro: intro?.text || (uses ? `Legendary Action Uses: ${uses}` : ''),
    entries: [
      ...legendary.filter((entry) => entry !== intro),
      ...mythicEntries(
        entriesOf('legendary', [...sections.mythic, ...childrenOf(monster, 'mythic')]),
      ),
      ...lairEntries(sections.lair.map((element) => entryFrom('lair', element))),
    ],
  }
}

export function fromFightClub(monster: XmlElement): StatBlock {
  if (!monster.isClosed) throwInputError('', 'It has no </monster>. The file may be cut short.')
  const notes: string[] = []
  const field = (tag: string, separator?: string): string => textAt(monster, tag, separator)
  const scores = usableScores((score) => Number.parseInt(field(score), 10), notes)
  const size = SIZES.find((name) => name.charAt(0) === field('size').charAt(0).toLowerCase())
  const legendary = legendaryOf(monster)
  const entries = [
    ...entriesOf('passive', childrenOf(monster, 'trait')),
    ...entriesOf('action', childrenOf(monster, 'action')),
    ...entriesOf('bonus', childrenOf(monster, 'bonus')),
    ...entriesOf('reaction', childrenOf(monster, 'reaction')),
    ...legendary.entries,
  ]
  return {
    name: field('name'),
    edition: 2014,
    header: {
      kind: kindLine(capitalized(size ?? ''), field('type')),
      ac: field('ac'),
      hp: field('hp'),
      initiative: field('init'),
      speed: field('speed'),
      scores: scoresLine((score) => scores[score]),
      saves: field('save'),
      skills: field('skill'),
      vulnerabilities: field('vulnerable', '; '),
      resistances: field('resist', '; '),
      immunities: field('immune', '; '),
      conditionImmunities: field('conditionImmune'),
      senses: field('senses'),
      languages: field('languages'),
      cr: field('cr'),
      legendary: legendary.intro,
    },
    entries: withSpellLists(entries, field('spells'), field('slots'), notes),
    notes,
  }
}
