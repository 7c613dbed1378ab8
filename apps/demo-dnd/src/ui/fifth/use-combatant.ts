import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import {
  Affects,
  Budget,
  Controller,
  Creature,
  Pool,
  PoolOf,
  Presence,
  Vitals,
} from '@encounter-lab/rules-5e/state/traits.ts'
import { Armor, Health } from '@encounter-lab/tabletop/creature.ts'
import type { Entity } from 'ecs-schedule'
import { useQueryData, useSources, useTrait, useWorld } from 'ecs-schedule/react'

/** The rules' view of a creature. Renders again when its numbers, effects or resources change. */
export function useCombatant(entity: Entity): Combatant {
  useTrait(entity, Creature)
  useTrait(entity, Controller)
  useTrait(entity, Presence)
  useTrait(entity, Health)
  useTrait(entity, Vitals)
  useTrait(entity, Armor)
  useTrait(entity, Budget)
  useSources(entity, Affects)
  useQueryData(Pool, PoolOf(entity))
  return fightOf(useWorld()).creatureOf(entity)
}
