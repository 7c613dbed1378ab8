import type { Fight } from '../rules/fifth/state/fight.ts'
import { Encounter } from '../rules/turn-order.ts'

/** Counts of fights. They are whole numbers, so the order of adding them up can't matter. */
export interface Tally {
  runs: number
  wins: number
  wipes: number
  anyDeath: number
  deathInWin: number
  /** By the round in which the fight ended. */
  rounds: number[]
  /** By the place in the party. */
  down: number[]
  dead: number[]
}

export function emptyTally(): Tally {
  return { runs: 0, wins: 0, wipes: 0, anyDeath: 0, deathInWin: 0, rounds: [], down: [], dead: [] }
}

function bump(counts: number[], at: number, by = 1): void {
  while (counts.length <= at) counts.push(0)
  counts[at] = (counts[at] ?? 0) + by
}

/** Counts a fight that is over. In a wipe, the whole party is dead. */
export function count(tally: Tally, fight: Fight): void {
  const status = fight.world.read(Encounter, 'status')
  const isWipe = status === 'defeat'
  let isDeadly = false
  for (const member of fight.creatures) {
    if (member.team !== 0 || member.entrant < 0) continue
    const isDead = isWipe || member.timesDead > 0
    if (isDead || member.timesDown > 0 || member.isBeaten) bump(tally.down, member.entrant)
    if (isDead) bump(tally.dead, member.entrant)
    isDeadly ||= isDead
  }
  tally.runs++
  if (isWipe) tally.wipes++
  if (status === 'victory') tally.wins++
  if (isDeadly) tally.anyDeath++
  if (isDeadly && status === 'victory') tally.deathInWin++
  bump(tally.rounds, fight.round)
}

export function addTo(total: Tally, part: Tally): void {
  for (const key of ['runs', 'wins', 'wipes', 'anyDeath', 'deathInWin'] as const)
    total[key] += part[key]
  for (const key of ['rounds', 'down', 'dead'] as const) {
    for (const [at, amount] of part[key].entries()) bump(total[key], at, amount)
  }
}
