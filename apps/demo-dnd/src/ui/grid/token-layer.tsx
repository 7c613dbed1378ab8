import { type Cell, sameCell } from '@encounter-lab/tabletop/board.ts'
import './token-layer.css'
import type { CSSProperties, ReactElement } from 'react'
import type { Scene } from '../game/view.ts'
import {
  type LogAnimation,
  popupOf,
  STEP_MILLISECONDS,
  tokenBefore,
} from '../playback/animations.ts'
import type { Playback } from '../playback/playback.ts'
import { Token } from './token.tsx'

/** The creature that acts in an animation, if it shows an action. */
function actorOf({ entry }: LogAnimation): number | undefined {
  const isAction = ['turn', 'move', 'attack', 'ability', 'poison', 'use', 'strike'].includes(
    entry.kind,
  )
  return isAction && 'actor' in entry ? entry.actor.id : undefined
}

/**
 * All that moves on the board. It repeats what the labels and the log say, so it is hidden from
 * screen readers.
 */
export function TokenLayer({
  scene: { tokens, activeId, squares, dropped },
  cursor,
  playback,
}: {
  scene: Scene
  cursor: Cell | undefined
  playback: Playback
}): ReactElement {
  const [animation, ...upcoming] = playback.animations
  const highlightedId = animation ? actorOf(animation) : activeId
  const popup = animation && popupOf(animation)

  return (
    <div
      className="token-layer"
      aria-hidden="true"
      style={{ '--step': `${playback.scaled(STEP_MILLISECONDS)}ms` } as CSSProperties}
    >
      {tokens
        .filter(({ state }) => state !== 'away')
        .map((token) => (
          <Token
            key={token.id}
            token={tokenBefore(token, upcoming)}
            isHighlighted={token.id === highlightedId}
            popup={popup?.id === token.id ? popup : undefined}
          />
        ))}
      {dropped?.map(({ key, x, y, icon: Icon }) => (
        <span key={key} className="dropped" style={{ '--x': x, '--y': y } as CSSProperties}>
          <Icon />
        </span>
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
