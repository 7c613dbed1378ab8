import { useActions } from 'ecs-schedule/react'
import type { KeyboardEvent } from 'react'
import { actions } from '../../ecs/actions.ts'
import { type Cell, cellOf } from '../../rules/board.ts'
import type { Turn } from '../play/use-turn.ts'

type Keys = Partial<Record<string, () => unknown>>

/** The game area's key handler. Keys that it has no use for keep their usual meaning. */
export function useGameKeys({ active, aim }: Turn): (event: KeyboardEvent) => void {
  const act = useActions(actions)
  const step = (by: Cell) => (): void => {
    if (!active || aim) return
    const { x, y } = cellOf(active)
    act.moveTo({ x: x + by.x, y: y + by.y })
  }

  return (event) => {
    if (event.target !== event.currentTarget || event.ctrlKey || event.altKey || event.metaKey)
      return
    const always: Keys = {
      arrowleft: step({ x: -1, y: 0 }),
      arrowright: step({ x: 1, y: 0 }),
      arrowup: step({ x: 0, y: -1 }),
      arrowdown: step({ x: 0, y: 1 }),
      a: () => act.beginTargeting('attack'),
      p: () => act.beginTargeting('poison'),
      // Held down, it would throw away the turns of the whole party.
      e: () => event.repeat || act.endTurn(),
    }
    const aiming: Keys = {
      tab: () => act.cycleTarget(event.shiftKey ? -1 : 1),
      enter: () => act.confirmTarget(),
      escape: () => act.cancelTargeting(),
    }
    const key = event.key.toLowerCase()
    const handle = always[key] ?? (aim && aiming[key])
    if (!handle) return
    event.preventDefault()
    handle()
  }
}
