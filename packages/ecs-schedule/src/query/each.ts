import type { Store } from '../storage/store.ts'
import type { Entity } from '../world/entity.ts'
import { abort, enter, leave } from '../world/scope.ts'
import { createCursor, type Place } from './cursor.ts'
import type { Filter } from './filter.ts'
import type { Matches } from './matches.ts'

/** The traits with data that a query names directly, in its order. */
export function dataStores(filter: Filter): Store[] {
  return filter.all.filter((store) => !store.edges && store.definition.fields.length > 0)
}

/** The cursors of one `updateEach`, which the next one can reuse. */
export class Loop implements Place {
  entity: Entity | undefined = undefined
  private readonly stores: Store[]
  private readonly values: unknown[]
  private readonly hasObjects: boolean

  constructor(filter: Filter) {
    this.stores = dataStores(filter)
    this.values = this.stores.map((store) => createCursor(store, this))
    this.hasObjects = this.stores.some((store) => store.definition.create)
  }

  run(matches: Matches, visit: (values: never, entity: Entity) => void): void {
    const { core, filter } = matches
    const entities = matches.entities()
    const { clock } = core
    const mark = enter(core)
    try {
      for (let index = 0; index < entities.length; index++) {
        const entity = entities[index]
        if (core.clock !== clock && !filter.matches(entity)) continue
        this.entity = entity
        if (this.hasObjects) this.fetchObjects(entity)
        visit(this.values as never, entity)
      }
    } catch (error) {
      this.entity = undefined
      abort(core, mark, error)
    }
    this.entity = undefined
    leave(core, mark)
  }

  private fetchObjects(entity: Entity): void {
    for (const [index, store] of this.stores.entries()) {
      if (store.definition.create) this.values[index] = store.table.get(store.row(entity.slot))
    }
  }
}

/** Goes through the entities that matched at the start, skipping any that no longer do. */
export class Walk implements Iterator<Entity> {
  private readonly filter: Filter
  private readonly entities: readonly Entity[]
  private readonly clock: number
  private index = 0

  constructor(matches: Matches) {
    this.filter = matches.filter
    this.entities = matches.entities()
    this.clock = matches.core.clock
  }

  next(): IteratorResult<Entity> {
    const { entities, filter } = this
    let value: Entity | undefined
    while (value === undefined && this.index < entities.length) {
      const entity = entities[this.index++]
      if (filter.core.clock === this.clock || filter.matches(entity)) value = entity
    }
    return { value, done: value === undefined } as IteratorResult<Entity>
  }
}
