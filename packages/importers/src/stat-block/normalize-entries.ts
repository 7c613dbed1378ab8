import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import type { LeftOutEntry, StatBlock } from './block.ts'
import { isSpellHeading } from './clauses/spell-lists.ts'
import type { StatBlockEntry } from './entry.ts'
import { nameIn } from './title/read.ts'

const BULLET = /^[ \t]*(?:[•▪●◦·]|[-*] )[ \t]*/gm
/** Entries of one name in different sections are duplicates if this much of their text agrees. */
const DUPLICATE_PREFIX_LENGTH = 40

function withCleanWhitespace({ cost, title, text }: StatBlockEntry): StatBlockEntry {
  return {
    cost,
    title:
      title
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/ ?[.:]$/, '') || 'Unnamed',
    text: text
      .replace(/[^\S\n]+/g, ' ')
      .replace(/ ?\n\s*/g, '\n')
      .trim(),
  }
}

const ON_THE_LAIRS_COUNT = /^(?:[^.]{0,80}, )?on initiative (?:count )?20\b/i
const LAIR_INTRO = new RegExp(`lair action|${ON_THE_LAIRS_COUNT.source}.*:$`, 'is')

/** Books list the lair's actions under one title, after a paragraph on when they happen. */
function lairEntries({ text }: StatBlockEntry): StatBlockEntry[] {
  const options = text.split(text.match(BULLET) ? BULLET : '\n').map((option) => option.trim())
  return options
    .filter((option, at) => option && !(at === 0 && LAIR_INTRO.test(option)))
    .map((option, at) => {
      const [, title = `Lair Action ${at + 1}`, rest = option] =
        /^((?:[A-Z][\w'’-]*(?: of| the)* ?){1,5})[.:] (.+)/s.exec(option) ?? []
      return { cost: 'lair', title, text: rest }
    })
}

/** A heading such as "At will" looks like a title, but its spells belong to the entry before it. */
function withSpellListsJoined(entries: readonly StatBlockEntry[]): StatBlockEntry[] {
  const joined: StatBlockEntry[] = []
  for (const entry of entries) {
    const isList =
      isSpellHeading(entry.title) &&
      entry.cost !== 'legendary' &&
      /spell(?! attack:)/i.test(joined.at(-1)?.text ?? '')
    const last = isList ? joined.pop() : undefined
    joined.push(last ? { ...last, text: `${last.text}\n${entry.title}: ${entry.text}` } : entry)
  }
  return joined
}

function areDuplicates(one: StatBlockEntry, other: StatBlockEntry): boolean {
  if (keyOf(nameIn(one.title)) !== keyOf(nameIn(other.title))) return false
  if (one.cost === other.cost) return keyOf(one.title) === keyOf(other.title)
  return (
    one.text.length > DUPLICATE_PREFIX_LENGTH &&
    keyOf(one.text).startsWith(keyOf(other.text).slice(0, DUPLICATE_PREFIX_LENGTH)) &&
    one.text !== other.text
  )
}

/**
 * One entry for each ability. A second version of one is left out, since a PDF's columns may have
 * mixed in another creature's.
 */
export function normalizeEntries(
  block: StatBlock,
  notes: string[],
): { entries: StatBlockEntry[]; leftOut: LeftOutEntry[] } {
  const entries: StatBlockEntry[] = []
  const leftOut = [...(block.leftOut ?? [])]
  for (const given of withSpellListsJoined(block.entries.map(withCleanWhitespace))) {
    const isLair =
      /^lair actions?$/i.test(given.title) ||
      (/\blair\b/i.test(given.title) && ON_THE_LAIRS_COUNT.test(given.text))
    const parts = isLair ? lairEntries(given) : [{ ...given, text: given.text.replace(BULLET, '') }]
    if (parts.length === 0) leftOut.push({ ...given, reason: 'No lair action is listed.' })
    for (const entry of parts) {
      const duplicate = entries.find((other) => areDuplicates(entry, other))
      if (!duplicate) entries.push(entry)
      else if (keyOf(duplicate.text) !== keyOf(entry.text)) {
        const name = nameIn(entry.title)
        notes.push(
          `${name} is there twice, in different words. The first is used: check that it is the right one.`,
        )
        leftOut.push({
          title: `${name}, second version`,
          text: entry.text,
          reason: 'Another version is used.',
        })
      }
    }
  }
  return { entries, leftOut }
}
