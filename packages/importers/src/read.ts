import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import {
  InputError,
  throwInputError,
  undefinedIfInvalid,
} from '@encounter-lab/lab/files/input-error.ts'
import { checkTextSize, MOST_TEXT_BYTES, textOf } from '@encounter-lab/lab/files/text.ts'
import { sheetTextOf } from './heroes/sheet/encoding.ts'
import { HEADING_SEARCH } from './heroes/sheet/layout.ts'
import { isPartySheet, readPartySheet } from './heroes/sheet/read.ts'
import { isWorkbook, readWorkbook } from './heroes/sheet/workbook.ts'
import { catchInputError, type Imported, nothingImported } from './imported.ts'
import { isArchive, readEncounterArchive } from './maps/archive.ts'
import { isPicture, MOST_MAP_BYTES } from './maps/picture.ts'
import { readPicture } from './maps/plain-picture.ts'
import { checkCount, creatureOf } from './monsters/creature.ts'
import { readFightClub, XML_START } from './monsters/fight-club/read.ts'
import { readJson } from './monsters/json/read.ts'
import { statblocksIn } from './monsters/obsidian/note.ts'
import { readObsidianNote } from './monsters/obsidian/read.ts'
import { findStatBlocks, parseStatBlock } from './monsters/text/split.ts'

const MAP_FILE = /\.(?:dd2vtt|df2vtt|uvtt)$/i
const JSON_START = /^\s*(?:\{\s*["'}]|\[\s*(?:[[{\]"\d]|$))/

const NOTHING_FOUND =
  'No stat block or party was found. A stat block needs its name, Armor Class and Hit Points on lines of their own. A party needs a row of headings, such as Name, Class and Level.'

/**
 * Formats that can't be read, recognised by their first bytes or extension, with advice for each.
 */
const UNREADABLE: readonly (readonly [RegExp, string])[] = [
  [/^%PDF|\.pdf$/i, 'This is a PDF. Copy the stat blocks out of it, and paste them.'],
  [
    /\.(?:xls[xb]?|ods|numbers)$/i,
    'This workbook can’t be read. Save it as CSV, or as .xlsx without a password, or copy the cells and paste them.',
  ],
  [
    /^\{\\rtf|\.(?:docx?|odt|rtf|pages)$/i,
    'This is a formatted document. Copy its text, and paste it.',
  ],
]

function readBlocks(imported: Imported, text: string): void {
  const passages = findStatBlocks(text)
  if (passages.length === 0) throwInputError('', NOTHING_FOUND)
  checkCount(passages.length)
  for (const passage of passages) {
    const place = `line ${passage.lines[0]?.number}${passage.name && ` (${passage.name})`}`
    catchInputError(imported, place, () =>
      imported.creatures.push(creatureOf(parseStatBlock(passage))),
    )
  }
}

function readText(imported: Imported, text: string, fileName: string): void {
  if (text.trim() === '') throwInputError('', 'There is nothing in it.')
  const statblocks = statblocksIn(text)
  if (statblocks.length > 0) readObsidianNote(imported, statblocks, fileName)
  else readBlocks(imported, text)
}

function readParty(imported: Imported, text: string, packs?: readonly Pack[]): void {
  const { heroes, errors, notes } = readPartySheet(text, packs)
  imported.heroes.push(...heroes)
  imported.errors.push(...errors)
  imported.notes.push(...notes)
}

function readBytes(
  imported: Imported,
  bytes: Uint8Array,
  fileName: string,
  packs?: readonly Pack[],
): unknown {
  const start = String.fromCharCode(...bytes.subarray(0, 8))
  for (const [pattern, advice] of UNREADABLE)
    if (pattern.test(start) || pattern.test(fileName)) throwInputError('', advice)
  if (isArchive(bytes)) return imported.encounters.push(readEncounterArchive(bytes))
  if (isPicture(bytes)) return imported.maps.push(readPicture(bytes, fileName))
  const isMap = MAP_FILE.test(fileName)
  const most = isMap ? MOST_MAP_BYTES : MOST_TEXT_BYTES
  checkTextSize(bytes, most)
  const head = bytes.subarray(0, HEADING_SEARCH.characters)
  const opening = new TextDecoder().decode(head)
  if (isMap || JSON_START.test(opening) || /\.json$/i.test(fileName))
    return readJson(imported, textOf(bytes, most), fileName, packs)
  if (XML_START.test(opening)) return readFightClub(imported, textOf(bytes))
  if (statblocksIn(opening).length === 0 && isPartySheet(sheetTextOf(head)))
    return readParty(imported, sheetTextOf(bytes), packs)
  return readText(imported, textOf(bytes), fileName)
}

function withFileName(imported: Imported, fileName: string): Imported {
  return {
    ...imported,
    errors: [...new InputError(imported.errors).at(fileName).problems],
    notes: imported.notes.map((note) => (fileName ? `${fileName}: ${note}` : note)),
  }
}

/**
 * Detects the format from the content. Bad input never throws: each error names the file and the
 * place. Heroes may name what is in `packs`. A workbook needs `readAnyFile`.
 */
export function readImport(bytes: Uint8Array, fileName: string, packs?: readonly Pack[]): Imported {
  const imported = nothingImported()
  catchInputError(imported, '', () => readBytes(imported, bytes, fileName, packs))
  return withFileName(imported, fileName)
}

/** As `readImport`, and workbooks too, whose parser is asynchronous. */
export async function readAnyFile(
  bytes: Uint8Array,
  fileName: string,
  packs?: readonly Pack[],
): Promise<Imported> {
  if (!undefinedIfInvalid(() => isWorkbook(bytes))) return readImport(bytes, fileName, packs)
  const read = await readWorkbook(bytes, packs).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error
    return { errors: [...error.problems] }
  })
  return withFileName({ ...nothingImported(), ...read }, fileName)
}
