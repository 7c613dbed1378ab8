import { hidesBoard } from '../playback/hides-board.ts'
import { OutOfView } from './out-of-view.tsx'
import { useFollowing } from './use-following.ts'
import { type OnStroke, usePointer } from './use-pointer.ts'
import './battlefield.css'
import type { CSSProperties, ReactElement, ReactNode, Ref } from 'react'
import type { Aim, Pointing, Scene } from '../game/view.ts'
import { handleKey, type Keys } from '../input/game-keys.ts'
import type { Playback } from '../playback/playback.ts'
import { useStore } from '../use-store.ts'
import { Caption } from './caption.tsx'
import { Figures } from './figures.tsx'
import { Markings } from './markings.tsx'
import { Scenery } from './scenery.tsx'
import { cellId, Squares } from './squares.tsx'
import { useViewport, ZOOM_STEP } from './use-viewport.ts'

interface Props {
  /** The game area, which takes the keys while it has the focus. */
  ref: Ref<HTMLDivElement>
  scene: Scene
  aim: Aim
  playback: Playback
  onPoint: (pointing: Pointing) => void
  keys: Keys
  /** While there is one, dragging draws and does not pan. */
  onStroke?: OnStroke
  /** It starts whole, however small its squares then are. */
  isForEditing?: boolean
  /** Lies over the board. */
  children?: ReactNode
}

export function Battlefield({
  ref,
  scene,
  aim,
  playback,
  onPoint,
  keys,
  onStroke,
  isForEditing = false,
  children,
}: Props): ReactElement {
  useStore(playback)
  const { map, pieces, activeId } = scene
  const { beats } = playback
  const { frame, square, zoomBy } = useViewport(map, !onStroke, isForEditing)
  const pointer = usePointer(map.width, onPoint, onStroke)
  useFollowing(frame, scene, aim, beats)
  const attended = aim.cursor ?? pieces.find(({ id, state }) => id === activeId && state === 'up')
  const isReplaying = hidesBoard(beats, activeId)

  return (
    <div className="battlefield">
      <div
        ref={frame}
        className="board-frame"
        style={
          {
            '--columns': map.width,
            '--rows': map.height,
            '--square': `${square}px`,
          } as CSSProperties
        }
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
            onKeyDown={(event) =>
              handleKey(event, {
                '+': () => zoomBy(ZOOM_STEP),
                '-': () => zoomBy(1 / ZOOM_STEP),
                ...keys,
              })
            }
            data-drawing={!!onStroke}
            data-repeatable={!!aim.awaitsSecondClick}
            {...pointer}
          >
            <Squares squares={scene.squares} cursor={aim.cursor} />
          </div>
          <Markings scene={scene} aim={isReplaying ? {} : aim} beats={beats} />
          <Figures scene={scene} cursor={aim.cursor} playback={playback} />
        </div>
      </div>
      {square > 0 && <OutOfView frame={frame} scene={scene} />}
      <Caption beat={isReplaying ? beats[0] : undefined} />
      <div className="zoom" data-repeatable>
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
