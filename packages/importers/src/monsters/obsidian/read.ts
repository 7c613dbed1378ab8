import { keyOf, quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { parse, YAMLParseError } from 'yaml'
import { catchInputError, type Imported } from '../../imported.ts'
import { withoutWikiMarks } from '../../stat-block/plain.ts'
import { checkCount } from '../creature.ts'
import { creatureOfRecord, placeOf } from '../record.ts'
import { fromObsidian } from './monster.ts'
import type { YamlPassage } from './note.ts'

type Fields = Readonly<Record<string, unknown>>

const MOST_CHARACTERS = 200_000
/** The keys with which a block names the creature that it shows or changes. */
const BASE_KEYS = ['monster', 'creature', 'extends']

const MARKDOWN_LINK = /!?\[([^[\]\n]{0,300})\]\((?:[^()\n]|\([^()\n]{0,100}\)){0,300}\)/g
/** A roll that shows other words than its dice, as `dice: 2d6+4|text(11)` does. */
const LABELLED_ROLL = /`dice:[^`\n]{1,100}\|text\(([^()\n]{0,100})\)[^`\n]{0,100}`/g

/** The plugin takes links out first too, since YAML would read them as lists. */
const withoutLinks = (yaml: string): string =>
  withoutWikiMarks(yaml.replace(LABELLED_ROLL, '$1').replaceAll('![[', '[['))
    .replace(MARKDOWN_LINK, '$1')
    .replaceAll('`', '')

function fieldsOf({ line, yaml }: YamlPassage): Fields {
  if (yaml.length > MOST_CHARACTERS)
    throwInputError(`line ${line}`, 'This is past the limit of 200,000 characters for a creature.')
  try {
    return Object(parse(withoutLinks(yaml), { maxAliasCount: 0, logLevel: 'error' }))
  } catch (error) {
    const offset = error instanceof YAMLParseError ? (error.linePos?.[0].line ?? 0) : 0
    const [cause] = (error as Error).message.split(/ at line \d|\n/)
    return throwInputError(
      `line ${line + offset}`,
      `This is not valid YAML: ${cause}. Text that holds a colon or starts with a mark needs quotes.`,
    )
  }
}

/** "actions+" adds to the list of the base, and "actions-" takes from it by name. */
function withChanges(base: Fields, changes: Fields): Fields {
  const merged = new Map(Object.entries({ ...base, ...changes }))
  const nameOf = (item: unknown): unknown => Object(item).name ?? item
  for (const [key, change] of Object.entries(changes)) {
    if (!/[+-]$/.test(key)) continue
    const [list, items] = [[merged.get(key.slice(0, -1)) ?? []].flat(), [change].flat()]
    const names = new Set(items.map(nameOf))
    const kept = list.filter((item) => !names.has(nameOf(item)))
    merged.set(key.slice(0, -1), key.endsWith('+') ? [...kept, ...items] : kept)
  }
  return Object.fromEntries(merged)
}

/** Undefined for a block that only shows a creature from further up in the note. */
function withBase(fields: Fields, earlier: ReadonlyMap<string, Fields>): Fields | undefined {
  const [name] = BASE_KEYS.flatMap((key) => fields[key] ?? [])
  if (typeof name !== 'string') return fields
  const base = earlier.get(keyOf(name))
  const isOnlyShown = Object.keys(fields).every((key) =>
    [...BASE_KEYS, 'layout', 'image', 'columns', 'dice'].includes(key),
  )
  if (base) return isOnlyShown ? undefined : withChanges(base, fields)
  if (fields.stats && fields.hp && fields.actions) return { name, ...fields }
  return throwInputError(
    '',
    `It builds on ${quoted(name)}, which is not in this note. Put that creature’s block above it.`,
  )
}

export function readObsidianNote(
  imported: Imported,
  passages: readonly YamlPassage[],
  fileName: string,
): void {
  checkCount(passages.length)
  const earlier = new Map<string, Fields>()
  for (const passage of passages)
    catchInputError(imported, '', () => {
      const given = fieldsOf(passage)
      catchInputError(imported, placeOf(`line ${passage.line}`, given.name), () => {
        const fields = withBase(given, earlier)
        if (!fields) return
        if (!fields.name && !fields.stats)
          return imported.notes.push(`The block at line ${passage.line} is not filled in.`)
        const block = fromObsidian(fields)
        // A note's title is its file's name.
        const name = block.name || (/([^\\/]*)\.md$/i.exec(fileName)?.[1] ?? '')
        earlier.set(keyOf(name), fields)
        return imported.creatures.push(creatureOfRecord({ ...block, name }))
      })
    })
}
