import type { Senses, Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import {
  CREATURE_TYPES,
  modifierOf,
  proficiencyOf,
  SCORES,
  type Score,
  SIZES,
  SKILLS,
} from '../../rules/fifth/vocabulary/terms.ts'
import { conditionsOf, damageTypesOf, Grammar, sizeOf, wordsIn } from './grammar.ts'
import { IN_ONE_FORM, speedsOf } from './speeds.ts'

export function lineOf(header: string, label: string): string {
  return new RegExp(`^${label} (.*)`, 'im').exec(header)?.[1] ?? ''
}

function numbersAfter<Name extends string>(
  text: string,
  names: readonly Name[],
): Partial<Record<Name, number>> {
  const found = names.flatMap((name) => {
    const figure = new RegExp(`${name} ([+-]?\\d+)`, 'i').exec(text)?.[1]
    return figure ? [[name, Number(figure)]] : []
  })
  return Object.fromEntries(found)
}

function needed(header: string, what: string, pattern: RegExp): string[] {
  const match = pattern.exec(header)
  if (!match) throw new SyntaxError(`The stat block has no ${what}`)
  return match.slice(1)
}

const DEFENCES = ['Vulnerabilities', 'Resistances', 'Immunities']
const PLAIN_LIST = new Grammar<undefined>([['<damageTypes>|<conditions>|;', () => true]])

/** The lines of defences that say more than a list of names. */
export function qualifiedDefences(header: string): [label: string, text: string][] {
  return DEFENCES.map((label): [string, string] => [label, lineOf(header, label)]).filter(
    ([, text]) => !PLAIN_LIST.reads(text, undefined),
  )
}

/** A name with words after it holds only sometimes, so it is left out. */
function plainDefences(header: string, label: string): string {
  return lineOf(header, label)
    .split(/[,;]/)
    .filter((item) => /^\s*\w+\s*$/.test(item))
    .join()
}

const SENSES: readonly (keyof Senses)[] = ['darkvision', 'blindsight', 'tremorsense', 'truesight']

/** All of a sheet but its name and abilities. */
export function readHeader(header: string): Omit<Sheet, 'name' | 'abilities'> {
  const [size = '', kind = ''] = needed(
    header,
    'size',
    new RegExp(`^(${SIZES.join('|')}) ([^,\\n]*)`, 'im'),
  )
  const row = (score: Score): string[] =>
    needed(
      header,
      `${score.toUpperCase()} score`,
      new RegExp(`\\b${score}\\s+(\\d+)\\s+[+-]?\\d+\\s+([+-]?\\d+)`, 'i'),
    )
  const column = (at: number): Record<Score, number> =>
    Object.fromEntries(SCORES.map((score) => [score, Number(row(score)[at])])) as Record<
      Score,
      number
    >
  const scores = column(0)
  const [whole, part = '1', rest = ''] = needed(
    header,
    'challenge rating',
    /^CR (\d+)(?:\/(\d))?(.*)/im,
  )
  const cr = Number(whole) / Number(part)
  const tags = /\((.*)\)/.exec(kind)?.[1]?.toLowerCase().split(/, */) ?? []
  const immunities = plainDefences(header, 'Immunities')
  return {
    size: sizeOf(size),
    types: [
      ...wordsIn(kind.replace(/s\b/g, ''), CREATURE_TYPES),
      ...wordsIn(kind, ['swarm']),
      ...tags,
    ],
    cr,
    xp: Number(/[\d,]*\d/.exec(rest)?.[0].replaceAll(',', '') ?? 0),
    proficiency: proficiencyOf(cr),
    ac: Number(needed(header, 'AC', /^AC (\d+)/im)[0]),
    ...(/armor|mail|shirt|breastplate/i.test(lineOf(header, 'Gear')) && { armored: true }),
    hp: Number(needed(header, 'HP', /^HP (\d+)/im)[0]),
    initiative: numbersAfter(header, ['initiative']).initiative ?? modifierOf(scores.dex),
    speeds: speedsOf(
      needed(header, 'speed', /^Speed (.*)/im)
        .join()
        .replace(IN_ONE_FORM, ''),
    ),
    scores,
    saves: column(1),
    skills: numbersAfter(lineOf(header, 'Skills'), SKILLS),
    senses: numbersAfter(lineOf(header, 'Senses'), SENSES),
    vulnerable: damageTypesOf(plainDefences(header, 'Vulnerabilities')),
    resistant: damageTypesOf(plainDefences(header, 'Resistances')),
    immune: damageTypesOf(immunities),
    conditionImmune: conditionsOf(immunities),
  }
}
