import { type Entity, Not, trait, type World } from 'ecs-schedule'
import { Defeated, Health, Initiative, isStanding, Speed, standing } from './creature.ts'
import { rollDice, sum } from './dice.ts'
import { FightEvent } from './events.ts'

export type Status = 'ongoing' | 'victory' | 'defeat'

export const Encounter = trait('Encounter', {
  status: 'ongoing' as Status,
  round: 1,
  active: null as Entity | null,
  movesLeft: 0,
  acted: false,
  /** Whose turn has been started and not yet ended. */
  started: null as Entity | null,
})

/** Whose turn it is, if the fight is on and they still stand. */
export function activeCreature(world: World): Entity | undefined {
  const encounter = world.get(Encounter)
  return encounter?.status === 'ongoing' && isStanding(encounter.active)
    ? encounter.active
    : undefined
}

/** Highest initiative first, ties to the lower id. The defeated keep their place in this list. */
export function initiativeOrder(world: World): Entity[] {
  const total = (creature: Entity): number => creature.read(Initiative, 'total')
  return world
    .query(Initiative)
    .toArray()
    .sort((one, other) => total(other) - total(one) || one.id() - other.id())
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

export function startTurn(world: World): void {
  const actor = activeCreature(world)
  if (!actor) return
  world.set(Encounter, { started: actor, movesLeft: actor.read(Speed, 'cells'), acted: false })
  world.emit(FightEvent, { kind: 'turn', actor, round: world.read(Encounter, 'round') })
}

export function markDefeated(world: World): void {
  world.query(Health, Not(Defeated)).updateEach(([health], actor) => {
    if (health.hp > 0) return
    actor.add(Defeated)
    world.emit(FightEvent, { kind: 'defeat', actor })
  })
}

function statusOf(world: World): Status {
  if (standing(world, 'party').length === 0) return 'defeat'
  return standing(world, 'foes').length === 0 ? 'victory' : 'ongoing'
}

/** Ends the fight if a side has fallen. Otherwise makes the next standing creature active. */
export function passTurn(world: World): void {
  const { active, round } = world.getOrThrow(Encounter)
  const status = statusOf(world)
  world.set(Encounter, { status, started: null, movesLeft: 0 })
  if (status !== 'ongoing') {
    world.set(Encounter, { active: null })
    world.emit(FightEvent, { kind: 'result', status, round })
    return
  }
  const order = initiativeOrder(world)
  const next = order.slice(active ? order.indexOf(active) + 1 : 0).find(isStanding)
  world.set(
    Encounter,
    next ? { active: next } : { active: order.find(isStanding), round: round + 1 },
  )
}
