import { writeFileSync } from 'node:fs'
import { findStatBlocks, parseStatBlock } from '@encounter-lab/importers/monsters/text/split.ts'
import type { StatBlock } from '@encounter-lab/importers/stat-block/block.ts'
import { plain } from '@encounter-lab/importers/stat-block/plain.ts'
import { readStatBlock } from '@encounter-lab/importers/stat-block/sheet.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { BY_ABILITY, BY_CREATURE } from './corrections.ts'
import { referenceFolder, srdMarkdown } from './source.ts'

const OUTPUT = new URL('../../../../packages/content/src/bestiary.json', import.meta.url)

function correctedSheet(block: StatBlock): Sheet {
  const { text = [], sheet: changes, abilities: amendments = {} } = BY_CREATURE[block.name] ?? {}
  const mend = (words: string): string =>
    text.reduce(
      (mended, [pattern, replacement]) => mended.replace(pattern, replacement),
      plain(words).replace(/\s+/g, ' '),
    )
  const entries = block.entries.map((entry) => ({ ...entry, text: mend(entry.text) }))
  const header = Object.fromEntries(
    Object.entries(block.header).map(([label, line = '']) => [label, mend(line)]),
  )
  const { sheet } = readStatBlock({ ...block, header, entries })
  const read = { ...sheet, abilities: sheet.abilities.map(({ source: _, ...ability }) => ability) }
  const stray = Object.keys(amendments).find(
    (name) => !read.abilities.some((one) => one.name === name),
  )
  if (stray) throw new Error(`${block.name} has no ${stray} to correct`)
  const abilities = read.abilities.flatMap((ability) => {
    const amend = amendments[ability.name] ?? BY_ABILITY[ability.name]
    return amend ? (amend(ability, read) ?? []) : ability
  })
  return { ...read, ...changes?.(read), abilities }
}

/** A line for each ability, so that a change to the reader shows as a short diff. */
function print({ abilities, ...numbers }: Sheet): string {
  const filled = Object.entries(numbers).filter(
    ([, value]) => !/^(\[\]|\{\})$/.test(JSON.stringify(value)),
  )
  const lines = abilities.map((ability) => `\n  ${JSON.stringify(ability)}`)
  return `${JSON.stringify(Object.fromEntries(filled)).slice(0, -1)},"abilities":[${lines.join(',')}]}`
}

// Without these words the three roars are read one by one, for their correction to join.
const markdown = srdMarkdown(referenceFolder()).replace(/, as detailed below .*:/, '.')

const sheets = findStatBlocks(markdown)
  .map(parseStatBlock)
  .map(correctedSheet)
  .sort((one, other) => (one.name < other.name ? -1 : 1))

// The reader's own notes quote the source, whose sentences the bestiary does not carry.
const quoting = sheets.flatMap(({ name, abilities }) =>
  abilities
    .filter(({ missing }) => missing?.some((note) => note.includes('“')))
    .map((one) => `${name}, ${one.name}: ${one.missing}`),
)
if (quoting.length > 0) throw new Error(`These need a rule or a correction:\n${quoting.join('\n')}`)

writeFileSync(OUTPUT, `[\n${sheets.map(print).join(',\n')}\n]\n`)
console.log(`Wrote ${sheets.length} creatures.`)
