import { seedDice } from '@encounter-lab/tabletop/dice.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Act, Move, Resolve, Start } from '@encounter-lab/tabletop/phases.ts'
import type { Schedule } from 'ecs-schedule'
import { createWorld, runPhases, type World } from 'ecs-schedule'
import type { Correction, Decision, Question } from './queries/question.ts'
import { Suspension } from './resolve/decide.ts'
import { PERSON, type Setup } from './schema/setup.ts'
import { type Fight, fightOf } from './state/fight.ts'
import { type Asked, Pending, type Script } from './state/pending.ts'
import { Controller, Explained } from './state/traits.ts'
import { beginFight } from './systems/begin.ts'
import { applyCorrection } from './systems/correction.ts'
import { populate } from './systems/populate.ts'

export { provideTactics } from './resolve/decide.ts'

export interface Reporting {
  readonly log?: boolean
  /** Has tactics say in the log why they choose as they do. */
  readonly explain?: boolean
}

/** A world with the encounter in it and no die rolled. A snapshot of it serves every run. */
export function createFightWorld(
  setup: Setup,
  schedule: Schedule,
  { log, explain }: Reporting = {},
): World {
  const world = createWorld({ schedule })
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

function stepOn({ world, turn: { stage } }: Fight): undefined {
  if (stage === 'acting') runPhases(world, Move, Act, 0)
  else if (stage === 'starting') runPhases(world, Start, Start, 0)
  else runPhases(world, Resolve, Resolve, 0)
}

/** Runs a step on these answers, up to the first question that they leave open. */
function runScript(world: World, script: Script): Suspension | undefined {
  const fight = fightOf(world)
  fight.script = script
  try {
    stepOn(fight)
    return undefined
  } catch (error) {
    if (error instanceof Error && error.cause instanceof Suspension) return error.cause
    throw error
  } finally {
    fight.script = undefined
  }
}

/** If the step can't finish on these answers, the world is as it was before, but for `Pending`. */
function tryStep(world: World, answers: readonly Decision[]): Suspension | undefined {
  const before = world.snapshot()
  const script = { decisions: [...answers], taken: 0 }
  let suspension: Suspension | undefined
  let isDone = false
  try {
    suspension = runScript(world, script)
    isDone = !suspension
  } finally {
    if (!isDone) world.restore(before)
  }
  if (suspension?.refusal) return suspension
  // A tactic's points are instances of a class, which the world does not hold.
  const kept = suspension ? structuredClone(script.decisions) : []
  world.set(Pending, { asked: suspension?.asked ?? null, answers: kept })
  return suspension
}

/** Runs one step, unless a person has to decide in it, and then returns the question. */
export function stepFight(world: World): Asked | undefined {
  // Answers that were saved under other rules may no longer fit, and then the step starts over.
  if (tryStep(world, world.read(Pending, 'answers'))?.refusal) tryStep(world, [])
  return world.read(Pending, 'asked') ?? undefined
}

/** Plays on until the fight is over, or until a person has to decide, and then returns the question. */
export function advanceFight(world: World): Asked | undefined {
  const fight = fightOf(world)
  const isAttended =
    world.read(Pending, 'asked') !== null ||
    fight.creatures.some((creature) => creature.tactic === PERSON)
  while (fight.isOngoing) {
    const asked = isAttended ? stepFight(world) : stepOn(fight)
    if (asked) return asked
  }
  return undefined
}

/** Answers the pending question, and goes no further than its step. Returns why not, having changed nothing, if it can't. */
export function answer(world: World, choice: Decision): string | undefined {
  const { asked, answers } = world.getOrThrow(Pending)
  return asked ? tryStep(world, [...answers, choice])?.refusal : 'Nothing has been asked'
}

/**
 * Runs up to the pending question and stays there, so that the world shows what the question is
 * about. Nothing may change the fight until `leave` has put it back.
 */
export function enterQuestion(world: World): { question: Question; leave: () => void } {
  const before = world.snapshot()
  const leave = (): void => world.restore(before)
  const suspension = runScript(world, { decisions: [...world.read(Pending, 'answers')], taken: 0 })
  if (suspension) return { question: suspension.question, leave }
  leave()
  throw new Error('Nothing has been asked')
}

/** Gives a creature to a tactic, or to `PERSON`. */
export function handOver(world: World, creature: number, tactic: string): void {
  fightOf(world).creatureAt(creature)?.entity.write(Controller, 'tactic', tactic)
}

/** The same for the user's own choice, which the log tells of each creature that changes hands. */
export function handOverByHand(world: World, creatures: readonly number[], tactic: string): void {
  const fight = fightOf(world)
  for (const index of creatures) {
    const creature = fight.creatureAt(index)
    if (!creature || creature.tactic === tactic) continue
    const from = creature.tactic
    handOver(world, index, tactic)
    fight.report?.({ kind: 'handOver', actor: creature.entity, from, to: tactic })
  }
}

/** Returns why not, having changed nothing, if a step is half done. */
export function correct(world: World, index: number, correction: Correction): string | undefined {
  const { asked, answers } = world.getOrThrow(Pending)
  if (answers.length > 0 || (asked && asked.kind !== 'turn')) return 'Answer the question first'
  const creature = fightOf(world).creatureAt(index)
  if (!creature?.fight.isOngoing) return 'The fight is over'
  world.set(Pending, { asked: null })
  applyCorrection(creature, correction)
  return undefined
}
