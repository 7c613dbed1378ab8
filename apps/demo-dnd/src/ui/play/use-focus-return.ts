import { type RefObject, useEffect } from 'react'

/** Controls that still need the focus after a click on them. */
const KEEPS_FOCUS = 'dialog *, input:not([type=range], [type=checkbox])'

/**
 * Gives the focus back to the game area after a side panel has been used by pointer, so that the
 * keys go on working. Whoever came by keyboard stays where they are.
 */
export function useFocusReturn(gameArea: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let isByPointer = false
    const noteInput = ({ type }: Event): void => {
      isByPointer = type === 'pointerdown'
    }
    const returnFocus = ({ type }: Event): void => {
      // A dialog that the click closes has handed the focus back to its opener by then.
      setTimeout(() => {
        const focused = document.activeElement
        const isChoosing = type === 'click' && focused?.matches('select')
        const isFree = focused === document.body || focused?.closest('.sidebar')
        if (
          isByPointer &&
          isFree &&
          !isChoosing &&
          !focused?.matches(KEEPS_FOCUS) &&
          !`${getSelection()}`
        )
          gameArea.current?.focus({ preventScroll: true })
      })
    }
    const stop = new AbortController()
    const options = { capture: true, signal: stop.signal }
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, noteInput, options)
    for (const type of ['click', 'change', 'close']) addEventListener(type, returnFocus, options)
    return () => stop.abort()
  }, [gameArea])
}
