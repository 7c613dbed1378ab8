import '../form/form.css'
import '../grid/battlefield.css'
import './maps.css'
import { frameOf, type Grid, squareRange } from '@encounter-lab/importers/maps/alignment.ts'
import type { Picture } from '@encounter-lab/importers/maps/picture.ts'
import { reframed } from '@encounter-lab/importers/maps/reframe.ts'
import type { DataOf } from '@encounter-lab/lab/files/library-item.ts'
import { type CSSProperties, type ReactElement, useId, useState } from 'react'
import { useViewport, ZOOM_STEP } from '../grid/use-viewport.ts'
import { arrowKeys, handleKey } from '../input/game-keys.ts'
import { DecimalField } from './decimal-field.tsx'
import { GridOverlay } from './grid-overlay.tsx'

/** The view takes the picture's longer side for this many squares, which sets how far it zooms. */
const VIEW_SQUARES = 40

/** A press moves the grid, or its far end, by this share of a square. */
const NUDGE = 1 / 40

interface Props {
  picture: Picture
  /** These two are read once. Every change starts from them, so that going back loses no wall. */
  map: DataOf<'map'>
  grid: Grid
  onChange: (map: DataOf<'map'>) => void
}

export function GridAligner({ picture, onChange, ...first }: Props): ReactElement {
  const hintId = useId()
  const [original] = useState(first.map)
  const [grid, setGrid] = useState(first.grid)
  const { least, most } = squareRange(picture)
  const longer = Math.max(picture.width, picture.height)
  const view = {
    width: (VIEW_SQUARES * picture.width) / longer,
    height: (VIEW_SQUARES * picture.height) / longer,
  }
  const { frame: scroller, square: viewSquare, zoomBy } = useViewport(view, true, true)
  const frame = frameOf(picture, grid)

  const change = (part: Partial<Grid>): void => {
    const { square, x, y } = { ...grid, ...part }
    const next = { square: Math.max(least, Math.min(most, square)), x, y }
    setGrid(next)
    onChange(reframed(original, frameOf(picture, next)))
  }
  const { square } = grid
  const shift = ({ x, y }: { x: number; y: number }): void => {
    const step = Math.max(1, Math.round(NUDGE * square))
    change({ x: grid.x + x * step, y: grid.y + y * step })
  }
  const grow = (sign: number): void => change({ square: longer / (longer / square - sign * NUDGE) })
  const buttons: [string, string, () => void][] = [
    ['Move the grid left', '←', () => shift({ x: -1, y: 0 })],
    ['Move the grid right', '→', () => shift({ x: 1, y: 0 })],
    ['Move the grid up', '↑', () => shift({ x: 0, y: -1 })],
    ['Move the grid down', '↓', () => shift({ x: 0, y: 1 })],
    ['Smaller squares', 'Smaller', () => grow(-1)],
    ['Larger squares', 'Larger', () => grow(1)],
    ['Zoom in', 'Zoom in', () => zoomBy(ZOOM_STEP)],
    ['Zoom out', 'Zoom out', () => zoomBy(1 / ZOOM_STEP)],
  ]

  return (
    <div className="aligner">
      <div className="battlefield" style={{ aspectRatio: picture.width / picture.height }}>
        <div
          ref={scroller}
          className="board-frame"
          style={
            {
              '--columns': view.width,
              '--rows': view.height,
              '--square': `${viewSquare}px`,
            } as CSSProperties
          }
        >
          <div
            className="board"
            role="application"
            aria-label="Grid on the picture"
            aria-describedby={hintId}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys move the grid
            tabIndex={0}
            onKeyDown={(event) =>
              handleKey(event, { ...arrowKeys(shift), '+': () => grow(1), '-': () => grow(-1) })
            }
            onClick={({ currentTarget, clientX, clientY }) => {
              const { left, top, width } = currentTarget.getBoundingClientRect()
              const pixels = (length: number): number =>
                Math.round((length * picture.width) / width)
              change({ x: pixels(clientX - left), y: pixels(clientY - top) })
            }}
          >
            <GridOverlay
              picture={picture}
              grid={grid}
              frame={frame}
              map={reframed(original, frame)}
            />
          </div>
        </div>
      </div>
      <div className="fields">
        {(['width', 'height'] as const).map((side) => (
          <DecimalField
            key={side}
            label={side === 'width' ? 'Squares across' : 'Squares down'}
            value={picture[side] / square}
            min={picture[side] / most}
            max={picture[side] / least}
            onChange={(count) => change({ square: picture[side] / count })}
          />
        ))}
        <DecimalField
          label="Pixels a square"
          value={square}
          min={least}
          max={most}
          onChange={(pixels) => change({ square: pixels })}
        />
        {(['x', 'y'] as const).map((axis) => (
          <DecimalField
            key={axis}
            label={axis === 'x' ? 'Offset across' : 'Offset down'}
            value={grid[axis]}
            min={-longer}
            max={longer}
            onChange={(pixels) => change({ [axis]: pixels })}
          />
        ))}
      </div>
      <div className="buttons">
        {buttons.map(([label, text, act]) => (
          <button key={label} type="button" data-repeatable aria-label={label} onClick={act}>
            {text}
          </button>
        ))}
      </div>
      <p className="hint" id={hintId}>
        <b aria-live="polite">
          {frame.width} × {frame.height} squares.
        </b>{' '}
        Choose a corner of one of the picture’s squares to pin the grid there, then size the grid
        until the lines meet. On the picture, the arrow keys move the grid, and + and − size it.
      </p>
    </div>
  )
}
