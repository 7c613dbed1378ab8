import type { Definition } from '../define/definition.ts'
import type { Column } from '../storage/column.ts'
import type { Store } from '../storage/store.ts'
import { requireRow } from '../world/access.ts'
import type { Entity } from '../world/entity.ts'
import { writeCell } from '../world/field.ts'

/** One prototype and one set of accessors for each trait keep users' loops monomorphic. */
export interface CursorShape {
  readonly prototype: object
  readonly accessors: readonly PropertyDescriptor[]
}

interface Cursor {
  readonly $at: CursorRow
}

/** Where one entity's trait or pair is, with the cursor whose fields read and write it. */
export class CursorRow {
  readonly store: Store
  readonly columns: readonly Column[]
  readonly entity: Entity
  readonly target: Entity | undefined
  readonly cursor: object
  row = 0
  /** For as long as this is the store's version, the data is in that row. */
  version = -1

  constructor(store: Store, entity: Entity, target: Entity | undefined) {
    this.store = store
    this.columns = store.table.columns
    this.entity = entity
    this.target = target
    this.cursor = createCursor(store.definition, this)
  }

  findRow(): number {
    return requireRow(this.store, this.entity, this.target)
  }

  write(index: number, value: unknown): void {
    writeCell(this.store, this.entity, this.target, this.columns[index], value)
  }
}

function accessorOf(index: number): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: Cursor): unknown {
      return this.$at.columns[index].get(this.$at.findRow())
    },
    set(this: Cursor, value: unknown): void {
      this.$at.write(index, value)
    },
  }
}

// These two are kept short enough for V8 to inline a loop body's worth of them.
function numberAccessorOf(index: number): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: Cursor): unknown {
      const at = this.$at
      return at.columns[index].numbers[at.version === at.store.version ? at.row : at.findRow()]
    },
    set(this: Cursor, value: unknown): void {
      const at = this.$at
      if (typeof value === 'number' && at.version === at.store.version && at.store.quiet) {
        at.columns[index].numbers[at.row] = value
      } else {
        at.write(index, value)
      }
    },
  }
}

/** Its fields are its own, so that it spreads like a record. That makes it slow to create. */
function createCursor(definition: Definition, at: CursorRow): object {
  const { fields } = definition
  definition.cursorShape ??= {
    prototype: {},
    accessors: fields.map(({ numeric }, index) => (numeric ? numberAccessorOf : accessorOf)(index)),
  }
  const { prototype, accessors } = definition.cursorShape
  const cursor = Object.defineProperty(Object.create(prototype), '$at', { value: at })
  for (let at = 0; at < fields.length; at++) {
    Object.defineProperty(cursor, fields[at].name, accessors[at])
  }
  return cursor
}

function addCursorRow(
  store: Store,
  row: number,
  entity: Entity,
  target: Entity | undefined,
): CursorRow {
  const { cursorRows } = store
  while (cursorRows.length < row) cursorRows.push(undefined)
  cursorRows[row] = new CursorRow(store, entity, target)
  return cursorRows[row]
}

/** A cursor stays with its entity, so a store keeps one for each row that a loop has visited. */
export function cursorAt(
  store: Store,
  row: number,
  entity: Entity,
  target: Entity | undefined,
): object {
  const { cursorRows } = store
  let at = row < cursorRows.length ? cursorRows[row] : undefined
  if (at === undefined || at.entity !== entity || at.target !== target) {
    at = addCursorRow(store, row, entity, target)
  }
  at.row = row
  at.version = store.version
  return at.cursor
}
