import { type CSSProperties, memo, type ReactElement } from 'react'
import { HealthBar } from '../creature/health-bar.tsx'
import { Portrait } from '../creature/portrait.tsx'
import type { TokenData } from '../game/view.ts'
import type { Popup } from '../playback/animations.ts'

interface Props {
  token: TokenData
  /** The turn shown is this creature's. */
  isHighlighted: boolean
  popup: Popup | undefined
}

export const Token = memo(function Token({ token, isHighlighted, popup }: Props): ReactElement {
  const { id, name, x, y, span, hp, max, state, side, badge, feetUp } = token
  const number = (token.initial ?? '') + (name.match(/\d+$/)?.[0] ?? '')
  return (
    <div
      className="token"
      style={{ '--x': x, '--y': y, '--span': span } as CSSProperties}
      data-id={id}
      data-side={side}
      data-highlighted={isHighlighted}
      data-state={state}
      data-concealment={token.concealment}
      data-in-pit={feetUp < 0 || undefined}
      data-struck={popup?.tone === 'hit' || popup?.tone === 'critical' || popup?.tone === 'poison'}
    >
      <Portrait token={token} />
      <HealthBar hp={hp} max={max} />
      {number && <span className="token-number">{number}</span>}
      {badge && (
        <span className="token-badge">
          <badge.icon />
          {badge.text}
        </span>
      )}
      {feetUp !== 0 && (
        <span className="token-height">{feetUp > 0 ? `↑${feetUp}` : `↓${-feetUp}`}</span>
      )}
      {popup && (
        <span key={popup.text} className="popup" data-tone={popup.tone}>
          {popup.text}
        </span>
      )}
    </div>
  )
})
