import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { KeyboardEvent } from 'react'

/** By the key's name in lower case. */
export type KeyBindings = Partial<Record<string, (event: KeyboardEvent) => unknown>>

export function arrowKeys(step: (by: Cell) => unknown): KeyBindings {
  return {
    arrowleft: () => step({ x: -1, y: 0 }),
    arrowright: () => step({ x: 1, y: 0 }),
    arrowup: () => step({ x: 0, y: -1 }),
    arrowdown: () => step({ x: 0, y: 1 }),
  }
}

/** Held down, a key that ends a turn would throw away the turns of the whole party. */
export function ignoringKeyRepeat(act: () => unknown): KeyBindings[string] {
  return (event) => event.repeat || act()
}

/** For the game area. Keys that it has no use for keep their usual meaning. */
export function handleKey(event: KeyboardEvent, keys: KeyBindings): void {
  if (event.target !== event.currentTarget || event.ctrlKey || event.altKey || event.metaKey) return
  const handle = keys[event.key.toLowerCase()]
  if (!handle) return
  event.preventDefault()
  handle(event)
}
