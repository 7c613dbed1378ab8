import type { World } from 'ecs-schedule'
import type { D20, Edge } from './d20.ts'
import { chanceOfAtLeast, rollD20 } from './d20.ts'
import { type Dice, rollDice, sum } from './dice.ts'

/** All that decides whether an attack hits. */
export interface AttackOdds extends Edge {
  readonly bonus: number
  readonly ac: number
  /** The lowest face that is a critical hit, if not 20. */
  readonly critical?: number | undefined
}

type AttackOutcome = 'miss' | 'hit' | 'critical'

export interface AttackRoll extends AttackOdds, D20 {
  readonly outcome: AttackOutcome
}

export interface DamageRoll {
  readonly sides: number
  readonly faces: readonly number[]
  readonly bonus: number
  readonly total: number
}

/** A 1 always misses and a 20 always hits. */
function lowestHit({ bonus, ac, critical = 20 }: AttackOdds): number {
  return Math.min(critical, Math.max(2, ac - bonus))
}

export function rollAttack(world: World, odds: AttackOdds): AttackRoll {
  const { bonus, ac, advantage, disadvantage = null } = odds
  const { d20s, kept } = rollD20(world, odds)
  const outcome =
    kept >= (odds.critical ?? 20) ? 'critical' : kept >= lowestHit(odds) ? 'hit' : 'miss'
  return { bonus, ac, advantage, disadvantage, d20s, kept, outcome }
}

export function hitChance(odds: AttackOdds): number {
  return chanceOfAtLeast(lowestHit(odds), odds)
}

export function criticalChance(odds: AttackOdds): number {
  return chanceOfAtLeast(odds.critical ?? 20, odds)
}

/** A critical hit doubles the dice, and not the bonus. */
export function rollDamage(world: World, dice: Dice, critical: boolean): DamageRoll {
  const { count, sides, bonus } = dice
  const faces = rollDice(world, critical ? count * 2 : count, sides)
  return { sides, faces, bonus, total: Math.max(0, sum(faces) + bonus) }
}

/** A part of a sum that is not on the creature's sheet, and the dice that it came from. */
export interface Adjustment {
  readonly name: string
  readonly amount: number
  readonly roll?: DamageRoll
}
