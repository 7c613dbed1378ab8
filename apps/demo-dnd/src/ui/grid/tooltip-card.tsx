import type { CSSProperties, ReactElement } from 'react'
import type { BoardPreview, Scene } from '../game/view.ts'
import { isReplayHidingPreviews } from '../playback/hiding-previews.ts'
import type { Playback } from '../playback/playback.ts'
import { useStore } from '../use-store.ts'

/**
 * Keeps to the half of the board that the cursor is not in, and for an area to the far corner. On a
 * phone it has a strip of its own.
 */
export function TooltipCard({
  preview,
  scene: { map, tokens, activeId },
  playback,
  hint,
}: {
  preview: BoardPreview
  scene: Scene
  playback: Playback
  /** Fills the strip while nothing is previewed. */
  hint: string | undefined
}): ReactElement {
  useStore(playback)
  const { tooltip, cursor, area } = isReplayHidingPreviews(playback.animations, activeId)
    ? ({} as BoardPreview)
    : preview
  const { x = 0, y = 0 } = cursor ?? tokens.find(({ id }) => id === activeId) ?? {}
  return (
    <div
      className="tooltip"
      aria-live="polite"
      data-empty={!tooltip}
      data-area={!!area}
      data-above={y >= map.height / 2}
      style={{ '--across': area ? Number(x < map.width / 2) : x / map.width } as CSSProperties}
    >
      {!tooltip && activeId !== undefined && hint && <p className="tooltip-hint">{hint}</p>}
      {tooltip && (
        <>
          <p>
            <b>{tooltip.title}</b> <span>{tooltip.note}</span>
          </p>
          {tooltip.lines.map(({ text, detail, tone }) => (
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
