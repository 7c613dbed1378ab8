import type { Definition } from '../define/definition.ts'
import { SOURCE, TARGET } from '../storage/edges.ts'
import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import { type Digest, Hasher } from './hasher.ts'
import { EMPTY_IMAGE, type Page, type StoreImage } from './image.ts'
import { cellsOfPair, edgesIn, type PairsImage } from './pairs-image.ts'
import { imageOf, Snapshot } from './snapshot.ts'
import { imagesByStore, isAliveIn, requireState } from './states.ts'

function digestPage(hasher: Hasher, definition: Definition, { word, cells }: Page): Digest {
  const { fields } = definition
  hasher.add(word, 0)
  for (let field = 0; field < fields.length; field++) {
    if (fields[field].numeric) {
      hasher.addNumbers(cells[field] as number[], word)
      continue
    }
    const values = cells[field]
    for (let at = 0; at < values.length; at++) {
      if (word & (1 << at)) hasher.addValue(definition, values[at])
    }
  }
  return hasher.finish()
}

/** Pages and images keep their digests, so only what has changed is hashed again. */
function digestTrait(hasher: Hasher, definition: Definition, { pages }: StoreImage): Digest {
  for (const group of pages) {
    for (const page of group) if (page) page.digest ??= digestPage(hasher, definition, page)
  }
  for (let at = 0; at < pages.length; at++) {
    for (let index = 0; index < pages[at].length; index++) {
      const digest = pages[at][index]?.digest
      if (digest === undefined) continue
      hasher.add(at, index)
      hasher.addDigest(digest)
    }
  }
  return hasher.finish()
}

/** Goes by entity, since the number that a pair has in the pool depends on history. */
function digestPairs(hasher: Hasher, definition: Definition, pairs: PairsImage): Digest {
  const edges = edgesIn(pairs)
  for (const end of [SOURCE, TARGET] as const) {
    for (let id = 0; 2 * id < edges.heads.length; id++) {
      const first = edges.first(id, end)
      for (let edge = first; edge !== 0; edge = edges.next(edge, end, first)) {
        hasher.add(id, edges.across(edge, end))
        if (end === TARGET || definition.fields.length === 0) continue
        for (const cell of cellsOfPair(pairs, edge)) hasher.addValue(definition, cell)
      }
    }
  }
  return hasher.finish()
}

export function digestOf(hasher: Hasher, definition: Definition, image: StoreImage): Digest {
  image.digest ??= image.pairs
    ? digestPairs(hasher, definition, image.pairs)
    : digestTrait(hasher, definition, image)
  return image.digest
}

/** The digest of each store that peers share, by name. */
function sharedDigests(hasher: Hasher, snapshot: Snapshot): (readonly [string, Digest])[] {
  return [[snapshot.core.alive, snapshot.images[0]] as const, ...imagesByStore(snapshot)]
    .filter(([{ definition }, image]) => !definition.local && image !== EMPTY_IMAGE)
    .map(([{ definition }, image]) => [definition.name, digestOf(hasher, definition, image)])
}

/** The dead handles in shared data, in an order that is the same for equal states. */
export function deadHandlesIn(snapshot: Snapshot): Entity[] {
  const references = sharedDigests(new Hasher(), snapshot).flatMap(
    ([, digest]) => digest.references,
  )
  return [...new Set(references.filter((entity) => !isAliveIn(snapshot, entity)))]
}

function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0')
}

/**
 * Sixteen hex digits that are equal for equal states, on any machine and after any history. It
 * covers the entities and their traits and pairs, but for local ones, and no reader's position.
 */
export function hashWorld(state: World | Snapshot): string {
  requireState(state, 'hash')
  const { core } = state
  // Unlike a snapshot, this may be taken inside a loop or an observer.
  const snapshot =
    state instanceof Snapshot
      ? state
      : new Snapshot(
          core,
          core.stores.map((store) => (store.definition.local ? EMPTY_IMAGE : imageOf(store))),
          undefined,
        )
  core.hasher ??= new Hasher()
  const hasher = core.hasher.restart()
  const dead = new Map<Entity, number>()
  for (const [name, { low, high, references }] of sharedDigests(hasher, snapshot)) {
    hasher.addString(name)
    hasher.add(low, high)
    for (let at = 0; at < references.length; at++) {
      const entity = references[at]
      if (isAliveIn(snapshot, entity)) continue
      // Several dead entities may have had one id.
      if (!dead.has(entity)) dead.set(entity, dead.size)
      hasher.add(at, dead.get(entity) as number)
    }
  }
  const { low, high } = hasher.finish()
  return hex(high) + hex(low)
}
