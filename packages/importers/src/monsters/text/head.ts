import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import type { Header } from '../../stat-block/block.ts'
import { type LabelledLine, type LineLabel, labelOf, labelsOf } from './labels.ts'
import { joinWrapped, type TextLine } from './lines.ts'
import { sectionOf } from './sections.ts'
import { titleOf } from './titles.ts'

/** A line this long may have been wrapped. */
const WRAPS_AT = 35
const HIGHEST_SCORE = 30
const TABLE_START = /^(?:str|mod)/i

/** Whether the words so far can't be the whole of their line. */
function isUnfinished(label: LineLabel, value: string): boolean {
  if (label === 'saves' || label === 'skills') return !/\d\)?\.?$/.test(value)
  return (
    label !== 'scores' &&
    /(?:^|[,;(]|\w-|\b(?:and|or|from|passive|perception))$/i.test(value.slice(-12))
  )
}

function mayContinue(label: LineLabel, above: string, line: string): boolean {
  if (label === 'scores') return false
  // These would hide whatever continues them, so only a full line may be continued.
  if (label === 'ignored' || label === 'languages') return above.length >= WRAPS_AT
  return /^[a-z(\d]/.test(line) || (above.length >= WRAPS_AT && label !== 'cr' && label !== 'kind')
}

/** These need a number or a score after them, so that prose hardly ever starts like one. */
const UNMISTAKABLE: readonly LineLabel[] = ['cr', 'proficiency', 'initiative', 'speed', 'saves']
const XP_LINE = /^\(?(?:[\d,]+ XP|XP [\d,]+)\)?$/
const HAS_SENTENCE = /(?<!\bft|\bm)[.!?](?: |$|[A-Z])/

/** Collects the header's labelled lines. The rest are the lines of the abilities. */
export function headOf(
  lines: readonly TextLine[],
  blockText: string,
  notes: string[],
): { header: Header; rest: TextLine[] } {
  const header: Partial<Record<LineLabel, string>> = {}
  const rest: TextLine[] = []
  let last: LineLabel | undefined
  const firstBoundary = lines.findIndex(
    (line) => sectionOf(line) || labelOf(line.text)?.label === 'cr',
  )
  const challengeAt = lines[firstBoundary] && !sectionOf(lines[firstBoundary]) ? firstBoundary : -1
  const add = ({ label, value }: LabelledLine): void => {
    const known = header[label]
    const isPageNumber = /^\d+$/.test(value) && Number(value) > HIGHEST_SCORE
    if (label === 'scores') header.scores = `${known ?? ''} ${isPageNumber ? '' : value}`
    else if (!known || label === 'ignored') header[label] = value
    else if (known !== value)
      notes.push(`Two lines disagree: ${quoted(known)} is used, and ${quoted(value)} is not.`)
    last = label
  }
  for (const [at, line] of lines.entries()) {
    const { text } = line
    const labelled = line.title?.endsWith('.') ? [] : labelsOf(text)
    const label = labelled[0]?.label
    const extend = (before: LineLabel): void => {
      header[before] = joinWrapped(header[before] ?? '', text, blockText)
    }
    // Some layouts leave the table of scores at the end of the column.
    const isLateTable =
      label === 'scores' && (last === 'scores' || (!header.scores && TABLE_START.test(text)))
    // Others put the challenge rating last, or a trait in the middle of the header.
    const isLateLabel =
      !!label &&
      !header[label] &&
      !HAS_SENTENCE.test(text) &&
      /^[^a-z]/.test(text) &&
      (!!last || /[.!?)]$/.test(lines[at - 1]?.text ?? '')) &&
      (UNMISTAKABLE.includes(label) || (label !== 'scores' && (!!last || at < challengeAt)))
    const isLateXp = last === 'cr' && XP_LINE.test(text)
    // A label that we don't know may look like a title, but must not end the header.
    const isUnknownLabel =
      !label &&
      ((at < challengeAt && /^[^.:]{1,30}: .{0,30}[^.]$/.test(text)) ||
        (!HAS_SENTENCE.test(text) &&
          !!titleOf(line, text) &&
          lines
            .slice(at + 1, at + 3)
            .some((next) => !next.title?.endsWith('.') && labelOf(next.text))))
    const isProse =
      rest.length > 0
        ? !(isLateTable || isLateLabel || isLateXp)
        : !label &&
          !isUnknownLabel &&
          (sectionOf(line) ||
            titleOf(line, joinWrapped(text, lines[at + 1]?.text ?? '', blockText)))
    const isTable = label === 'scores' && last !== 'saves' && TABLE_START.test(text)
    if (isProse) {
      rest.push(line)
      last = undefined
    } else if (
      last &&
      isUnfinished(last, header[last] ?? '') &&
      (label ?? 'scores') === 'scores' &&
      !isTable
    )
      extend(last)
    else if (label) labelled.forEach(add)
    else if (last && !isUnknownLabel && mayContinue(last, lines[at - 1]?.text ?? '', text))
      extend(last)
    else if (header.cr && header.scores && text.length >= WRAPS_AT) rest.push(line)
    else notes.push(`The line ${quoted(text)} is not used.`)
  }
  return { header, rest }
}
