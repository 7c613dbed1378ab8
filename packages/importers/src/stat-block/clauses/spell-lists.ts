import type { Casting } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { AbilityBuilder, Mutable } from '../ability-builder.ts'
import { type Rule, scoreOf } from '../grammar.ts'
import { addSpells, BETWEEN_SPELLS, DC_AND_BONUS, setDcAndBonus, spellsOf } from './casting.ts'

const NTH = '(?:st|nd|rd|th)'

const LIST_HEADING = [
  'cantrips?(?: \\(at[- ]will\\))?',
  'at[- ]will',
  '\\d{1,3} ?/ ?(?:day|(?:short |long )?rest)(?: each)?',
  `\\d${NTH}(?:-\\d${NTH})?[- ]level \\(\\d{1,2} (?:\\d${NTH}-level )?slots?\\)`,
].join('|')

function castingOf(builder: AbilityBuilder): Mutable<Casting> {
  builder.ability.casting ??= { spells: [] }
  return builder.ability.casting
}

/** A spell that is not understood gets a note, and the rest of its list still counts. */
function readList(builder: AbilityBuilder, heading = '', list = ''): boolean {
  const casting = castingOf(builder)
  const perDay = heading.includes('/') ? Number.parseInt(heading, 10) : undefined
  const [, level, count, pactLevel] = /^(\d).*\((\d+) (\d)?/.exec(heading) ?? []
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
      addSpells(builder, count ? spells.map((one) => ({ ...one, prepared: true })) : spells)
    else builder.noteMissing(`Not understood: “${item}”.`)
  }
  return true
}

/** In a trait, each spell keeps its own casting time. */
function castInnately(builder: AbilityBuilder, list = '', dc = '', bonus = ''): boolean {
  const spells = builder.isPassiveTrait ? spellsOf(list.replace(/,? and /, ', ')) : undefined
  return addSpells(builder, spells) && setDcAndBonus(builder, dc, bonus)
}

export const SPELL_LISTS: readonly Rule<AbilityBuilder>[] = [
  [
    `:? ?(?:- )?(${LIST_HEADING}):? ((?:[^.(]|\\([^)]{0,200}\\)){1,600}?)(?= (?:- )?(?:${LIST_HEADING})|\\.|$| §)`,
    readList,
  ],
  [':', ({ ability }) => !!ability.casting],
]

export const SPELL_LIST_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `is an? <n>${NTH}[- ]level spell ?caster`,
    (builder, level) => Object.assign(castingOf(builder), { level: Number(level) }),
  ],
  [
    `(?:innate )?spell ?casting ability is <score>${DC_AND_BONUS}`,
    (builder, score, dc, bonus) => {
      castingOf(builder).score = scoreOf(score)
      return setDcAndBonus(builder, dc, bonus)
    },
  ],
  [
    '(?:has|knows|can (?:innately )?cast) (?:the )?following (?:(?:artificer|bard|cleric|druid|paladin|ranger|sorcerer|warlock|wizard) )?spells(?: prepared)?',
    castingOf,
  ],
  ['regains its expended spell slots when it finishes a short or long rest', castingOf],
  [
    `can (?:innately )?cast (?:the )?([\\w'/ ,-]{1,200}?)(?: spell)?(?: at will|(?<=innately cast .{1,200}))${DC_AND_BONUS}(?=\\.|$|, requiring| and has)`,
    castInnately,
  ],
]
