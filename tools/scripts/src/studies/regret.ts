// Lists where search gains most over `smart`, in random fights that either side may win. A search
// picks the best plan of a sample of choices, and fresh playouts then measure its gain, so that luck
// in the search does not count.

import { parseArgs } from 'node:util'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import type { Decision, Question, Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { advanceFight, provideTactics, startFight } from '@encounter-lab/rules-5e/session.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { QUICK_TACTICS, verdictOn } from '@encounter-lab/tactics/expert.ts'
import { Trials, trialOf } from '@encounter-lab/tactics/search/trials.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { randomMatch } from '@encounter-lab/testing/random-encounter.ts'
import { evenMatches } from './even-matches.ts'

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '0' },
    matches: { type: 'string', default: '100' },
    rows: { type: 'string', default: '15' },
  },
})

/** One choice in this many is searched, in the first rounds, where most is at stake. */
const SAMPLED = 4
const LAST_ROUND = 3
const FRESH_PLAYOUTS = 40
/** Beyond the seeds that a search uses. */
const FRESH_OFFSET = 2000

interface Regret {
  readonly gain: number
  readonly creature: string
  readonly change: string
  readonly where: string
}

function nameOf({ actor }: Question, decision: Decision): string {
  const use = decision.kind === 'use' ? decision : decision.next
  return (use && actor.compiled.powerFor(use)?.ability.name) ?? decision.kind
}

function gainOf(question: Question, best: Decision, usual: Decision): number {
  const trials = new Trials(question, QUICK_TACTICS)
  const [ours = 0, theirs = 0] = [best, usual].map(trialOf).map((trial) => {
    while (trial.scores.length < FRESH_PLAYOUTS) trials.play(trial, FRESH_OFFSET)
    return sum(trial.scores) / FRESH_PLAYOUTS
  })
  return 100 * (ours - theirs)
}

const regrets: Regret[] = []
let choices = 0
let searched = 0

function study(seed: number): void {
  const world = prepareFight(encounterOf(randomMatch(seed)).setup)
  const watched: Tactic = (question) => {
    const usual = smart(question)
    const { actor } = question
    const verdict =
      actor.fight.round <= LAST_ROUND && choices++ % SAMPLED === 0
        ? verdictOn(question, usual, 0.5)
        : undefined
    if (verdict) searched++
    if (!verdict || verdict.best.decision === usual) return usual
    const { decision } = verdict.best
    regrets.push({
      gain: gainOf(question, decision, usual),
      creature: actor.sheet.name,
      change: `${nameOf(question, usual)} → ${nameOf(question, decision)}`,
      where: `match ${seed}, round ${actor.fight.round}, ${actor.name}`,
    })
    return usual
  }
  provideTactics(world, { smart: watched })
  startFight(world, seed)
  advanceFight(world)
}

function printBy(keyOf: (regret: Regret) => string): void {
  const rows = [...new Set(regrets.map(keyOf))].map((key) => {
    const gains = regrets.filter((regret) => keyOf(regret) === key).map(({ gain }) => gain)
    return { key, choices: gains.length, gain: Number(sum(gains).toFixed(1)) }
  })
  console.table(rows.sort((one, other) => other.gain - one.gain).slice(0, Number(values.rows)))
}

for (const seed of evenMatches(Number(values.first), Number(values.matches))) study(seed)
const total = sum(regrets.map(({ gain }) => gain))
console.log(
  `${searched} choices searched, ${regrets.length} changed. Gains are in hundredths of both sides' strength.`,
)
console.log(`Mean gain of a search: ${(total / searched).toFixed(2)}`)
printBy(({ creature }) => creature)
printBy(({ change }) => change)
printBy(({ where, change }) => `${where}: ${change}`)
