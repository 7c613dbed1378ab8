import { outcomeOf } from '@encounter-lab/rules-5e/queries/health.ts'
import { MOST_CREATURES } from '@encounter-lab/rules-5e/schema/setup.ts'
import { runStep } from '@encounter-lab/rules-5e/session.ts'
import { type Fight, fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { seedDice, sum } from '@encounter-lab/tabletop/dice.ts'
import type { World } from 'ecs-schedule'

/** More than a fight has, so that no two turns share their dice. */
const TURNS_PER_ROUND = MOST_CREATURES

/**
 * Plays a fight on until it ends or `stops` says so, which is asked before each turn. Each turn has
 * dice of its own, by the seed, the round and whose turn it is, so that two fights that differ by
 * one choice go on to roll alike. Returns the turns played.
 */
export function playOut(world: World, seed: number, stops?: (fight: Fight) => boolean): number {
  const fight = fightOf(world)
  // A real fight's run is never negative.
  const reseed = (): void =>
    seedDice(world, seed, -2 - fight.round * TURNS_PER_ROUND - fight.active.index)
  let turns = 0
  reseed()
  while (fight.isOngoing && !outcomeOf(fight)) {
    if (fight.turn.stage === 'starting') {
      if (stops?.(fight)) break
      turns++
      reseed()
    }
    runStep(world)
  }
  return turns
}

/** How much of a result hangs on the winner's hit points, which tell more than the win alone. */
const SHARE_OF_MARGIN = 0.7

/** From −1 to 1: above 0 if the party has won, and the more the better it stands. */
export function resultOf(fight: Fight): number {
  const outcome = outcomeOf(fight)
  if (!outcome) return 0
  const team = outcome === 'victory' ? 0 : 1
  const winners = fight.creatures.filter((one) => one.team === team && !one.isSummoned)
  const left = sum(winners.map((one) => (one.isBeaten ? 0 : one.hp)))
  const margin = left / Math.max(1, sum(winners.map(({ max }) => max)))
  return (team === 0 ? 1 : -1) * (1 - SHARE_OF_MARGIN + SHARE_OF_MARGIN * margin)
}
