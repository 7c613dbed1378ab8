import type { Field } from '../define/definition.ts'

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
  numbers: number[]
  values: unknown[]

  constructor({ name, initial }: Field) {
    this.name = name
    this.initial = initial
    this.numeric = typeof initial === 'number'
    // Row 0 starts both arrays off as the right kind.
    this.numbers = [0.5]
    this.values = [null]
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

  save(): unknown[] {
    return this.numeric ? this.numbers.slice() : this.values.slice()
  }

  load(cells: unknown[]): void {
    const { numbers } = this
    if (!this.numeric) {
      this.values = cells.slice()
    } else if (numbers.length < cells.length) {
      this.numbers = cells.slice() as number[]
    } else {
      for (let row = 0; row < cells.length; row++) numbers[row] = cells[row] as number
    }
  }
}
