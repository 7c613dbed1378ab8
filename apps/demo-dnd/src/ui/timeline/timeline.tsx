import './timeline.css'
import { type ReactElement, useRef, useState } from 'react'
import type { Game } from '../game/game.ts'

export function Timeline({ game }: { game: Game }): ReactElement {
  // A finger that lands on the slider may be scrolling the page, so its place counts once it lifts.
  const isTouched = useRef(false)
  const isScrolling = useRef(false)
  const [dragged, setDragged] = useState<number>()
  const { timelineStops, checkpoints, at } = game.history
  const present = timelineStops.findLastIndex((stop) => stop <= at)
  const place = dragged ?? present
  const { turn } = checkpoints[timelineStops[place] ?? -1] ?? {}
  const label = turn ? `Round ${turn.round}, ${turn.name}` : 'Now'
  const [earlier, later] = [timelineStops.findLast((stop) => stop < at), timelineStops[present + 1]]
  const goTo = (stop: number | undefined): void => {
    if (stop !== undefined) game.goTo(stop)
  }
  const lift = (): void => {
    if (dragged !== undefined && !isScrolling.current) goTo(timelineStops[dragged])
    isTouched.current = false
    setDragged(undefined)
  }
  return (
    <section className="timeline panel" data-repeatable>
      <h2>
        Timeline <span>{label}</span>
      </h2>
      {later !== undefined && <p className="hint">Acting here replaces the later turns.</p>}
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
        max={Math.max(0, timelineStops.length - 1)}
        value={Math.max(0, place)}
        onPointerDown={({ pointerType }) => {
          isTouched.current = pointerType === 'touch'
          isScrolling.current = false
        }}
        onPointerCancel={() => {
          isScrolling.current = true
        }}
        onTouchEnd={lift}
        onTouchCancel={lift}
        onChange={({ target: { valueAsNumber } }) =>
          isTouched.current ? setDragged(valueAsNumber) : goTo(timelineStops[valueAsNumber])
        }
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
