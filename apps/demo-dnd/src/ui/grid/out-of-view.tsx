import { type ReactElement, type RefObject, useEffect, useState } from 'react'
import { Portrait } from '../creature/portrait.tsx'
import type { Scene, TokenData } from '../game/view.ts'

/** In squares. */
type View = readonly [left: number, top: number, width: number, height: number]

/**
 * Marks the edge of a zoomed board towards each creature that is past it. A mark brings it into
 * view.
 */
export function OutOfView({
  frame,
  scene: { map, tokens },
}: {
  frame: RefObject<HTMLElement | null>
  scene: Scene
}): ReactElement {
  const [view, setView] = useState<View>()
  useEffect(() => {
    const scroller = frame.current
    const board = scroller?.firstElementChild
    if (!scroller || !board) return undefined
    const measure = (): void => {
      const [outer, inner] = [scroller.getBoundingClientRect(), board.getBoundingClientRect()]
      const square = inner.width / map.width
      const [left, top] = [outer.left - inner.left, outer.top - inner.top]
      setView([left / square, top / square, outer.width / square, outer.height / square])
    }
    const sizes = new ResizeObserver(measure)
    for (const element of [scroller, board]) sizes.observe(element)
    scroller.addEventListener('scroll', measure)
    return () => {
      sizes.disconnect()
      scroller.removeEventListener('scroll', measure)
    }
  }, [frame, map.width])
  const [left = 0, top = 0, width = 0, height = 0] = view ?? []
  const isOut = (at: number, span: number, start: number, length: number): boolean =>
    at + span < start + 0.3 || at > start + length - 0.3
  const share = (at: number, length: number): string =>
    `${100 * Math.max(0, Math.min(1, at / length))}%`
  const show = ({ x, y, span }: TokenData): void => {
    const square = (frame.current?.clientWidth ?? 0) / width
    frame.current?.scrollTo(square * (x + (span - width) / 2), square * (y + (span - height) / 2))
  }
  return (
    <div className="out-of-view" aria-hidden="true">
      {tokens
        .filter(({ state }) => view && (state === 'up' || state === 'down'))
        .filter(({ x, y, span }) => isOut(x, span, left, width) || isOut(y, span, top, height))
        .map((token) => (
          <button
            key={token.id}
            type="button"
            tabIndex={-1}
            onClick={() => show(token)}
            style={{
              left: share(token.x + token.span / 2 - left, width),
              top: share(token.y + token.span / 2 - top, height),
            }}
          >
            <Portrait token={token} />
          </button>
        ))}
    </div>
  )
}
