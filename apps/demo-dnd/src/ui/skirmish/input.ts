import { cellOf, occupantOf } from '@encounter-lab/tabletop/board.ts'
import {
  beginTargeting,
  cancelTargeting,
  confirmTarget,
  cycleTarget,
  endTurn,
  moveTo,
} from '../../ecs/actions.ts'
import { type PointerInput, squareOf } from '../game/view.ts'
import { arrowKeys, ignoringKeyRepeat, type KeyBindings } from '../input/game-keys.ts'
import type { SkirmishGame } from './skirmish-game.ts'
import type { SkirmishTurn } from './use-turn.ts'

export function keysOf(game: SkirmishGame, { active, targeting }: SkirmishTurn): KeyBindings {
  const { world } = game
  const targetingKeys: KeyBindings = {
    tab: ({ shiftKey }) => cycleTarget(world, shiftKey ? -1 : 1),
    enter: () => game.act(confirmTarget),
    escape: () => cancelTargeting(world),
  }
  return {
    ...arrowKeys((by) => {
      if (!active || targeting) return
      const { x, y } = cellOf(active)
      game.act(() => moveTo(world, { x: x + by.x, y: y + by.y }))
    }),
    a: () => beginTargeting(world, 'attack'),
    p: () => beginTargeting(world, 'poison'),
    e: ignoringKeyRepeat(() => game.act(endTurn)),
    ...(targeting && targetingKeys),
  }
}

/** A first click on a foe in reach shows the odds of an attack, and a second one makes it. */
export function point(game: SkirmishGame, { targeting }: SkirmishTurn, input: PointerInput): void {
  const { gesture } = input
  const cell = squareOf(input)
  const occupant = occupantOf(game.world, cell)
  if (gesture === 'hover') {
    if (targeting && occupant && occupant !== targeting.target)
      beginTargeting(game.world, targeting.kind, occupant)
  } else if (!occupant) {
    if (!targeting) game.act((world) => moveTo(world, cell))
  } else if (targeting && (gesture === 'click' || targeting.target === occupant)) {
    game.act((world) => confirmTarget(world, occupant))
  } else {
    beginTargeting(game.world, targeting?.kind ?? 'attack', occupant)
  }
}
