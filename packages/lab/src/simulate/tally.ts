import { isLost } from '@encounter-lab/rules-5e/queries/health.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { canSidesMeet } from '../encounter/sides-meet.ts'

/** Counts of fights. They are whole numbers, so the order of adding them up can't matter. */
export interface Tally {
  runs: number
  wins: number
  wipes: number
  anyDeath: number
  anyLost: number
  deathInWin: number
  /** Draws in which no way led from one side to the other. */
  drawsApart: number
  /** By the round in which the fight ended. */
  rounds: number[]
  wipeRounds: number[]
  /** By that round too: the first run that was won, and lost, in it. */
  firstWin: number[]
  firstWipe: number[]
  /** The win that left the party the fewest hit points, and of those the first. */
  narrowest: { run: number; hp: number; round: number } | undefined
  /** Only a study counts these. */
  details: Map<string, number>
  /** By the place in the party. */
  down: number[]
  dead: number[]
  lost: number[]
}

export function emptyTally(): Tally {
  return {
    runs: 0,
    wins: 0,
    wipes: 0,
    anyDeath: 0,
    anyLost: 0,
    drawsApart: 0,
    deathInWin: 0,
    rounds: [],
    wipeRounds: [],
    firstWin: [],
    firstWipe: [],
    narrowest: undefined,
    details: new Map(),
    down: [],
    dead: [],
    lost: [],
  }
}

function bump(counts: number[], at: number, by = 1): void {
  while (counts.length <= at) counts.push(0)
  counts[at] = (counts[at] ?? 0) + by
}

function keepFirst(firsts: number[], at: number, run: number): void {
  while (firsts.length <= at) firsts.push(Number.POSITIVE_INFINITY)
  if (run < (firsts[at] as number)) firsts[at] = run
}

function keepNarrowest(tally: Tally, run: number, hp: number, round: number): void {
  const known = tally.narrowest
  if (!known || hp < known.hp || (hp === known.hp && run < known.run))
    tally.narrowest = { run, hp, round }
}

export function addDetail({ details }: Tally, key: string, amount: number): void {
  details.set(key, (details.get(key) ?? 0) + amount)
}

/** Counts a fight that is over. In a wipe, the whole party is dead. */
export function count(tally: Tally, fight: Fight, run = tally.runs): void {
  const status = fight.world.read(Encounter, 'status')
  const isWipe = status === 'defeat'
  let isDeadly = false
  let isCostly = false
  let hp = 0
  for (const member of fight.creatures) {
    if (fight.definitions.entrants[member.entrant]?.side !== 'party') continue
    const isDead = isWipe || (member.timesDead > 0 && member.team === 0)
    const isGone = isDead || isLost(member)
    if (isDead || member.timesDown > 0 || member.isBeaten) bump(tally.down, member.entrant)
    if (isDead) bump(tally.dead, member.entrant)
    if (isGone) bump(tally.lost, member.entrant)
    isDeadly ||= isDead
    isCostly ||= isGone
    if (!isGone || member.isAble) hp += member.hp
  }
  tally.runs++
  if (isWipe) tally.wipes++
  if (status === 'victory') tally.wins++
  if (isDeadly) tally.anyDeath++
  if (isCostly) tally.anyLost++
  if (status === 'draw' && !canSidesMeet(fight)) tally.drawsApart++
  if (isDeadly && status === 'victory') tally.deathInWin++
  const { round } = fight
  bump(tally.rounds, round)
  if (isWipe) bump(tally.wipeRounds, round)
  if (status !== 'draw') keepFirst(isWipe ? tally.firstWipe : tally.firstWin, round, run)
  if (status === 'victory') keepNarrowest(tally, run, hp, round)
}

export function addTo(total: Tally, part: Tally): void {
  for (const key of [
    'runs',
    'wins',
    'wipes',
    'anyDeath',
    'anyLost',
    'deathInWin',
    'drawsApart',
  ] as const)
    total[key] += part[key]
  for (const key of ['rounds', 'wipeRounds', 'down', 'dead', 'lost'] as const) {
    for (const [at, amount] of part[key].entries()) bump(total[key], at, amount)
  }
  for (const key of ['firstWin', 'firstWipe'] as const) {
    for (const [at, run] of part[key].entries()) keepFirst(total[key], at, run)
  }
  if (part.narrowest)
    keepNarrowest(total, part.narrowest.run, part.narrowest.hp, part.narrowest.round)
  for (const [key, amount] of part.details) addDetail(total, key, amount)
}
