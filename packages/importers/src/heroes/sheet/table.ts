import { COMBATANT_LIMIT } from '@encounter-lab/lab/encounter/schema.ts'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { MOST_COMBATANTS } from '@encounter-lab/rules-5e/schema/setup.ts'
import { fieldOf } from './columns.ts'
import {
  cleanCell,
  columnOf,
  HEADING_SEARCH,
  layoutOf,
  MOST_COLUMNS,
  parse,
  type TableLayout,
} from './layout.ts'

/** One hero's cells, from a row or from a column. */
export interface TableRow {
  /** "row 4" or "column C". */
  readonly place: string
  readonly cells: readonly string[]
  readonly hasOpenQuote?: boolean
}

export interface Table {
  /** Whether each heading labels a column or a row. */
  readonly headingOf: 'column' | 'row'
  readonly headings: readonly string[]
  readonly lines: readonly TableRow[]
}

const MOST_CHARACTERS = 1_000_000

export const UNCLOSED_QUOTE =
  'A quotation mark here is not closed at the end of its cell. Close it, or take it out.'

/** A spreadsheet may save a million empty rows below the last that is filled. */
function withoutEmptyEnd(text: string): string {
  let end = text.length
  while (end > 0 && ',;\t\r\n '.includes(text.charAt(end - 1))) end--
  return text.slice(0, end)
}

function rowsOf(text: string, { delimiter, isTransposed }: TableLayout): TableRow[] {
  const whole = parse(text, delimiter)
  // A quote that is never closed would swallow the rows below it.
  const isBroken = whole.errors.length > 0
  const raw = isBroken ? text.split(/\r\n?|\n/).map((line) => [line]) : whole.data
  const rows: TableRow[] = []
  for (const [at, given] of raw.entries()) {
    if (!given.some((cell) => /[^\s,;|:-]/.test(cell)) || given[0]?.startsWith('```')) continue
    if (rows.length > MOST_COMBATANTS + HEADING_SEARCH.rows)
      throwInputError('', isTransposed ? 'There are too many rows for a party.' : COMBATANT_LIMIT)
    const lineAlone = isBroken ? parse(given[0] ?? '', delimiter) : undefined
    const cells = lineAlone?.data[0] ?? given
    if (cells.slice(MOST_COLUMNS).some(Boolean))
      throwInputError(
        `row ${at + 1}`,
        isTransposed ? COMBATANT_LIMIT : `This is past the limit of ${MOST_COLUMNS} columns.`,
      )
    rows.push({
      place: `row ${at + 1}`,
      cells: cells.slice(0, MOST_COLUMNS).map(cleanCell),
      hasOpenQuote: !!lineAlone?.errors.length,
    })
  }
  return rows
}

/** 0 is A, and 26 is AA. */
export function letterOf(at: number): string {
  return (at >= 26 ? letterOf(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26))
}

function transposedTable(rows: readonly TableRow[], at: number): Table {
  const open = rows.find(({ hasOpenQuote }) => hasOpenQuote)
  if (open) throwInputError(open.place, UNCLOSED_QUOTE)
  const filled = rows.map(({ cells }) => cells).filter((cells) => cells.slice(at + 1).some(Boolean))
  const width = Math.max(...filled.map((cells) => cells.length))
  const lines = Array.from({ length: width }, (_, column) => ({
    place: `column ${letterOf(column)}`,
    cells: columnOf(filled, column),
  }))
  const headings = columnOf(filled, at)
  // The row of names often has no heading of its own.
  const first = headings.findIndex(Boolean)
  if (first > 0 && !headings.some((heading) => fieldOf(heading) === 'name'))
    headings[first - 1] = 'Name'
  return {
    headingOf: 'row',
    headings,
    lines: lines.slice(at + 1).filter(({ cells }) => cells.some(Boolean)),
  }
}

function uprightTable(rows: readonly TableRow[], { fields }: TableLayout): Table {
  const isHeader = ({ cells }: TableRow): boolean =>
    new Set(cells.flatMap((cell) => fieldOf(cell) ?? [])).size >= fields.size
  const at = rows.findIndex(isHeader)
  const headings = rows[at]?.cells ?? throwInputError('', UNCLOSED_QUOTE)
  return {
    headingOf: 'column',
    headings,
    lines: rows.slice(at + 1).filter((row) => !isHeader(row)),
  }
}

export function tableOf(whole: string): Table {
  const text = withoutEmptyEnd(whole)
  const layout =
    layoutOf(whole) ??
    throwInputError(
      '',
      'No headings were found. A party needs a row of them, such as "Name", "Class" and "Level".',
    )
  if (text.length > MOST_CHARACTERS)
    throwInputError('', 'This is past the limit of 1 MB for a party.')
  const rows = rowsOf(text, layout)
  const table = layout.isTransposed ? transposedTable(rows, layout.at) : uprightTable(rows, layout)
  if (table.lines.length > MOST_COMBATANTS)
    throwInputError('', `There are ${table.lines.length} heroes. ${COMBATANT_LIMIT}`)
  if (table.lines.length === 0) throwInputError('', 'There are headings, but no heroes under them.')
  return table
}
