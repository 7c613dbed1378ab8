import { spellNamed } from '@encounter-lab/content/spells/book.ts'
import type { Casting } from '@encounter-lab/rules-5e/schema/ability.ts'
import { countOf, type Rule, scoreOf, wordsIn } from '../grammar/grammar.ts'
import type { AbilityBuilder, Mutable } from '../prose/ability-builder.ts'
import { addSpells } from './casting.ts'
import { changesOf, isBuiltIn, nameAndNoteOf, spellLike, spellsOf } from './spell-names.ts'

const NTH = '(?:st|nd|rd|th)'
const LEVEL = `\\d${NTH}(?: ?- ?\\d${NTH})?[- ]level`

const HEADING = new RegExp(
  `(?:[-•] )?(${[
    'cantrips? \\(at[- ]will\\)',
    `${LEVEL} \\(\\d{1,2} (?:\\d${NTH}[- ]level )?slots?\\)`,
    `(?:cantrips?|\\(?at[- ]will\\)?|constant|${LEVEL})(?= ?:)`,
    '\\d{1,3} ?(?:/|per) ?(?:day|week|month|year|(?:short |long )?rest)(?: each| ea)?(?: \\([^()]{1,80}\\))?(?= ?:)',
  ].join('|')}) ?:? ?(?![^(]*\\))`,
  'i',
)

export const isSpellHeading = (title: string): boolean => HEADING.exec(`${title}:`)?.[1] === title

