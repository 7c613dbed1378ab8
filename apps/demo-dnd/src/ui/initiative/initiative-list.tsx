import './initiative.css'
import type { Entity } from 'ecs-schedule'
import { useQueryData, useWorld, useWorldTrait } from 'ecs-schedule/react'
import type { ReactElement } from 'react'
import { Initiative } from '../../rules/creature.ts'
import { Encounter, initiativeOrder } from '../../rules/turn-order.ts'
import { HealthBar } from '../creature/health-bar.tsx'
import { Portrait } from '../creature/portrait.tsx'
import { useCreature } from '../creature/use-creature.ts'

function InitiativeItem({
  creature,
  active,
}: {
  creature: Entity
  active: boolean
}): ReactElement | null {
  const { name, hp, max, defeated, effects } = useCreature(creature)
  if (defeated) return null
  return (
    <li aria-current={active || undefined}>
      <Portrait creature={creature} />
      <span className="initiative-name">{name}</span>{' '}
      <span className="initiative-hp">
        {hp}/{max}
      </span>
      <HealthBar hp={hp} max={max} />{' '}
      {effects.map((effect) => (
        <span key={effect} className="effect-label">
          {effect}
        </span>
      ))}
    </li>
  )
}

export function InitiativeList(): ReactElement {
  const world = useWorld()
  const encounter = useWorldTrait(Encounter)
  // The order follows the initiative totals.
  useQueryData(Initiative)
  return (
    <section className="initiative">
      <h2>Round {encounter?.round} · Initiative</h2>
      <ol aria-label="Initiative">
        {initiativeOrder(world).map((creature) => (
          <InitiativeItem
            key={creature.id()}
            creature={creature}
            active={creature === encounter?.active}
          />
        ))}
      </ol>
    </section>
  )
}
