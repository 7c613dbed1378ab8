import type { Item } from '../define/definition.ts'
import { isPlain } from '../storage/values.ts'
import { itemsOf } from '../world/access.ts'
import { Entity } from '../world/entity.ts'

const MAX_MEMBERS = 8
const MAX_DEPTH = 4

/** The first text in a trait called Name, if the entity has one, with its id. */
export function labelOf(entity: Entity): string {
  if (entity.slot === 0) return 'World traits'
  if (!entity.isAlive()) return `#${entity.id()} (dead)`
  const store = entity.core.stores.find(({ definition }) => /^name$/i.test(definition.name))
  const data =
    store?.has(entity.slot) && !store.edges ? store.table.get(store.row(entity.slot)) : {}
  const name = Object.values(data ?? {}).find((value) => typeof value === 'string')
  return `#${entity.id()} ${name ?? ''}`.trim()
}

/** A short text for any value. Long lists and deep nesting are cut off. */
export function show(value: unknown, depth = 0): string {
  if (value instanceof Entity) return labelOf(value)
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value !== 'object' || value === null)
    return typeof value === 'function' ? 'function' : String(value)
  if (depth === MAX_DEPTH) return '…'
  if (isPlain(value)) {
    return `{ ${Object.entries(value)
      .map(([key, member]) => `${key}: ${show(member, depth + 1)}`)
      .join(', ')} }`
  }
  if (!(Array.isArray(value) || value instanceof Map || value instanceof Set))
    return value.constructor.name
  const members = [...value]
  const shown = members.slice(0, MAX_MEMBERS).map((member) => show(member, depth + 1))
  if (members.length > MAX_MEMBERS) shown.push(`${members.length - MAX_MEMBERS} more`)
  return `[${shown.join(', ')}]`
}

export function titleOf({ definition, target }: Item): string {
  return target ? `${definition.name} → ${labelOf(target as Entity)}` : definition.name
}

export function kindsOf(entity: Entity): string {
  return [...new Set(itemsOf(entity).map(({ definition }) => definition.name))].join(' ')
}
