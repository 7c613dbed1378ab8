import type { Definition } from '../define/definition.ts'
import type { Store } from '../storage/store.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { readCell, writeCell } from '../world/field.ts'

/** Where a loop is. */
export interface Place {
  readonly core: Core
  readonly entity: Entity | undefined
  readonly id: number
  /** For as long as the world's clock says this, the entity's data is in row `id` of each store. */
  readonly validAt: number
}

interface Cursor {
  readonly $place: Place
  readonly $store: Store
  readonly $numbers: readonly number[][]
}

function entityOf({ $place, $store }: Cursor): Entity {
  if ($place.entity) return $place.entity
  throw new Error(`A ${$store.definition.name} cursor was kept after its updateEach`)
}

function read(cursor: Cursor, index: number): unknown {
  return readCell(cursor.$store, entityOf(cursor), undefined, cursor.$store.table.columns[index])
}

function write(cursor: Cursor, index: number, value: unknown): void {
  writeCell(cursor.$store, entityOf(cursor), undefined, cursor.$store.table.columns[index], value)
}

function accessorOf(index: number): PropertyDescriptor {
  return {
    get(this: Cursor): unknown {
      return read(this, index)
    },
    set(this: Cursor, value: unknown): void {
      write(this, index, value)
    },
  }
}

// These two are kept short enough for V8 to inline a loop body's worth of them.
function numberAccessorOf(index: number): PropertyDescriptor {
  return {
    get(this: Cursor): unknown {
      const place = this.$place
      return place.validAt === place.core.clock ? this.$numbers[index][place.id] : read(this, index)
    },
    set(this: Cursor, value: unknown): void {
      const place = this.$place
      if (typeof value === 'number' && place.validAt === place.core.clock && this.$store.quiet) {
        this.$numbers[index][place.id] = value
      } else {
        write(this, index, value)
      }
    },
  }
}

function makeShape({ fields }: Definition): NonNullable<Definition['cursorShape']> {
  const accessors = fields.map(({ name, initial }, index) => [
    name,
    { enumerable: true, ...(typeof initial === 'number' ? numberAccessorOf : accessorOf)(index) },
  ])
  return { prototype: {}, accessors: Object.fromEntries(accessors) }
}

/** An object whose fields read and write the trait of whichever entity a loop is at. */
export function createCursor(store: Store, place: Place): object {
  const { definition, table } = store
  // One prototype and one set of accessors for each trait keep users' loops monomorphic.
  definition.cursorShape ??= makeShape(definition)
  const { prototype, accessors } = definition.cursorShape
  return Object.create(prototype, {
    $place: { value: place },
    $store: { value: store },
    $numbers: { value: table.columns.map((column) => column.numbers) },
    ...accessors,
  })
}
