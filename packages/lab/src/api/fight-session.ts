import type { Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { PERSON, type Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { answer, enterQuestion, handOver, startFight } from '@encounter-lab/rules-5e/session.ts'
import { Pending } from '@encounter-lab/rules-5e/state/pending.ts'
import type { World } from 'ecs-schedule'
import { prepareFight } from '../engine.ts'
import type { FightOptions } from './types.ts'

export type StartOptions = FightOptions & { readonly seed: number }

/** A logged fight with initiative rolled and no turn taken. */
export function startedWorld(setup: Setup, options: StartOptions): World {
  const { seed, run = 0, control = 'party', explain } = options
  const world = prepareFight(setup, { log: true, explain })
  startFight(world, seed, run)
  for (const [index, { side }] of setup.entrants.entries()) {
    if (control === side || control === 'both') handOver(world, index, PERSON)
  }
  return world
}

/** Shows and answers the questions that a fight asks a person or a program. */
export class FightSession {
  readonly world: World
  #entered: ReturnType<typeof enterQuestion> | undefined

  constructor(world: World) {
    this.world = world
  }

  /** Between `enter` and `leave`. The world is then in the middle of a step, and must not be changed. */
  get question(): Question | undefined {
    return this.#entered?.question
  }

  /** Runs up to the pending question, if there is one, so that the world shows what it is about. */
  enter(): Question | undefined {
    if (this.world.read(Pending, 'asked')) this.#entered ??= enterQuestion(this.world)
    return this.question
  }

  /** Puts the world back to the start of the step, where it can be changed, saved or forked. */
  leave(): void {
    this.#entered?.leave()
    this.#entered = undefined
  }

  /** Returns why not, having changed nothing, if the decision is illegal. */
  answer(decision: Decision): string | undefined {
    this.leave()
    return answer(this.world, decision)
  }
}
