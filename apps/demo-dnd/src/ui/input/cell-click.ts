import type { Entity } from 'ecs-schedule'
import { useActions } from 'ecs-schedule/react'
import { actions } from '../../ecs/actions.ts'
import type { Cell } from '../../rules/board.ts'
import type { Turn } from '../play/use-turn.ts'

/** A first click on a foe in reach shows the odds of an attack, and a second one makes it. */
export function useCellClick({ aim }: Turn): (cell: Cell, occupant: Entity | undefined) => void {
  const { beginTargeting, confirmTarget, moveTo } = useActions(actions)
  return (cell, occupant) => {
    if (!occupant) {
      if (!aim) moveTo(cell)
    } else if (aim) {
      confirmTarget(occupant)
    } else {
      beginTargeting('attack', occupant)
    }
  }
}
