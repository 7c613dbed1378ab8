import type { Target } from '../define/definition.ts'
import type { Column } from '../storage/column.ts'
import type { Store } from '../storage/store.ts'
import { reportChange, requireRow } from './access.ts'
import type { Entity } from './entity.ts'

/** One field of one trait in one world, found once for loops that can't afford to look it up. */
export class FieldAccess<Value = unknown> {
  private readonly store: Store
  private readonly column: Column

  /** @internal */
  constructor(store: Store, column: Column) {
    this.store = store
    this.column = column
  }

  /** As `entity.read` or, without an entity, `world.read`. */
  read(entity: Entity = this.store.core.root): Value {
    return readField(this.store, this.column, entity) as Value
  }

  /** As `entity.write`. */
  write(entity: Entity, value: Value): void {
    writeField(this.store, this.column, entity, value)
  }

  /** As `world.write`. */
  writeWorld(value: Value): void {
    writeField(this.store, this.column, this.store.core.root, value)
  }

  /**
   * The field's cells by entity id, to read with no check at all. The array stays current for as
   * long as the world lives. The cell of an entity that lacks the trait means nothing.
   */
  cells(): readonly Value[] {
    const { store, column } = this
    store.indexById()
    return (column.numeric ? column.numbers : column.values) as Value[]
  }

  /** Writes one of a number field's `cells()`. Snapshots and observers learn of it, but nothing checks that the entity has the trait. */
  writeCell(this: FieldAccess<number>, entity: Entity, value: number): void {
    const { store, column } = this
    if (store.quiet && column.numeric && store.pages === undefined && entity.slot >= 0)
      column.numbers[entity.slot] = value
    else writeField(store, column, entity, value)
  }
}

export function readField(store: Store, column: Column, entity: Entity): unknown {
  if (!store.isAtId(entity)) return readCell(store, entity, undefined, column)
  return column.numeric ? column.numbers[entity.slot] : column.values[entity.slot]
}

export function writeField(store: Store, column: Column, entity: Entity, value: unknown): void {
  if (typeof value !== 'number' || !column.numeric || !store.isAtId(entity)) {
    writeCell(store, entity, undefined, column, value)
  } else if (store.quiet) {
    column.numbers[entity.slot] = value
  } else if (column.swap(entity.slot, value)) {
    reportChange(store, entity, undefined)
  }
}

export function readCell(
  store: Store,
  entity: Entity,
  target: Target | undefined,
  column: Column,
): unknown {
  return column.get(requireRow(store, store.core.admit(entity), target))
}

export function writeCell(
  store: Store,
  entity: Entity,
  target: Target | undefined,
  column: Column,
  given: unknown,
): void {
  const row = requireRow(store, store.core.admit(entity), target)
  if (column.swap(row, store.table.accept(entity, column, row, given)))
    reportChange(store, entity, target)
}
