import { useSyncExternalStore } from 'react'

// Addresses are in the hash, so that any static host serves them all under any path.

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

/** "play" and ["abc"] for `#/play/abc`. */
export function useAddress(): { hash: string; screen: string; details: readonly string[] } {
  const hash = useSyncExternalStore(subscribe, () => location.hash)
  const [, screen, ...details] = hash.split('/')
  return { hash, screen: screen || 'play', details }
}

/** Adds no step for the Back button. */
export function replaceAddress(hash: string): void {
  if (location.hash !== hash) location.replace(hash)
}
