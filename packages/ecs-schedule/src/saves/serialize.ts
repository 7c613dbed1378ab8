import { type Item, refuseItem } from '../define/definition.ts'
import type { AnyRelation } from '../define/relation.ts'
import { Template } from '../define/template.ts'
import type { Trait } from '../define/trait.ts'
import { EMPTY_IMAGE } from '../time/image.ts'
import { ImageReader } from '../time/image-reader.ts'
import type { Snapshot } from '../time/snapshot.ts'
import { imagesByStore, snapshotOf } from '../time/states.ts'
import type { World } from '../world/world.ts'
import { createEncoder } from './encoding.ts'
import { FORMAT, type SerializedWorld } from './format.ts'
import type { Definitions } from './read-store.ts'
import { schemaOf } from './schema.ts'
import { writeStore } from './write-store.ts'

export interface SerializeOptions {
  readonly omit?: readonly (Trait | AnyRelation)[]
  /** As `deserialize` will be given. With them, what it could not load is refused now. */
  readonly definitions?: Definitions
  /** The game's own version of its data, for `deserialize` to migrate from. By default 0. */
  readonly version?: number
}

export function checkVersion(version: number): void {
  if (!Number.isInteger(version)) throw new TypeError('The version must be a whole number')
}

/**
 * The same state gives the same data, whatever history led to it. Throws, naming the trait, on
 * functions, symbols and external traits that aren't in `omit`.
 */
export function serialize(
  state: World | Snapshot,
  { omit = [], definitions, version = 0 }: SerializeOptions = {},
): SerializedWorld {
  checkVersion(version)
  const snapshot = snapshotOf(state, 'serialise')
  const omitted = omit.map((item) => item?.definition ?? refuseItem(item))
  const encode = createEncoder(snapshot)
  const loadable = definitions && [
    Template,
    ...(snapshot.core.schedule?.declared ?? []),
    ...definitions,
  ]
  const stores = imagesByStore(snapshot).flatMap(([{ definition }, image]) => {
    if (image === EMPTY_IMAGE || omitted.includes(definition)) return []
    if (definition.external) {
      throw new TypeError(`Can't serialise ${definition.name}, an external trait: list it in omit`)
    }
    if (loadable?.every((known) => (known as Item).definition !== definition)) {
      throw new TypeError(
        `Can't serialise ${definition.name}, which could not be loaded: list it in a system's reads or writes`,
      )
    }
    const contents = new ImageReader(image)
    return {
      ...writeStore(definition, contents, contents.ids(), encode),
      schema: schemaOf(definition),
    }
  })
  return {
    format: FORMAT,
    version,
    entities: new ImageReader(snapshot.images[0]).ids().slice(1),
    stores,
    readers: [...(snapshot.positions ?? [])]
      .sort(([one], [other]) => (one.name < other.name ? -1 : 1))
      .map(([{ name, toData }, position]) => ({ name, position: encode(name, toData(position)) })),
  }
}
