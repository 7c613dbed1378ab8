import { type Cell, sameCell } from '@encounter-lab/tabletop/board.ts'
import './figures.css'
import type { CSSProperties, ReactElement } from 'react'
import type { Scene } from '../game/view.ts'
import { type Beat, pieceBefore, popupOf, STEP_MILLISECONDS } from '../playback/beats.ts'
import type { Playback } from '../playback/playback.ts'
import { Token } from './token.tsx'

/** Who is acting in a beat, where it tells. */
function actorOf({ entry }: Beat): number | undefined {
  const isDeed = ['turn', 'move', 'attack', 'ability', 'poison', 'use', 'strike'].includes(
    entry.kind,
  )
  return isDeed && 'actor' in entry ? entry.actor.id : undefined
}

/** All that moves on the board. It repeats what the labels and the log say, so readers skip it. */
export function Figures({
  scene: { pieces, activeId, squares },
  cursor,
  playback,
}: {
  scene: Scene
  cursor: Cell | undefined
  playback: Playback
}): ReactElement {
  const [beat, ...upcoming] = playback.beats
  const lit = beat ? actorOf(beat) : activeId
  const popup = beat && popupOf(beat)

  return (
    <div
      className="figures"
      aria-hidden="true"
      style={{ '--step': `${playback.scaled(STEP_MILLISECONDS)}ms` } as CSSProperties}
    >
      {pieces
        .filter(({ state }) => state !== 'away')
        .map((piece) => (
          <Token
            key={piece.id}
            piece={pieceBefore(piece, upcoming)}
            isLit={piece.id === lit}
            popup={popup?.id === piece.id ? popup : undefined}
          />
        ))}
      {squares.map(
        ({ x, y, occupant, badge }) =>
          badge && (
            <span
              key={`${x},${y}`}
              className="odds"
              data-selected={!!cursor && sameCell(cursor, { x, y })}
              style={{ '--x': x + (occupant?.span ?? 1) / 2, '--y': y } as CSSProperties}
            >
              {badge}
            </span>
          ),
      )}
    </div>
  )
}
