import type { Entity } from 'ecs-schedule'
import type { ReactElement } from 'react'
import { cellText } from '../../formats/words.ts'
import type { Cell } from '../../rules/board.ts'
import { useCreature } from '../creature/use-creature.ts'

/** What choosing a cell would do. */
export type CellPurpose = 'reachable' | 'in reach' | 'valid target'

interface Props {
  cell: Cell
  occupant: Entity | undefined
  purpose: CellPurpose | undefined
  selected: boolean
  /** The odds, on a valid target. */
  badge: string | undefined
  onClick: () => void
}

export function cellId({ x, y }: Cell): string {
  return `cell-${x}-${y}`
}

export function GridCell({
  cell,
  occupant,
  purpose,
  selected,
  badge,
  onClick,
}: Props): ReactElement {
  const { name, hp, max, effects } = useCreature(occupant)
  const contents = occupant ? [name, `${hp}/${max} HP`, ...effects] : ['empty']
  const label = `${cellText(cell)} ${[...contents, purpose, badge].filter(Boolean).join(', ')}`
  return (
    // biome-ignore lint/a11y: the grid holds the focus and takes the keys for all its cells
    <div
      role="gridcell"
      id={cellId(cell)}
      aria-label={label}
      aria-selected={selected || undefined}
      title={occupant && contents.join(', ')}
      data-purpose={purpose}
      onClick={onClick}
    >
      {badge && <span className="odds">{badge}</span>}
    </div>
  )
}
