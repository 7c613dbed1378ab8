import { cellOf } from '@encounter-lab/tabletop/board.ts'
import { sideOf, standing } from '@encounter-lab/tabletop/creature.ts'
import type { Entity, World } from 'ecs-schedule'
import { distance } from './movement.ts'
import { type ActionKind, Attack, PoisonStrike } from './traits.ts'

/** Undefined if the creature has no such action. */
function rangeOf(actor: Entity, kind: ActionKind): number | undefined {
  return kind === 'attack' ? actor.get(Attack)?.range : actor.get(PoisonStrike)?.range
}

/** The standing opponents in reach, in id order. Players, monsters and `combat/act` all ask here. */
export function targetsInReach(world: World, actor: Entity, kind: ActionKind): Entity[] {
  const range = rangeOf(actor, kind) ?? 0
  const from = cellOf(actor)
  return standing(world, sideOf(actor) === 'party' ? 'foes' : 'party')
    .toArray()
    .filter((target) => {
      const cells = distance(from, cellOf(target))
      return cells >= 1 && cells <= range
    })
}
