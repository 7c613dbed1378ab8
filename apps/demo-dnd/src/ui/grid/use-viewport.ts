import { createUseGesture, dragAction, pinchAction } from '@use-gesture/react'
import { type RefObject, useLayoutEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'

export const ZOOM_STEP = 1.4

/**
 * In pixels. A map whose squares would be under `smallest` starts zoomed in, with squares in the
 * range `zoomed`.
 */
const STARTING_ZOOM = {
  mouse: { smallest: 22, zoomed: [34, 34] },
  finger: { smallest: 36, zoomed: [40, 56] },
} as const
const LARGEST_SQUARE = 140

const useGesture = createUseGesture([dragAction, pinchAction])

interface Size {
  readonly width: number
  readonly height: number
}

interface Viewport {
  /** For the element that scrolls. */
  readonly frame: RefObject<HTMLDivElement | null>
  /** In pixels. At 0, the whole map fits. */
  readonly square: number
  zoomBy(factor: number): void
}

function squaresToFill(frame: HTMLElement, { width, height }: Size): number[] {
  return [frame.offsetWidth / width, frame.offsetHeight / height]
}

function startingSquare(frame: HTMLElement, map: Size): number {
  const isPhone = matchMedia('(pointer: coarse), (width < 720px)').matches
  const { smallest, zoomed } = STARTING_ZOOM[isPhone ? 'finger' : 'mouse']
  const filling = squaresToFill(frame, map)
  if (Math.min(...filling) >= smallest) return 0
  return Math.max(zoomed[0], Math.min(zoomed[1], Math.max(...filling)))
}

/**
 * Panning is the frame's own scrolling, which a mouse can also drag. Pinching or Ctrl and the wheel
 * zooms.
 */
export function useViewport(
  { width, height }: Size,
  isDraggable: boolean,
  startsZoomedOut: boolean,
): Viewport {
  const frame = useRef<HTMLDivElement>(null)
  const [square, setSquare] = useState(0)
  useLayoutEffect(() => {
    const scroller = frame.current
    if (!scroller || startsZoomedOut) return undefined
    let roomWidth = 0
    // A change of height alone is a preview growing, and the squares must not move under a finger.
    const start = (): void => {
      if (scroller.offsetWidth === roomWidth) return
      roomWidth = scroller.offsetWidth
      setSquare(startingSquare(scroller, { width, height }))
    }
    start()
    addEventListener('resize', start)
    return () => removeEventListener('resize', start)
  }, [width, height, startsZoomedOut])

  const shownSquare = (): number =>
    (frame.current?.firstElementChild?.getBoundingClientRect().width ?? 0) / width
  const zoomTo = (wanted: number, around?: readonly [number, number]): void => {
    const scroller = frame.current
    const board = scroller?.firstElementChild
    if (!scroller || !board) return
    const view = scroller.getBoundingClientRect()
    const [x, y] = around ?? [view.left + view.width / 2, view.top + view.height / 2]
    const before = board.getBoundingClientRect()
    const isWhole = wanted <= Math.min(...squaresToFill(scroller, { width, height }))
    flushSync(() => setSquare(isWhole ? 0 : Math.min(LARGEST_SQUARE, wanted)))
    const after = board.getBoundingClientRect()
    const grown = after.width / before.width
    scroller.scrollBy(
      after.left + (x - before.left) * grown - x,
      after.top + (y - before.top) * grown - y,
    )
  }

  useGesture(
    {
      onDrag: ({ delta: [across, down] }) => {
        if (across || down) frame.current?.scrollBy(-across, -down)
      },
      onPinch: ({ offset: [wanted], origin }) => zoomTo(wanted, origin),
    },
    {
      target: frame,
      eventOptions: { passive: false },
      drag: {
        enabled: isDraggable && square > 0,
        filterTaps: true,
        pointer: { mouse: true, keys: false },
      },
      pinch: { from: () => [shownSquare(), 0], pointer: { touch: true }, preventDefault: true },
    },
  )
  return { frame, square, zoomBy: (factor) => zoomTo(shownSquare() * factor) }
}
