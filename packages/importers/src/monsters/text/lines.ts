import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { withoutWikiMarks } from '../../stat-block/plain.ts'

/** A line of pasted text, without the marks of Markdown or of the PDF that it came from. */
export interface TextLine {
  /** Counted from 1. */
  readonly number: number
  readonly text: string
  readonly afterBlank: boolean
  /** The words in bold, or in bold italics, that it opens with. */
  readonly title?: string
  /** How many asterisks mark its title. */
  readonly emphasis?: number
  readonly isHeading: boolean
  /** Whether a Homebrewery frame closes above it. */
  readonly afterFrame: boolean
}

/**
 * Longer lines keep their markup. No real line is this long, and the patterns would be slow on it.
 */
const LONGEST_MARKED_LINE = 5000

const MOST_LINES = 500_000

const FOOTER =
  /^(?:\d+ )?(?:system reference document [\d.]+(?: \d+)?|not for resale\..*|page \d+(?: of \d+)?)$/i
const LAYOUT_ONLY = /^(?:[\s:|_*=-]*|\\(?:page|column)\w*|```\w*)$/

const BULLET =
  /^(?:[-*+] +(?=\D|\d(?:st|nd|rd|th|\/day))|(?:[•▪●◦◆♦◊■]|\p{Extended_Pictographic}\ufe0f?) *)/iu

/**
 * Plain bold is also used for emphasis, so it marks a title only with a full stop or colon after
 * it.
 */
const MARKED_TITLE =
  /^(?:• )?(?:[*_]{3}([^*_]+)[*_]|[*_]{2}([A-Z][^*_]*)(?=(?<=[.:!?])[*_]|[*_]{2}(?: ?\([^()]*\))?[.:]))/

function withoutTypography(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[-\u2010][-\u00ad\u2010]{0,3}[\u00ad\u2010]|\u2010/g, '-')
    .replace(/\u00ad\s?$/, '-')
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\u2044/g, '/')
}

function withoutMarkup(line: string): string {
  return line
    .replace(/!\[[^[\]]*\]\([^()]*\)(?: ?\{[^{}]*\})?/g, '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/&(?:minus|ndash);/g, '-')
    .replace(/ \| (?=[a-z*])/gi, line.startsWith('|') ? ' ' : '; ')
    .replace(/<\/?(?:em|strong|i|b|u)>/g, '')
    .replace(
      /<\/?(?:t[rdh]|table|thead|tbody|br|hr|div|span|p)\b[^<>]*>|&(?:em|en|nb)sp;|\{\{[^\s{}]*|\}\}|::|\|/g,
      ' ',
    )
    .replace(/(?<![\w*])[*_]{1,4}(?=[^\s*_])|(?<=[^\s*_])[*_]{1,4}(?![a-z])/gi, '')
    .replace(/\s+/g, ' ')
    .trim()
}

export function linesOf(text: string): TextLine[] {
  const lines: TextLine[] = []
  let afterBlank = true
  let afterFrame = false
  let wasQuoted = false
  let depth = 0
  const rawLines = text.split(/\r\n?|[\n\u2028\u2029\v]/, MOST_LINES + 1)
  if (rawLines.length > MOST_LINES) throwInputError('', 'This is past the limit of 500,000 lines.')
  for (const [at, raw] of rawLines.entries()) {
    if (raw.length > LONGEST_MARKED_LINE) {
      lines.push({ number: at + 1, text: raw, afterBlank, isHeading: false, afterFrame })
      continue
    }
    const trimmed = withoutWikiMarks(withoutTypography(raw)).trim()
    const isQuoted = trimmed.startsWith('>')
    if (trimmed) afterFrame ||= wasQuoted && !isQuoted && afterBlank
    if (trimmed) wasQuoted = isQuoted
    if (trimmed.startsWith('{{') && !trimmed.includes('}}')) depth++
    if (trimmed === '}}' && depth > 0) afterFrame ||= --depth === 0
    const [, hashes, marked = ''] = /^[> \t]*(#+ ?)?(.*)/.exec(trimmed) ?? []
    const bulleted = marked.replace(BULLET, '• ')
    const bare = LAYOUT_ONLY.test(marked) ? '' : withoutMarkup(bulleted)
    if (!bare || FOOTER.test(bare)) {
      afterBlank = true
      continue
    }
    const [, boldItalic, title = boldItalic] = MARKED_TITLE.exec(bulleted) ?? []
    lines.push({
      number: at + 1,
      text: bare,
      afterBlank,
      title: title && withoutMarkup(title),
      emphasis: boldItalic ? 3 : title ? 2 : 0,
      isHeading: !!hashes,
      afterFrame,
    })
    afterBlank = false
    afterFrame = false
  }
  return lines
}

/** Whole words with a hyphen, as against words that were split to fit a column. */
const KEEPS_HYPHEN = /(?:\d\w{0,2}|\b(?:foot|half|self|non))-$/i

/**
 * Joins a wrapped line to the text above it. `blockText` may show whether a split word has a hyphen
 * of its own.
 */
export function joinWrapped(above: string, line: string, blockText: string): string {
  const start = /[a-z\d]{1,30}-$/i.exec(above.slice(-31))?.[0]
  if (!start || (/^\d/.test(start) && /^(?:to|or|and) /.test(line)))
    return above ? `${above} ${line}` : line
  const end = /^[a-z]+/.exec(line)?.[0]
  const isSplit =
    end &&
    (end === 'magical' || !KEEPS_HYPHEN.test(start)) &&
    !blockText.includes(`${start}${end}`.toLowerCase())
  return `${isSplit ? above.slice(0, -1) : above}${line}`
}
