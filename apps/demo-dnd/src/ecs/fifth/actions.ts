import { createWorld, runPhases, type World } from 'ecs-schedule'
import { seedDice } from '../../rules/dice.ts'
import { type Asked, type Choice, Pending, Suspension } from '../../rules/fifth/decision.ts'
import { populate } from '../../rules/fifth/populate.ts'
import { PERSON, type Setup } from '../../rules/fifth/setup.ts'
import { type Fight, fightOf } from '../../rules/fifth/state/fight.ts'
import { ACTING, Explained, STARTING } from '../../rules/fifth/state/traits.ts'
import { beginFight } from '../../rules/fifth/turn/begin.ts'
import { CombatLog } from '../../rules/log.ts'
import { Act, Move, Resolve, Start } from '../phases.ts'
import { fifthSchedule } from './systems.ts'

/** A world with the encounter in it and no die rolled. A snapshot of it serves every run. */
export function prepareFight(setup: Setup, { log = false, explain = false } = {}): World {
  const world = createWorld({ schedule: fifthSchedule })
  if (log) world.add(CombatLog)
  if (explain) world.add(Explained)
  populate(world, setup)
  return world
}

/** Places the creatures and rolls initiative, with the dice of this run of this seed. */
export function startFight(world: World, seed: number, run = 0): void {
  seedDice(world, seed, run)
  beginFight(fightOf(world))
}

/** Runs the start of a turn, one choice in it, or its end. */
export function runStep(world: World): void {
  stepOn(fightOf(world))
}

function stepOn({ world, turn: { stage } }: Fight): void {
  if (stage === ACTING) runPhases(world, Move, Act, 0)
  else if (stage === STARTING) runPhases(world, Start, Start, 0)
  else runPhases(world, Resolve, Resolve, 0)
}

/** Runs a step with these answers. If it can't finish on them, the world is as it was before. */
function tryStep(world: World, answers: readonly Choice[]): Suspension | undefined {
  const before = world.snapshot()
  try {
    world.set(Pending, { answers, taken: 0 })
    runStep(world)
    world.set(Pending, { asked: null, answers: [], taken: 0 })
    return undefined
  } catch (error) {
    world.restore(before)
    fightOf(world)
    if (!(error instanceof Error && error.cause instanceof Suspension)) throw error
    if (!error.cause.refusal) world.set(Pending, { asked: error.cause.asked, answers })
    return error.cause
  }
}

/** Plays on until the fight is over, or until a person has to decide, and then returns the question. */
export function advanceFight(world: World): Asked | undefined {
  return playOut(fightOf(world))
}

/** The same, for a fight that is known to be up to date. */
export function playOut(fight: Fight): Asked | undefined {
  const { world } = fight
  const isAttended = fight.creatures.some((creature) => fight.tacticOf(creature) === PERSON)
  while (fight.isOngoing) {
    if (!isAttended) stepOn(fight)
    else if (tryStep(world, world.read(Pending, 'answers')))
      return world.read(Pending, 'asked') ?? undefined
  }
  return undefined
}

/** Answers the pending question and plays on. Returns why not, having changed nothing, if it can't. */
export function answer(world: World, choice: Choice): string | undefined {
  const { asked, answers } = world.getOrThrow(Pending)
  if (!asked) return 'Nothing has been asked'
  const suspension = tryStep(world, [...answers, choice])
  if (!suspension) advanceFight(world)
  return suspension?.refusal
}
