import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { MundaneDefence, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  DAMAGE_TYPES,
  type DamageType,
  WEAPON_QUALITIES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { conditionsOf, damageTypesOf, Grammar, wordsIn } from '../grammar/grammar.ts'

type DefenceLine = 'vulnerabilities' | 'resistances' | 'immunities' | 'conditionImmunities'

const LABELS: Readonly<Record<DefenceLine, string>> = {
  vulnerabilities: 'Vulnerabilities',
  resistances: 'Resistances',
  immunities: 'Immunities',
  conditionImmunities: 'Condition Immunities',
}

const PHYSICAL: readonly DamageType[] = ['bludgeoning', 'piercing', 'slashing']

/** Far longer than any real line. */
const LONGEST_LINE = 1000

const NONMAGICAL = 'non-? ?magic(?:al)?'
const METAL = '(?:silver(?:ed)?|adamantine|cold iron)'
const ATTACKS = '(?:weapon attacks|attacks|weapons?)'
const EXCEPT_METAL = `(?: (?:that (?:aren't|are not|isn't|is not)|not)(?: made (?:with|of|from))? ${METAL}(?: or ${METAL})?(?: weapons)?)?`

/** What follows a list of damage types, to say that only nonmagical attacks are meant. */
export const FROM_NONMAGICAL = `(?:that is |damage )?(?:from|by) ${NONMAGICAL}(?:(?:,| and|/) ?non-?${METAL})? ${ATTACKS}${EXCEPT_METAL}`

const AGAINST_NONMAGICAL = new RegExp(
  `^(?:(.*?) ?${FROM_NONMAGICAL}(,.*)?|(.*?),? ?${NONMAGICAL} ((?:(?:${PHYSICAL.join('|')})(?:,? and |, ?)?){1,3})(?: damage| ${ATTACKS})?${EXCEPT_METAL})$`,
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
  ).filter((quality) => quality !== 'magical')
  return { types, ...(isImmune && { immune: true }), ...(unless.length > 0 && { unless }) }
}

const FILLERS = 'and|damage|none|-'
const DAMAGE_TYPE_LIST = new Grammar<undefined>([[`<damageTypes>|${FILLERS}`, () => true]])
const TYPE_OR_CONDITION_LIST = new Grammar<undefined>([
  [`<damageTypes>|<conditions>|${FILLERS}`, () => true],
])

/** Shorthand that books and their transcriptions use. */
const spelledOut = (words: string): string =>
  words
    .replace(/\bB\/P\/S\b/gi, PHYSICAL.join(', '))
    .replace(/\bw\/ ?/gi, 'with ')
    .replace(/\b(?:fatigued?|exhausted)\b/gi, 'exhaustion')
    .replace(/\bparalysis\b/gi, 'paralyzed')
    .replace(/\bblind\b/gi, 'blinded')
    .replace(/^all(?: damage)?$/i, DAMAGE_TYPES.join(', '))
    .replaceAll(' & ', ' and ')
    .replace(/,(?=\S)/g, ', ')

interface ParsedDefences {
  /** The damage types and conditions that have no qualifier such as "from nonmagical attacks". */
  unconditional: string
  readonly mundane: MundaneDefence[]
  readonly triggers: Trigger[]
  readonly unread: string[]
}

/** Defences that take a number off the damage, or ignore a small blow. */
const REDUCTIONS = new Grammar<Trigger[]>(
  [
    [
      'damage threshold (?:of )?([1-9]\\d{0,3})',
      (triggers, least) =>
        triggers.push({
          on: 'threatened',
          when: [{ is: 'blow', atMost: Number(least) - 1 }],
          target: { aim: 'self' },
          steps: [{ do: 'negate' }],
        }),
    ],
    [
      '<damageTypes> (?:damage )?reduced by ([1-9]\\d?)',
      (triggers, types, amount) =>
        triggers.push(
          ...damageTypesOf(types).map(
            (type): Trigger => ({
              on: 'threatened',
              when: [{ is: 'damage', types: [type] }],
              target: { aim: 'self' },
              steps: [{ do: 'soften', type, dice: { count: 0, sides: 1, bonus: Number(amount) } }],
            }),
          ),
        ),
    ],
  ],
  '$',
)

/**
 * In "cold, piercing from nonmagical attacks", the qualifier is taken to cover only bludgeoning,
 * piercing and slashing.
 */
