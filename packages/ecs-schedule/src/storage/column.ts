import type { Field } from '../define/fields.ts'

/** Rows come in blocks, so that a small world never has to grow its columns. */
export const BLOCK = 16

// The half makes V8 store this array, and every copy of it, as doubles.
const NO_NUMBERS: number[] = [...Array(BLOCK)].map(() => 0.5)
const NO_VALUES: unknown[] = [...Array(BLOCK)].map(() => null)

/**
 * One field of a trait, for every row.
 *
 * Cells are plain arrays: V8 keeps an array of doubles unboxed and loops over it as fast as over
 * a Float64Array, at a fortieth of the cost to create. That lasts only while no line of code
 * touches both arrays of doubles and other arrays, which is why each kind has a field of its own.
 */
export class Column {
  readonly name: string
  readonly initial: unknown
  readonly numeric: boolean
  /** Only the array of the column's kind is its own, and only that one is ever written to. */
  readonly numbers: number[]
  readonly values: unknown[]

  constructor({ name, initial, numeric }: Field, original?: Column) {
    this.name = name
    this.initial = initial
    this.numeric = numeric
    this.numbers = this.numeric ? (original?.numbers ?? NO_NUMBERS).slice() : NO_NUMBERS
    this.values = this.numeric ? NO_VALUES : (original?.values ?? NO_VALUES).slice()
  }

  get(row: number): unknown {
    return this.numeric ? this.numbers[row] : this.values[row]
  }

  put(row: number, value: unknown): void {
    if (this.numeric) this.numbers[row] = value as number
    else this.values[row] = value
  }

  /** Writes a cell, and tells whether that changed it. */
  swap(row: number, value: unknown): boolean {
    if (this.numeric ? Object.is(this.numbers[row], value) : Object.is(this.values[row], value)) {
      return false
    }
    this.put(row, value)
    return true
  }

  grow(size: number): void {
    const { numbers, values } = this
    if (this.numeric) while (numbers.length < size) numbers.push(0)
    else while (values.length < size) values.push(null)
  }

  /** Lets go of the cells, and of all that they refer to. */
  shrink(): void {
    ;(this.numeric ? this.numbers : this.values).length = BLOCK
    if (!this.numeric) this.values.fill(null)
  }

  slice(start?: number, end?: number): unknown[] {
    return this.numeric ? this.numbers.slice(start, end) : this.values.slice(start, end)
  }

  /** The cells of some rows, in an array of the kind that `slice` makes. */
  gather(rows: readonly number[]): unknown[] {
    if (!this.numeric) return rows.map((row) => (row < 0 ? null : this.values[row]))
    const cells = NO_NUMBERS.slice(0, 1)
    for (let at = 0; at < rows.length; at++) cells[at] = rows[at] < 0 ? 0 : this.numbers[rows[at]]
    return cells
  }

  /** Whether the rows from `start` on hold these cells. */
  holds(start: number, cells: readonly unknown[]): boolean {
    const { numbers, values } = this
    const { length } = cells
    if (this.numeric) {
      for (let at = 0; at < length; at++)
        if (!Object.is(numbers[start + at], cells[at])) return false
    } else {
      for (let at = 0; at < length; at++)
        if (!Object.is(values[start + at], cells[at])) return false
    }
    return true
  }

  load(start: number, cells: readonly unknown[]): void {
    const { numbers, values } = this
    const { length } = cells
    if (this.numeric) for (let at = 0; at < length; at++) numbers[start + at] = cells[at] as number
    else for (let at = 0; at < length; at++) values[start + at] = cells[at]
  }
}
