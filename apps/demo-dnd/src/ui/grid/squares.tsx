import { cellText } from '@encounter-lab/lab/text/words.ts'
import { type Cell, sameCell } from '@encounter-lab/tabletop/board.ts'
import { type CSSProperties, memo, type ReactElement } from 'react'
import type { Square, SquareHighlight, TokenData } from '../game/view.ts'

export function cellId({ x, y }: Cell): string {
  return `cell-${x}-${y}`
}

function contentsOf({ name, hp, max, effects, feetUp }: TokenData): string {
  const height = feetUp ? [`${Math.abs(feetUp)} ft ${feetUp > 0 ? 'up' : 'down'}`] : []
  return [name, `${hp}/${max} HP`, ...height, ...effects].join(', ')
}

interface CellProps extends Cell {
  contents: string | undefined
  span: number
  purpose: SquareHighlight | undefined
  badge: string | undefined
  isSelected: boolean
}

const GridCell = memo(function GridCell({
  x,
  y,
  contents,
  span,
  purpose,
  badge,
  isSelected,
}: CellProps): ReactElement {
  return (
    // biome-ignore lint/a11y: the grid holds the focus and takes the input for all its cells
    <div
      role="gridcell"
      id={cellId({ x, y })}
      aria-colindex={x + 1}
      aria-label={`${cellText({ x, y })} ${[contents ?? 'empty', purpose, badge].filter(Boolean).join(', ')}`}
      aria-selected={isSelected || undefined}
      data-x={x}
      data-y={y}
      data-purpose={purpose}
      style={{ '--x': x, '--y': y, '--span': span } as CSSProperties}
    />
  )
})

/** Past this many, empty squares get a cell only when the cursor is on them. */
const MAX_CELLS = 160

export const Squares = memo(function Squares({
  squares,
  cursor,
}: {
  squares: readonly Square[]
  cursor: Cell | undefined
}): ReactElement[] {
  const isPointedAt = (square: Square): boolean => !!cursor && sameCell(square, cursor)
  const all = squares.filter(
    (square) => squares.length <= MAX_CELLS || square.occupant || isPointedAt(square),
  )
  if (cursor && !all.some(isPointedAt)) all.push(cursor)
  const rows: Square[][] = []
  for (const square of all.sort((one, other) => one.x - other.x)) {
    rows[square.y] ??= []
    rows[square.y]?.push(square)
  }
  return rows.flatMap((row, top) => (
    // biome-ignore lint: rows only give the grid its shape, and their place is their identity
    <div key={top} role="row" aria-rowindex={top + 1}>
      {row.map(({ x, y, occupant, purpose, badge }) => (
        <GridCell
          key={x}
          x={x}
          y={y}
          contents={occupant && contentsOf(occupant)}
          span={occupant?.span ?? 1}
          purpose={purpose}
          badge={badge}
          isSelected={cursor?.x === x && cursor.y === y}
        />
      ))}
    </div>
  ))
})
