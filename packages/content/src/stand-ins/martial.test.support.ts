// What the scenarios of feats and of martial subclasses have in common.

import type { Arena } from '@encounter-lab/testing/arena.ts'
import { fight } from '../heroes/scenarios/arena.test.support.ts'

type Spec = Readonly<Record<string, unknown>>

/** The hero attacks "e", with these d20s. */
export const attack = (arena: Arena, weapon: string, ...faces: number[]): Arena =>
  arena.roll(...faces).use('A', weapon, 'e')

/** After "e" has attacked with its Sword, which has +4 and deals 4 unless its die is loaded. */
export const attacked = (A: Spec, faces: number[], target = 'A'): Arena =>
  fight(A, 'Ae. B..')
    .roll(...faces)
    .use('e', 'Sword', target)

export function declining(arena: Arena, ...names: string[]): Arena {
  arena.declined.push(...names)
  return arena
}

export function goingTo(arena: Arena, x: number, y = 0): Arena {
  arena.moves.push({ x, y, z: 0 })
  return arena
}
