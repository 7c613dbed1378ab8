import type { Casting } from '@encounter-lab/rules-5e/schema/ability.ts'
import { type Rule, scoreOf } from '../grammar.ts'
import type { Mutable, Reading } from '../reading.ts'
import { addSpells, BETWEEN_SPELLS, noteNumbers, SPELL_NUMBERS, spellsOf } from './casting.ts'

const NTH = '(?:st|nd|rd|th)'

const HEAD = [
  'cantrips?(?: \\(at[- ]will\\))?',
  'at[- ]will',
  '\\d{1,3} ?/ ?(?:day|(?:short |long )?rest)(?: each)?',
  `\\d${NTH}(?:-\\d${NTH})?[- ]level \\(\\d{1,2} (?:\\d${NTH}-level )?slots?\\)`,
].join('|')

function castingOf(reading: Reading): Mutable<Casting> {
  reading.ability.casting ??= { spells: [] }
  return reading.ability.casting
}

/** A spell that is not understood is owned up to, and the rest of its list still counts. */
function readList(reading: Reading, head = '', list = ''): boolean {
  const casting = castingOf(reading)
  const perDay = head.includes('/') ? Number.parseInt(head, 10) : undefined
  const [, level, count, pactLevel] = /^(\d).*\((\d+) (\d)?/.exec(head) ?? []
  if (count) {
    const at = Number(pactLevel ?? level) - 1
    const slots = casting.slots ?? []
    if (at < 0) return false
    casting.slots = Array.from({ length: Math.max(at + 1, slots.length) }, (_, place) =>
      place === at ? Number(count) : (slots[place] ?? 0),
    )
  }
  for (const item of list.replace(/[,;]$/, '').split(BETWEEN_SPELLS)) {
    const spells = spellsOf(item.replace(/^and /, ''), perDay)
    if (spells)
      addSpells(reading, count ? spells.map((one) => ({ ...one, prepared: true })) : spells)
    else reading.lacks(`Not understood: “${item}”.`)
  }
  return true
}

/** In a trait, each spell keeps its own casting time. */
function castInnately(reading: Reading, list = '', dc = '', bonus = ''): boolean {
  const spells = reading.isStanding ? spellsOf(list.replace(/,? and /, ', ')) : undefined
  return addSpells(reading, spells) && noteNumbers(reading, dc, bonus)
}

export const SPELL_LISTS: readonly Rule<Reading>[] = [
  [
    `:? ?(?:- )?(${HEAD}):? ((?:[^.(]|\\([^)]{0,200}\\)){1,600}?)(?= (?:- )?(?:${HEAD})|\\.|$| §)`,
    readList,
  ],
  [':', ({ ability }) => !!ability.casting],
]

export const SPELL_LIST_CLAUSES: readonly Rule<Reading>[] = [
  [
    `is an? <n>${NTH}[- ]level spell ?caster`,
    (reading, level) => Object.assign(castingOf(reading), { level: Number(level) }),
  ],
  [
    `(?:innate )?spell ?casting ability is <score>${SPELL_NUMBERS}`,
    (reading, score, dc, bonus) => {
      castingOf(reading).score = scoreOf(score)
      return noteNumbers(reading, dc, bonus)
    },
  ],
  [
    '(?:has|knows|can (?:innately )?cast) (?:the )?following (?:(?:artificer|bard|cleric|druid|paladin|ranger|sorcerer|warlock|wizard) )?spells(?: prepared)?',
    castingOf,
  ],
  ['regains its expended spell slots when it finishes a short or long rest', castingOf],
  [
    `can (?:innately )?cast (?:the )?([\\w'/ ,-]{1,200}?)(?: spell)?(?: at will|(?<=innately cast .{1,200}))${SPELL_NUMBERS}(?=\\.|$|, requiring| and has)`,
    castInnately,
  ],
]