export const hasSpellLists = (text: string): boolean =>
  /spell|cast|components|^\w{3} \(DC/i.test(text) && HEADING.test(text)

const COMPONENTS = ['verbal', 'somatic', 'material'] as const

const FACTS = {
  level: new RegExp(`(\\d{1,2})${NTH}[- ]?level(?= (?:\\w+ )?(?:spell ?)?caster)`, 'i'),
  score:
    /\b(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b/i,
  dc: /\bDC:? ?(\d{1,2})\b/i,
  bonus: /[+-]\d{1,2}\b/,
  components:
    /\b(no|only|without|not require)(?: requiring| needing| the need for)?(?: any)?((?:,? (?:verbal|vocalized|somatic|material|spell|or|and)){0,6}) components?\b/i,
  /** Whoever owns the spellcasting ability is the creature, whatever it is called. */
  owner: /^the [\w'-]+(?: [\w'-]+)?(?= (?:innate )?spellcasting ability| is an? \d)/i,
  rest: /\bregains? (?:its|his|her|all) (?:expended )?spell slots (?:when (?:it|s?he) finishes|after) a short or long rest/i,
}

/** The words that introduce spells, and say nothing that `FACTS` does not find. */
const PLAIN_WORDS = new Set(
  `§ §' §'s it its he his she her they their the a an is are has have can and as with to of from for at which do does also
  spell spells spellcasting spell-casting spellcaster caster casting cast casts innate innately psionic psionically ability score attribute
  modifier save attack attacks hit bonus following one same using uses requiring requires require needs prepared knows known list
  artificer bard cleric druid paladin ranger sorcerer warlock wizard`.split(/\s+/),
)

/** Takes a caster's numbers from a sentence, wherever they stand. False if it says anything else. */
function readFacts(casting: Mutable<Casting>, sentence: string): boolean {
  const [, limit, list = ''] = FACTS.components.exec(sentence) ?? []
  const named = wordsIn(list.replace(/vocalized/i, 'verbal'), COMPONENTS)
  const isOnly = /only/i.test(limit ?? '')
  const rest = Object.values(FACTS).reduce((words, fact) => words.replace(fact, ' '), sentence)
  const isPlain = (rest.toLowerCase().match(/[^\s,;:().]+/g) ?? []).every((word) =>
    PLAIN_WORDS.has(word),
  )
  if (!isPlain && !/spell ?cast|components|spell save/i.test(sentence)) return false
  if (limit && (named.length > 0 || !isOnly))
    casting.without = COMPONENTS.filter(
      (one) => named.length === 0 || named.includes(one) !== isOnly,
    )
  for (const key of ['level', 'dc', 'bonus'] as const) {
    const [found, number = found] = FACTS[key].exec(sentence) ?? []
    if (number) casting[key] ??= Number(number)
  }
  const [score] = FACTS.score.exec(sentence) ?? []
  if (score && (casting.dc === undefined || /ability is/i.test(sentence)))
    casting.score = scoreOf(score)
  return isPlain
}

const MOST_NAME_WORDS = 6

/** Some sources have lost their commas, so an item may be several spells in a row. */
function spellsRunTogether(item: string): string[] {
  const words = item.match(/\([^()]*\)|[^\s(]+/g) ?? []
  const pieces: string[] = []
  let unknown = 0
  for (let at = 0; at < words.length; ) {
    let length = MOST_NAME_WORDS
    while (length > 0 && !spellNamed(words.slice(at, at + length).join(' '))) length--
    const text = words.slice(at, at + (length || 1)).join(' ')
    const follows = length === 0 && (text.startsWith('(') || unknown > 0) && pieces.length > 0
    pieces.push(follows ? `${pieces.pop()} ${text}` : text)
    unknown = length === 0 && !text.startsWith('(') ? unknown + 1 : 0
    at += length || 1
  }
  const known = pieces.filter((piece) => spellNamed(nameAndNoteOf(piece)[0]))
  // One known word is no proof: "wall of light" is not the spell Light.
  return known.length > 1 ? pieces.filter((piece) => !/^(?:and|or)$/i.test(piece)) : [item]
}

function itemsOf(list: string): string[] {
  return list
    .split(/[,;•](?![^(]*\))/)
    .map((item) => item.trim().replace(/^(?:and|or) /, ''))
    .filter(Boolean)
    .flatMap((item) => (spellLike(nameAndNoteOf(item)[0]) ? [item] : spellsRunTogether(item)))
}

function addSlots(casting: Mutable<Casting>, heading: string): void {
  const [, level, count, pactLevel] = /^([1-9]).*\((\d+) ([1-9])?.*slot/i.exec(heading) ?? []
  if (!count) return
  const [at, slots] = [Number(pactLevel ?? level) - 1, casting.slots ?? []]
  casting.slots = Array.from({ length: Math.max(at + 1, slots.length) }, (_, place) =>
    place === at ? Number(count) : (slots[place] ?? 0),
  )
}

/** The caster levels at which a cantrip has one die or beam, two, three and four. */
const CANTRIP_LEVELS = [1, 5, 11, 17]
const LIMITING = /\b(?:only|if|when|while|unless|must|except)\b/i

/** A spell that is not understood gets a note, and the rest of its list still counts. */
function readList(
  builder: AbilityBuilder,
  casting: Mutable<Casting>,
  heading: string,
  list: string,
): void {
  const [, perDay, condition] = /^(\d+) ?(?:\/|per)[^(]*(\(.*)?/i.exec(heading) ?? []
  if (condition) builder.noteMissing(`Not understood: “${condition}”.`)
  addSlots(casting, heading)
  for (const item of itemsOf(list)) {
    const [written, note] = nameAndNoteOf(item)
    const spell = spellLike(written)
    if (!spell) {
      builder.noteMissing(`“${item}” is not a spell of the SRD.`)
      continue
    }
    if (isBuiltIn(note)) continue
    const level =
      spell.level === 0 && CANTRIP_LEVELS[Number(/^([1-4])(?:d\d+| beams?)$/.exec(note)?.[1]) - 1]
    if (level) casting.level ??= level
    const isRestated =
      level && CANTRIP_LEVELS.findLast((from) => from <= (casting.level ?? 0)) === level
    const changes = isRestated ? {} : changesOf(note, spell)
    if (!changes) builder.noteMissing(`Not understood: “${item}”.`)
    if (!changes && LIMITING.test(note)) continue
    if (/constant/i.test(heading) && spell.inCombat)
      builder.noteMissing(`${spell.name} is not always on: it has to be cast.`)
    casting.spells.push({
      name: spell.name,
      level: undefined,
      perDay: perDay ? Number(perDay) : undefined,
      ...changes,
      ...(/^\d\w\w.*level/i.test(heading) && { prepared: true }),
    })
  }
}

const sentencesOf = (text: string): string[] =>
  text
    .split(/(?:\.(?: |$)|(?<=[a-z]) (?=§ casts ))(?![^(]*\))/)
    .flatMap((sentence) => sentence.trim() || [])

/** Spells that the introduction names, apart from the lists. */
const AT_WILL = /can cast ((?!the following)[\w'/ ,-]{1,200}?) at will/i

/** An entry that lists spells under headings. Returns the parts of the text that it can't read. */
export function readSpellLists(text: string, builder: AbilityBuilder): string[] {
  const casting: Mutable<Casting> = { spells: [] }
  builder.ability.casting = casting
  const [opening = '', ...pieces] = text.split(HEADING)
  const [inSentence = '', named] = AT_WILL.exec(opening) ?? []
  if (named) pieces.unshift('at will', named.replace(/,? and /, ', '))
  const introduction = opening.replace(inSentence, '')
  const unread = sentencesOf(introduction).filter((sentence) => !readFacts(casting, sentence))
  const isLimited = unread.some((sentence) => LIMITING.test(sentence))
  for (let at = 0; at < pieces.length; at += 2) {
    const [list = '', ...after] = sentencesOf(pieces[at + 1] ?? '')
    readList(builder, casting, pieces[at] ?? '', list)
    unread.push(...after.filter((sentence) => !readFacts(casting, sentence)))
  }
  const atWill = casting.spells.filter(({ perDay, prepared }) => !perDay && !prepared)
  if (isLimited && atWill.length > 0) {
    for (const spell of atWill) spell.perDay = 1
    builder.noteMissing(
      'As a limit is not understood, each of its at-will spells is cast only once.',
    )
  }
  return unread
}

/** In a trait, each spell keeps its own casting time. */
function castInnately(
  builder: AbilityBuilder,
  ...[list = '', times = '', numbers = '']: string[]
): boolean {
  const perDay = times
    ? (({ once: 1, twice: 2 } as Record<string, number>)[times.toLowerCase()] ?? countOf(times))
    : undefined
  const spells = builder.isPassiveTrait
    ? spellsOf(list.replace(/,? and /, ', '), perDay)
    : undefined
  if (!spells?.every(({ name }) => spellNamed(name)) || (perDay && spells.length > 1)) return false
  if (builder.traitTests.length > 0 || builder.subject !== 'self') return false
  return addSpells(builder, spells) && readFactsInProse(builder, numbers)
}

function readFactsInProse({ ability }: AbilityBuilder, words = ''): boolean {
  const casting = { spells: [], ...ability.casting }
  return readFacts(casting, words) && !!Object.assign(ability, { casting })
}

/** For a trait that names its spells in a sentence. */
export const SPELL_LIST_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  ['((?:innate )?spell ?casting (?:ability|attribute) [^.]{1,150})', readFactsInProse],
  [
    "can (?:innately )?cast (?:the )?([\\w'/ ,-]{1,200}?(?: \\(self only\\))?)(?: spell| cantrip)?(?: at will| (once|twice|\\w{1,5})(?: times)?(?: (?:per|a|each) |/)day|(?<=innately cast .{1,200}))( \\((?:spell )?save DC [^)]{1,60}\\))?(?=\\.|$|, (?:requiring|using|without)| and has| without)",
    castInnately,
  ],
  [
    '((?:requiring|requires|needs|without|using) [^.]{0,60}(?:components?|spell-?casting ability(?: as spellcasting)?)(?: to cast its spells| \\([^)]{1,80}\\))?)',
    (builder, words) => !!builder.ability.casting && readFactsInProse(builder, words),
  ],
]
