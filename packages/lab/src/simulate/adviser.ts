import type { Decision } from '@encounter-lab/rules-5e/queries/question.ts'
import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import { enterQuestion, handOver, stepFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Pending } from '@encounter-lab/rules-5e/state/pending.ts'
import { decisionOf, QUICK_TACTICS, verdictOn } from '@encounter-lab/tactics/expert.ts'
import type { Trial } from '@encounter-lab/tactics/search/trials.ts'
import { Trials, trialOf } from '@encounter-lab/tactics/search/trials.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { FIFTH } from '../engine.ts'

/** Beyond the seeds of the search, so that its luck does not show in the odds. */
const FRESH_SEEDS = 2000

/** Of the decider's side, over as many playouts for each of two plans, with the same dice. */
export interface PlanOdds {
  readonly playouts: number
  readonly wins: number
  /** The next best plan. */
  readonly rival: Decision
  readonly rivalWins: number
}

/** Runs `expert` on saved states of one fight, so that a worker can do its thinking. */
export class Adviser {
  private definitions: unknown
  private latest: { trials: Trials; best: Trial; rival: Trial } | undefined

  constructor(definitions: unknown) {
    this.definitions = definitions
  }

  /**
   * Answers the pending question, or with none pending, the next one of the active creature's turn.
   * Undefined if that turn asks nothing, or something else is asked first.
   */
  advise(state: string): Decision | undefined {
    const world = FIFTH.load(JSON.parse(state), this.definitions)
    const fight = fightOf(world)
    const isAsked = world.read(Pending, 'asked') !== null
    this.definitions = FIFTH.definitionsOf(world)
    this.latest = undefined
    if (!isAsked) {
      handOver(world, fight.active.index, PERSON)
      if (stepFight(world)?.kind !== 'turn' || world.read(Pending, 'answers').length > 0)
        return undefined
    }
    const { question } = enterQuestion(world)
    fight.explains ||= isAsked
    const usual = smart(question)
    const verdict = verdictOn(question, usual)
    if (!verdict) return usual
    this.latest = {
      trials: new Trials(question, QUICK_TACTICS),
      best: trialOf(verdict.best.decision),
      rival: trialOf(verdict.rival.decision),
    }
    return decisionOf(question, verdict)
  }

  /** Plays the latest advice and its rival out for so much longer. Undefined if it had no rival. */
  compare(milliseconds: number): PlanOdds | undefined {
    if (!this.latest) return undefined
    const { trials, best, rival } = this.latest
    const deadline = performance.now() + milliseconds
    do for (const trial of [best, rival]) trials.play(trial, FRESH_SEEDS)
    while (performance.now() < deadline)
    return {
      playouts: best.scores.length,
      wins: best.wins,
      rival: rival.decision,
      rivalWins: rival.wins,
    }
  }
}
