import './creature.css'
import type { ReactElement } from 'react'
import type { TokenData } from '../game/view.ts'

/** Heroes are round and monsters square, so that colour is not the only sign of a side. */
export function Portrait({ token }: { token: Pick<TokenData, 'icon' | 'side'> }): ReactElement {
  return (
    <span className="portrait" data-side={token.side} aria-hidden="true">
      <token.icon />
    </span>
  )
}
