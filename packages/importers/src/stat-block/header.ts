import { xpOf } from '@encounter-lab/content/budget.ts'
import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Senses, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  CREATURE_TYPES,
  modifierOf,
  proficiencyOf,
  SIZES,
  SKILLS,
  usuallyHasLanguage,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf, meanOf } from '@encounter-lab/tabletop/dice.ts'
import type { Header, HeaderLabel } from './block.ts'
import { readDefences } from './defences.ts'
import { readArmor } from './equipment.ts'
import { sizeOf, wordsIn } from './grammar.ts'
import { plain } from './plain.ts'
import { readScores, SCORE_WORD } from './scores.ts'
import { IN_ONE_FORM, speedsOf } from './speeds.ts'

export const SENSES: readonly (keyof Senses)[] = [
  'darkvision',
  'blindsight',
  'tremorsense',
  'truesight',
]

const LONGEST_LINE = 2000

function numbersAfter<Name extends string>(
  text: string,
  names: readonly Name[],
): Partial<Record<Name, number>> {
  const found = [...text.toLowerCase().matchAll(/\b([a-z]+):? ?([+-]?\d+)/g)].reverse()
  const numbers = new Map(found.map(([, name, digits]) => [name, Number(digits)]))
  return Object.fromEntries(
    names.flatMap((name) => (numbers.has(name) ? [[name, numbers.get(name)]] : [])),
  ) as Partial<Record<Name, number>>
}

function leadingNumber(text: string): number | undefined {
  const digits = /^[+-]?\d+(?:,\d{3})*/.exec(text)?.[0]
  return digits ? Number(digits.replaceAll(',', '')) : undefined
}

function requiredNumber(text: string, what: string): number {
  return (
    leadingNumber(text) ??
    throwInputError(
      '',
      text ? `Its ${what}, ${quoted(text)}, is not a number.` : `It has no ${what}.`,
    )
  )
}

function sizeAndTypesOf(line: string, notes: string[]): Pick<Sheet, 'size' | 'types'> {
  const size = new RegExp(`\\b(?:${SIZES.join('|')})\\b`, 'i').exec(line)?.[0]
  if (!size) notes.push('It gives no size, so it is Medium.')
  const kind = /^(?:\([^)]*\)|[^,])*/.exec(line)?.[0] ?? ''
  const tags = /\((.*)\)/.exec(kind)?.[1]?.toLowerCase().split(/, */).filter(Boolean) ?? []
  const types = wordsIn(kind.replace(/s\b/g, ''), CREATURE_TYPES)
  return {
    size: sizeOf(size ?? 'medium'),
    types: [...types, ...wordsIn(kind, ['swarm']), ...tags],
  }
}

function challengeOf(line: string, notes: string[]): Pick<Sheet, 'cr' | 'xp'> {
  const [, whole, part = '1', rest = ''] =
    /^(\d*[.,]?\d+)(?: ?\/ ?([248]))?(?![\d/])(.*)/.exec(line) ?? []
  if (!whole) notes.push('It gives no challenge rating, so it counts as 0 in XP budgets.')
  const cr = Number(whole?.replace(',', '.') ?? 0) / Number(part)
  const [, before, after] = /(\d[\d,. ]*)XP|XP (\d[\d,]*)/i.exec(rest) ?? []
  const xp = before ?? after
  return { cr, xp: xp ? Number(xp.replace(/\D/g, '')) : xpOf(cr) }
}

