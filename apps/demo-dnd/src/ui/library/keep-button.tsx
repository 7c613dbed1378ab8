import type { ReactElement } from 'react'
import type { Item } from '../../formats/library-item.ts'
import { useStore } from '../store.ts'
import { library } from './use-library.ts'

function isKept({ kind, data }: Item): boolean {
  const text = JSON.stringify(data)
  return library.ofKind(kind).some((known) => JSON.stringify(known.data) === text)
}

export function KeepButton({ item }: { item: Item }): ReactElement {
  useStore(library)
  const isThere = isKept(item)
  return (
    <button type="button" aria-disabled={isThere} onClick={() => isThere || library.add(item)}>
      {isThere ? 'In your library' : (library.trouble ?? `Keep this ${item.kind}`)}
    </button>
  )
}
