// Measures how far `expert` on one side moves the win rate: of near-even random matches, where the
// sides take turns, or of the encounter files that are named, for the side that is given.

import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { meanAndError } from '@encounter-lab/tabletop/statistics.ts'
import { randomMatch } from '@encounter-lab/testing/random-encounter.ts'
import { evenMatches, winRateOf } from './even-matches.ts'
import { percent } from './figures.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    first: { type: 'string', default: '0' },
    matches: { type: 'string', default: '30' },
    runs: { type: 'string', default: '4' },
    side: { type: 'string', default: 'party' },
  },
})

/** These are cheap beside a fight with `expert`. */
const RUNS_WITH_SMART = 200
const SEED = 1

function gainOf(name: string, file: object, side: string): number {
  const usual = winRateOf(file, RUNS_WITH_SMART, SEED)
  const searched = winRateOf({ ...file, tactics: { [side]: 'expert' } }, Number(values.runs), SEED)
  console.log(
    `${name}: the party wins ${percent(usual)}, and ${percent(searched)} with expert for the ${side}`,
  )
  return side === 'party' ? searched - usual : usual - searched
}

for (const path of positionals) gainOf(path, JSON.parse(readFileSync(path, 'utf8')), values.side)
if (positionals.length === 0) {
  const gains = [...evenMatches(Number(values.first), Number(values.matches))].map((seed, at) =>
    gainOf(`Match ${seed}`, randomMatch(seed), at % 2 === 0 ? 'party' : 'foes'),
  )
  const { mean, error } = meanAndError(gains)
  console.log(`Mean gain of the side with expert: ${percent(mean)} ± ${percent(error)}`)
}
