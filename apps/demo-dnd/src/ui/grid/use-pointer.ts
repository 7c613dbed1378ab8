import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { type DOMAttributes, type MouseEvent, useRef } from 'react'
import type { PointerInput } from '../game/view.ts'

export type OnStroke = (phase: 'move' | 'end' | 'cancel', stroke: readonly [Cell, Cell]) => void

interface ScreenPoint {
  readonly clientX: number
  readonly clientY: number
}

/** In pixels. A press that moves less is a click, and a click is reported this far from its hover. */
const SHORTEST_DRAG = 8
const ROUNDING = 2

function distanceBetween(one: ScreenPoint, other: ScreenPoint): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)
}

/** Turns the grid's pointer events into places, in squares. With `onStroke`, a drag draws. */
export function usePointer(
  columns: number,
  onPoint: (input: PointerInput) => void,
  onStroke: OnStroke | undefined,
): DOMAttributes<HTMLElement> {
  const hovered = useRef<ScreenPoint>(undefined)
  const press = useRef<ScreenPoint & { isTouch: boolean; from?: Cell; isDragged?: boolean }>(
    undefined,
  )
  const placeOf = ({ currentTarget }: MouseEvent, { clientX, clientY }: ScreenPoint): Cell => {
    const { left, top, width } = currentTarget.getBoundingClientRect()
    return { x: ((clientX - left) * columns) / width, y: ((clientY - top) * columns) / width }
  }
  const clickedPlace = (event: MouseEvent): Cell => {
    const { x, y } = (event.target as HTMLElement).dataset
    // A screen reader's click has no place of its own.
    if (event.clientX === 0 && x && y) return { x: Number(x) + 0.5, y: Number(y) + 0.5 }
    // A browser moves a tap towards whatever looks like a button, and rounds a click.
    if (press.current?.isTouch) return placeOf(event, press.current)
    const isHovered = hovered.current && distanceBetween(hovered.current, event) < ROUNDING
    return placeOf(event, (isHovered && hovered.current) || event)
  }
  const endStroke = (phase: 'end' | 'cancel', event: MouseEvent): void => {
    const { from, isDragged } = press.current ?? {}
    if (from && isDragged) onStroke?.(phase, [from, placeOf(event, event)])
    if (press.current) press.current.from = undefined
  }
  return {
    onPointerDown(event) {
      // A second finger makes it a pinch.
      if (!event.isPrimary && press.current) return endStroke('cancel', event)
      const { clientX, clientY, pointerType, button } = event
      const from = onStroke && button === 0 ? placeOf(event, event) : undefined
      press.current = { clientX, clientY, isTouch: ['touch', 'pen'].includes(pointerType), from }
      if (from) event.currentTarget.setPointerCapture(event.pointerId)
    },
    onPointerMove(event) {
      const pressed = press.current
      if (pressed?.from) {
        pressed.isDragged ||= distanceBetween(pressed, event) > SHORTEST_DRAG
        if (pressed.isDragged) onStroke?.('move', [pressed.from, placeOf(event, event)])
      } else if (event.pointerType === 'mouse' && event.buttons === 0) {
        hovered.current = { clientX: event.clientX, clientY: event.clientY }
        onPoint({ ...placeOf(event, event), gesture: 'hover' })
      }
    },
    onPointerUp: (event) => endStroke('end', event),
    onPointerCancel: (event) => endStroke('cancel', event),
    onClick(event) {
      const { isTouch, isDragged } = press.current ?? {}
      const place = clickedPlace(event)
      press.current = undefined
      if (!isDragged) onPoint({ ...place, gesture: isTouch ? 'tap' : 'click' })
    },
  }
}
