import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized, listText, signed } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  modifierOf,
  SCORE_NAMES,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { scoreOf } from './grammar.ts'

export const SCORE_WORD = `\\b(?:${[...Object.values(SCORE_NAMES), ...SCORES].join('|')})(?![a-z])`

const TOKEN = new RegExp(`(${SCORE_WORD})|([(+-]*) ?(\\d+)`, 'gi')

interface Column {
  readonly score: Score
  readonly value: number
  /** Its modifier, then its save. */
  readonly bonuses: number[]
}

/** A PDF may give the names before all the figures or between them, so each waits for its own. */
function columnsOf(table: string, notes: string[]): Column[] {
  const tokens = [...table.matchAll(TOKEN)]
  const waiting: Score[] = tokens.some(([, name]) => name) ? [] : [...SCORES]
  const hasScores = tokens.some(([, name, sign, digits]) => !name && !sign && digits !== '0')
  const columns: Column[] = []
  for (const [at, [, name, sign = '', digits]] of tokens.entries()) {
    if (name) {
      if (waiting.at(-1) !== scoreOf(name)) waiting.push(scoreOf(name))
      continue
    }
    const figure = sign.includes('-') ? 0 - Number(digits) : Number(digits)
    // A modifier straight after a lone name means that its score is lost.
    if (hasScores && sign && waiting.length === 1 && tokens[at - 1]?.[1]) waiting.pop()
    const score = !hasScores || (!sign && figure > 0) ? waiting.shift() : undefined
    if (!score) columns.at(-1)?.bonuses.push(figure)
    else
      columns.push({ score, value: hasScores ? figure : Math.max(1, 10 + 2 * figure), bonuses: [] })
  }
  if (!hasScores) notes.push('It gives modifiers only, so the scores are worked out from them.')
  const isStacked = columns.at(-1)?.bonuses.length === SCORES.length
  const modifiers = isStacked ? (columns.at(-1)?.bonuses.splice(0) ?? []) : []
  for (const [at, modifier] of modifiers.entries()) columns[at]?.bonuses.push(modifier)
  // A cell may be printed twice.
  return [...new Map(columns.map((column) => [`${column.score} ${column.value}`, column])).values()]
}

/** `saves` is the line of saving throws that a 2014 block has beside its table. */
export function readScores(
  table: string,
  saves: string,
  notes: string[],
): Pick<Sheet, 'scores' | 'saves'> {
  const columns = columnsOf(table, notes)
  const whyUnaffordable = SCORES.filter(
    (score) => !columns.some((column) => column.score === score),
  )
  if (whyUnaffordable.length > 0) {
    const names = listText(
      whyUnaffordable.map((score) => capitalized(SCORE_NAMES[score])),
      'or',
    )
    throwInputError(
      '',
      `It has no ${whyUnaffordable.length === SCORES.length ? 'ability scores' : `score for ${names}`}.`,
    )
  }
  if (columns.length > SCORES.length)
    throwInputError('', 'It has two tables of ability scores. Two stat blocks may be mixed.')
  const read = { scores: {}, saves: {} } as Record<'scores' | 'saves', Record<Score, number>>
  for (const score of SCORES) {
    const { value, bonuses } = columns.find((column) => column.score === score) as Column
    const [modifier = modifierOf(value), save = modifierOf(value)] = bonuses
    if (modifier !== modifierOf(value))
      notes.push(
        `${capitalized(SCORE_NAMES[score])} ${value} does not go with the modifier ${signed(modifier)} beside it. The score is used.`,
      )
    read.scores[score] = value
    read.saves[score] = save
  }
  for (const [, name = '', bonus] of saves.matchAll(
    new RegExp(`(${SCORE_WORD})[.:]? ?([+-]?\\d+)`, 'gi'),
  ))
    read.saves[scoreOf(name)] = Number(bonus)
  return read
}
