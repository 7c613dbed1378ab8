import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { MundaneDefence } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  DAMAGE_TYPES,
  type DamageType,
  WEAPON_QUALITIES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { conditionsOf, damageTypesOf, Grammar, wordsIn } from './grammar.ts'

type DefenceLine = 'vulnerabilities' | 'resistances' | 'immunities' | 'conditionImmunities'

const LABELS: Readonly<Record<DefenceLine, string>> = {
  vulnerabilities: 'Vulnerabilities',
  resistances: 'Resistances',
  immunities: 'Immunities',
  conditionImmunities: 'Condition Immunities',
}

const PHYSICAL: readonly DamageType[] = ['bludgeoning', 'piercing', 'slashing']

/** No real line comes near it. */
const LONGEST_LINE = 1000

const MUNDANE = 'non-? ?magic(?:al)?'
const METAL = '(?:silver(?:ed)?|adamantine)'
const BLOWS = '(?:weapon attacks|attacks|weapons?)'
const BUT_FOR = `(?: (?:that (?:aren't|are not|isn't|is not)|not)(?: made (?:with|of|from))? ${METAL}(?: or ${METAL})?(?: weapons)?)?`

/** What follows a list of damage types, to say that only nonmagical attacks are meant. */
export const FROM_MUNDANE = `(?:that is |damage )?(?:from|by) ${MUNDANE}(?:(?:,| and|/) ?non-?${METAL})? ${BLOWS}${BUT_FOR}`

const QUALIFIED = new RegExp(
  `^(?:(.*?) ?${FROM_MUNDANE}(,.*)?|(.*?),? ?${MUNDANE} ((?:(?:${PHYSICAL.join('|')})(?:,? and |, ?)?){1,3})(?: damage| ${BLOWS})?${BUT_FOR})$`,
  'i',
)

export function mundaneDefence(
  types: readonly DamageType[],
  words: string,
  isImmune: boolean,
): MundaneDefence {
  const unless = wordsIn(
    words.replace(/(?:non-?)?silver(?:ed)?/gi, 'silvered').replace(/non-?adam/gi, 'adam'),
    WEAPON_QUALITIES,
  ).filter((temper) => temper !== 'magical')
  return { types, ...(isImmune && { immune: true }), ...(unless.length > 0 && { unless }) }
}

const FILLERS = 'and|damage|none|-'
const TYPES = new Grammar<undefined>([[`<damageTypes>|${FILLERS}`, () => true]])
const NAMES = new Grammar<undefined>([[`<damageTypes>|<conditions>|${FILLERS}`, () => true]])

/** Shorthand that books and their transcriptions use. */
const spelledOut = (words: string): string =>
  words
    .replace(/\bB\/P\/S\b/gi, PHYSICAL.join(', '))
    .replace(/\bw\/ ?/gi, 'with ')
    .replace(/\bfatigue\b/gi, 'exhaustion')

interface Defences {
  /** The words that hold without any catch. */
  plain: string
  readonly mundane: MundaneDefence[]
  readonly unread: string[]
}

/** Without a semicolon, the catch is taken to be about the weapons' damage types alone. */
function readQualified(group: string, isImmune: boolean, into: Defences): boolean {
  const match = QUALIFIED.exec(group)
  const [, before, trailing = '', others = '', after = ''] = match ?? []
  if (!match || !(isImmune ? NAMES : TYPES).reads((before ?? others) + trailing, undefined))
    return false
  const named = damageTypesOf(before ?? after)
  const physical = named.filter((type) => PHYSICAL.includes(type))
  const types = physical.length > 0 ? physical : named.length > 0 ? named : DAMAGE_TYPES
  into.mundane.push(mundaneDefence(types, group, isImmune))
  into.plain += ` ${others} ${trailing} ${named.filter((type) => !types.includes(type))} ${conditionsOf(before ?? '')}`
  return true
}

/** A name with words after it holds only sometimes, and so may the weapons' types in front of it. */
function plainItems(group: string): string[] {
  const items = group.replace(/\([^)]*\)?/g, ' with a catch').split(',')
  const hasCatch = (item: string): boolean => !NAMES.reads(item, undefined)
  const isPhysical = (item: string): boolean => wordsIn(item, PHYSICAL).length > 0
  const end = items.findIndex(
    (item) => hasCatch(item) && /\b(?:from|that|while|except)\b/i.test(item),
  )
  const isShared = items.some((item) => hasCatch(item) && isPhysical(item))
  return items
    .slice(0, end < 0 ? undefined : end)
    .filter((item) => !hasCatch(item) && !(isShared && isPhysical(item)))
}

function readLine(line: DefenceLine, text: string): Defences {
  const read: Defences = { plain: '', mundane: [], unread: [] }
  if (text.length > LONGEST_LINE) return { ...read, unread: [`${text.slice(0, 100)}…`] }
  const mayQualify = line === 'resistances' || line === 'immunities'
  for (const piece of text.split(';')) {
    const group = piece
      .replace(/\s+/g, ' ')
      .replace(/’/g, "'")
      .replace(/^ |\.? ?$/g, '')
    const words = spelledOut(group)
    // Only immunity to a condition means anything here.
    const names = /immunities/i.test(line) ? NAMES : TYPES
    if (names.reads(words, undefined)) read.plain += ` ${words}`
    else if (!(mayQualify && readQualified(words, line === 'immunities', read))) {
      read.plain += ` ${plainItems(words)}`
      read.unread.push(group)
    }
  }
  return read
}

function traitOf(name: string, { mundane, unread }: Defences): Ability[] {
  if (mundane.length + unread.length === 0) return []
  return [
    {
      name,
      cost: 'passive',
      ...(mundane.length > 0 && { grants: { mundane } }),
      ...(unread.length > 0 && { missing: [`Only in part: “${unread.join('; ')}”.`] }),
    },
  ]
}

/** From the text of those lines of a header, in either edition. */
export function readDefences(
  lines: Readonly<Record<DefenceLine, string>>,
): Pick<Sheet, 'vulnerable' | 'resistant' | 'immune' | 'conditionImmune' | 'abilities'> {
  const read = (Object.keys(LABELS) as DefenceLine[]).map(
    (line) => [line, readLine(line, lines[line])] as const,
  )
  const plainIn = (...wanted: DefenceLine[]): string =>
    read.flatMap(([line, { plain }]) => (wanted.includes(line) ? plain : [])).join()
  const immunities = plainIn('immunities', 'conditionImmunities')
  return {
    vulnerable: damageTypesOf(plainIn('vulnerabilities')),
    resistant: damageTypesOf(plainIn('resistances')),
    immune: damageTypesOf(immunities),
    conditionImmune: conditionsOf(immunities),
    abilities: read.flatMap(([line, defences]) => traitOf(LABELS[line], defences)),
  }
}
