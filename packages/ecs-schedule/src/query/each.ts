import type { Store } from '../storage/store.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { abort, enter, leave } from '../world/scope.ts'
import { createCursor, type Place } from './cursor.ts'
import type { Filter } from './filter.ts'
import type { Matches } from './matches.ts'

/** The traits with data that a query names directly, in its order. */
export function dataStores(filter: Filter): Store[] {
  return filter.all.filter((store) => !store.edges && store.definition.fields.length > 0)
}

type Visit = (values: never, entity: Entity) => void

/** The cursors of one `updateEach`, which the next one can reuse. */
export class Loop implements Place {
  readonly core: Core
  entity: Entity | undefined = undefined
  id = 0
  validAt = -1
  private visit: Visit | undefined = undefined
  private readonly filter: Filter
  private readonly stores: Store[]
  private readonly values: unknown[]
  private readonly hasObjects: boolean

  constructor(filter: Filter) {
    this.core = filter.core
    this.filter = filter
    this.stores = dataStores(filter)
    this.values = this.stores.map((store) => createCursor(store, this))
    this.hasObjects = this.stores.some((store) => store.definition.create)
  }

  run(matches: Matches, visit: Visit): void {
    const mark = enter(this.core)
    try {
      this.visit = visit
      this.visitAll(matches.entities(), matches.ids())
    } catch (error) {
      this.park()
      abort(this.core, mark, error)
    }
    this.park()
    leave(this.core, mark)
  }

  /** With the ids at hand, a loop that never looks at its handles never has to fetch them. */
  private visitAll(entities: readonly Entity[], ids: readonly number[]): void {
    const { core, values, hasObjects } = this
    const startedAt = core.clock
    this.validate()
    for (let index = 0; index < ids.length; index++) {
      const entity = entities[index]
      if (core.clock !== startedAt && !this.stillMatches(entity)) continue
      this.entity = entity
      this.id = ids[index]
      if (hasObjects) this.fetchObjects()
      // `call` on a field keeps V8 from inlining the body here, where it could run out of room to
      // inline the body's cursor accessors too. That costs five times what the call does.
      this.visit?.call(undefined, values as never, entity)
    }
  }

  private stillMatches(entity: Entity): boolean {
    if (this.validAt !== this.core.clock) this.validate()
    return this.filter.matches(entity)
  }

  private validate(): void {
    this.validAt = this.stores.some((store) => store.pages) ? -1 : this.core.clock
  }

  private park(): void {
    this.visit = undefined
    this.entity = undefined
    if (this.hasObjects) this.fetchObjects()
    this.validAt = -1
  }

  /** Between loops there is no entity, and so nothing is held on to. */
  private fetchObjects(): void {
    for (const [index, store] of this.stores.entries()) {
      if (store.definition.create)
        this.values[index] = this.entity && store.table.get(store.row(this.id))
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
