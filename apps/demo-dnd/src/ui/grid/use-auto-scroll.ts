import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { type RefObject, useEffect, useRef } from 'react'
import type { BoardPreview, Scene, TokenData } from '../game/view.ts'
import { type LogAnimation, popupOf, tokenBefore } from '../playback/animations.ts'

type Box = Cell & { readonly span: number }

/** In squares, around what has to be seen. */
const MARGIN = 1.2

/** Where to scroll along one axis: all in squares. `main` stays in view, with `other` if both fit. */
function startOfView(
  start: number,
  length: number,
  main: Box,
  other: Box,
  axis: 'x' | 'y',
): number {
  const [from, to] = [main[axis] - MARGIN, main[axis] + main.span + MARGIN]
  const low = Math.min(from, other[axis])
  const high = Math.max(to, other[axis] + other.span)
  if (low >= start && high <= start + length) return start
  return Math.min(from, Math.max(to - length, (low + high - length) / 2))
}

function reveal(
  frame: HTMLElement,
  columns: number,
  main: Box,
  other: Box,
  isFirst: boolean,
): void {
  const square = (frame.firstElementChild?.clientWidth ?? 0) / columns
  if (square === 0) return
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = frame
  const isStill = isFirst || matchMedia('(prefers-reduced-motion: reduce)').matches
  frame.scrollTo({
    left: square * startOfView(scrollLeft / square, clientWidth / square, main, other, 'x'),
    top: square * startOfView(scrollTop / square, clientHeight / square, main, other, 'y'),
    behavior: isStill ? 'instant' : 'smooth',
  })
}

function nearestFoe(token: TokenData, tokens: readonly TokenData[]): TokenData | undefined {
  const gapTo = ({ x, y }: Cell): number => Math.hypot(x - token.x, y - token.y)
  return tokens
    .filter(({ side, state }) => side !== token.side && state === 'up')
    .sort((one, other) => gapTo(one) - gapTo(other))[0]
}

/** An animation's target and actor, or with no animation the active creature and its nearest foe. */
function subjectsOf(
  { tokens, activeId }: Scene,
  animations: readonly LogAnimation[],
): (Box | undefined)[] {
  const [animation, ...upcoming] = animations
  const shown = (id: number | undefined): TokenData | undefined => {
    const token = tokens.find((one) => one.id === id && one.state !== 'away')
    return token && tokenBefore(token, upcoming)
  }
  const actor = shown(animation && 'actor' in animation.entry ? animation.entry.actor.id : activeId)
  if (!animation) return [actor, actor && nearestFoe(actor, tokens)]
  const target = 'target' in animation.entry ? animation.entry.target.id : popupOf(animation)?.id
  return [shown(target) ?? actor, actor]
}

/**
 * Keeps the action in view. It never scrolls for what the user points at, which would then slip
 * away.
 */
export function useAutoScroll(
  frame: RefObject<HTMLElement | null>,
  scene: Scene,
  { cursor, area, isPointed }: BoardPreview,
  animations: readonly LogAnimation[],
): void {
  const hasShown = useRef(false)
  const columns = scene.map.width
  const [main, other = main] = subjectsOf(scene, animations)
  const aimed = isPointed ? undefined : (cursor ?? area?.[area.length >> 1])
  const latest = useRef<(Box | undefined)[]>([])
  latest.current = aimed ? [{ ...aimed, span: 1 }, main] : [main, other]
  const subject = main && `${main.x},${main.y},${animations.length === 0}`
  const target = aimed && `${aimed.x},${aimed.y}`
  const before = useRef(subject)
  useEffect(() => {
    const isDue = target || subject !== before.current || !hasShown.current
    before.current = subject
    if (!isDue) return undefined
    // After a frame, when the board has its first zoom and its layout is done.
    const request = requestAnimationFrame(() => {
      const [first, second = first] = latest.current
      if (frame.current && first && second)
        reveal(frame.current, columns, first, second, !hasShown.current)
      hasShown.current = true
    })
    return () => cancelAnimationFrame(request)
  }, [frame, columns, subject, target])
}
