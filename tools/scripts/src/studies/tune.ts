// Tunes the weights of `smart` by self-play, with SPSA. Each random match is played between two copies
// whose weights are moved in opposite directions, and the weights then follow the winner.
// `--write` puts the result into the table. Keep it only if `study matches --rival HEAD` confirms it.

import { readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import { FIXED_WEIGHTS, MOST_WEIGHTS, WEIGHTS } from '@encounter-lab/tactics/weights.ts'
import { playPairs } from '@encounter-lab/testing/paired.ts'
import { randomMatch, SeededRandom } from '@encounter-lab/testing/random-encounter.ts'

import { TACTICS as RIVALS } from '#rival/tactics.ts'
import { WEIGHTS as RIVAL_WEIGHTS } from '#rival/weights.ts'

/** In natural logarithms: how far the copies differ from the weights, and how far a sure win moves those. */
const PERTURBATION = 0.45
const LEARNING_RATE = 0.03
const PAIRS = 8
/** A weight keeps its old value unless it has moved this many times as far as chance would move it. */
const LEAST_DEVIATIONS = 1.2
/** Far above those of `study matches`, so that its encounters stay fresh. */
const FIRST_SEED = 1_000_000

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '0' },
    matches: { type: 'string', default: '10000' },
    write: { type: 'string' },
  },
})

type Name = keyof typeof WEIGHTS
const before = { ...WEIGHTS }
const names = (Object.keys(WEIGHTS) as Name[]).filter((name) => !FIXED_WEIGHTS.includes(name))
const changes = new Map(names.map((name) => [name, 0]))
const weightOf = (name: Name, change: number): number =>
  Math.min(MOST_WEIGHTS[name] ?? Number.POSITIVE_INFINITY, before[name] * Math.exp(change))

let variance = 0
for (let at = 0; at < Number(values.matches); at++) {
  const seed = FIRST_SEED + Number(values.first) + at
  const random = new SeededRandom(`signs ${seed}`)
  const signs = names.map((name): [Name, number] => [name, random.pick([1, -1])])
  for (const [name, sign] of signs) {
    const change = changes.get(name) ?? 0
    WEIGHTS[name] = weightOf(name, change + sign * PERTURBATION)
    RIVAL_WEIGHTS[name] = weightOf(name, change - sign * PERTURBATION)
  }
  const { results } = playPairs(randomMatch(seed), TACTICS.smart, RIVALS.smart, PAIRS, seed)
  const step = (LEARNING_RATE * sum(results)) / PAIRS
  for (const [name, sign] of signs) changes.set(name, (changes.get(name) ?? 0) + sign * step)
  variance += step * step
}

const moved = [...changes]
  .map(([name, change]) => ({
    name,
    from: before[name],
    to: Number(weightOf(name, change).toPrecision(2)),
    deviations: Number((Math.abs(change) / Math.sqrt(variance)).toFixed(1)),
  }))
  .filter(({ deviations }) => deviations >= LEAST_DEVIATIONS)
  .sort((one, other) => other.deviations - one.deviations)
console.table(moved)

if (values.write) {
  let table = readFileSync(values.write, 'utf8')
  for (const { name, to } of moved)
    table = table.replace(new RegExp(`(?<=^  ${name}: )[\\d.]+`, 'm'), String(to))
  writeFileSync(values.write, table)
}
