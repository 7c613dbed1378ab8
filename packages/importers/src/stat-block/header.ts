import { xpOf } from '@encounter-lab/content/budget.ts'
import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import type { Senses, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  CREATURE_TYPES,
  modifierOf,
  proficiencyOf,
  SIZES,
  SKILLS,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf, meanOf } from '@encounter-lab/tabletop/dice.ts'
import type { Header, Label } from './block.ts'
import { readDefences } from './defences.ts'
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
  const figures = new Map(found.map(([, name, figure]) => [name, Number(figure)]))
  return Object.fromEntries(
    names.flatMap((name) => (figures.has(name) ? [[name, figures.get(name)]] : [])),
  ) as Partial<Record<Name, number>>
}

function figureIn(text: string): number | undefined {
  const figure = /^[+-]?\d+(?:,\d{3})*/.exec(text)?.[0]
  return figure ? Number(figure.replaceAll(',', '')) : undefined
}

function needed(text: string, what: string): number {
  return (
    figureIn(text) ??
    throwInputError(
      '',
      text ? `Its ${what}, ${quoted(text)}, is not a number.` : `It has no ${what}.`,
    )
  )
}

function kindOf(line: string, notes: string[]): Pick<Sheet, 'size' | 'types'> {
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

const ASIDE = /\((?!hover)[^)]*\)/gi
const AT_TIMES =
  /, [a-z ]{0,20}\d+ feet \(?(?:only )?(?:in [a-z ]{1,30} forms?|while|when)\b[^,]*/gi
const GAIT =
  /(?:(?:walk|fly|swim|climb|burrow)(?:ing|ming)?(?: speed| or [a-z]+)?:? )?\d+ feet|hover/gi

function speedsIn(line: string, notes: string[]): Speeds {
  if (/\d ?(?:m|met(?:er|re)s?|squares?)\b/i.test(line) && !/feet/.test(line))
    throwInputError('', `Its speed, ${quoted(line)}, is not in feet.`)
  const inFeet = line.replace(IN_ONE_FORM, '').replace(/(\d+)(?: ?feet|')?/g, '$1 feet')
  const [usual = ''] = inFeet
    .replace(AT_TIMES, '')
    .replace(ASIDE, '')
    .split(/\bin \w+(?: or \w+)* form/i)
  const gaitOf = (words: string): string =>
    /^(?!walk)[a-z]{3}/i.exec(words)?.[0].toLowerCase() ?? ''
  const gaits = usual
    .match(GAIT)
    ?.filter((one, at, all) => all.findIndex((other) => gaitOf(other) === gaitOf(one)) === at)
  if (!gaits) notes.push('It gives no speed, so it walks 30 feet.')
  else if (/\w/.test(gaits.reduce((rest, gait) => rest.replace(gait, ''), inFeet)))
    notes.push(`Of its speed, “${line}”, only ${gaits.join(', ')} is used.`)
  return gaits ? speedsOf(gaits.join(', ')) : { walk: 30 }
}

const NAME_LAST = new RegExp(
  `(?<=^|[,;] )(\\d+(?: feet)?) ((?:fly|swim|climb|burrow|walk)(?:ing|ming)?|${SENSES.join('|')})(?: speed)?(?=$|[,;]| \\()`,
  'gi',
)

/** For each line, its name and all that is understood in it. */
const UNDERSTOOD: readonly (readonly [Label, string, RegExp])[] = [
  ['ac', 'Armor Class', /^\d+|\([^\d)]*\)/g],
  ['hp', 'Hit Points', /^[\d,]+(?:d[\d +-]+)?|\([\dd +-]+[);]|bloodied \d+/gi],
  ['cr', 'Challenge', /[\d,./]+|\b(?:XP|PB|or|in lair)\b/gi],
  ['skills', 'Skills', /\b[a-z][a-z ]{0,30}:? ?[+-]?\d+/gi],
  ['initiative', 'Initiative', /[+-]?\d+/g],
  ['saves', 'Saving Throws', new RegExp(`${SCORE_WORD}[.:]? ?[+-]?\\d+`, 'gi')],
  [
    'senses',
    'Senses',
    new RegExp(`(?:${SENSES.join('|')}|passive perception):? ?\\d+ ?(?:feet)?|none`, 'gi'),
  ],
]

/** All of a sheet that its header gives. What is unused or assumed goes into `notes`. */
export function readHeader(header: Header, notes: string[]): Omit<Sheet, 'name'> {
  const line = (label: Label): string => {
    const text = header[label]
    if (!text) return ''
    if (text.length > LONGEST_LINE)
      throwInputError('', `Its line for ${label} is past the limit of 2,000 characters.`)
    const tidied = plain(text.replace(/(\d)(ft|feet)/gi, '$1 $2').replace(/\s+/g, ' '))
    if (/^(?:[-, ]*|none)$/i.test(tidied)) return ''
    return tidied.replace(/([+-]) (?=\d+\b)/g, '$1').replace(NAME_LAST, '$2 $1')
  }
  const ac = needed(line('ac'), 'Armor Class')
  const hp = /^\(?\d+d\d/.test(line('hp'))
    ? Math.floor(meanOf(diceOf(line('hp'))))
    : needed(line('hp'), 'Hit Points')
  const { scores, saves } = readScores(line('scores'), line('saves'), notes)
  const { cr, xp } = challengeOf(line('cr'), notes)
  for (const [label, name, understood] of UNDERSTOOD) {
    const rest = line(label)
      .replace(understood, '')
      .replace(/^[ ,;.]+|[ ,;.]+$/g, '')
    if (/\w/.test(rest)) notes.push(`${name}: “${rest}” is not used.`)
  }
  const isArmored = /armou?r|mail|shirt|plate|splint/i.test(
    `${line('gear')} ${line('ac').replace(/(?:natural|mage) armou?r/gi, '')}`,
  )
  return {
    ...kindOf(line('kind'), notes),
    cr,
    xp,
    proficiency: figureIn(line('proficiency')) ?? proficiencyOf(cr),
    ac,
    ...(isArmored && { armored: true }),
    hp,
    initiative: figureIn(line('initiative')) ?? modifierOf(scores.dex),
    speeds: speedsIn(line('speed'), notes),
    scores,
    saves,
    skills: numbersAfter(line('skills'), SKILLS),
    senses: numbersAfter(line('senses'), SENSES),
    ...readDefences({
      vulnerabilities: line('vulnerabilities'),
      resistances: line('resistances'),
      immunities: line('immunities'),
      conditionImmunities: line('conditionImmunities'),
    }),
  }
}
