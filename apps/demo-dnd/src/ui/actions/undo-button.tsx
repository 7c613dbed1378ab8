import type { ReactElement } from 'react'
import type { Game } from '../game/game.ts'

export function UndoButton({ game }: { game: Game }): ReactElement {
  return (
    <button
      type="button"
      data-repeatable
      aria-keyshortcuts="U"
      aria-disabled={game.history.lastChoice < 0}
      onClick={() => game.undo()}
    >
      Undo
    </button>
  )
}
