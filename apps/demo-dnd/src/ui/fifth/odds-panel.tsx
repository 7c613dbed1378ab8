import { percent } from '../../formats/words.ts'
import { marginText } from '../../simulate/results.ts'
import './odds.css'
import { type ReactElement, useEffect, useState } from 'react'
import type { Tally } from '../../simulate/tally.ts'
import type { FifthGame } from './fifth-game.ts'

import { watchOdds } from './watch-odds.ts'

export function OddsPanel({ game }: { game: FifthGame }): ReactElement {
  const [tally, setTally] = useState<Tally | 'failed'>()
  useEffect(() => {
    setTally(undefined)
    return watchOdds(game, setTally)
  }, [game])
  const past = Object.entries(game.odds).filter(([at]) => Number(at) <= game.history.at)
  const points = past.map(
    ([, chance], nth) => `${(100 * nth) / Math.max(1, past.length - 1)},${100 - 100 * chance}`,
  )
  return (
    <section className="odds-panel panel">
      <h2>Odds from here</h2>
      {typeof tally === 'object' ? (
        <p>
          <b>{percent(tally.wins / tally.runs)}</b> win · {percent(tally.anyDeath / tally.runs)} a
          hero dies
        </p>
      ) : (
        <p>
          <b>–</b> {tally ? 'could not be simulated' : 'simulating…'}
        </p>
      )}
      <svg
        viewBox="0 -4 100 108"
        preserveAspectRatio="none"
        role="img"
        aria-label={`The chance to win so far, which began at ${percent(past[0]?.[1] ?? 0)}`}
      >
        <polyline points={points.join(' ')} />
      </svg>
      <small>{typeof tally === 'object' && `${marginText(tally)} played by smart`}</small>
    </section>
  )
}
