import { percent, plural } from '../../formats/words.ts'
import './odds.css'
import { wrap } from 'comlink'
import { type ReactElement, useEffect, useState } from 'react'
import type { Moment } from '../../formats/saved-fight.ts'
import type { Seer } from '../../simulate/from-here.ts'
import type { Tally } from '../../simulate/tally.ts'
import type { FifthGame } from './fifth-game.ts'

const MOST_RUNS = 1000
const MILLISECONDS = 900

/** One estimate at a time, each of the latest moment, so that a quick player never builds a queue. */
function watchOdds(game: FifthGame, show: (tally: Tally | 'failed') => void): () => void {
  const worker = new Worker(new URL('../workers/seer.worker.ts', import.meta.url), {
    type: 'module',
  })
  worker.onerror = () => show('failed')
  const seer = new (wrap<typeof Seer>(worker))(game.history.definitions)
  let latest: Moment | undefined
  let isBusy = false
  const update = async (): Promise<void> => {
    const { now, at } = game.history
    // In the middle of a step, the moment lacks dice that the user has already seen.
    if (isBusy || !now || now === latest || (game.question && game.question.kind !== 'turn')) return
    latest = now
    isBusy = true
    try {
      const tally = await (await seer).tally(now.state, MOST_RUNS, MILLISECONDS)
      if (game.history.moments[at] === now)
        game.odds = { ...game.odds, [at]: tally.wins / tally.runs }
      show(tally)
    } catch {
      show('failed')
    }
    isBusy = false
    return update()
  }
  void update()
  const stop = game.subscribe(() => void update())
  return () => {
    stop()
    worker.terminate()
  }
}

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
      <small>
        {typeof tally === 'object' && `In ${plural(tally.runs, 'fight')}, with smart in your place`}
      </small>
    </section>
  )
}
