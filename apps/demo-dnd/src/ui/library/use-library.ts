import { useEffect } from 'react'
import type { DataOf, Item, ItemKind } from '../../formats/library-item.ts'
import { type StoredFight, storageTrouble } from '../../storage/database.ts'
import { listFights } from '../../storage/fights.ts'
import { addRecords, type Kept, listRecords } from '../../storage/records.ts'
import { Store, useStore } from '../store.ts'

/** What storage held when it was last looked at. */
class Library extends Store {
  records: readonly Kept[] = []
  fights: readonly StoredFight[] = []
  trouble: string | undefined
  hasLooked = false

  /** Makes a change to storage, if one is given, and then looks again. Resolves with whether that worked. */
  async update(change?: () => Promise<unknown>): Promise<boolean> {
    try {
      await change?.()
      ;[this.records, this.fights] = await Promise.all([listRecords(), listFights()])
      this.trouble = undefined
      this.hasLooked = true
    } catch (error) {
      this.trouble = `The library can’t be used: ${storageTrouble(error)}.`
    }
    this.changed()
    return !this.trouble
  }

  add(...items: Item[]): Promise<boolean> {
    return this.update(() => addRecords(items))
  }

  ofKind<Kind extends ItemKind>(
    kind: Kind,
  ): { id: string; name: string; data: DataOf<Kind>; kept: Kept }[] {
    return this.records.flatMap((kept) => {
      const { item, record } = kept
      return item?.kind === kind && !record.isDeleted
        ? { id: record.id, name: item.name, data: item.data as DataOf<Kind>, kept }
        : []
    })
  }
}

export const library = new Library()

/** Looks again whenever the tab comes back into use, since another may have changed it. */
export function useFreshLibrary(): void {
  useStore(library)
  useEffect(() => {
    const update = (): void => void library.update()
    update()
    addEventListener('focus', update)
    return () => removeEventListener('focus', update)
  }, [])
}
