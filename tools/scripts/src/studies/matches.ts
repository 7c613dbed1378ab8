// Plays `smart` against the rival's tactic on random matches, in pairs of fights that change sides.

import { parseArgs } from 'node:util'
import { meanAndError } from '@encounter-lab/tabletop/statistics.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import type { PairedScore } from '@encounter-lab/testing/paired.ts'
import { playPairs } from '@encounter-lab/testing/paired.ts'
import { randomMatch } from '@encounter-lab/testing/random-encounter.ts'
import { TACTICS as RIVALS } from '#rival/tactics.ts'
import { percent } from './figures.ts'

const { values } = parseArgs({
  options: {
    against: { type: 'string', default: 'smart' },
    first: { type: 'string', default: '0' },
    matches: { type: 'string', default: '400' },
    pairs: { type: 'string', default: '10' },
  },
})
const rival = RIVALS[values.against as keyof typeof RIVALS]

const scores = new Map<string, PairedScore>()
for (let at = 0; at < Number(values.matches); at++) {
  const seed = Number(values.first) + at
  const match = randomMatch(seed)
  const side = 'class' in (match.party[0] as object) ? 'heroes' : 'monsters'
  const kind = match.party === match.foes ? `${side}, mirrored` : 'heroes and monsters'
  const score = playPairs(match, TACTICS.smart, rival, Number(values.pairs), seed, scores.get(kind))
  scores.set(kind, score)
}
console.table(
  [...scores].sort().map(([kind, { fights, won, drawn, turns, results }]) => {
    const { mean, error } = meanAndError(results)
    return {
      kind,
      fights,
      'smart wins': percent(won / fights),
      drawn,
      'turns a fight': Math.round(turns / fights),
      result: `${mean.toFixed(3)} ± ${error.toFixed(3)}`,
    }
  }),
)
