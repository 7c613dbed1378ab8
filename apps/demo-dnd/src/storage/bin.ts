import type { Stored } from './database.ts'
import { momentsOf } from './fights.ts'
import { allOrNothing, beginWriting } from './writing.ts'

export type Shelf = 'records' | 'fights'

/** A deleted thing stays in storage, so that it can be brought back. */
export async function setDeleted(shelf: Shelf, id: string, isDeleted: boolean): Promise<void> {
  const transaction = await beginWriting()
  const known: Stored | undefined = await transaction.objectStore(shelf).get(id)
  await allOrNothing(
    transaction,
    (keep) =>
      known &&
      keep(
        transaction
          .objectStore(shelf)
          .put({ ...known, isDeleted, revision: known.revision + 1 } as never),
      ),
  )
}

/** Removes what is deleted for good. Anything that another tab has brought back meanwhile stays. */
export async function emptyBin(): Promise<void> {
  const transaction = await beginWriting()
  const [records, fights] = await Promise.all([
    transaction.objectStore('records').getAll(),
    transaction.objectStore('fights').getAll(),
  ])
  await allOrNothing(transaction, (keep) => {
    for (const { id } of records.filter(({ isDeleted }) => isDeleted))
      keep(transaction.objectStore('records').delete(id))
    for (const { id } of fights.filter(({ isDeleted }) => isDeleted)) {
      keep(transaction.objectStore('fights').delete(id))
      keep(transaction.objectStore('definitions').delete(id))
      keep(transaction.objectStore('moments').delete(momentsOf(id)))
    }
  })
}
