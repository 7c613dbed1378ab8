import { CREATURE_TYPES, SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { HeaderLabel } from '../../stat-block/block.ts'
import { OTHER_SIZES } from '../../stat-block/header/read.ts'
import { SCORE_WORD } from '../../stat-block/header/scores.ts'

/** `ignored` is a line that has no bearing on a fight. */
export type LineLabel = HeaderLabel | 'ignored'

const NUMBER_FOLLOWS = '(?=[+−–—-]|\\(?\\d)'

/** How each line of a header may begin, and what has to follow. */
const LINE_STARTS: readonly (readonly [LineLabel, string, string?])[] = [
  ['ac', 'armou?r class|ac', NUMBER_FOLLOWS],
  ['hp', 'hit points|hp', NUMBER_FOLLOWS],
  ['speed', 'speed', '(?=\\d|walk|fly|swim|climb|burrow)'],
  ['initiative', 'initiative|init', NUMBER_FOLLOWS],
  ['saves', 'saving throws?|saves', `(?=${SCORE_WORD}|$)`],
  ['skills', 'skills?'],
  ['vulnerabilities', '(?:damage )?vulnerabilit(?:y|ies)|vulnerable'],
  ['resistances', '(?:damage )?resistances?|resistant|resists?(?=:)'],
  ['conditionImmunities', 'condition immunit(?:y|ies)'],
  ['immunities', '(?:damage )?immunit(?:y|ies)|immune'],
  ['gear', 'gear|equipment'],
  ['senses', 'senses'],
  ['cr', 'challenge(?: rating)?|cr', '(?=[\\d.—–-]|none)'],
  ['proficiency', 'proficiency(?: bonus)?|pb', NUMBER_FOLLOWS],
  ['languages', 'languages?'],
  ['ignored', 'habitat|environment|treasure|source|alignment|hit dice'],
]

const PATTERNS = LINE_STARTS.map(([label, words, next = '(?![.(]|to |of )']) => ({
  label,
  start: new RegExp(`^(?:• )?(?:${words})(?![a-z])(?::? ?$|(?=(:? ?))\\1${next})`, 'i'),
}))

const SIZE = `(?:${[...SIZES, ...Object.keys(OTHER_SIZES)].join('|')})(?:-sized?)?`
const SIZE_AND_TYPE_LINE = new RegExp(
  `^${SIZE}(?: (?:or|to) ${SIZE})? (?:[a-z]+(?:,| ?\\(|$)|swarm|${CREATURE_TYPES.join('|')})`,
  'i',
)
const TYPE_AND_ALIGNMENT_LINE =
  /^[a-z][a-z -]{2,40}(?: \([^()]{1,40}\))?, (?:typically |usually )?(?:unaligned|any [a-z -]{0,20}alignment|(?:true )?neutral|(?:lawful|neutral|chaotic) (?:good|neutral|evil))$/i
const TABLE_CELL = new RegExp(
  `${SCORE_WORD}|\\b(?:mod|save|score|ability)\\b|[\\s\\d()+−–:,;/•-]`,
  'gi',
)

/** Where a second label starts on the same line, as in "AC 14 Initiative +2". */
const NEXT_LABEL_ON_LINE =
  /[,;]? (?=(?:Initiative|Proficiency Bonus|HP|Hit Points|Speed|CR|Challenge):? [+−–-]?\d)/i

export interface LabelledLine {
  readonly label: LineLabel
  readonly value: string
}

export function labelOf(text: string): LabelledLine | undefined {
  if (text.length > 2000) return undefined
  for (const { label, start } of PATTERNS) {
    const opener = start.exec(text)?.[0]
    if (opener) return { label, value: text.slice(opener.length) }
  }
  const isKind = SIZE_AND_TYPE_LINE.test(text) || TYPE_AND_ALIGNMENT_LINE.test(text)
  if (isKind && !/\. |\.$/.test(text)) return { label: 'kind', value: text }
  return text.replace(TABLE_CELL, '') ? undefined : { label: 'scores', value: text }
}

export function labelsOf(text: string): LabelledLine[] {
  const first = labelOf(text)
  if (!first || !['ac', 'hp', 'speed', 'cr'].includes(first.label)) return first ? [first] : []
  return text.split(NEXT_LABEL_ON_LINE).flatMap((part) => labelOf(part) ?? [])
}