function readAgainstNonmagical(group: string, isImmune: boolean, into: ParsedDefences): boolean {
  const match = AGAINST_NONMAGICAL.exec(group)
  const [, before, trailing = '', others = '', after = ''] = match ?? []
  if (
    !match ||
    !(isImmune ? TYPE_OR_CONDITION_LIST : DAMAGE_TYPE_LIST).readsAll(
      (before ?? others) + trailing,
      undefined,
    )
  )
    return false
  const named = damageTypesOf(before ?? after)
  const physical = named.filter((type) => PHYSICAL.includes(type))
  const types = physical.length > 0 ? physical : named.length > 0 ? named : DAMAGE_TYPES
  into.mundane.push(mundaneDefence(types, group, isImmune))
  into.unconditional += ` ${others} ${trailing} ${named.filter((type) => !types.includes(type))} ${conditionsOf(before ?? '')}`
  return true
}

/**
 * Drops each item that has a qualifier. If one of bludgeoning, piercing and slashing has one, it
 * covers all three.
 */
function unconditionalItems(group: string): string[] {
  const items = group.replace(/\([^)]*\)?/g, ' with a qualifier').split(',')
  const isQualified = (item: string): boolean => !TYPE_OR_CONDITION_LIST.readsAll(item, undefined)
  const isPhysical = (item: string): boolean => wordsIn(item, PHYSICAL).length > 0
  const end = items.findIndex(
    (item) => isQualified(item) && /\b(?:from|that|while|except)\b/i.test(item),
  )
  const arePhysicalQualified = items.some((item) => isQualified(item) && isPhysical(item))
  return items
    .slice(0, end < 0 ? undefined : end)
    .filter((item) => !isQualified(item) && !(arePhysicalQualified && isPhysical(item)))
}

function readLine(line: DefenceLine, text: string): ParsedDefences {
  const read: ParsedDefences = { unconditional: '', mundane: [], triggers: [], unread: [] }
  if (text.length > LONGEST_LINE) return { ...read, unread: [`${text.slice(0, 100)}…`] }
  const allowsNonmagical = line === 'resistances' || line === 'immunities'
  for (const piece of text.split(';')) {
    const group = piece
      .replace(/\s+/g, ' ')
      .replace(/’/g, "'")
      .replace(/^ |\.? ?$/g, '')
    const words = spelledOut(group)
    // Conditions are valid only in a line of immunities.
    const names = /immunities/i.test(line) ? TYPE_OR_CONDITION_LIST : DAMAGE_TYPE_LIST
    if (line === 'resistances' && words && REDUCTIONS.readsAll(words, read.triggers)) continue
    if (names.readsAll(words, undefined)) read.unconditional += ` ${words}`
    else if (!(allowsNonmagical && readAgainstNonmagical(words, line === 'immunities', read))) {
      read.unconditional += ` ${unconditionalItems(words)}`
      read.unread.push(group)
    }
  }
  return read
}

function traitOf(name: string, { mundane, triggers, unread }: ParsedDefences): Ability[] {
  const grants = {
    ...(mundane.length > 0 && { mundane }),
    ...(triggers.length > 0 && { triggers }),
  }
  const isPlayed = mundane.length + triggers.length > 0
  if (!isPlayed && unread.length === 0) return []
  return [
    {
      name,
      cost: 'passive',
      ...(isPlayed && { grants }),
      ...(unread.length > 0 && { missing: [`Only in part: “${unread.join('; ')}”.`] }),
    },
  ]
}

/**
 * Reads the vulnerabilities, resistances and immunities of a header, in either edition's wording.
 */
export function readDefences(
  lines: Readonly<Record<DefenceLine, string>>,
): Pick<Sheet, 'vulnerable' | 'resistant' | 'immune' | 'conditionImmune' | 'abilities'> {
  const read = (Object.keys(LABELS) as DefenceLine[]).map(
    (line) => [line, readLine(line, lines[line])] as const,
  )
  const unconditionalIn = (...wanted: DefenceLine[]): string =>
    read.flatMap(([line, { unconditional }]) => (wanted.includes(line) ? unconditional : [])).join()
  const immunities = unconditionalIn('immunities', 'conditionImmunities')
  return {
    vulnerable: damageTypesOf(unconditionalIn('vulnerabilities')),
    resistant: damageTypesOf(unconditionalIn('resistances')),
    immune: damageTypesOf(immunities),
    conditionImmune: conditionsOf(immunities),
    abilities: read.flatMap(([line, defences]) => traitOf(LABELS[line], defences)),
  }
}
