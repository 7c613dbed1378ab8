import type { Field } from '../define/definition.ts'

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

  constructor({ name, initial }: Field) {
    this.name = name
    this.initial = initial
    this.numeric = typeof initial === 'number'
    this.numbers = this.numeric ? NO_NUMBERS.slice() : NO_NUMBERS
    this.values = this.numeric ? NO_VALUES : NO_VALUES.slice()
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

  /** Lets go of all that the cells refer to and, with `shrink`, of the cells too. */
  clear(shrink: boolean): void {
    if (shrink) (this.numeric ? this.numbers : this.values).length = BLOCK
    if (!this.numeric) this.values.fill(null)
  }

  save(size?: number): unknown[] {
    return this.numeric ? this.numbers.slice(0, size) : this.values.slice(0, size)
  }

  load(cells: unknown[]): void {
    const { numbers, values } = this
    if (this.numeric) {
      if (numbers.length < cells.length) this.grow(cells.length)
      for (let row = 0; row < cells.length; row++) numbers[row] = cells[row] as number
    } else {
      this.grow(cells.length)
      for (let row = 0; row < values.length; row++)
        values[row] = row < cells.length ? cells[row] : null
    }
  }
}
