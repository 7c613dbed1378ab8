import { marginText } from '@encounter-lab/lab/simulate/results.ts'
import { percent } from '@encounter-lab/lab/text/words.ts'
import { lostText } from '../simulate/lost.ts'
import './odds.css'
import { type ReactElement, useEffect, useState } from 'react'
import type { FifthGame } from './fifth-game.ts'

import { type Odds, watchOdds } from './watch-odds.ts'

export function OddsPanel({ game }: { game: FifthGame }): ReactElement {
  const [odds, setOdds] = useState<Odds | 'failed'>()
  useEffect(() => {
    setOdds(undefined)
    return watchOdds(game, setOdds)
  }, [game])
  const { tally, checkpoint } = typeof odds === 'object' ? odds : ({} as Partial<Odds>)
  const past = Object.entries(game.odds).filter(([at]) => Number(at) <= game.history.at)
  const points = past.map(
    ([, chance], nth) => `${(100 * nth) / Math.max(1, past.length - 1)},${100 - 100 * chance}`,
  )
  return (
    <section className="odds-panel panel">
      <h2>Odds from here</h2>
      {tally ? (
        <p>
          <b>{percent(tally.wins / tally.runs)}</b> win · {percent(tally.anyLost / tally.runs)} hero
          lost
        </p>
      ) : (
        <p>
          <b>–</b> {odds ? 'could not be simulated' : 'simulating…'}
        </p>
      )}
      <small>{tally && lostText(tally.anyDeath / tally.runs)}</small>
      <svg
        viewBox="0 -4 100 108"
        preserveAspectRatio="none"
        role="img"
        aria-label={`The chance to win so far, which began at ${percent(past[0]?.[1] ?? 0)}`}
      >
        <polyline points={points.join(' ')} />
      </svg>
      <small>
        {tally &&
          (checkpoint === game.history.now ? marginText(tally) : 'From before the latest move')}
      </small>
      {game.fight.creatures.some(({ tactic }) => tactic === 'expert') && (
        <small>Played out with Smart in Expert’s place</small>
      )}
    </section>
  )
}
