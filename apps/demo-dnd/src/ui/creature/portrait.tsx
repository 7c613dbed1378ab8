import './creature.css'
import type { ReactElement } from 'react'
import type { Piece } from '../game/view.ts'

/** Heroes are round and monsters square, so that colour is not the only sign of a side. */
export function Portrait({ piece }: { piece: Pick<Piece, 'icon' | 'side'> }): ReactElement {
  return (
    <span className="portrait" data-side={piece.side} aria-hidden="true">
      <piece.icon />
    </span>
  )
}
