import { pageAt, updatePages } from '../storage/pages.ts'
import { sameList } from '../storage/values.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import {
  dirtyPages,
  isClean,
  lengthOf,
  loadWord,
  markClean,
  pagesToLoad,
  type StoreImage,
} from './image.ts'

/** The image of who is alive. Its pages have one column, of handles. */
export function saveHandles({ alive, handles }: Core): StoreImage {
  const { image } = alive
  if (isClean(alive)) return image
  const pages = updatePages(image.pages, dirtyPages(alive), (index, old) => {
    const word = alive.bits[index]
    if (word === 0) return undefined
    const cells = handles.slice(index << 5, (index << 5) + lengthOf(word))
    return old && sameList(cells, old.cells[0]) ? old : { word, cells: [cells], digest: undefined }
  })
  return markClean(
    alive,
    pages === image.pages ? image : { pages, pairs: undefined, digest: undefined },
  )
}

export function handleIn(image: StoreImage, id: number): Entity | undefined {
  return pageAt(image.pages, id >> 5)?.cells[0].at(id & 31) as Entity | undefined
}

/** Kills the handles that the image lacks and revives those that it has. Returns their ids. */
export function loadHandles(core: Core, image: StoreImage): number[] {
  const { alive, handles } = core
  const replaced: number[] = []
  for (const index of pagesToLoad(alive, image)) {
    const page = pageAt(image.pages, index)
    const saved = (page?.cells[0] ?? []) as readonly (Entity | undefined)[]
    const start = index << 5
    for (let id = start, end = Math.min(start + 32, handles.length); id < end; id++) {
      const present = handles[id]
      const wanted = id - start < saved.length ? saved[id - start] : undefined
      if (present === wanted) continue
      replaced.push(id)
      handles[id] = wanted
      if (present !== undefined) present.slot = ~id
      if (wanted !== undefined) wanted.slot = id
      else core.markFree(id)
    }
    loadWord(alive, index, page?.word ?? 0)
  }
  markClean(alive, image)
  if (replaced.length > 0) {
    core.generation++
    for (const store of core.stores) store.version = core.clock
  }
  return replaced
}

/** The image of a world with no entities. */
export function noHandles({ root }: Core): StoreImage {
  const page = { word: 1, cells: [[root]], digest: undefined }
  return { pages: [[page]], pairs: undefined, digest: undefined }
}
