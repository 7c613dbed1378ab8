import { Button } from '../game/traits.ts'

/** The `KeyboardEvent.code` for each button. */
export type Keys = Readonly<Record<keyof typeof Button, string>>

const IDLE_MILLISECONDS = 4000

/** Returns a function that gives the buttons held, or undefined once none has been for a while. */
export function listenTo(keys: Keys): () => number | undefined {
  const bits = new Map([
    [keys.left, Button.left],
    [keys.right, Button.right],
    [keys.thrust, Button.thrust],
    [keys.fire, Button.fire],
  ])
  let held = 0
  let lastUsed = Number.NEGATIVE_INFINITY
  addEventListener('keydown', (event) => {
    const bit = bits.get(event.code)
    if (bit === undefined || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    held |= bit
    lastUsed = performance.now()
  })
  addEventListener('keyup', (event) => {
    held &= ~(bits.get(event.code) ?? 0)
  })
  // A key that is released in another window sends no event here.
  addEventListener('blur', () => {
    held = 0
  })
  return () => {
    if (held !== 0) lastUsed = performance.now()
    return performance.now() - lastUsed < IDLE_MILLISECONDS ? held : undefined
  }
}
