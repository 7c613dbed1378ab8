import type { Decision, Question, Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { provideTactics } from '@encounter-lab/rules-5e/session.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Explained } from '@encounter-lab/rules-5e/state/traits.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import type { World } from 'ecs-schedule'
import { profileOf } from '../estimate/profile.ts'
import { playOut } from './playout.ts'

/** A playout that lasts longer than this many rounds is judged as it then stands. */
const MOST_ROUNDS = 8

/** Each round's standing counts this much of the one before, since more of it is luck. */
const LATER_ROUND = 0.75

/** What the playouts of one decision came to. */
export interface Trial {
  readonly decision: Decision
  /** For each playout, how well the decider's side stood over its course. */
  readonly scores: number[]
  wins: number
}

export const trialOf = (decision: Decision): Trial => ({ decision, scores: [], wins: 0 })

/** A side wins by dealing damage for long enough, so its strength grows with both. */
function strengthOf(fight: Fight, team: number): number {
  const standing = fight.creatures.filter(
    (one) => one.team === team && one.presence !== 'dead' && !one.isBeaten,
  )
  return Math.sqrt(
    sum(standing.map(({ hp, temporaryHp }) => hp + temporaryHp)) *
      sum(standing.map((one) => profileOf(one).threat)),
  )
}

/** Plays decisions out on a fork of the fight, from a question of the kind `turn`. */
export class Trials {
  /** The turns played so far, which is the measure of its work. */
  turns = 0
  private readonly world: World
  private readonly start: ReturnType<World['snapshot']>
  private readonly team: number
  private readonly firstSeed: number
  private forced: Decision | undefined = undefined

  /** `tactics` has those that play on in the fork. A creature with any other is given to `smart`. */
  constructor({ actor }: Question, tactics: Readonly<Record<string, Tactic>>) {
    this.world = actor.fight.world.fork()
    this.world.remove(CombatLog)
    this.world.remove(Explained)
    for (const creature of fightOf(this.world).creatures)
      if (!(creature.tactic in tactics)) creature.tactic = 'smart'
    for (const [name, tactic] of Object.entries(tactics))
      provideTactics(this.world, { [name]: (question) => this.takeForced() ?? tactic(question) })
    this.start = this.world.snapshot()
    this.team = actor.status.side
    // Nothing of the fight's own dice goes into it, so that the search can't see what will be rolled.
    this.firstSeed = actor.fight.turn.serial << 12
  }

  /** One more playout. The nth of every trial has the same dice, unless `offset` moves them. */
  play(trial: Trial, offset = 0): void {
    const { world, team } = this
    world.restore(this.start)
    const fight = fightOf(world)
    const lead = (): number => strengthOf(fight, team) - strengthOf(fight, 1 - team)
    const whole = 1 + strengthOf(fight, 0) + strengthOf(fight, 1)
    const first = fight.round
    let round = first + 1
    let score = 0
    let weightLeft = 1
    this.forced = trial.decision
    this.turns +=
      1 +
      playOut(world, this.firstSeed + offset + trial.scores.length, () => {
        if (fight.round <= round) return false
        round = fight.round
        score += weightLeft * (1 - LATER_ROUND) * lead()
        weightLeft *= LATER_ROUND
        return round > first + MOST_ROUNDS
      })
    trial.scores.push((score + weightLeft * lead()) / whole)
    if (lead() > 0) trial.wins++
  }

  private takeForced(): Decision | undefined {
    const { forced } = this
    this.forced = undefined
    return forced
  }
}
