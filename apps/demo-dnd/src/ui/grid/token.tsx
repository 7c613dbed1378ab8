import { type CSSProperties, memo, type ReactElement } from 'react'
import { HealthBar } from '../creature/health-bar.tsx'
import { Portrait } from '../creature/portrait.tsx'
import type { Piece } from '../game/view.ts'
import type { Popup } from '../playback/beats.ts'

interface Props {
  piece: Piece
  /** The turn on show is this creature's. */
  isLit: boolean
  popup: Popup | undefined
}

export const Token = memo(function Token({ piece, isLit, popup }: Props): ReactElement {
  const { id, name, x, y, span, hp, max, state, side, badge, feetUp } = piece
  const number = (piece.initial ?? '') + (name.match(/\d+$/)?.[0] ?? '')
  return (
    <div
      className="token"
      style={{ '--x': x, '--y': y, '--span': span } as CSSProperties}
      data-id={id}
      data-side={side}
      data-lit={isLit}
      data-state={state}
      data-struck={popup?.tone === 'hit' || popup?.tone === 'critical' || popup?.tone === 'poison'}
    >
      <Portrait piece={piece} />
      <HealthBar hp={hp} max={max} />
      {number && <span className="token-number">{number}</span>}
      {badge && (
        <span className="token-badge">
          <badge.icon />
          {badge.text}
        </span>
      )}
      {feetUp > 0 && <span className="token-height">↑{feetUp}</span>}
      {popup && (
        <span key={popup.text} className="popup" data-tone={popup.tone}>
          {popup.text}
        </span>
      )}
    </div>
  )
})
