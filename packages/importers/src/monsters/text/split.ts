import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { StatBlock } from '../../stat-block/block.ts'
import { bodyOf } from './body.ts'
import { headOf } from './head.ts'
import { type LineLabel, labelOf } from './labels.ts'
import { linesOf, type TextLine } from './lines.ts'
import { sectionOf } from './sections.ts'

/** The lines of one creature. */
export interface Passage {
  readonly name: string
  readonly lines: readonly TextLine[]
  /** What stands between it and the next creature. */
  readonly after: readonly TextLine[]
}

const MOST_LINES = 2000
const MOST_CHARACTERS = 100_000
const FIRST_LABELS: readonly (LineLabel | undefined)[] = ['kind', 'ac', 'hp']
const EARLY_LABELS: readonly (LineLabel | undefined)[] = [
  ...FIRST_LABELS,
  'speed',
  'initiative',
  'cr',
]

/**
 * Where each header begins. One that lacks a line is still found, so that its error can say which.
 */
function headerStarts(lines: readonly TextLine[]): number[] {
  const labels = lines.map(({ text, title }) =>
    title?.endsWith('.') ? undefined : labelOf(text)?.label,
  )
  const starts: number[] = []
  let seen = new Set<LineLabel | undefined>()
  for (const [at, label] of labels.entries()) {
    if (sectionOf(lines[at] as TextLine)) seen = new Set(FIRST_LABELS)
    // A name such as "Colossal Spider" looks like the line below it.
    if (!FIRST_LABELS.includes(label) || (label === 'kind' && labels[at + 1] === 'kind')) continue
    const isHeader = labels
      .slice(at + 1, at + 4)
      .some((next) => next !== label && EARLY_LABELS.includes(next))
    if (
      isHeader &&
      (starts.length === 0 || seen.has(label) || (label === 'kind' && seen.size > 0))
    ) {
      starts.push(labels[at - 1] === 'cr' && seen.size !== 1 && !labels[at - 2] ? at - 1 : at)
      seen = new Set()
    }
    seen.add(label)
  }
  return starts
}

const isCaption = ({ text }: TextLine): boolean =>
  text.length <= 100 && !/[.:;]$|[.:] .*[.:,]/.test(text)

/** Drops what follows the frame or the next heading, and captions that belong to the next creature. */
function ownLines(lines: readonly TextLine[]): TextLine[] {
  const end = lines.findIndex(
    (line, at) =>
      at > 1 && (line.afterFrame || line.isHeading) && !sectionOf(line) && !labelOf(line.text),
  )
  const own = lines.slice(0, end < 0 ? undefined : end)
  const lastSentence = own.findLastIndex(
    ({ text }) => !/^(?:[A-Z][\p{L}'’-]* ?){1,4}$|^\d{1,3}$/u.test(text.slice(0, 100)),
  )
  return own[lastSentence]?.text.endsWith('.') && !labelOf(own[lastSentence].text)
    ? own.slice(0, lastSentence + 1)
    : own
}

/** Finds the stat blocks in text from a PDF, a web page or Homebrewery. */
export function findStatBlocks(text: string): Passage[] {
  const lines = linesOf(text)
  const starts = headerStarts(lines).map((start) => {
    const above = lines[start - 1]
    // A name such as "Gear Spider" starts like a label, but stands right above the size and type.
    const isAboveKind = labelOf(lines[start]?.text ?? '')?.label === 'kind'
    const isNamed =
      above &&
      isCaption(above) &&
      (!labelOf(above.text) || (isAboveKind && !/[\d:]/.test(above.text)))
    return { first: isNamed ? start - 1 : start, name: isNamed ? above.text : '' }
  })
  return starts.map(({ first, name }, at) => {
    const all = lines.slice(first, starts[at + 1]?.first)
    const own = ownLines(all)
    return { name, lines: own, after: all.slice(own.length) }
  })
}

/** A name set in capitals is given the usual case. */
function nameOf(printed: string): string {
  if (/\p{Ll}/u.test(printed)) return printed
  return printed.replace(/(?<=[\p{L}'’])\p{Lu}+/gu, (rest) => rest.toLowerCase())
}

/** If even the labels are in lower case, a lower-case first letter does not mean a wrapped line. */
function inUsualCase(lines: readonly TextLine[]): readonly TextLine[] {
  const isLowerCase = lines
    .slice(0, 6)
    .some(({ text }) => /^[a-z]/.test(text) && EARLY_LABELS.includes(labelOf(text)?.label))
  return isLowerCase
    ? lines.map((line) => ({ ...line, text: capitalized(line.text), afterBlank: true }))
    : lines
}

function skippedTextNotes(after: readonly TextLine[]): string[] {
  const hasRules = after.some(({ text }) =>
    /\bDC \d|\dd\d|\d to hit|\battack roll:|\bactions$/i.test(text),
  )
  return hasRules
    ? [
        `The text from ${quoted(after[0]?.text ?? '')} on has rules, but is taken to be outside the stat block.`,
      ]
    : []
}

export function parseStatBlock({ name: caption, lines, after }: Passage): StatBlock {
  if (
    lines.length > MOST_LINES ||
    lines.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS
  )
    throwInputError(
      '',
      'It is past the limit of 2,000 lines or 100,000 characters for a stat block.',
    )
  const [, name = caption || 'Unnamed', cr] =
    /^(.+?),? \(?(?:CR|Challenge) (\d.*)/i.exec(caption) ?? []
  const blockText = lines.map(({ text }) => text.toLowerCase()).join('\n')
  const notes = skippedTextNotes(after)
  if (!caption) notes.push('It has no name above it.')
  const { header, rest } = headOf(inUsualCase(lines.slice(caption ? 1 : 0)), blockText, notes)
  const { legendary, ...abilities } = bodyOf(rest, blockText, notes)
  const edition = /^(?:• )?(?:armou?r class|challenge)/m.test(blockText) ? 2014 : 2024
  return { name: nameOf(name), header: { cr, ...header, legendary }, ...abilities, edition, notes }
}
