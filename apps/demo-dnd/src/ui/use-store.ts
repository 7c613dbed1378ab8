import { useEffect, useSyncExternalStore } from 'react'
import type { Collection } from '../storage/collection.ts'
import type { Stored } from '../storage/database.ts'
import type { Store } from '../storage/store.ts'

/** Renders again whenever the store changes. */
export function useStore(store: Store): number {
  return useSyncExternalStore(store.subscribe, store.version)
}

/** The same for a collection, which it has loaded. Returns whether that is done. */
export function useCollection<Value extends Stored, Parts>(
  collection: Collection<Value, Parts>,
): boolean {
  useStore(collection)
  useEffect(() => void collection.load(), [collection])
  return collection.isLoaded
}
