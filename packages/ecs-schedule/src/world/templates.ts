import type { Item } from '../define/definition.ts'
import { Template } from '../define/template.ts'
import { TARGET } from '../storage/edges.ts'
import { type HandleMap, seal } from '../storage/seal.ts'
import { keepingUndefined } from '../storage/table.ts'
import { itemsOf, neighbours } from './access.ts'
import { addAll } from './add.ts'
import type { Core } from './core.ts'
import type { Entity } from './entity.ts'
import { putLast, withDependents } from './hierarchy.ts'
import { spawnGroup } from './spawn.ts'

function copyItem(item: Item, copies: HandleMap): Item {
  const { definition, target } = item
  if (definition.external) return { ...item, data: definition.copy?.(item.data as never) }
  const data = seal(definition, item.data, undefined, copies)
  return {
    definition,
    target: target && copies.admit(target as Entity),
    data: definition.create ? data : keepingUndefined(data as object),
  }
}

/** The copies were added one by one, which may not be the order of each target's sources. */
function copyOrders(target: Entity, copyOf: ReadonlyMap<Entity, Entity>): void {
  for (const store of target.core.relations) {
    const sources = neighbours(store, target, TARGET).flatMap((source) => copyOf.get(source) ?? [])
    putLast(store, copyOf.get(target) as Entity, sources)
  }
}

/** Copies a template and its dependents. Their references to each other lead to the copies. */
export function instantiate(core: Core, template: Entity, overrides: readonly Item[]): Entity {
  if (!core.admit(template).has(Template)) throw new Error(`${template} is not a living template`)
  const replaced = overrides.flatMap((item) => {
    const { definition } = core.storeOf(item)
    const isWhole = definition.external && item.data !== undefined
    return isWhole || definition.relation?.exclusive ? definition : []
  })
  const originals = withDependents(template, replaced)
  return spawnGroup(core, originals.length, (entities) => {
    const copyOf = new Map(originals.map((original, at) => [original, entities[at]]))
    const copies: HandleMap = { admit: (entity) => copyOf.get(entity) ?? entity }
    // A copy that depended on some other template would be a template itself.
    const staysBehind = ({ definition, target }: Item): boolean =>
      definition === Template.definition ||
      (definition.relation?.autoDestroy === 'source' &&
        copies.admit(target as Entity).has(Template))
    for (const [original, copy] of copyOf) {
      const items = itemsOf(original)
        .filter((item) => !staysBehind(item))
        .filter((item) => original !== template || !replaced.includes(item.definition))
        .map((item) => copyItem(item, copies))
      addAll(copy, original === template ? [...items, ...overrides] : items)
    }
    for (const original of originals) copyOrders(original, copyOf)
  })[0]
}