const PARENTHESES = /\((?!hover)[^)]*\)/gi
const CONDITIONAL_SPEED =
  /, [a-z ]{0,20}\d+ feet \(?(?:only )?(?:in [a-z ]{1,30} forms?|while|when)\b[^,]*/gi
const SPEED =
  /(?:(?:walk|fly|swim|climb|burrow)(?:ing|ming)?(?: speed| or [a-z]+)?:? )?\d+ feet|hover/gi

function speedsIn(line: string, notes: string[]): Speeds {
  if (/\d ?(?:m|met(?:er|re)s?|squares?)\b/i.test(line) && !/feet/.test(line))
    throwInputError('', `Its speed, ${quoted(line)}, is not in feet.`)
  const inFeet = line.replace(IN_ONE_FORM, '').replace(/(\d+)(?: ?feet|')?/g, '$1 feet')
  const [usual = ''] = inFeet
    .replace(CONDITIONAL_SPEED, '')
    .replace(PARENTHESES, '')
    .split(/\bin \w+(?: or \w+)* form/i)
  const modeOf = (words: string): string =>
    /^(?!walk)[a-z]{3}/i.exec(words)?.[0].toLowerCase() ?? ''
  const speeds = usual
    .match(SPEED)
    ?.filter((one, at, all) => all.findIndex((other) => modeOf(other) === modeOf(one)) === at)
  if (!speeds) notes.push('It gives no speed, so it walks 30 feet.')
  else if (/\w/.test(speeds.reduce((rest, speed) => rest.replace(speed, ''), inFeet)))
    notes.push(`Of its speed, “${line}”, only ${speeds.join(', ')} is used.`)
  return speeds ? speedsOf(speeds.join(', ')) : { walk: 30 }
}

/** "60 feet darkvision", which is turned round into the usual order. */
const DISTANCE_BEFORE_NAME = new RegExp(
  `(?<=^|[,;] )(\\d+(?: feet)?) ((?:fly|swim|climb|burrow|walk)(?:ing|ming)?|${SENSES.join('|')})(?: speed)?(?=$|[,;]| \\()`,
  'gi',
)

const IN_MAGICAL_DARKNESS = '\\((?:unimpeded by|penetrates|including) magical darkness\\)'

const UNIMPEDED_DARKVISION: Ability = {
  name: 'Unimpeded Darkvision',
  cost: 'passive',
  grants: { benefits: ['piercesDarkness'] },
}

/** For each line, its name and a pattern for the parts that are read. The rest goes into a note. */
const UNDERSTOOD: readonly (readonly [HeaderLabel, string, RegExp])[] = [
  ['ac', 'Armor Class', /^\d+|\([^\d)]*\)/g],
  ['hp', 'Hit Points', /^[\d,]+(?:d[\d +-]+)?|\([\dd +-]+[);]|bloodied \d+/gi],
  ['cr', 'Challenge', /[\d,./]+|\b(?:XP|PB|or|in lair)\b/gi],
  ['skills', 'Skills', /\b[a-z][a-z ]{0,30}:? ?[+-]?\d+/gi],
  ['initiative', 'Initiative', /[+-]?\d+/g],
  ['saves', 'Saving Throws', new RegExp(`${SCORE_WORD}[.:]? ?[+-]?\\d+`, 'gi')],
  [
    'senses',
    'Senses',
    new RegExp(
      `(?:${SENSES.join('|')}|passive perception):? ?\\d+ ?(?:feet)?|none|${IN_MAGICAL_DARKNESS}`,
      'gi',
    ),
  ],
]

/** All of a sheet that its header gives. What is unused or assumed goes into `notes`. */
export function readHeader(header: Header, notes: string[]): Omit<Sheet, 'name'> {
  const line = (label: HeaderLabel): string => {
    const text = header[label]
    if (!text) return ''
    if (text.length > LONGEST_LINE)
      throwInputError('', `Its line for ${label} is past the limit of 2,000 characters.`)
    const tidied = plain(text.replace(/(\d)(ft|feet)/gi, '$1 $2').replace(/\s+/g, ' '))
    if (/^(?:[-, ]*|none)$/i.test(tidied)) return ''
    return tidied.replace(/([+-]) (?=\d+\b)/g, '$1').replace(DISTANCE_BEFORE_NAME, '$2 $1')
  }
  const ac = requiredNumber(line('ac'), 'Armor Class')
  const hp = /^\(?\d+d\d/.test(line('hp'))
    ? Math.floor(meanOf(diceOf(line('hp'))))
    : requiredNumber(line('hp'), 'Hit Points')
  const { scores, saves } = readScores(line('scores'), line('saves'), notes)
  const { cr, xp } = challengeOf(line('cr'), notes)
  for (const [label, name, understood] of UNDERSTOOD) {
    const rest = line(label)
      .replace(understood, '')
      .replace(/^[ ,;.]+|[ ,;.]+$/g, '')
    if (/\w/.test(rest)) notes.push(`${name}: “${rest}” is not used.`)
  }
  const defences = readDefences({
    vulnerabilities: line('vulnerabilities'),
    resistances: line('resistances'),
    immunities: line('immunities'),
    conditionImmunities: line('conditionImmunities'),
  })
  const sight = line('senses').toLowerCase().match(IN_MAGICAL_DARKNESS)
    ? [UNIMPEDED_DARKVISION]
    : []
  const kind = sizeAndTypesOf(line('kind'), notes)
  const hasLanguage = line('languages') !== ''
  return {
    ...kind,
    ...(header.languages && hasLanguage !== usuallyHasLanguage(kind.types) && { hasLanguage }),
    cr,
    xp,
    proficiency: leadingNumber(line('proficiency')) ?? proficiencyOf(cr),
    ac,
    ...readArmor(`${line('gear')} ${line('ac')}`, scores.dex),
    hp,
    initiative: leadingNumber(line('initiative')) ?? modifierOf(scores.dex),
    speeds: speedsIn(line('speed'), notes),
    scores,
    saves,
    skills: numbersAfter(line('skills'), SKILLS),
    senses: numbersAfter(line('senses'), SENSES),
    ...defences,
    abilities: [...defences.abilities, ...sight],
  }
}
