import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { asName, itemsIn } from '../names.ts'
import type { Field } from './columns.ts'

export interface TableCell {
  readonly field: Field
  readonly heading: string
  readonly text: string
}

export const YES = /^(?:y|yes|true|1|x|[✓✔☑]|\+?2)$/i
export const NO = /^(?:n|no|false|0|none|[✗✘☐])$/i
const INTEGER = /^([+-]? ?\d+)(?:[.,]0{1,2})?$/

export function throwUnclear({ heading, text }: TableCell, fix: string): never {
  return throwInputError('', `${quoted(text)} under ${quoted(heading)} is unclear. ${fix}`)
}

/** `part` is the piece of the cell that should be the number. */
export function integerIn(cell: TableCell, example: string, part = cell.text): number {
  const digits = INTEGER.exec(part.replace(/[−–]/, '-').trim())?.[1]
  return digits ? Number(digits.replace(' ', '')) : throwUnclear(cell, `Write it as in ${example}.`)
}

/** "16 (+3)" as "16" and "+3". */
export function splitParentheses(text: string): [main: string, inParentheses?: string] {
  const [, main = text, inParentheses] = /^([^(]*)\((.*)\)$/.exec(text) ?? []
  return [main.trim(), inParentheses]
}

export function scoreIn(cell: TableCell): number {
  const example = '"16" or "16 (+3)"'
  const isSigned = (part: string): boolean => /^[-+−–]/.test(part)
  const parts = splitParentheses(cell.text.replace(/^(\d+) ?\/? ?([-+−–]\d+)$/, '$1 ($2)'))
  const [main = '', inParentheses] = isSigned(parts[0]) ? parts.toReversed() : parts
  if (main === '' || isSigned(main))
    throwUnclear(cell, `Give the score and not only its modifier, as in ${example}.`)
  const score = integerIn(cell, example, main)
  if (inParentheses !== undefined && integerIn(cell, example, inParentheses) !== modifierOf(score))
    throwUnclear(
      cell,
      `A score of ${score} has another modifier. Correct one, or give the score alone.`,
    )
  return score
}

export function initiativeIn(cell: TableCell): number {
  const bonus = integerIn(cell, '"+2"')
  if (bonus > 12 && !cell.text.startsWith('+'))
    throwUnclear(
      cell,
      `If it is a roll, give the bonus in its place. If it is the bonus, write "+${bonus}".`,
    )
  return bonus
}

export function hitPointsIn(cell: TableCell): [most: number, left?: number] {
  const example = '"44", or "31/44" for a hero who is hurt'
  const [main, inParentheses = 'd'] = splitParentheses(cell.text.replace(/ ?hp$/i, ''))
  const [first = 0, second, ...more] = main
    .split(/\/| of /)
    .map((part) => integerIn(cell, example, part))
  if (more.length > 0 || !inParentheses.includes('d') || first > (second ?? first))
    throwUnclear(cell, `Write it as in ${example}.`)
  return second === undefined ? [first] : [second, first]
}

/** One hero's cells that are not blank. */
export class Cells {
  readonly remarks: string[] = []
  private readonly all: readonly TableCell[]

  constructor(all: readonly TableCell[]) {
    this.all = all
  }

  /** Undefined if the field is blank. */
  read<Value>(field: Field, reader: (cell: TableCell) => Value): Value | undefined {
    const [cell, ...others] = this.all.filter((one) => one.field === field)
    const conflicting = others.find(({ text }) => text !== cell?.text)
    if (cell && conflicting)
      throwUnclear(
        conflicting,
        `There is also ${quoted(cell.text)} under ${quoted(cell.heading)}. Keep one.`,
      )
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
