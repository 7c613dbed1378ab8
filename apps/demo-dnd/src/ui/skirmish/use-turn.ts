import { Position } from '@encounter-lab/tabletop/board.ts'
import { Defeated } from '@encounter-lab/tabletop/creature.ts'
import { activeCreature, Encounter, type FightStatus } from '@encounter-lab/tabletop/turn-order.ts'
import { type Entity, Not } from 'ecs-schedule'
import { useActions, useQueryData, useWorld, useWorldTrait } from 'ecs-schedule/react'
import { actions } from '../../ecs/actions.ts'
import type { Route } from '../../ecs/rules/movement.ts'
import type { ActionKind } from '../../ecs/rules/traits.ts'
import { Targeting } from '../../ecs/targeting.ts'

export interface SkirmishTurn {
  readonly status: FightStatus
  readonly round: number
  readonly active: Entity | undefined
  readonly movesLeft: number
  readonly routes: readonly Route[]
  readonly targets: Readonly<Record<ActionKind, readonly Entity[]>>
  /** The action being aimed, and at whom for now. */
  readonly targeting: { readonly kind: ActionKind; readonly target: Entity } | undefined
}

/** Whose turn it is, and their legal options. */
export function useTurn(): SkirmishTurn {
  const world = useWorld()
  const { validMoves, validTargets } = useActions(actions)
  const { status = 'ongoing', round = 1, movesLeft = 0 } = useWorldTrait(Encounter) ?? {}
  const { mode = 'none', target } = useWorldTrait(Targeting) ?? {}
  // The options also change whenever anyone moves or falls.
  useQueryData(Position, Not(Defeated))
  return {
    status,
    round,
    active: activeCreature(world),
    movesLeft,
    routes: validMoves(),
    targets: { attack: validTargets('attack'), poison: validTargets('poison') },
    targeting: mode !== 'none' && target ? { kind: mode, target } : undefined,
  }
}
