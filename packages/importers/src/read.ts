import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { InputError, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { MOST_TEXT_BYTES, textOf } from '@encounter-lab/lab/files/text.ts'
import { isPartySheet, readPartySheet } from './heroes/sheet/read.ts'
import { catchInputError, type Imported, nothingImported } from './imported.ts'
import { isArchive, readEncounterArchive } from './maps/archive.ts'
import { isPicture, MOST_MAP_BYTES } from './maps/picture.ts'
import { readPicture } from './maps/plain-picture.ts'
import { checkCount, creatureOf } from './monsters/creature.ts'
import { readJson } from './monsters/json/read.ts'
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
    /\.(?:xlsx?|ods|numbers)$/i,
    'This is a workbook. Save it as CSV, or copy the cells and paste them.',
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

function readText(
  imported: Imported,
  text: string,
  fileName: string,
  packs?: readonly Pack[],
): void {
  if (text.trim() === '') throwInputError('', 'There is nothing in it.')
  if (JSON_START.test(text) || /\.json$/i.test(fileName) || MAP_FILE.test(fileName))
    readJson(imported, text, fileName, packs)
  else if (isPartySheet(text)) {
    const { heroes, errors, notes } = readPartySheet(text, packs)
    imported.heroes.push(...heroes)
    imported.errors.push(...errors)
    imported.notes.push(...notes)
  } else readBlocks(imported, text)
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
  return readText(
    imported,
    textOf(bytes, isMap ? MOST_MAP_BYTES : MOST_TEXT_BYTES),
    fileName,
    packs,
  )
}

/**
 * Detects the format from the content. Bad input never throws: each error names the file and the
 * place. Heroes may name what is in `packs`.
 */
export function readImport(bytes: Uint8Array, fileName: string, packs?: readonly Pack[]): Imported {
  const imported = nothingImported()
  catchInputError(imported, '', () => readBytes(imported, bytes, fileName, packs))
  return {
    ...imported,
    errors: [...new InputError(imported.errors).at(fileName).problems],
    notes: imported.notes.map((note) => (fileName ? `${fileName}: ${note}` : note)),
  }
}
