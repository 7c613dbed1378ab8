import './timeline.css'
import type { ReactElement } from 'react'
import type { Game } from '../game/game.ts'

export function Timeline({ game }: { game: Game }): ReactElement {
  const { stops, moments, at } = game.history
  const place = stops.findLastIndex((stop) => stop <= at)
  const { turn } = moments[stops[place] ?? -1] ?? {}
  const label = turn ? `Round ${turn.round}, ${turn.name}` : 'Now'
  const [earlier, later] = [stops.findLast((stop) => stop < at), stops[place + 1]]
  const goTo = (stop: number | undefined): void => {
    if (stop !== undefined) game.goTo(stop)
  }
  return (
    <section className="timeline panel" data-repeatable>
      <h2>
        Timeline <span>{label}</span>
      </h2>
      <button
        type="button"
        aria-label="Earlier turn"
        aria-disabled={earlier === undefined}
        onClick={() => goTo(earlier)}
      >
        ‹
      </button>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={label}
        max={Math.max(0, stops.length - 1)}
        value={Math.max(0, place)}
        onChange={(event) => goTo(stops[event.target.valueAsNumber])}
      />
      <button
        type="button"
        aria-label="Later turn"
        aria-disabled={later === undefined}
        onClick={() => goTo(later)}
      >
        ›
      </button>
    </section>
  )
}
