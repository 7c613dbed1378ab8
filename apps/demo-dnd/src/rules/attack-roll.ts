import type { World } from 'ecs-schedule'
import { type Dice, rollDice, sum } from './dice.ts'

/** All that decides whether an attack hits. */
export interface AttackOdds {
  readonly bonus: number
  readonly ac: number
  /** What grants advantage, if anything does. */
  readonly advantage: string | null
}

export type AttackOutcome = 'miss' | 'hit' | 'critical'

export interface AttackRoll extends AttackOdds {
  readonly d20s: readonly number[]
  readonly kept: number
  readonly outcome: AttackOutcome
}

export interface DamageRoll {
  readonly sides: number
  readonly faces: readonly number[]
  readonly bonus: number
  readonly total: number
}

function outcomeOf(face: number, { bonus, ac }: AttackOdds): AttackOutcome {
  if (face === 20) return 'critical'
  return face !== 1 && face + bonus >= ac ? 'hit' : 'miss'
}

export function rollAttack(world: World, odds: AttackOdds): AttackRoll {
  const d20s = rollDice(world, odds.advantage === null ? 1 : 2, 20)
  const kept = Math.max(...d20s)
  return { ...odds, d20s, kept, outcome: outcomeOf(kept, odds) }
}

export function hitChance(odds: AttackOdds): number {
  let misses = 0
  for (let face = 1; face <= 20; face++) if (outcomeOf(face, odds) === 'miss') misses++
  return odds.advantage === null ? (20 - misses) / 20 : (400 - misses * misses) / 400
}

/** A critical hit doubles the dice, and not the bonus. */
export function rollDamage(world: World, dice: Dice, critical: boolean): DamageRoll {
  const { count, sides, bonus } = dice
  const faces = rollDice(world, critical ? count * 2 : count, sides)
  return { sides, faces, bonus, total: Math.max(0, sum(faces) + bonus) }
}
