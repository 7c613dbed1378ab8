import { listText } from '@encounter-lab/lab/text/words.ts'
import type { LeftOutEntry, StatBlock } from '../../stat-block/block.ts'
import { mythicEntries } from '../../stat-block/mythic.ts'
import { nameIn, splitTitle } from '../../stat-block/title/read.ts'
import { joinWrapped, type TextLine } from './lines.ts'
import { type Section, sectionOf, startsLore } from './sections.ts'
import { type TitleMatch, titleOf } from './titles.ts'

interface Paragraph {
  readonly section: Section
  /** Empty for the text that introduces a section. */
  readonly title: string
  text: string
  /** The titles of the choices that it offers. */
  readonly options: string[]
  /** The line that has its title. */
  readonly first?: TextLine
}

/** Text with longer lines than this was never wrapped. */
const WIDEST_COLUMN = 130

const ENDS_SENTENCE = /[.!?]["”’)]?$/
const LIST_ITEM =
  /^(?:• ?|\d+\. [A-Z]|at will:|cantrips \(|\d+\/day(?: each)?:|\d\w\w[ -]level \()/i
const INTRODUCES_OPTIONS =
  /\b(?:(?:of|has|use|uses) the following (?!spells|\w+ spells)[^.:]*[.:]|(?:below|these)\b[^.:]*:)$/i

const hasLimit = (title: string): boolean => splitTitle(title).limits.length > 0

const lastWord = (title: string): string | undefined => /(\w+?)s?\W*$/.exec(nameIn(title))?.[1]

/**
 * Whether the paragraph may be complete, so that this line can start an ability. A list of spells
 * ends with no full stop.
 */
function mayEndBefore(
  { text, title }: Paragraph,
  line: TextLine,
  isAfterShortLine: boolean,
): boolean {
  const last = text.slice(text.lastIndexOf('\n') + 1).slice(-500)
  if (ENDS_SENTENCE.test(last) || INTRODUCES_OPTIONS.test(last) || (!text && !title)) return true
  if (
    /(?:[,:;-]|\b(?:of|and|or|its|the|as|with|to|uses?|casts?))$/.test(last) ||
    !text ||
    (line.text.endsWith('.') && !line.text.includes('. '))
  )
    return false
  return line.afterBlank || isAfterShortLine || LIST_ITEM.test(last)
}

/** "Uses one of the following" is followed by choices that look like abilities, but share its limits. */
function isOption({ title, text, options }: Paragraph, next: TitleMatch, line: TextLine): boolean {
  if (!title || (next.isCertain && !line.title) || hasLimit(next.title)) return false
  const shared = lastWord(options[0] ?? next.title) ?? ''
  if (title.includes(shared)) return lastWord(next.title) === shared && /following|below/.test(text)
  return (
    (options.length > 0 || INTRODUCES_OPTIONS.test(text.slice(-200))) &&
    (!line.title || hasLimit(title))
  )
}

const isSectionIntro = ({ section, title }: Paragraph): boolean =>
  section === 'legendary' ? /^(?:legendary action uses|$)/i.test(title) : !title

/**
 * A bullet or weaker emphasis makes a line part of the ability above, unless that ability's title
 * is marked the same way.
 */
function relativeTo(above: Paragraph, line: TextLine): TextLine {
  const isListed = isSectionIntro(above) || above.first?.text.startsWith('•')
  const isWeaker = (line.emphasis ?? 0) < (above.first?.emphasis ?? 0) && !isSectionIntro(above)
  return {
    ...line,
    text: isListed ? line.text.replace(/^• /, '') : line.text,
    title: isWeaker || LIST_ITEM.test(line.title ?? '') ? undefined : line.title,
  }
}

function paragraphsOf(lines: readonly TextLine[], blockText: string, notes: string[]): Paragraph[] {
  const paragraphs: Paragraph[] = []
  const startParagraph = (section: Section, title = '', text = '', first?: TextLine): Paragraph => {
    paragraphs.push({ section, title, text, options: [], first })
    return paragraphs.at(-1) as Paragraph
  }
  const column = Math.min(WIDEST_COLUMN, Math.max(...lines.map(({ text }) => text.length)))
  let current = startParagraph('passive')
  for (let at = 0; at < lines.length; at++) {
    const line = relativeTo(current, lines[at] as TextLine)
    const section = sectionOf(line)
    if (section) {
      if (
        section !== 'passive' &&
        section !== 'lore' &&
        paragraphs.some((other) => other.section === section)
      )
        notes.push(`The heading “${line.text}” is there twice, so another column may be mixed in.`)
      const hasBrackets = line.text.includes('(')
      current = startParagraph(section, section === 'lair' ? 'Lair Actions' : '')
      if (hasBrackets && section === 'legendary') current.text = `${line.text}.`
      else if (hasBrackets) notes.push(`In the heading “${line.text}”, the brackets are not used.`)
      continue
    }
    if (startsLore(line)) current = startParagraph('lore')
    const isPageNumber =
      /^\d{1,3}$/.test(line.text) && (line.afterBlank || ENDS_SENTENCE.test(current.text.slice(-2)))
    if (isPageNumber) continue
    const withNext = joinWrapped(line.text, lines[at + 1]?.text ?? '', blockText)
    const found = titleOf(line, withNext)
    const filled = (lines[at - 1]?.text.length ?? 0) + line.text.indexOf(' ')
    const isAfterShortLine = column === WIDEST_COLUMN || filled < 0.8 * column
    const begins =
      found &&
      (found.isCertain ||
        (mayEndBefore(current, line, isAfterShortLine) &&
          !(current.first?.title && !line.title && !isSectionIntro(current))))
    const isChoice = begins && (current.section === 'lair' || isOption(current, found, line))
    if (begins && !isChoice) {
      const wraps = found.length > line.text.length
      if (wraps) at++
      current = startParagraph(
        current.section,
        found.title,
        (wraps ? withNext : line.text).slice(found.length).trim(),
        lines[wraps ? at - 1 : at],
      )
    } else if (
      isChoice ||
      LIST_ITEM.test(line.text) ||
      (current.section === 'lair' && isAfterShortLine && /[.:]$/.test(current.text.slice(-1))) ||
      (line.afterBlank && ENDS_SENTENCE.test(current.text.slice(-2)))
    ) {
      if (isChoice && current.section !== 'lair')
        current.options.push(found.title.replace(/\.$/, ''))
      current.text += `\n${line.text}`
    } else current.text = joinWrapped(current.text, line.text, blockText)
  }
  return paragraphs
}

type Body = Pick<StatBlock, 'entries' | 'leftOut'> & { readonly legendary: string }

/** Cuts what stands below a header into abilities. */
export function bodyOf(lines: readonly TextLine[], blockText: string, notes: string[]): Body {
  const entries: StatBlock['entries'][number][] = []
  const leftOut: LeftOutEntry[] = []
  let legendary = ''
  for (const paragraph of paragraphsOf(lines, blockText, notes)) {
    const { section, title, text, options } = paragraph
    if (options.length > 0)
      notes.push(
        `${listText(options)} ${options.length > 1 ? 'are' : 'is'} taken as part of ${nameIn(title).replace(/\.$/, '')}.`,
      )
    if (section === 'lore' || !(title || text)) continue
    if (section === 'villain')
      leftOut.push({
        title: title.replace(/\.$/, '') || 'Villain Actions',
        text,
        reason: 'Villain actions are not played.',
      })
    else if (section === 'mythic') entries.push(...mythicEntries([paragraph]))
    else if (section === 'legendary' && isSectionIntro(paragraph)) legendary += `${title}: ${text} `
    else entries.push({ cost: section, title, text })
  }
  if (legendary && !entries.some(({ cost }) => cost === 'legendary'))
    leftOut.push({
      title: 'Legendary Actions',
      text: legendary.replace(/^: /, ''),
      reason: 'No legendary action with a title is listed.',
    })
  return { entries, leftOut, legendary }
}
