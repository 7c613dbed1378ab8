import { WorldProvider } from 'ecs-schedule/react'
import type { ReactElement, ReactNode } from 'react'
import { useStore } from '../use-store.ts'
import type { Game } from './game.ts'

/** Provides a game's world to the library's hooks. Undo and the timeline replace that world. */
export function GameProvider({
  game,
  children,
}: {
  game: Game
  children: ReactNode
}): ReactElement {
  useStore(game)
  return <WorldProvider world={game.world}>{children}</WorldProvider>
}
