import type { World } from 'ecs-schedule'
import { rollDice } from './dice.ts'

/** What grants each, if anything does. One of each cancels out, whatever else applies. */
export interface Edge {
  readonly advantage: string | null
  readonly disadvantage?: string | null
  /** Advantage is the best of three dice. */
  readonly hasThirdDie?: boolean
}

export const NO_EDGE: Edge = { advantage: null, disadvantage: null }

export interface D20 {
  readonly d20s: readonly number[]
  readonly kept: number
}

/** 1 with advantage, −1 with disadvantage, and 0 with both or neither. */
export function advantageSignOf({ advantage, disadvantage }: Edge): number {
  return (advantage ? 1 : 0) - (disadvantage ? 1 : 0)
}

export function rollD20(world: World, edge: Edge): D20 {
  const lean = advantageSignOf(edge)
  const d20s = rollDice(world, lean === 0 ? 1 : lean > 0 && edge.hasThirdDie ? 3 : 2, 20)
  const first = d20s[0] as number
  if (lean === 0) return { d20s, kept: first }
  const second = d20s[1] as number
  return {
    d20s,
    kept: lean > 0 ? Math.max(first, second, d20s.at(-1) as number) : Math.min(first, second),
  }
}

/** The chance that the kept die shows `face` or more. */
export function chanceOfAtLeast(face: number, edge: Edge): number {
  const below = Math.min(20, Math.max(0, Math.ceil(face) - 1))
  const lean = advantageSignOf(edge)
  if (lean === 0) return (20 - below) / 20
  if (lean > 0 && edge.hasThirdDie) return (8000 - below * below * below) / 8000
  return (lean > 0 ? 400 - below * below : (20 - below) * (20 - below)) / 400
}
