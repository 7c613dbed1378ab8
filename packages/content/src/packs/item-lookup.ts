// Finds magic items by the names that people and character exports give them.

import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { ARMORS, WEAPONS } from '../heroes/gear.ts'
import type { Content, WithOrigin } from './content.ts'
import { lookUp, namesOf, spellIn } from './lookup.ts'

type Item = WithOrigin<'items'>

export interface ItemChoice {
  readonly item: Item
  /** The weapon or the armour that it is made of, or the spell that it holds, if its name says. */
  readonly base?: string
  /** How many there are, if its name says. */
  readonly copies?: number
}

const SPLIT_WEAPON =
  /\b(long|short|great|war|battle|hand|morning|quarter|cross)[ -](sword|bow|axe|hammer|star|staff|club)/g

/** In lower case, with American spellings and without a plural's ending. */
function wordsOf(name: string): string[] {
  return name
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace('armour', 'armor')
    .replace('defence', 'defense')
    .replace(SPLIT_WEAPON, '$1$2')
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !['', 'of', 'the'].includes(word))
    .map((word) => word.replace(/s$/, ''))
}

/** The same for any order of the words. */
function keyOf(name: string, leftOut: readonly string[] = []): string {
  return [...new Set(wordsOf(name))]
    .filter((word) => !leftOut.includes(word))
    .sort()
    .join(' ')
}

/** An earlier item comes before a later one. */
const indexOf = memoized(
  (items: readonly Item[]) =>
    new Map(items.toReversed().flatMap((item) => namesOf(item).map((name) => [keyOf(name), item]))),
)

/** Words that the name of a weapon or an armour takes the place of. */
const GENERAL_WORDS = ['weapon', 'sword', 'axe', 'bow', 'armor', 'mail']

const BASES = [
  ...WEAPONS.map(({ name }) => ({ name, kind: 'weapon' })),
  ...ARMORS.map(({ name }) => ({ name, kind: 'armor' })),
]
  .map((base) => ({ ...base, words: wordsOf(base.name.replace(' Armor', '')) }))
  .sort((one, other) => other.words.length - one.words.length)

function madeOfBase({ items }: Content, name: string): ItemChoice | undefined {
  const given = wordsOf(name)
  return BASES.filter(({ words }) => words.every((word) => given.includes(word))).flatMap(
    ({ name: base, kind, words }) => {
      const leftOut = [...words, ...GENERAL_WORDS]
      const key = keyOf(name, leftOut)
      return items
        .filter((item) => item.base?.kind === kind && (item.base.among?.includes(base) ?? true))
        .filter((item) => key && namesOf(item).some((own) => keyOf(own, leftOut) === key))
        .map((item) => ({ item, base }))
    },
  )[0]
}

const SPELL_LEVEL = /\b(?:\d(?:st|nd|rd|th)?[ -]level|level \d|cantrip(?: level)?)\b/i

function holdingSpell(content: Content, name: string): ItemChoice | undefined {
  const text = name.replace(SPELL_LEVEL, '').toLowerCase()
  return content.items
    .filter(({ base }) => base?.kind === 'spell')
    .flatMap((item) =>
      namesOf(item)
        .filter((own) => text.includes(own.toLowerCase()))
        .flatMap((own): ItemChoice | [] => {
          const rest = text.replace(own.toLowerCase(), '').replace(/^\W*of\b/, '')
          if (!keyOf(rest)) return { item }
          const spell = spellIn(content, rest)
          return spell ? { item, base: spell.name } : []
        }),
    )[0]
}

function oneItemIn(content: Content, name: string): ItemChoice | undefined {
  const item = lookUp(content.items, name) ?? indexOf(content.items).get(keyOf(name))
  return item ? { item } : (holdingSpell(content, name) ?? madeOfBase(content, name))
}

const COPIES = /^([1-9]\d?) ?[x×]? | [x×] ?([1-9]\d?)$| \([x×]?([1-9]\d?)\)$/i

/**
 * "Longsword +1" is a +1 Weapon, "Rapier of Wounding" a Sword of Wounding, "Scroll of Fly" a Spell
 * Scroll, and "Greater Healing Potion x2" two of the Potion of Healing (Greater).
 */
export function itemIn(content: Content, name: string): ItemChoice | undefined {
  const copies = COPIES.exec(name)?.slice(1).find(Boolean)
  const one = oneItemIn(content, name.replace(COPIES, ''))
  return one && copies ? { ...one, copies: Number(copies) } : one
}
