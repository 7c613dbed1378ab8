import type { Rate, Results } from '@encounter-lab/lab/api/types.ts'
import { percent, signed } from '@encounter-lab/lab/text/words.ts'
import type { ReactElement } from 'react'
import { lostText } from './lost.ts'

const RATES = [
  ['win', 'Party wins'],
  ['anyLost', 'Anyone is lost'],
  ['wipe', 'Party is wiped out'],
  ['deathInWin', 'A win costs a life'],
] as const

function changeText(now: Rate, before: Rate): string {
  const points = Math.round(1000 * (now.rate - before.rate)) / 10
  const isClear = now.low > before.high || now.high < before.low
  return `Baseline ${percent(before.rate, 1)}: ${signed(points)} points${isClear || points === 0 ? '' : ', and the intervals overlap'}`
}

/** The first round by which this share of the fights was over. */
function roundAt({ rounds, runs }: Results, share: number): number | undefined {
  let seen = 0
  return rounds.counts.find(({ fights }) => {
    seen += fights
    return seen >= share * runs
  })?.round
}

export function KeyFigures({
  results,
  baseline,
}: {
  results: Results
  baseline: Results | undefined
}): ReactElement {
  const { rounds, draw } = results
  return (
    <ul className="key-figures" aria-label="Figures">
      {RATES.map(([figure, label]) => {
        const { rate, low, high } = results[figure]
        return (
          <li key={figure} className="panel" data-figure={figure}>
            {label} <b>{percent(rate, 1)}</b>{' '}
            <small>
              {percent(low, 1)} to {percent(high, 1)}
            </small>
            {figure === 'anyLost' && <small> {lostText(results.anyDeath.rate, 1)}</small>}
            {baseline && (
              <small className="baseline"> {changeText(results[figure], baseline[figure])}</small>
            )}
          </li>
        )
      })}
      <li className="panel">
        Rounds <b>{rounds.mean.toFixed(1)}</b>{' '}
        <small>
          {roundAt(results, 0.05)} to {roundAt(results, 0.95)} in nine fights of ten
          {draw.rate > 0 && `; ${percent(draw.rate, 1)} drawn`}
        </small>
        {baseline && (
          <small className="baseline"> Baseline {baseline.rounds.mean.toFixed(1)}</small>
        )}
      </li>
    </ul>
  )
}
