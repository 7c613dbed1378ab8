import Papa from 'papaparse'
import { type Field, fieldOf } from './columns.ts'

export interface TableLayout {
  readonly delimiter: string
  readonly isTransposed: boolean
  /** The index of the row of headings, or of their column if the table is transposed. */
  readonly at: number
  readonly fields: ReadonlySet<Field>
}

const DELIMITERS = ['\t', ',', ';', '|']
/** The headings are looked for in this much of the text. */
export const HEADING_SEARCH = { characters: 50_000, rows: 100, columns: 5 }
export const MOST_COLUMNS = 500

/**
 * Removes invisible characters, Markdown's bold, and the marks that make Excel keep a cell as text.
 */
export function cleanCell(cell: string): string {
  return cell
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .trim()
    .replace(/^(?:\*\*(.*)\*\*|="(.*)"|'([-+=\d].*))$/, '$1$2$3')
    .trim()
}

export function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  const padding = new RegExp(`(?<=^|[${delimiter}]) {1,40}(?=")`, 'gm')
  return Papa.parse<string[]>(text.replace(/\r\n?/g, '\n').replace(padding, ''), {
    delimiter,
    newline: '\n',
    preview,
  })
}

export const columnOf = (rows: readonly (readonly string[])[], at: number): string[] =>
  rows.map((row) => row[at] ?? '')

/** A stat block's table of scores has neither a class nor a name above it. */
function isPartyTable({ fields, isTransposed }: TableLayout): boolean {
  const has = (...any: Field[]): boolean => any.some((field) => fields.has(field))
  const isRoster = !isTransposed && has('name', 'player') && has('ac', 'hp', 'maxHp')
  return fields.size >= 2 && (has('class') || (!has('cr') && (has('level') || isRoster)))
}

/** The delimiter and orientation with which the most headings are recognised. */
export function layoutOf(text: string): TableLayout | undefined {
  const head = text.slice(0, HEADING_SEARCH.characters)
  if (/^\s*[[{]\s*["{[]/.test(head)) return undefined
  const layouts = DELIMITERS.filter((delimiter) => head.includes(delimiter)).flatMap(
    (delimiter) => {
      const rows = parse(head, delimiter, HEADING_SEARCH.rows).data.map((row) =>
        row.slice(0, MOST_COLUMNS),
      )
      const columns = Array.from({ length: HEADING_SEARCH.columns }, (_, at) =>
        columnOf(
          rows.filter((row) => row.length > at + 1),
          at,
        ),
      )
      return [rows, columns].flatMap((lines) =>
        lines.map((cells, at): TableLayout => {
          const fields = new Set(cells.flatMap((cell) => fieldOf(cleanCell(cell)) ?? []))
          return { delimiter, isTransposed: lines === columns, at, fields }
        }),
      )
    },
  )
  return layouts.filter(isPartyTable).sort((one, other) => other.fields.size - one.fields.size)[0]
}
