/** In milliseconds: for a mouse, whose system counts its clicks, and for a finger. */
const DOUBLE_CLICK = 700
const DOUBLE_TAP = 400

/** In pixels. */
const SAME_PLACE = 30

/**
 * Where a second click is intended. The board has the attribute while a preview waits for its
 * confirmation.
 */
const REPEATABLE = '[data-repeatable="true"], input, textarea'

/**
 * Drops the second half of a double click or tap. By then the first half has changed the page, so
 * the second would land on another button, row or turn.
 */
export function ignoreRepeatedClicks(page: Window): void {
  let first: MouseEvent | undefined
  let firstPath: EventTarget[] = []
  let isTouch = false
  const isAccidental = (event: MouseEvent): boolean => {
    // A click from the keyboard has no count.
    if (!first || event.detail === 0) return false
    const after = event.timeStamp - first.timeStamp
    const isDouble =
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= SAME_PLACE &&
      (isTouch ? after < DOUBLE_TAP : event.detail > 1 && after < DOUBLE_CLICK)
    const target = event.target as Element
    // A label passes its click on to its field, which is no second click.
    const repeatable = target.closest('label') ?? target.closest(REPEATABLE)
    return isDouble && !(repeatable && firstPath.includes(repeatable))
  }
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => page.addEventListener(type, listener, true)

  listen('pointerdown', ({ pointerType }) => {
    isTouch = pointerType !== 'mouse'
  })
  // Pressing is enough to open a menu or to take the focus.
  listen('mousedown', (event) => {
    if (isAccidental(event) && (event.target as Element).closest('select, input, button, a'))
      event.preventDefault()
  })
  listen('click', (event) => {
    if (isAccidental(event)) {
      event.preventDefault()
      event.stopPropagation()
    } else if (event.detail > 0) {
      first = event
      firstPath = event.composedPath()
    }
  })
}
