import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { asName, itemsIn } from '../names.ts'
import type { Field } from './columns.ts'

export interface TableCell {
  readonly field: Field
  readonly heading: string
  readonly text: string
}

export const YES = /^(?:y|yes|true|1|x|[✓✔☑]|(?:\+[1-3] )?shield(?:,? \+[1-3])?|\+?2)$/i
export const NO = /^(?:n|no|false|0|none|[✗✘☐])$/i
const WHOLE = /^([+-]? ?\d+)(?:[.,]0{1,2})?$/

export function unclear({ heading, text }: TableCell, fix: string): never {
  return throwInputError('', `${quoted(text)} under ${quoted(heading)} is unclear. ${fix}`)
}

/** `part` is the piece of the cell that should be the number. */
export function wholeIn(cell: TableCell, example: string, part = cell.text): number {
  const digits = WHOLE.exec(part.replace(/[−–]/, '-').trim())?.[1]
  return digits ? Number(digits.replace(' ', '')) : unclear(cell, `Write it as in ${example}.`)
}

/** "16 (+3)" as "16" and "+3". */
export function withAside(text: string): [main: string, aside?: string] {
  const [, main = text, aside] = /^([^(]*)\((.*)\)$/.exec(text) ?? []
  return [main.trim(), aside]
}

export function scoreIn(cell: TableCell): number {
  const example = '"16" or "16 (+3)"'
  const isSigned = (part: string): boolean => /^[-+−–]/.test(part)
  const parts = withAside(cell.text.replace(/^(\d+) ?\/? ?([-+−–]\d+)$/, '$1 ($2)'))
  const [main = '', aside] = isSigned(parts[0]) ? parts.toReversed() : parts
  if (main === '' || isSigned(main))
    unclear(cell, `Give the score and not only its modifier, as in ${example}.`)
  const score = wholeIn(cell, example, main)
  if (aside !== undefined && wholeIn(cell, example, aside) !== modifierOf(score))
    unclear(cell, `A score of ${score} has another modifier. Correct one, or give the score alone.`)
  return score
}

export function initiativeIn(cell: TableCell): number {
  const bonus = wholeIn(cell, '"+2"')
  if (bonus > 12 && !cell.text.startsWith('+'))
    unclear(
      cell,
      `If it is a roll, give the bonus in its place. If it is the bonus, write "+${bonus}".`,
    )
  return bonus
}

export function hitPointsIn(cell: TableCell): [most: number, left?: number] {
  const example = '"44", or "31/44" for a hero who is hurt'
  const [main, aside = 'd'] = withAside(cell.text.replace(/ ?hp$/i, ''))
  const [first = 0, second, ...more] = main
    .split(/\/| of /)
    .map((part) => wholeIn(cell, example, part))
  if (more.length > 0 || !aside.includes('d') || first > (second ?? first))
    unclear(cell, `Write it as in ${example}.`)
  return second === undefined ? [first] : [second, first]
}

/** One hero's cells that hold something. */
export class Cells {
  readonly remarks: string[] = []
  private readonly all: readonly TableCell[]

  constructor(all: readonly TableCell[]) {
    this.all = all
  }

  /** Undefined if the field is blank. */
  read<Value>(field: Field, reader: (cell: TableCell) => Value): Value | undefined {
    const [cell, ...others] = this.all.filter((one) => one.field === field)
    const rival = others.find(({ text }) => text !== cell?.text)
    if (cell && rival)
      unclear(rival, `There is also ${quoted(cell.text)} under ${quoted(cell.heading)}. Keep one.`)
    return cell && reader({ ...cell, text: cell.text.replace(/\s+/g, ' ') })
  }

  name(field: Field): string | undefined {
    return this.read(field, ({ text }) => asName(text))
  }

  list(field: Field): string[] | undefined {
    const texts = this.all.flatMap((cell) => (cell.field === field ? cell.text : []))
    const text = texts
      .join('\n')
      .replace(/crossbow, (light|heavy|hand)(?= *(?:$|[,;\n+]))/gi, '$1 crossbow')
      .replace(/, (?=\+\d *(?:$|[,;\n]))/g, ' ')
    return texts.length > 0
      ? itemsIn(field === 'weapons' ? text.replace(/ (?:and|&) |\//gi, ',') : text)
      : undefined
  }
}
