import { type Entity, trait, type World } from 'ecs-schedule'
import { Initiative, isStanding } from './creature.ts'
import { rollDice, sum } from './dice.ts'
import { FightEvent } from './events.ts'
import { CombatLog } from './log.ts'
import { memoized } from './memoized.ts'

export type FightStatus = 'ongoing' | 'victory' | 'defeat' | 'draw'

/** A tiebreak is a whole number below this. */
const TIEBREAKS = 2 ** 32

export const Encounter = trait('Encounter', {
  status: 'ongoing' as FightStatus,
  round: 1,
  active: null as Entity | null,
  movesLeft: 0,
  acted: false,
  /** Whose turn has been started and not yet ended. */
  started: null as Entity | null,
})

export function isOngoing(world: World): boolean {
  return world.has(Encounter) && world.read(Encounter, 'status') === 'ongoing'
}

/** Whose turn it is, if the fight is on and they still stand. */
export function activeCreature(world: World): Entity | undefined {
  const active = isOngoing(world) ? world.read(Encounter, 'active') : null
  return isStanding(active) ? active : undefined
}

const fieldsOf = memoized((world: World) => ({
  round: world.field(Encounter, 'round'),
  active: world.field(Encounter, 'active'),
  started: world.field(Encounter, 'started'),
}))

/** Higher initiative goes first, then the higher tiebreak. */
const rankerOf = memoized((world: World) => {
  const [total, tiebreak] = [
    world.field(Initiative, 'total').cells(),
    world.field(Initiative, 'tiebreak').cells(),
  ]
  return (creature: Entity): number =>
    (total[creature.id()] as number) * TIEBREAKS + (tiebreak[creature.id()] as number)
})

const initiativeQueryOf = memoized((world: World) => world.query(Initiative))

/** Whether, counting on from the turn of `from`, that of `one` comes before that of `other`. */
export function comesSooner(world: World, from: Entity, one: Entity, other: Entity): boolean {
  const rankOf = rankerOf(world)
  const [now, first, second] = [rankOf(from), rankOf(one), rankOf(other)]
  return first < now === second < now ? first > second : first < now
}

/** Ties go to the lower id. The defeated keep their place in this list. */
export function initiativeOrder(world: World): Entity[] {
  const rankOf = rankerOf(world)
  return world
    .query(Initiative)
    .toArray()
    .sort((one, other) => rankOf(other) - rankOf(one))
}

export function rollInitiative(world: World): void {
  world.query(Initiative).updateEach(([initiative]) => {
    initiative.total = sum(rollDice(world, 1, 20)) + initiative.bonus
  })
  const order = initiativeOrder(world)
  for (const actor of order) {
    const { total, bonus } = actor.getOrThrow(Initiative)
    world.emit(FightEvent, { kind: 'initiative', actor, d20: total - bonus, bonus })
  }
  world.add(Encounter({ active: order[0] }))
}

export function startTurn(world: World, actor = activeCreature(world)): void {
  if (!actor) return
  fieldsOf(world).started.writeWorld(actor)
  if (!world.has(CombatLog)) return
  world.emit(FightEvent, { kind: 'turn', actor, round: world.read(Encounter, 'round') })
}

export function endFight(world: World, status: Exclude<FightStatus, 'ongoing'>): void {
  world.set(Encounter, { status, started: null, active: null, movesLeft: 0 })
  if (!world.has(CombatLog)) return
  world.emit(FightEvent, { kind: 'result', status, round: world.read(Encounter, 'round') })
}

/** The first in the order, among those after `previous` if it is given. */
export function firstAfter(
  world: World,
  previous: Entity | null,
  hasTurn: (creature: Entity) => boolean,
): Entity | undefined {
  const rankOf = rankerOf(world)
  const limit = previous ? rankOf(previous) : Number.POSITIVE_INFINITY
  let best: Entity | undefined
  let bestRank = Number.NEGATIVE_INFINITY
  for (const creature of initiativeQueryOf(world).toArray()) {
    const rank = rankOf(creature)
    const isLater = rank < limit || (rank === limit && creature.id() > (previous?.id() ?? 0))
    if (isLater && rank > bestRank && hasTurn(creature)) {
      best = creature
      bestRank = rank
    }
  }
  return best
}

/**
 * Makes the next creature that has a turn active. After `lastRound`, the fight is a draw. `shift`
 * changes the initiative of the one whose turn ends: a lower one gives it another turn in this round.
 */
export function passTurn(
  world: World,
  hasTurn: (creature: Entity) => boolean,
  lastRound = Number.POSITIVE_INFINITY,
  shift = 0,
): void {
  const { round, active, started } = fieldsOf(world)
  const ending = active.read()
  const following = firstAfter(world, ending, hasTurn)
  if (shift !== 0) ending?.write(Initiative, 'total', ending.read(Initiative, 'total') + shift)
  const next =
    shift < 0 ? firstAfter(world, null, (one) => one === following || one === ending) : following
  if (!next && round.read() === lastRound) {
    endFight(world, 'draw')
    return
  }
  if (!next) round.writeWorld(round.read() + 1)
  active.writeWorld(next ?? firstAfter(world, null, hasTurn) ?? null)
  started.writeWorld(null)
}
