import type { CSSProperties, ReactElement } from 'react'
import type { Aim, Scene } from '../game/view.ts'
import { hidesBoard } from '../playback/hides-board.ts'
import type { Playback } from '../playback/playback.ts'
import { useStore } from '../use-store.ts'

/** Keeps to the half of the board that the cursor is not in, and for an area to the far corner. On a phone it has a strip of its own. */
export function TipCard({
  aim,
  scene: { map, pieces, activeId },
  playback,
  hint,
}: {
  aim: Aim
  scene: Scene
  playback: Playback
  /** Fills the strip while nothing is previewed. */
  hint: string | undefined
}): ReactElement {
  useStore(playback)
  const { tip, cursor, area } = hidesBoard(playback.beats, activeId) ? ({} as Aim) : aim
  const { x = 0, y = 0 } = cursor ?? pieces.find(({ id }) => id === activeId) ?? {}
  return (
    <div
      className="tip"
      aria-live="polite"
      data-empty={!tip}
      data-area={!!area}
      data-above={y >= map.height / 2}
      style={{ '--across': area ? Number(x < map.width / 2) : x / map.width } as CSSProperties}
    >
      {!tip && activeId !== undefined && hint && <p className="tip-hint">{hint}</p>}
      {tip && (
        <>
          <p>
            <b>{tip.title}</b> <span>{tip.note}</span>
          </p>
          {tip.lines.map(({ text, detail, tone }) => (
            <p key={text} data-tone={tone}>
              {tone === 'warning' && '⚠ '}
              {text}
              {detail && <small> ({detail})</small>}
            </p>
          ))}
        </>
      )}
    </div>
  )
}
