import type { Store } from '../storage/store.ts'
import type { Entity } from '../world/entity.ts'
import { abort, enter, leave } from '../world/scope.ts'
import { cursorAt } from './cursor.ts'
import type { Filter } from './filter.ts'
import type { Matches } from './matches.ts'
import { valueFrom } from './values.ts'

type Visit = (values: never, entity: Entity) => void

function readRow(store: Store, row: number, entity: Entity, target: Entity | undefined): unknown {
  return store.definition.create ? store.table.get(row) : cursorAt(store, row, entity, target)
}

function cursorOf(store: Store, entity: Entity): object {
  return cursorAt(store, store.row(entity.slot), entity, undefined)
}

/** A new list each time, since the caller may keep it. V8 makes a literal fastest. */
function valuesOf({ records, sources }: Filter, entity: Entity): unknown[] {
  if (records?.length === 1) return [cursorOf(records[0], entity)]
  if (records?.length === 2) return [cursorOf(records[0], entity), cursorOf(records[1], entity)]
  const values = new Array(sources.length)
  for (let at = 0; at < sources.length; at++) {
    values[at] = records ? cursorOf(records[at], entity) : valueFrom(sources[at], entity, readRow)
  }
  return values
}

function visitAll(filter: Filter, entities: readonly Entity[], visit: Visit): void {
  const { core } = filter
  const startedAt = core.clock
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index]
    if (core.clock !== startedAt && !filter.matches(entity)) continue
    // `call` keeps V8 from inlining the body here, where it could run out of room to inline the
    // body's cursor accessors too. That costs five times what the call does.
    visit.call(undefined, valuesOf(filter, entity) as never, entity)
  }
}

export function updateEach(matches: Matches, visit: Visit): void {
  const { core, filter } = matches
  const mark = enter(core)
  try {
    visitAll(filter, matches.entities(), visit)
  } catch (error) {
    abort(core, mark, error)
  }
  leave(core, mark)
}
