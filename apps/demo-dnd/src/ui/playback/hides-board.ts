import type { Beat } from './beats.ts'

/** Previews belong to the board as it will be, so they wait for all but the active creature's own steps. */
export function hidesBoard(beats: readonly Beat[], activeId: number | undefined): boolean {
  return beats.some(({ entry }) => entry.kind !== 'move' || entry.actor.id !== activeId)
}
