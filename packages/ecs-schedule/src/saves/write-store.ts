import type { Definition } from '../define/definition.ts'
import { sameList } from '../storage/values.ts'
import type { ImageReader } from '../time/image-reader.ts'
import type { Encode } from './encoding.ts'
import type { SerializedStore } from './format.ts'

/**
 * Writes the entries of some ids, ascending. `sourcesKept` gives the sources that a target will
 * already have when they are read.
 */
export function writeStore(
  { name, fields, relation }: Definition,
  contents: ImageReader,
  ids: readonly number[],
  encode: Encode,
  sourcesKept: (target: number) => number[] = () => [],
): SerializedStore {
  const entries = ids.flatMap((id) => contents.entriesOf(id))
  const written: SerializedStore = {
    name,
    ids: entries.map(({ id }) => id),
    fields: Object.fromEntries(
      fields.map((field, at) => [field.name, entries.map(({ cells }) => encode(name, cells[at]))]),
    ),
  }
  if (!relation) return written
  const asRead = new Map(contents.targets().map((target) => [target, sourcesKept(target)]))
  for (const { id, target } of entries) asRead.get(target as number)?.push(id)
  written.targets = entries.map(({ target }) => target as number)
  written.orders = [...asRead].flatMap(([target, sources]) => {
    const order = contents.sourcesOf(target)
    return sameList(order, sources) ? [] : [[target, ...order]]
  })
  return written
}
