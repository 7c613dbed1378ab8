import { keepingUndefined } from '../storage/table.ts'
import { seal, thaw } from '../storage/values.ts'
import type { Entity, Readable } from './entity.ts'

type Data = Record<string, unknown>

/** `change` may itself change the world, so its draft must not undo what happened meanwhile. */
export function update(entity: Entity, item: Readable, change: (draft: never) => unknown): void {
  const { name, create, external } = item.definition
  if (external) throw new TypeError(`${name} is external, and can't be copied: use set`)
  const before = entity.getOrThrow(item) as Data
  const draft = thaw(before) as Data
  change(draft as never)
  if (create) {
    if (entity.getOrThrow(item) !== before)
      throw new Error(`${name} of ${entity} was set during its own update`)
    entity.set(item, draft as never)
    return
  }
  const changed: Data = {}
  for (const field in { ...before, ...draft }) {
    const value = seal(name, draft[field], before[field], entity.core)
    if (!Object.is(value, before[field])) changed[field] = value
  }
  entity.set(item, keepingUndefined(changed) as never)
}
