import { useSyncExternalStore } from 'react'

/** State that lives outside React, and tells it of each change. */
export class Store {
  private changes = 0
  private readonly listeners = new Set<() => void>()

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  readonly version = (): number => this.changes

  protected changed(): void {
    this.changes++
    for (const listener of this.listeners) listener()
  }
}

/** Renders again whenever the store changes. */
export function useStore(store: Store): number {
  return useSyncExternalStore(store.subscribe, store.version)
}
