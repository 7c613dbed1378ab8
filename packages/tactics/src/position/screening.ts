import type { Box } from '@encounter-lab/rules-5e/board/box.ts'

/** Half of the width of a square between its inset corners, and what a body leaves free of its space. */
const HALF_SQUARE = 7 / 16
const BODY_INSET = 1 / 8

/**
 * Whether a creature stands so nearly between two spaces that it would give cover. It is one test
 * for each body, where the rules trace sixteen lines, and it seldom differs from them.
 */
export function isScreened(from: Box, to: Box, bodies: readonly Box[]): boolean {
  const fromX = from.x + from.span / 2
  const fromY = from.y + from.span / 2
  const dx = to.x + to.span / 2 - fromX
  const dy = to.y + to.span / 2 - fromY
  const squared = dx * dx + dy * dy
  const length = Math.abs(dx) + Math.abs(dy)
  // The attacker picks its best corner, and then the target's best square.
  const roomAtStart = HALF_SQUARE + (from.span - 1) / 2
  const roomAtEnd = (to.span - 1) / 2 - HALF_SQUARE
  const height = Math.max(from.z, to.z)
  for (let at = 0; at < bodies.length; at++) {
    const body = bodies[at] as Box
    const x = body.x + body.span / 2 - fromX
    const y = body.y + body.span / 2 - fromY
    const along = x * dx + y * dy
    if (along <= 0 || along >= squared || body.z > height || body.z + body.span <= height) continue
    const room = roomAtStart + ((roomAtEnd - roomAtStart) * along) / squared
    if (Math.abs(x * dy - y * dx) < (body.span / 2 - BODY_INSET - room) * length) return true
  }
  return false
}
