import type { World } from '../world/world.ts'
import { writeWorld } from './serialize.ts'

/**
 * Sixteen hex digits that are equal for worlds in the same state, on any machine and after any
 * history. It covers what `serialize` does, and of external traits only who has them.
 */
export function hashWorld(world: World): string {
  const data = writeWorld(world.core, () => true)
  // A reader with nothing to remember is the same as one that was never opened.
  data.readers = data.readers.filter(({ position }) => `${position}` !== 'undefined')
  const text = JSON.stringify(data)
  return [0x01000193, 0x5bd1e995]
    .map((multiplier) => {
      let hash = multiplier
      for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), multiplier)
        hash ^= hash >>> 15
      }
      return (hash >>> 0).toString(16).padStart(8, '0')
    })
    .join('')
}
