import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { checkBook } from './books.ts'
import { checkCharacters } from './characters.ts'
import { checkSamples } from './samples.ts'
import { timeImport } from './speed.ts'
import { checkSrd2014 } from './srd-2014.ts'

function checkReference(folder: string): string[] {
  const monsters = join(folder, 'srd-5.1', '5e-SRD-Monsters.json')
  timeImport(monsters)
  return [...checkSrd2014(monsters), ...checkSamples(join(folder, 'samples'))]
}

const paths = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '.', path))
const folders = paths.filter((path) => statSync(path).isDirectory())
const books = paths.filter((path) => path.endsWith('.json'))
const sheets = paths.filter((path) => !folders.includes(path) && !books.includes(path))
const faults = [
  ...(paths.length > 0
    ? []
    : [
        'Give the folder of reference data, books of monsters or party sheets: see docs/importing.md.',
      ]),
  ...folders.flatMap(checkReference),
  ...books.flatMap(checkBook),
  ...(sheets.length > 0 ? checkCharacters(sheets) : []),
]
console.log(faults.join('\n') || 'No faults.')
process.exitCode = faults.length > 0 ? 1 : 0
