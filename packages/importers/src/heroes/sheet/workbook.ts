import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { entriesOf, isArchive, unzip } from '@encounter-lab/lab/files/zip.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { zipSync } from 'fflate'
import { Parser } from 'htmlparser2'
import Papa from 'papaparse'
import readXlsxFile from 'read-excel-file/universal'
import { isPartySheet, type PartySheet, readPartySheet } from './read.ts'

const MOST_XML_BYTES = 10 * 2 ** 20
const MOST_CELLS = 2_000_000
const MOST_SHEETS = 100

const isXml = (path: string): boolean => /\.(?:xml|rels)$/.test(path)

export function isWorkbook(bytes: Uint8Array): boolean {
  return isArchive(bytes) && entriesOf(bytes).has('xl/workbook.xml')
}

/** The parser fills in every cell up to the last, so one far address would take all memory. */
function extentOf(xml: string): { cells: number; sheets: number } {
  let [rows, columns, sheets] = [0, 1, 0]
  const onopentag = (tag: string, attributes: Record<string, string>): void => {
    if (/(?:^|:)sheet$/.test(tag)) sheets++
    if (!/(?:^|:)(?:row|c)$/.test(tag)) return
    for (const [name, address] of Object.entries(attributes)) {
      if (!/(?:^|:)r$/.test(name)) continue
      const [, letters = '', row = MOST_CELLS + 1] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? []
      const column = [...letters].reduce((at, letter) => 26 * at + letter.charCodeAt(0) - 64, 0)
      rows = Math.max(rows, Number(row))
      columns = Math.max(columns, column)
    }
  }
  new Parser({ onopentag }, { xmlMode: true }).end(xml)
  return { cells: rows * columns, sheets }
}

/** The workbook's XML within the limits, in an archive that has nothing left to inflate. */
function checkedArchive(bytes: Uint8Array): Uint8Array {
  const sizes = [...entriesOf(bytes)].flatMap(([path, size]) => (isXml(path) ? size : []))
  if (sum(sizes) > MOST_XML_BYTES)
    throwInputError('', 'This is past the limit of 10 MB for a workbook’s unpacked cells.')
  const { files } = unzip(bytes, (path) => (isXml(path) ? MOST_XML_BYTES : undefined))
  const extents = [...files.values()].map((xml) => extentOf(new TextDecoder().decode(xml)))
  if (sum(extents.map(({ cells }) => cells)) > MOST_CELLS)
    throwInputError('', 'This is past the limit of 2,000,000 cells for a workbook.')
  if (sum(extents.map(({ sheets }) => sheets)) > MOST_SHEETS)
    throwInputError('', `This is past the limit of ${MOST_SHEETS} sheets for a workbook.`)
  return zipSync(Object.fromEntries(files), { level: 0 })
}

/** Excel makes a date of "3/2". Written out, it is refused as unclear and not taken for a number. */
const cellText = (cell: unknown): string =>
  cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? 'a date') : `${cell ?? ''}`

/** The first sheet that is a party. Formulas count by the values that were saved with them. */
export async function readWorkbook(
  bytes: Uint8Array,
  packs?: readonly Pack[],
): Promise<PartySheet> {
  const sheets = await readXlsxFile(checkedArchive(bytes)).catch((error: Error) =>
    throwInputError('', `The workbook can’t be read (${quoted(error.message)}). Save it again.`),
  )
  const tables = sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(cellText)),
  }))
  // Many cells may share one long text.
  if (sum(tables.map(({ rows }) => sum(rows.flat().map(({ length }) => length)))) > MOST_XML_BYTES)
    throwInputError('', 'This is past the limit of 10 MB for a workbook’s unpacked cells.')
  const [party, ...others] = tables
    .map(({ name, rows }) => ({ name, text: Papa.unparse(rows, { delimiter: '\t' }) }))
    .filter(({ text }) => isPartySheet(text))
  if (!party)
    throwInputError(
      '',
      'No sheet of this workbook is a party. One needs a row of headings, such as Name, Class and Level.',
    )
  const read = readPartySheet(party.text, packs)
  const unused = others.map(
    ({ name }) => `The sheet ${quoted(name)} is not used: the party is from ${quoted(party.name)}.`,
  )
  return { ...read, notes: [...read.notes, ...unused] }
}
