import type { Cost } from '../../../rules/fifth/vocabulary/ability.ts'
import { type LeftOut, NO_MYTHIC, type StatBlock } from '../../stat-block/block.ts'
import { nameIn } from '../../stat-block/title.ts'
import { listText } from '../../words.ts'
import { type Line, runOn } from './lines.ts'
import { type Titled, titleOf } from './titles.ts'

type Section = Cost | 'mythic' | 'lore'

const SECTIONS: readonly (readonly [RegExp, Section])[] = [
  [/^(?:special )?(?:traits|abilities|features)$/i, 'passive'],
  [/^actions?$/i, 'action'],
  [/^bonus actions?$/i, 'bonus'],
  [/^reactions?$/i, 'reaction'],
  [/^legendary actions?$/i, 'legendary'],
  [/^lair actions?$/i, 'lair'],
  [/^(?:mythic|villain) actions?$/i, 'mythic'],
  [/^(?:regional effects|description|lore)$/i, 'lore'],
]

export function sectionOf({ text }: Line): Section | undefined {
  // Small capitals come out of a PDF as "A CTIONS".
  const words =
    text.length < 30 && /^[A-Z]/.test(text) ? text.replace(/\b([A-Z]) (?=[A-Z]{2})|:$/g, '$1') : ''
  return SECTIONS.find(([pattern]) => pattern.test(words))?.[1]
}

interface Paragraph {
  readonly section: Section
  /** Empty for the words that open a section. */
  readonly title: string
  text: string
  /** The titles of the choices that it offers. */
  readonly options: string[]
}

/** Text with longer lines than this was never wrapped. */
const WIDEST_COLUMN = 130

const ENDED = /[.!?]["”’)]?$/
const LIST_ITEM =
  /^(?:• ?|\d+\. [A-Z]|at will:|cantrips \(|\d+\/day(?: each)?:|\d\w\w[ -]level \()/i
const OFFERS =
  /\b(?:(?:of|has|use|uses) the following (?!spells|\w+ spells)[^.:]*[.:]|(?:below|these)\b[^.:]*:)$/i

const lastWord = (title: string): string | undefined => /(\w+?)s?\W*$/.exec(nameIn(title))?.[1]

/** Whether the words above leave room for a new ability. A list of spells has no full stop. */
function isOpen({ text, title }: Paragraph, line: Line, isAfterShortLine: boolean): boolean {
  const last = text.slice(text.lastIndexOf('\n') + 1).slice(-500)
  if (ENDED.test(last) || OFFERS.test(last) || (!text && !title)) return true
  if (
    /(?:[,:;-]|\b(?:of|and|or|its|the|as|with|to|uses?|casts?))$/.test(last) ||
    !text ||
    (line.text.endsWith('.') && !line.text.includes('. '))
  )
    return false
  return line.afterBlank || isAfterShortLine || LIST_ITEM.test(last)
}

/** "Uses one of the following" is followed by choices that look like abilities, but share its limits. */
function isOption({ title, text, options }: Paragraph, next: Titled, line: Line): boolean {
  if (!title || (next.isSure && !line.title) || next.title.includes('(')) return false
  const shared = lastWord(options[0] ?? next.title) ?? ''
  if (title.includes(shared)) return lastWord(next.title) === shared && /following|below/.test(text)
  return (
    (options.length > 0 || OFFERS.test(text.slice(-200))) && (!line.title || title.includes('('))
  )
}

function paragraphsOf(lines: readonly Line[], whole: string, notes: string[]): Paragraph[] {
  const paragraphs: Paragraph[] = []
  const open = (section: Section, title = '', text = ''): Paragraph => {
    paragraphs.push({ section, title, text, options: [] })
    return paragraphs.at(-1) as Paragraph
  }
  const isMarked = lines.some(({ title }) => title)
  const column = Math.min(WIDEST_COLUMN, Math.max(...lines.map(({ text }) => text.length)))
  let current = open('passive')
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line
    const section = sectionOf(line)
    if (section) {
      if (section !== 'passive' && paragraphs.some((other) => other.section === section))
        notes.push(`The heading “${line.text}” is there twice, so another column may be mixed in.`)
      current = open(section, section === 'lair' ? 'Lair Actions' : '')
      continue
    }
    const isPageNumber =
      /^\d{1,3}$/.test(line.text) && (line.afterBlank || ENDED.test(current.text.slice(-2)))
    if (isPageNumber) continue
    const withNext = runOn(line.text, lines[at + 1]?.text ?? '', whole)
    const found = titleOf(line, withNext)
    const filled = (lines[at - 1]?.text.length ?? 0) + line.text.indexOf(' ')
    const isAfterShortLine = column === WIDEST_COLUMN || filled < 0.8 * column
    const begins =
      found &&
      (found.isSure ||
        (isOpen(current, line, isAfterShortLine) && !(isMarked && !line.title && current.title)))
    const isChoice = begins && (current.section === 'lair' || isOption(current, found, line))
    if (begins && !isChoice) {
      const wraps = found.length > line.text.length
      if (wraps) at++
      current = open(
        current.section,
        found.title,
        (wraps ? withNext : line.text).slice(found.length).trim(),
      )
    } else if (
      isChoice ||
      LIST_ITEM.test(line.text) ||
      (line.afterBlank && ENDED.test(current.text.slice(-2)))
    ) {
      if (isChoice && current.section !== 'lair')
        current.options.push(found.title.replace(/\.$/, ''))
      current.text += `\n${line.text}`
    } else current.text = runOn(current.text, line.text, whole)
  }
  return paragraphs
}

type Body = Pick<StatBlock, 'entries' | 'leftOut'> & { readonly legendary: string }

/** Cuts what stands below a header into abilities. */
export function bodyOf(lines: readonly Line[], whole: string, notes: string[]): Body {
  const entries: StatBlock['entries'][number][] = []
  const leftOut: LeftOut[] = []
  let legendary = ''
  for (const { section, title, text, options } of paragraphsOf(lines, whole, notes)) {
    if (options.length > 0)
      notes.push(
        `${listText(options)} ${options.length > 1 ? 'are' : 'is'} taken as part of ${nameIn(title).replace(/\.$/, '')}.`,
      )
    if (section === 'lore' || !(title || text)) continue
    if (section === 'mythic')
      leftOut.push({ title: title.replace(/\.$/, '') || 'Mythic Actions', text, reason: NO_MYTHIC })
    else if (section === 'legendary' && /^(?:legendary action uses|$)/i.test(title))
      legendary ||= `${title}: ${text}`
    else entries.push({ cost: section, title, text })
  }
  return { entries, leftOut, legendary }
}
