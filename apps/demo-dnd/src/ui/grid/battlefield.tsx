import './battlefield.css'
import type { CSSProperties, MouseEvent, ReactElement, ReactNode, Ref } from 'react'
import type { Cell } from '../../rules/board.ts'
import type { Aim, Pointing, Scene } from '../game/view.ts'
import { handleKey, type Keys } from '../input/game-keys.ts'
import type { Playback } from '../playback/playback.ts'
import { useStore } from '../store.ts'
import { Caption } from './caption.tsx'
import { Figures } from './figures.tsx'
import { Markings } from './markings.tsx'
import { Scenery } from './scenery.tsx'
import { cellId, Squares } from './squares.tsx'
import { reveal, useViewport, ZOOM_STEP } from './use-viewport.ts'

interface Props {
  /** The game area, which takes the keys while it has the focus. */
  ref: Ref<HTMLDivElement>
  scene: Scene
  aim: Aim
  playback: Playback
  onPoint: (pointing: Pointing) => void
  keys: Keys
  /** While there is one, dragging draws and does not pan. */
  onStroke?: (phase: 'start' | 'move' | 'end', at: Cell) => void
  /** However small its squares then are. */
  startsWhole?: boolean
  /** Lies over the board. */
  children?: ReactNode
}

/** A screen reader's click has no place of its own, so it counts as the middle of its square. */
function placeOf(event: MouseEvent, columns: number): { x: number; y: number } {
  const { left, top, width } = event.currentTarget.getBoundingClientRect()
  const { x, y } = (event.target as HTMLElement).dataset
  if (event.clientX === 0 && x && y) return { x: Number(x) + 0.5, y: Number(y) + 0.5 }
  return {
    x: ((event.clientX - left) * columns) / width,
    y: ((event.clientY - top) * columns) / width,
  }
}

export function Battlefield({
  ref,
  scene,
  aim,
  playback,
  onPoint,
  keys,
  onStroke,
  startsWhole = false,
  children,
}: Props): ReactElement {
  useStore(playback)
  const { map, pieces, activeId } = scene
  const { beats } = playback
  const { frame, zoom, zoomBy } = useViewport(map, !onStroke, startsWhole)
  const attended = aim.cursor ?? pieces.find(({ id, state }) => id === activeId && state === 'up')
  // Highlights belong to the board as it will be, so they wait for all but the mover's own steps.
  const isReplaying = beats.some(
    ({ entry }) => entry.kind !== 'move' || entry.actor.id !== activeId,
  )

  return (
    <div className="battlefield">
      <div
        ref={frame}
        className="board-frame"
        style={{ '--columns': map.width, '--rows': map.height, '--zoom': zoom } as CSSProperties}
      >
        <div className="board" data-replaying={isReplaying}>
          <Scenery map={map} openDoors={scene.openDoors} />
          {/* biome-ignore lint/a11y/useSemanticElements: this is a game board, not a table of data */}
          <div
            ref={ref}
            role="grid"
            aria-label="Battlefield"
            aria-describedby="game-keys"
            aria-rowcount={map.height}
            aria-colcount={map.width}
            aria-activedescendant={attended && cellId(attended)}
            tabIndex={0}
            onKeyDown={(event) => {
              handleKey(event, {
                '+': () => zoomBy(ZOOM_STEP),
                '-': () => zoomBy(1 / ZOOM_STEP),
                ...keys,
              })
              requestAnimationFrame(() =>
                reveal(frame.current?.querySelector('[aria-selected]') ?? null),
              )
            }}
            data-drawing={!!onStroke}
            onPointerDown={(event) => {
              if (!onStroke || event.button !== 0) return
              event.currentTarget.setPointerCapture(event.pointerId)
              onStroke('start', placeOf(event, map.width))
            }}
            onPointerUp={(event) => onStroke?.('end', placeOf(event, map.width))}
            onPointerMove={(event) => {
              if (event.buttons === 1) onStroke?.('move', placeOf(event, map.width))
              if (event.pointerType === 'mouse' && event.buttons === 0)
                onPoint({ ...placeOf(event, map.width), how: 'hover' })
            }}
            onClick={(event) => {
              const isTouch = ['touch', 'pen'].includes(
                (event.nativeEvent as PointerEvent).pointerType,
              )
              onPoint({ ...placeOf(event, map.width), how: isTouch ? 'tap' : 'click' })
            }}
          >
            <Squares squares={scene.squares} cursor={aim.cursor} />
          </div>
          <Markings scene={scene} aim={isReplaying ? {} : aim} beats={beats} />
          <Figures scene={scene} playback={playback} />
        </div>
      </div>
      <Caption beat={isReplaying ? beats[0] : undefined} />
      <div className="zoom">
        <button
          type="button"
          aria-label="Zoom in"
          aria-keyshortcuts="+"
          tabIndex={-1}
          onClick={() => zoomBy(ZOOM_STEP)}
        >
          +
        </button>
        <button
          type="button"
          aria-label="Zoom out"
          aria-keyshortcuts="-"
          tabIndex={-1}
          onClick={() => zoomBy(1 / ZOOM_STEP)}
        >
          −
        </button>
      </div>
      {beats.length === 0 && children}
    </div>
  )
}
