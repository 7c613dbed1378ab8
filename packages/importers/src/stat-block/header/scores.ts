import { capitalized, listText, signed } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  modifierOf,
  SCORE_NAMES,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { scoreOf } from '../grammar/grammar.ts'

export const SCORE_WORD = `\\b(?:${[...Object.values(SCORE_NAMES), ...SCORES].join('|')})(?![a-z])`

const TOKEN = new RegExp(`(${SCORE_WORD})|([(+-]*) ?(\\d+)`, 'gi')

interface ScoreColumn {
  readonly score: Score
  readonly value: number
  /** Its modifier, then its save. */
  readonly bonuses: number[]
}

/**
 * A PDF may give all the names before the numbers, or each before its own. So names queue until a
 * score comes.
 */
function columnsOf(table: string, notes: string[]): ScoreColumn[] {
  const tokens = [...table.matchAll(TOKEN)]
  const pendingNames: Score[] = tokens.some(([, name]) => name) ? [] : [...SCORES]
  const hasScores = tokens.some(([, name, sign, digits]) => !name && !sign && digits !== '0')
  const columns: ScoreColumn[] = []
  for (const [at, [, name, sign = '', digits]] of tokens.entries()) {
    if (name) {
      if (pendingNames.at(-1) !== scoreOf(name)) pendingNames.push(scoreOf(name))
      continue
    }
    const number = sign.includes('-') ? 0 - Number(digits) : Number(digits)
    // A modifier straight after a lone name means that its score is lost.
    if (hasScores && sign && pendingNames.length === 1 && tokens[at - 1]?.[1]) pendingNames.pop()
    const score = !hasScores || (!sign && number > 0) ? pendingNames.shift() : undefined
    if (!score) columns.at(-1)?.bonuses.push(number)
    else
      columns.push({ score, value: hasScores ? number : Math.max(1, 10 + 2 * number), bonuses: [] })
  }
  if (!hasScores && columns.length > 0)
    notes.push('It gives modifiers only, so the scores are worked out from them.')
  const areModifiersLast = columns.at(-1)?.bonuses.length === SCORES.length
  const modifiers = areModifiersLast ? (columns.at(-1)?.bonuses.splice(0) ?? []) : []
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
  const missing = SCORES.filter((score) => !columns.some((column) => column.score === score))
  const names = missing.map((score) => capitalized(SCORE_NAMES[score]))
  if (missing.length === SCORES.length) notes.push('It gives no ability scores, so each is 10.')
  else if (missing.length > 0)
    notes.push(`It gives no score for ${listText(names, 'or')}, so 10 is used.`)
  if (columns.length + missing.length > SCORES.length)
    notes.push(
      'It has two tables of ability scores, and the first is used. Two stat blocks may be mixed.',
    )
  const read = { scores: {}, saves: {} } as Record<'scores' | 'saves', Record<Score, number>>
  for (const score of SCORES) {
    const { value = 10, bonuses = [] } = columns.find((column) => column.score === score) ?? {}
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
