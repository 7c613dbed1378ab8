import './creature.css'
import type { Entity } from 'ecs-schedule'
import { useHas, useTrait } from 'ecs-schedule/react'
import type { ComponentType, ReactElement, SVGProps } from 'react'
import Goblin from '~icons/game-icons/goblin-head'
import Hood from '~icons/game-icons/hood'
import PointyHat from '~icons/game-icons/pointy-hat'
import Helm from '~icons/game-icons/visored-helm'
import { Hero, Look } from '../../rules/creature.ts'

const ICONS: Record<string, ComponentType<SVGProps<SVGSVGElement>>> = {
  goblin: Goblin,
  helm: Helm,
  hood: Hood,
  'pointy-hat': PointyHat,
}

/** Heroes are round and monsters square, so that colour is not the only sign of a side. */
export function Portrait({ creature }: { creature: Entity }): ReactElement {
  const Icon = ICONS[useTrait(creature, Look)?.icon ?? '']
  return (
    <span
      className="portrait"
      data-side={useHas(creature, Hero) ? 'party' : 'foes'}
      aria-hidden="true"
    >
      {Icon && <Icon />}
    </span>
  )
}
