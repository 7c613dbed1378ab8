import { cellOf, occupantOf } from '@encounter-lab/tabletop/board.ts'
import {
  beginTargeting,
  cancelTargeting,
  confirmTarget,
  cycleTarget,
  endTurn,
  moveTo,
} from '../../ecs/actions.ts'
import { type Pointing, squareOf } from '../game/view.ts'
import { arrowKeys, type Keys, once } from '../input/game-keys.ts'
import type { SkirmishGame } from './skirmish-game.ts'
import type { Turn } from './use-turn.ts'

export function keysOf(game: SkirmishGame, { active, aim }: Turn): Keys {
  const { world } = game
  const aiming: Keys = {
    tab: ({ shiftKey }) => cycleTarget(world, shiftKey ? -1 : 1),
    enter: () => game.act(confirmTarget),
    escape: () => cancelTargeting(world),
  }
  return {
    ...arrowKeys((by) => {
      if (!active || aim) return
      const { x, y } = cellOf(active)
      game.act(() => moveTo(world, { x: x + by.x, y: y + by.y }))
    }),
    a: () => beginTargeting(world, 'attack'),
    p: () => beginTargeting(world, 'poison'),
    e: once(() => game.act(endTurn)),
    ...(aim && aiming),
  }
}

/** A first click on a foe in reach shows the odds of an attack, and a second one makes it. */
export function point(game: SkirmishGame, { aim }: Turn, pointing: Pointing): void {
  const { how } = pointing
  const cell = squareOf(pointing)
  const occupant = occupantOf(game.world, cell)
  if (how === 'hover') {
    if (aim && occupant && occupant !== aim.target) beginTargeting(game.world, aim.kind, occupant)
  } else if (!occupant) {
    if (!aim) game.act((world) => moveTo(world, cell))
  } else if (aim && (how === 'click' || aim.target === occupant)) {
    game.act((world) => confirmTarget(world, occupant))
  } else {
    beginTargeting(game.world, aim?.kind ?? 'attack', occupant)
  }
}
