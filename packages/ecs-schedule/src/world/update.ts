import { editCopy } from '../storage/draft.ts'
import { seal } from '../storage/seal.ts'
import { keepingUndefined } from '../storage/table.ts'
import type { Plain } from '../storage/values.ts'
import type { Entity, Readable } from './entity.ts'

/** `change` may itself change the world, so its draft must not undo what happened meanwhile. */
export function update(entity: Entity, item: Readable, change: (draft: never) => unknown): void {
  const { definition } = entity.core.storeOf(item)
  const { name, create: factory, external } = definition
  if (external) throw new TypeError(`${name} is external, and can't be copied: use set`)
  const before = entity.getOrThrow(item) as Plain
  const draft = editCopy(definition, before, change) as Plain
  if (factory) {
    if (entity.getOrThrow(item) !== before)
      throw new Error(`${name} of ${entity} was set during its own update`)
    entity.set(item, draft as never)
    return
  }
  const changed: Plain = {}
  for (const field in { ...before, ...draft }) {
    const value = seal(definition, draft[field], before[field], entity.core)
    if (!Object.is(value, before[field])) changed[field] = value
  }
  entity.set(item, keepingUndefined(changed) as never)
}
