import { createUseGesture, dragAction, pinchAction } from '@use-gesture/react'
import { type RefObject, useLayoutEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'

export const ZOOM_STEP = 1.4

/** In pixels. A map whose squares would be smaller starts zoomed in. */
const SMALLEST_START = 22
const ZOOMED_START = 34
const LARGEST_SQUARE = 140

/** How far from the centre of the view, as a share of it, a creature can be before the view follows. */
const MIDDLE = 0.32

const useGesture = createUseGesture([dragAction, pinchAction])

interface Viewport {
  /** For the element that scrolls. */
  readonly frame: RefObject<HTMLDivElement | null>
  /** At 1, the whole map fits. */
  readonly zoom: number
  zoomBy(factor: number): void
}

function fittingSquare(frame: HTMLElement, width: number, height: number): number {
  return Math.min(frame.offsetWidth / width, frame.offsetHeight / height) || LARGEST_SQUARE
}

function startingZoom(square: number): number {
  return square < SMALLEST_START ? ZOOMED_START / square : 1
}

/** Panning is the frame's own scrolling, which a mouse can also drag. Pinching or Ctrl and the wheel zooms. */
export function useViewport(
  { width, height }: { width: number; height: number },
  isDraggable: boolean,
  startsWhole: boolean,
): Viewport {
  const frame = useRef<HTMLDivElement>(null)
  const [zoom, setZoom] = useState(1)
  useLayoutEffect(() => {
    if (frame.current && !startsWhole)
      setZoom(startingZoom(fittingSquare(frame.current, width, height)))
  }, [width, height, startsWhole])

  const zoomTo = (wanted: number, around?: readonly [number, number]): void => {
    const scroller = frame.current
    const board = scroller?.firstElementChild
    if (!scroller || !board) return
    const view = scroller.getBoundingClientRect()
    const [x, y] = around ?? [view.left + view.width / 2, view.top + view.height / 2]
    const before = board.getBoundingClientRect()
    const most = LARGEST_SQUARE / fittingSquare(scroller, width, height)
    flushSync(() => setZoom(Math.max(1, Math.min(most, wanted))))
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
      onPinch: ({ offset: [scale], origin }) => zoomTo(scale, origin),
    },
    {
      target: frame,
      eventOptions: { passive: false },
      drag: {
        enabled: isDraggable && zoom > 1,
        filterTaps: true,
        pointer: { mouse: true, keys: false },
      },
      pinch: { from: () => [zoom, 0], pointer: { touch: true }, preventDefault: true },
    },
  )
  return { frame, zoom, zoomBy: (factor) => zoomTo(zoom * factor) }
}

/** Keeps an element of the board in view, without scrolling the page. */
export function reveal(element: Element | null): void {
  const frame = element?.closest('.board-frame')
  if (!element || !frame) return
  const [box, view] = [element.getBoundingClientRect(), frame.getBoundingClientRect()]
  const across = (box.left + box.right - view.left - view.right) / 2
  const down = (box.top + box.bottom - view.top - view.bottom) / 2
  const isNearEdge = Math.abs(across) > MIDDLE * view.width || Math.abs(down) > MIDDLE * view.height
  if (isNearEdge && frame.scrollWidth + frame.scrollHeight > view.width + view.height + 2)
    frame.scrollBy(across, down)
}
