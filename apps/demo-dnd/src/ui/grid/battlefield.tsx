import './battlefield.css'
import type { Entity } from 'ecs-schedule'
import { useWorld, useWorldTrait } from 'ecs-schedule/react'
import type { CSSProperties, ReactElement, Ref } from 'react'
import { Board, type Cell, cellOf, occupantOf, sameCell } from '../../rules/board.ts'
import { previewOf } from '../actions/preview.ts'
import { useCellClick } from '../input/cell-click.ts'
import { useGameKeys } from '../input/game-keys.ts'
import { type Turn, useTurn } from '../play/use-turn.ts'
import { usePlayback } from '../playback/use-playback.ts'
import { Figures } from './figures.tsx'
import { type CellPurpose, cellId, GridCell } from './grid-cell.tsx'
import { ResultBanner } from './result-banner.tsx'
import { Scenery } from './scenery.tsx'

function purposeOf(
  { aim, routes, targets }: Turn,
  cell: Cell,
  occupant?: Entity,
): CellPurpose | undefined {
  if (occupant) {
    if (!targets[aim?.kind ?? 'attack'].includes(occupant)) return undefined
    return aim ? 'valid target' : 'in reach'
  }
  return !aim && routes.some(({ to }) => sameCell(to, cell)) ? 'reachable' : undefined
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index)
}

interface Props {
  /** The game area, which takes the keys while it has the focus. */
  ref: Ref<HTMLDivElement>
  onFightAgain: () => void
}

export function Battlefield({ ref, onFightAgain }: Props): ReactElement {
  const world = useWorld()
  const { width = 0, height = 0 } = useWorldTrait(Board) ?? {}
  const turn = useTurn()
  const beats = usePlayback()
  const onKeyDown = useGameKeys(turn)
  const onCellClick = useCellClick(turn)
  const { active, aim, status } = turn
  const attended = aim?.target ?? active
  // Highlights belong to the board as it will be, so they wait for all but the hero's own steps.
  const replaying = beats.some(({ entry }) => entry.kind !== 'move' || entry.actor.side !== 'party')

  const renderCell = (cell: Cell): ReactElement => {
    const occupant = occupantOf(world, cell)
    const purpose = purposeOf(turn, cell, occupant)
    const aimed =
      active && aim && occupant && purpose && previewOf(world, active, aim.kind, occupant)
    return (
      <GridCell
        key={cell.x}
        cell={cell}
        occupant={occupant}
        purpose={purpose}
        selected={aim !== undefined && occupant === aim.target}
        badge={aimed?.badge}
        onClick={() => onCellClick(cell, occupant)}
      />
    )
  }

  return (
    <div className="board-frame" style={{ '--columns': width, '--rows': height } as CSSProperties}>
      <div className="board" data-replaying={replaying}>
        <Scenery width={width} height={height} />
        {/* biome-ignore lint/a11y/useSemanticElements: this is a game board, not a table of data */}
        <div
          ref={ref}
          role="grid"
          aria-label="Battlefield"
          aria-describedby="game-keys"
          aria-activedescendant={attended && cellId(cellOf(attended))}
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          {upTo(height).map((y) => (
            // biome-ignore lint/a11y: rows only give the grid its shape
            <div key={y} role="row">
              {upTo(width).map((x) => renderCell({ x, y }))}
            </div>
          ))}
        </div>
        <Figures width={width} height={height} turn={turn} beats={beats} />
        {status !== 'ongoing' && beats.length === 0 && (
          <ResultBanner status={status} round={turn.round} onFightAgain={onFightAgain} />
        )}
      </div>
    </div>
  )
}
