import type { Definition } from '../define/definition.ts'
import type { Entity } from '../world/entity.ts'
import { BLOCK, Column } from './column.ts'
import { seal } from './seal.ts'
import { describe, mapValues } from './values.ts'

type Data = Record<string, unknown>

const REALLY_UNDEFINED = Symbol()

/** In data that a user gives, undefined means left out. In a record passed through here, it doesn't. */
export function keepingUndefined(record: object): Data {
  return mapValues(record as Data, (value) => (value === undefined ? REALLY_UNDEFINED : value))
}

/** The data of one trait or relation, by row. `entity` parameters name the owner of the row. */
export class Table {
  readonly definition: Definition
  readonly columns: Column[]
  /** Every column has at least this many rows. */
  size: number
  /** Whether any column holds something other than numbers. */
  readonly holdsReferences: boolean
  readonly hasColumns: boolean

  constructor(definition: Definition, original?: Table) {
    this.definition = definition
    this.columns = definition.fields.map((field, at) => new Column(field, original?.columns[at]))
    this.size = original?.size ?? BLOCK
    this.hasColumns = this.columns.length > 0
    this.holdsReferences = this.columns.some((column) => !column.numeric)
  }

  grow(size: number): void {
    if (size <= this.size) return
    this.size = size
    for (const column of this.columns) column.grow(size)
  }

  column(name: string): Column {
    const { columns } = this
    for (let index = 0; index < columns.length; index++) {
      if (columns[index].name === name) return columns[index]
    }
    return this.refuse(name)
  }

  private refuse(name: string): never {
    throw new TypeError(`${this.definition.name} has no field "${name}"`)
  }

  /** Returns what the column would store for `value`, or throws if it can't hold it. */
  accept(entity: Entity, column: Column, row: number, value: unknown): unknown {
    if (column.numeric ? typeof value === 'number' : typeof value !== 'object') return value
    return this.acceptUnusual(entity, column, row, value)
  }

  private acceptUnusual(entity: Entity, column: Column, row: number, value: unknown): unknown {
    const { name, external } = this.definition
    if (column.numeric) {
      throw new TypeError(
        `${name}.${column.name} of ${entity} must be a number, not ${describe(value)}`,
      )
    }
    return external ? value : seal(this.definition, value, column.values[row], entity.core)
  }

  fillDefaults(row: number): void {
    const { columns } = this
    for (let index = 0; index < columns.length; index++) {
      columns[index].put(row, columns[index].initial)
    }
  }

  /** Gives a row that is not yet in use its first data. */
  fill(entity: Entity, row: number, data: unknown): void {
    this.fillDefaults(row)
    const { create } = this.definition
    if (create !== undefined) this.patch(entity, row, data ?? create())
    else if (data !== undefined) this.assign(entity, row, data, true)
  }

  /** Writes all of `data` or none of it, and tells whether the row changed. */
  patch(entity: Entity, row: number, data: unknown): boolean {
    const { columns } = this
    if (this.definition.create !== undefined) {
      if (data === undefined && !this.definition.external) {
        throw new TypeError(`${this.definition.name} of ${entity} can't be undefined`)
      }
      // An external value may have been changed in place, which only the caller knows.
      return (
        columns[0].swap(row, this.accept(entity, columns[0], row, data)) || this.definition.external
      )
    }
    this.assign(entity, row, data, false)
    return this.assign(entity, row, data, true)
  }

  /** With `commit` false this only checks the data. */
  private assign(entity: Entity, row: number, data: unknown, commit: boolean): boolean {
    if (typeof data !== 'object') {
      throw new TypeError(`${this.definition.name} of ${entity} takes an object of fields`)
    }
    let changed = false
    for (const name in data) {
      const given = (data as Data)[name]
      const column = this.column(name)
      if (given === undefined && column.initial !== undefined) continue
      const value =
        typeof given === 'number'
          ? given
          : this.accept(entity, column, row, given === REALLY_UNDEFINED ? undefined : given)
      if (commit && column.swap(row, value)) changed = true
    }
    return changed
  }

  /** Lets go of whatever the row refers to. */
  release(row: number): void {
    const { columns } = this
    for (let index = 0; index < columns.length; index++) {
      if (!columns[index].numeric) columns[index].values[row] = null
    }
  }

  get(row: number): unknown {
    if (this.definition.create !== undefined) return this.columns[0].values[row]
    const record: Data = {}
    for (const column of this.columns) record[column.name] = column.get(row)
    return Object.freeze(record)
  }
}
