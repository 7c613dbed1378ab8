import { isReplayHidingPreviews } from '../playback/hiding-previews.ts'
import { LightLayer } from './light-layer.tsx'
import { OutOfView } from './out-of-view.tsx'
import { useAutoScroll } from './use-auto-scroll.ts'
import { type OnStroke, usePointer } from './use-pointer.ts'
import './battlefield.css'
import type { CSSProperties, ReactElement, ReactNode, Ref } from 'react'
import type { BoardPreview, PointerInput, Scene } from '../game/view.ts'
import { handleKey, type KeyBindings } from '../input/game-keys.ts'
import type { Playback } from '../playback/playback.ts'
import { useStore } from '../use-store.ts'
import { Caption } from './caption.tsx'
import { Markings } from './markings.tsx'
import { Scenery } from './scenery.tsx'
import { cellId, Squares } from './squares.tsx'
import { TokenLayer } from './token-layer.tsx'
import { useViewport, ZOOM_STEP } from './use-viewport.ts'

interface Props {
  /** The game area, which takes the keys while it has the focus. */
  ref: Ref<HTMLDivElement>
  scene: Scene
  preview: BoardPreview
  playback: Playback
  onPoint: (input: PointerInput) => void
  keys: KeyBindings
  /** While there is one, dragging draws and does not pan. */
  onStroke?: OnStroke
  /** The whole map starts in view, however small its squares then are. */
  isForEditing?: boolean
  /** Lies over the board. */
  children?: ReactNode
}

export function Battlefield({
  ref,
  scene,
  preview,
  playback,
  onPoint,
  keys,
  onStroke,
  isForEditing = false,
  children,
}: Props): ReactElement {
  useStore(playback)
  const { map, tokens, activeId } = scene
  const { animations } = playback
  const { frame, square, zoomBy } = useViewport(map, !onStroke, isForEditing)
  const pointer = usePointer(map.width, onPoint, onStroke)
  useAutoScroll(frame, scene, preview, animations)
  const focusedCell =
    preview.cursor ?? tokens.find(({ id, state }) => id === activeId && state === 'up')
  const isReplaying = isReplayHidingPreviews(animations, activeId)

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
          <Scenery map={map} openDoors={scene.openDoors} isEvenlyLit={!scene.lighting} />
          {scene.lighting && <LightLayer map={map} lighting={scene.lighting} />}
          {/* biome-ignore lint/a11y/useSemanticElements: this is a game board, not a table of data */}
          <div
            ref={ref}
            role="grid"
            aria-label="Battlefield"
            aria-describedby="game-keys"
            aria-rowcount={map.height}
            aria-colcount={map.width}
            aria-activedescendant={focusedCell && cellId(focusedCell)}
            tabIndex={0}
            onKeyDown={(event) =>
              handleKey(event, {
                '+': () => zoomBy(ZOOM_STEP),
                '-': () => zoomBy(1 / ZOOM_STEP),
                ...keys,
              })
            }
            data-drawing={!!onStroke}
            data-repeatable={!!preview.awaitsSecondClick}
            {...pointer}
          >
            <Squares squares={scene.squares} cursor={preview.cursor} />
          </div>
          <Markings scene={scene} preview={isReplaying ? {} : preview} animations={animations} />
          <TokenLayer scene={scene} cursor={preview.cursor} playback={playback} />
        </div>
      </div>
      {square > 0 && <OutOfView frame={frame} scene={scene} />}
      <Caption animation={isReplaying ? animations[0] : undefined} />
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
      {animations.length === 0 && children}
    </div>
  )
}
