import { type Entity, trait, type World } from 'ecs-schedule'
import type { ActionKind } from './rules/traits.ts'

/** The action that the player is choosing a target for, and the present choice. */
export const Targeting = trait('Targeting', {
  mode: 'none' as ActionKind | 'none',
  target: null as Entity | null,
})

export function clearTargeting(world: World): void {
  world.set(Targeting, { mode: 'none', target: null })
}
