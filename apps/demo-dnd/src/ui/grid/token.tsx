import type { Entity } from 'ecs-schedule'
import { usePairs } from 'ecs-schedule/react'
import type { CSSProperties, ReactElement } from 'react'
import Drop from '~icons/game-icons/drop'
import type { Cell } from '../../rules/board.ts'
import { HasEffect } from '../../rules/skirmish/traits.ts'
import { HealthBar } from '../creature/health-bar.tsx'
import { Portrait } from '../creature/portrait.tsx'
import { useCreature } from '../creature/use-creature.ts'
import { type Beat, poseBefore } from '../playback/beats.ts'

interface Props {
  creature: Entity
  cell: Cell
  /** The turn on show is this creature's. */
  lit: boolean
  beats: readonly Beat[]
}

/** The figure that rises from a creature that the beat on show befalls. */
function popupOf(id: number, beat: Beat | undefined): { text: string; tone: string } | undefined {
  const entry = beat?.entry
  if (entry?.kind === 'poison' && entry.actor.id === id)
    return { text: `−${entry.damage}`, tone: 'poison' }
  if (entry?.kind !== 'attack' || entry.target.id !== id) return undefined
  if (!entry.hit) return { text: 'Miss', tone: 'miss' }
  return { text: `−${entry.hit.damage.total}`, tone: entry.roll.outcome }
}

export function Token({ creature, cell, lit, beats }: Props): ReactElement {
  const { name, hp, max, defeated } = useCreature(creature)
  const poisonTurns = usePairs(creature, HasEffect)[0]?.[1].turns ?? 0
  const pose = poseBefore({ cell, hp, defeated, poisonTurns }, creature.id(), beats.slice(1))
  const popup = popupOf(creature.id(), beats[0])
  const number = name.match(/\d+$/)?.[0]
  return (
    <div
      className="token"
      style={{ '--x': pose.cell.x, '--y': pose.cell.y } as CSSProperties}
      data-lit={lit}
      data-defeated={pose.defeated}
      data-struck={popup !== undefined && popup.tone !== 'miss'}
    >
      <Portrait creature={creature} />
      <HealthBar hp={pose.hp} max={max} />
      {number && <span className="token-number">{number}</span>}
      {pose.poisonTurns > 0 && (
        <span className="token-poison">
          <Drop />
          {pose.poisonTurns}
        </span>
      )}
      {popup && (
        <span key={beats.length} className="popup" data-tone={popup.tone}>
          {popup.text}
        </span>
      )}
    </div>
  )
}
