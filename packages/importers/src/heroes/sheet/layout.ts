import Papa from 'papaparse'
import { type Field, fieldOf } from './columns.ts'

export interface TableLayout {
  readonly delimiter: string
  readonly isTurned: boolean
  /** The row, or if it is turned the column, of the headings. */
  readonly at: number
  readonly fields: ReadonlySet<Field>
}

const DELIMITERS = ['\t', ',', ';', '|']
/** The headings are looked for in this much of the text. */
export const HEAD = { characters: 50_000, rows: 100, columns: 5 }
export const MOST_COLUMNS = 500

/** Without invisible marks, those of Markdown's bold, and those that make Excel keep a cell as text. */
export function tidy(cell: string): string {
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
function isOfHeroes({ fields, isTurned }: TableLayout): boolean {
  const has = (...any: Field[]): boolean => any.some((field) => fields.has(field))
  const isRoll = !isTurned && has('name', 'player') && has('ac', 'hp', 'maxHp')
  return fields.size >= 2 && (has('class') || (!has('cr') && (has('level') || isRoll)))
}

/** Whichever delimiter and direction make the most headings known. */
export function layoutOf(text: string): TableLayout | undefined {
  const head = text.slice(0, HEAD.characters)
  if (/^\s*[[{]\s*["{[]/.test(head)) return undefined
  const layouts = DELIMITERS.filter((delimiter) => head.includes(delimiter)).flatMap(
    (delimiter) => {
      const rows = parse(head, delimiter, HEAD.rows).data.map((row) => row.slice(0, MOST_COLUMNS))
      const columns = Array.from({ length: HEAD.columns }, (_, at) =>
        columnOf(
          rows.filter((row) => row.length > at + 1),
          at,
        ),
      )
      return [rows, columns].flatMap((lines) =>
        lines.map((cells, at): TableLayout => {
          const fields = new Set(cells.flatMap((cell) => fieldOf(tidy(cell)) ?? []))
          return { delimiter, isTurned: lines === columns, at, fields }
        }),
      )
    },
  )
  return layouts.filter(isOfHeroes).sort((one, other) => other.fields.size - one.fields.size)[0]
}
