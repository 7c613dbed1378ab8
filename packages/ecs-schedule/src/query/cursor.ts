import type { Definition } from '../define/definition.ts'
import type { Store } from '../storage/store.ts'
import { requireRow } from '../world/access.ts'
import type { Entity } from '../world/entity.ts'
import { readCell, writeCell } from '../world/field.ts'

export interface CursorShape {
  readonly kind: typeof Cursor
  readonly accessors: PropertyDescriptorMap
}

/**
 * An object whose fields read and write one entity's trait or pair, for as long as it is kept. The
 * fields are its own, so that it spreads like a record. That makes it slow to create, so a store
 * keeps its cursors for the next loop.
 */
export class Cursor {
  readonly #store: Store
  readonly #entity: Entity
  readonly #target: Entity | undefined
  #row = 0
  /** For as long as this is the store's version, the data is in that row. */
  #version = -1

  constructor(store: Store, entity: Entity, target: Entity | undefined) {
    this.#store = store
    this.#entity = entity
    this.#target = target
  }

  static at(store: Store, row: number, entity: Entity, target: Entity | undefined): Cursor {
    const { cursors } = store
    let cursor = row < cursors.length ? cursors[row] : undefined
    if (cursor === undefined || cursor.#entity !== entity || cursor.#target !== target) {
      cursor = Cursor.create(store, row, entity, target)
    }
    cursor.#row = row
    cursor.#version = store.version
    return cursor
  }

  private static create(store: Store, row: number, entity: Entity, target?: Entity): Cursor {
    const { definition, cursors } = store
    definition.cursorShape ??= Cursor.shapeOf(definition)
    const { kind, accessors } = definition.cursorShape
    while (cursors.length < row) cursors.push(undefined)
    cursors[row] = Object.defineProperties(new kind(store, entity, target), accessors)
    return cursors[row]
  }

  /** One class and one set of accessors for each trait keep users' loops monomorphic. */
  private static shapeOf({ fields }: Definition): CursorShape {
    const accessors = fields.map(({ name, numeric }, index) => [
      name,
      { enumerable: true, ...(numeric ? Cursor.numberAccessor(index) : Cursor.accessor(index)) },
    ])
    const kind = Object.defineProperty(class extends Cursor {}, 'name', { value: 'cursor' })
    return { kind, accessors: Object.fromEntries(accessors) }
  }

  private static accessor(index: number): PropertyDescriptor {
    return {
      get(this: Cursor): unknown {
        return readCell(this.#store, this.#entity, this.#target, this.#store.table.columns[index])
      },
      set(this: Cursor, value: unknown): void {
        Cursor.write(this, index, value)
      },
    }
  }

  // These two are kept short enough for V8 to inline a loop body's worth of them.
  private static numberAccessor(index: number): PropertyDescriptor {
    return {
      get(this: Cursor): unknown {
        const store = this.#store
        const row = this.#version === store.version ? this.#row : Cursor.findRow(this)
        return store.table.columns[index].numbers[row]
      },
      set(this: Cursor, value: unknown): void {
        const store = this.#store
        if (typeof value === 'number' && this.#version === store.version && store.quiet) {
          store.table.columns[index].numbers[this.#row] = value
        } else {
          Cursor.write(this, index, value)
        }
      },
    }
  }

  private static findRow(cursor: Cursor): number {
    return requireRow(cursor.#store, cursor.#entity, cursor.#target)
  }

  private static write(cursor: Cursor, index: number, value: unknown): void {
    const store = cursor.#store
    writeCell(store, cursor.#entity, cursor.#target, store.table.columns[index], value)
  }
}
