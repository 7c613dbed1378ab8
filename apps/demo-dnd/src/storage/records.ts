import { Collection } from './collection.ts'
import type { StoredRecord } from './database.ts'

/**
 * The library as it is stored. `items.ts` reads it, with schemas that the first screen does
 * without.
 */
export const records = new Collection<StoredRecord>('records')
