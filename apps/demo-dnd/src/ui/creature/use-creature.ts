import type { Entity } from 'ecs-schedule'
import { useHas, usePairs, useTrait, useWorldTrait } from 'ecs-schedule/react'
import { Cues } from '../../ecs/cues.ts'
import { plural } from '../../formats/words.ts'
import { Defeated, Health, Name, nameOf } from '../../rules/creature.ts'
import { HasEffect } from '../../rules/skirmish/traits.ts'

export interface CreatureView {
  readonly name: string
  readonly hp: number
  readonly max: number
  readonly defeated: boolean
  /** Such as "Poisoned, 3 turns left (new)". The defeated show none. */
  readonly effects: readonly string[]
}

export function useCreature(creature: Entity | undefined): CreatureView {
  const { hp = 0, max = 1 } = useTrait(creature, Health) ?? {}
  const defeated = useHas(creature, Defeated)
  const added = useWorldTrait(Cues)?.effectsAdded ?? []
  const effects = usePairs(creature, HasEffect).map(([effect, { turns }]) => {
    const isNew = added.some((cue) => cue.entity === creature && cue.effect === effect)
    return `${nameOf(effect)}, ${plural(turns, 'turn')} left${isNew ? ' (new)' : ''}`
  })
  const name = useTrait(creature, Name)?.name ?? ''
  return { name, hp, max, defeated, effects: defeated ? [] : effects }
}
