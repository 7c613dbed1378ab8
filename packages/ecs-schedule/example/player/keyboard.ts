import { Button } from '../game/traits.ts'

/** The `KeyboardEvent.code` for each button. */
export type Keys = Readonly<Record<keyof typeof Button, string>>

/** Returns a function that gives the buttons held, or undefined until one has been pressed. */
export function listenTo(keys: Keys): () => number | undefined {
  const bits = new Map([
    [keys.left, Button.left],
    [keys.right, Button.right],
    [keys.thrust, Button.thrust],
    [keys.fire, Button.fire],
  ])
  let held: number | undefined
  addEventListener('keydown', (event) => {
    const bit = bits.get(event.code)
    if (bit === undefined || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    held = (held ?? 0) | bit
  })
  addEventListener('keyup', (event) => {
    if (held) held &= ~(bits.get(event.code) ?? 0)
  })
  // A key that is released in another window sends no event here.
  addEventListener('blur', () => {
    if (held) held = 0
  })
  return () => held
}
