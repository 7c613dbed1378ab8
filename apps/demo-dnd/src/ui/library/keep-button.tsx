import type { LibraryItem } from '@encounter-lab/lab/files/library-item.ts'
import type { ReactElement } from 'react'
import { addMissingItems, findItems } from '../../storage/items.ts'
import { records } from '../../storage/records.ts'
import { useStore } from '../use-store.ts'

export function KeepButton({ item }: { item: LibraryItem }): ReactElement {
  useStore(records)
  const [id] = findItems([item])
  const isFailed = id && records.saveStateOf(id) === 'failed'
  return (
    <button type="button" aria-disabled={!!id} onClick={() => addMissingItems([item])}>
      {id ? (isFailed ? 'Not saved' : 'In your library') : `Keep this ${item.kind}`}
    </button>
  )
}
