import type { CSSProperties, ReactElement } from 'react'
import type { Aim, Scene } from '../game/view.ts'

/** Keeps to the half of the board that the cursor is not in, and for an area to the far corner. On a phone it has a strip of its own. */
export function TipCard({
  aim: { tip, cursor, area },
  scene: { map, pieces, activeId },
}: {
  aim: Aim
  scene: Scene
}): ReactElement {
  const { x = 0, y = 0 } = cursor ?? pieces.find(({ id }) => id === activeId) ?? {}
  return (
    <div
      className="tip"
      aria-live="polite"
      data-above={y >= map.height / 2}
      style={{ '--across': area ? Number(x < map.width / 2) : x / map.width } as CSSProperties}
    >
      {tip && (
        <>
          <p>
            <b>{tip.title}</b> <span>{tip.note}</span>
          </p>
          {tip.lines.map(({ text, tone }) => (
            <p key={text} data-tone={tone}>
              {tone === 'warning' && '⚠ '}
              {text}
            </p>
          ))}
        </>
      )}
    </div>
  )
}
