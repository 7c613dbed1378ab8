import { cellText } from '@encounter-lab/lab/text/words.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import {
  ActiveEffect,
  Affects,
  Budget,
  CausedBy,
  Creature,
  Doors,
  Presence,
  Space,
  Vitals,
  WallState,
  Zone,
  ZoneSquares,
} from '@encounter-lab/rules-5e/state/traits.ts'
import { Position } from '@encounter-lab/tabletop/board.ts'
import { Health, Initiative, Name } from '@encounter-lab/tabletop/creature.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { useQueryData, useWorld, useWorldTrait } from 'ecs-schedule/react'
import { useMemo, useRef } from 'react'
import type { Scene, Square, TokenData } from '../game/view.ts'
import type { Controls } from './controls.ts'
import { droppedItemsOf } from './dropped.ts'
import { lightingOf } from './lighting.ts'
import { tokensOf, zonesOf } from './tokens.ts'

type Board = Omit<Scene, 'activeId' | 'squares'>

/** What is on the board. It is built again only when a trait that it shows changes. */
function useBoard(): Board {
  const fight = fightOf(useWorld())
  const creatures = useQueryData(
    Creature,
    Name,
    Initiative,
    Presence,
    Position,
    Space,
    Health,
    Vitals,
    Budget,
  )
  const effects = useQueryData(ActiveEffect, Affects('*'), CausedBy('*'))
  const zonePlaces = useQueryData(Zone)
  const walls = useQueryData(WallState)
  const zoneSquares = useQueryData(ZoneSquares)
  const openDoors = useWorldTrait(Doors)?.open
  const previous = useRef<readonly TokenData[]>([])
  // biome-ignore lint/correctness/useExhaustiveDependencies: `fight` reads the queried traits in place
  return useMemo(() => {
    previous.current = tokensOf(fight, previous.current)
    return {
      map: fight.definitions.map,
      openDoors: openDoors ?? [],
      zones: zonesOf(fight),
      dropped: droppedItemsOf(fight),
      lighting: lightingOf(fight),
      tokens: previous.current,
    }
  }, [fight, creatures, effects, zonePlaces, walls, zoneSquares, openDoors])
}

/** The squares that have a label: where the creature can move, and where each creature stands. */
function squaresOf(
  tokens: readonly TokenData[],
  { moves, targets }: Controls['highlights'],
): Square[] {
  const squares = new Map(moves.map((square) => [cellText(square), square]))
  for (const occupant of tokens) {
    const { x, y, id, state } = occupant
    const key = cellText(occupant)
    const known = squares.get(key)
    if (targets.has(id))
      squares.set(key, { x, y, occupant, purpose: 'valid target', badge: targets.get(id) })
    else if ((state === 'up' || state === 'down') && !known?.occupant)
      squares.set(key, { ...known, x, y, occupant })
  }
  return [...squares.values()]
}

export function useScene({ question, highlights }: Controls): Scene {
  const board = useBoard()
  const { status, active } = useWorldTrait(Encounter) ?? {}
  const activeId = status === 'ongoing' ? (question?.actor.entity ?? active)?.id() : undefined
  return useMemo(
    () => ({ ...board, activeId, squares: squaresOf(board.tokens, highlights) }),
    [board, activeId, highlights],
  )
}
