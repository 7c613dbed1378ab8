import type { LogAnimation } from './animations.ts'

/**
 * Previews describe the board after the animations, so they wait for all but the active creature's
 * own moves.
 */
export function isReplayHidingPreviews(
  animations: readonly LogAnimation[],
  activeId: number | undefined,
): boolean {
  return animations.some(({ entry }) => entry.kind !== 'move' || entry.actor.id !== activeId)
}
