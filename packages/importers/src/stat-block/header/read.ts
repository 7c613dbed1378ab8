import { xpOf } from '@encounter-lab/content/budget.ts'
import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Senses, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  CREATURE_TYPES,
  modifierOf,
  proficiencyOf,
  SIZES,
  type Size,
  SKILLS,
  usuallyHasLanguage,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf, meanOf } from '@encounter-lab/tabletop/dice.ts'
import type { Header, HeaderLabel } from '../block.ts'
import { readArmor } from '../equipment.ts'
import { sizeOf, wordsIn } from '../grammar/grammar.ts'
import { plain } from '../plain.ts'
import { readDefences } from './defences.ts'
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

/** The first number, even after words such as "about" or "natural armor". */
const firstNumber = (text: string): number | undefined => leadingNumber(text.replace(/^\D+/, ''))

function hitPointsOf(text: string): number | undefined {
  const [, count, rest] = /^\(?(\d{1,3})(d\d.*)/.exec(text) ?? []
  if (count) return Math.floor(meanOf(diceOf(`${count}${rest}`)))
  return leadingNumber(text)
}

/** Near to the hit points of the SRD's monsters. */
const usualHitPoints = (cr: number): number => Math.round(10 + 16 * cr)

function assumed(value: number, what: string, text: string, notes: string[]): number {
  const fault = text ? `Its ${what}, ${quoted(text)}, is not a number` : `It gives no ${what}`
  notes.push(`${fault}, so ${value} is used.`)
  return value
}

/** Sizes of other editions, each with the nearest of ours. */
export const OTHER_SIZES: Readonly<Record<string, Size>> = {
  fine: 'tiny',
  diminutive: 'tiny',
  colossal: 'gargantuan',
  titanic: 'gargantuan',
}

const SIZE_WORD = new RegExp(`\\b(?:${[...SIZES, ...Object.keys(OTHER_SIZES)].join('|')})\\b`, 'i')

function sizeAndTypesOf(line: string, notes: string[]): Pick<Sheet, 'size' | 'types'> {
  const size = SIZE_WORD.exec(line)?.[0]
  const nearest = OTHER_SIZES[size?.toLowerCase() ?? '']
  if (!size) notes.push('It gives no size, so it is Medium.')
  if (nearest) notes.push(`The rules have no size “${size}”, so it is ${capitalized(nearest)}.`)
  const kind = /^(?:\([^)]*\)|[^,])*/.exec(line)?.[0] ?? ''
  const tags = /\((.*)\)/.exec(kind)?.[1]?.toLowerCase().split(/, */).filter(Boolean) ?? []
  const types = wordsIn(kind.replace(/s\b/g, ''), CREATURE_TYPES)
  return {
    size: nearest ?? sizeOf(size ?? 'medium'),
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
  const inFeet = line
    .replace(IN_ONE_FORM, '')
    .replace(/(\d+) ?(?:squares?|sq\b\.?)/gi, (_, squares) => `${5 * squares}`)
    .replace(/(\d+)(?: ?feet|')?/g, '$1 feet')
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

const INITIATIVE_EDGE = /\b(?:with )?(dis(?:adv(?:antage)?)?|adv(?:antage)?)\b\.?(?=\)|$)/gi

/** For each line, its name and a pattern for the parts that are read. The rest goes into a note. */
const UNDERSTOOD: readonly (readonly [HeaderLabel, string, RegExp])[] = [
  ['ac', 'Armor Class', /^\d+|\([^\d)]*\)/g],
  ['hp', 'Hit Points', /^[\d,]+(?:d[\d +-]+)?|\([\dd +-]+[);]|bloodied \d+/gi],
  ['cr', 'Challenge', /[\d,./]+|\b(?:XP|PB|or|in lair)\b/gi],
  ['skills', 'Skills', /\b[a-z][a-z ]{0,30}:? ?[+-]?\d+/gi],
  ['initiative', 'Initiative', new RegExp(`[+-]?\\d+|${INITIATIVE_EDGE.source}`, 'gi')],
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

/** One of these can be assumed. With less than the other two, the text is hardly a stat block. */
function checkEssentials(isGiven: Readonly<Record<string, boolean>>): void {
  const lacking = Object.keys(isGiven).filter((name) => !isGiven[name])
  if (lacking.length > 1) throwInputError('', `It has no ${lacking.join(' and no ')}.`)
}

function initiativeTraits(line: string): Ability[] {
  return [...line.matchAll(INITIATIVE_EDGE)].slice(0, 1).map(([, word = '']) => {
    const edge = /^dis/i.test(word) ? 'disadvantage' : 'advantage'
    return {
      name: `${capitalized(edge)} on Initiative`,
      cost: 'passive',
      grants: { rolls: [{ on: ['initiative'], edge }] },
    }
  })
}

/** All of a sheet that its header gives. What is unused or assumed goes into `notes`. */
export function readHeader(header: Header, notes: string[]): Omit<Sheet, 'name'> {
  const line = (label: HeaderLabel): string => {
    const text = header[label]
    if (!text) return ''
    const tidied = plain(
      text
        .slice(0, LONGEST_LINE)
        .replace(/(\d)(ft|feet)/gi, '$1 $2')
        .replace(/(\d)['’]/g, '$1 feet')
        .replace(/\bkeensense\b/gi, 'blindsight')
        .replace(/\s+/g, ' '),
    )
    if (/^(?:[-, ]*|none)$/i.test(tidied)) return ''
    return tidied.replace(/([+-]) (?=\d+\b)/g, '$1').replace(DISTANCE_BEFORE_NAME, '$2 $1')
  }
  for (const [label, text = ''] of Object.entries(header))
    if (label !== 'legendary' && text.length > LONGEST_LINE)
      notes.push(`Of the line ${quoted(text)}, only the first 2,000 characters are read.`)
  const { scores, saves } = readScores(line('scores'), line('saves'), notes)
  const { cr, xp } = challengeOf(line('cr'), notes)
  const [statedAc, statedHp] = [leadingNumber(line('ac')), hitPointsOf(line('hp'))]
  checkEssentials({
    'Armor Class': statedAc !== undefined,
    'Hit Points': statedHp !== undefined,
    'ability scores': /\d/.test(line('scores')),
  })
  const ac =
    statedAc ??
    assumed(
      firstNumber(line('ac')) ?? 10 + modifierOf(scores.dex),
      'Armor Class',
      line('ac'),
      notes,
    )
  const hp =
    statedHp ??
    assumed(
      hitPointsOf(line('hp').replace(/^\D+/, '')) ?? usualHitPoints(cr),
      'Hit Points',
      line('hp'),
      notes,
    )
  for (const [label, name, understood] of UNDERSTOOD) {
    if ((label === 'ac' && statedAc === undefined) || (label === 'hp' && statedHp === undefined))
      continue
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
    abilities: [...defences.abilities, ...sight, ...initiativeTraits(line('initiative'))],
  }
}
