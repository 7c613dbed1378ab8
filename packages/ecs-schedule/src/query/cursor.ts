import type { Definition } from '../define/definition.ts'
import type { Store } from '../storage/store.ts'
import { requireRow, writeCell } from '../world/access.ts'
import type { Entity } from '../world/entity.ts'

/** Where a loop is. */
export interface Place {
  entity: Entity | undefined
}

interface Cursor {
  readonly $: { readonly store: Store; readonly place: Place }
}

function entityAt({ store, place }: Cursor['$']): Entity {
  if (place.entity !== undefined) return place.entity
  throw new Error(`A ${store.definition.name} cursor was kept after its updateEach: use get`)
}

function makeShape(definition: Definition): NonNullable<Definition['cursorShape']> {
  const accessors: PropertyDescriptorMap = {}
  for (const [index, { name }] of definition.fields.entries()) {
    accessors[name] = {
      enumerable: true,
      get(this: Cursor): unknown {
        const { store } = this.$
        return store.table.columns[index].get(requireRow(store, entityAt(this.$), undefined))
      },
      set(this: Cursor, value: unknown): void {
        const { store } = this.$
        writeCell(store, entityAt(this.$), undefined, store.table.columns[index], value)
      },
    }
  }
  return { prototype: {}, accessors }
}

/** An object whose fields read and write the trait of whichever entity a loop is at. */
export function createCursor(store: Store, place: Place): object {
  const { definition } = store
  // One prototype and one set of accessors for each trait keep users' loops monomorphic.
  definition.cursorShape ??= makeShape(definition)
  const { prototype, accessors } = definition.cursorShape
  return Object.create(prototype, { $: { value: { store, place } }, ...accessors })
}
