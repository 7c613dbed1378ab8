import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { cellText } from '@encounter-lab/lab/text/words.ts'
import type { BattleMap } from '@encounter-lab/rules-5e/schema/map.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { type ReactElement, useMemo, useRef, useState } from 'react'
import { useEditor } from '../editor/editor-context.ts'
import { squareText } from '../fifth/square-text.ts'
import type { BoardPreview, Scene, TokenData } from '../game/view.ts'
import { Battlefield } from '../grid/battlefield.tsx'
import { arrowKeys } from '../input/game-keys.ts'
import { Playback } from '../playback/playback.ts'
import { cellsUnder, isLampOn, type Stroke, segmentOf } from './map-edits.ts'
import { rosterOf, sceneOf, tokenAt } from './map-scene.ts'
import { MapSettings } from './map-settings.tsx'
import { editForStroke, HINTS, TOOLS, type Tool, USUAL_RADII } from './map-tools.ts'
import { ToolSettings } from './tool-settings.tsx'

const NO_PLAYBACK = new Playback()

function previewOf(tool: Tool, stroke: Stroke, map: BattleMap): BoardPreview {
  if (tool === 'Look' || tool === 'Place' || tool === 'Lamp') return {}
  if (tool !== 'Thin wall' && tool !== 'Door') return { area: cellsUnder(stroke, map) }
  const [x0, y0, x1, y1] = segmentOf(stroke, map)
  return {
    path: [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ],
    span: 0,
  }
}

function hintOf(file: EncounterFile, tool: Tool, selected: TokenData | undefined): string {
  if (selected) return `Choose a square for ${selected.name}.`
  if (tool !== 'Place') return HINTS[tool] ?? 'Drag to fill a rectangle.'
  const next = rosterOf(file).find(({ combatant }) => !combatant.at)
  const first = next ? `Choose a square for ${nameOfListed(next.combatant, file.creatures)}. ` : ''
  return `${first}To move a creature, drag it, or choose it and then a square. Those without a place are scattered anew in each fight.`
}

function readoutOf({ map, lighting }: Scene, cell: Cell): string {
  const lamp = map.lamps?.find((one) => isLampOn(one, cell))
  const text = squareText(map, cell, lighting?.[cell.y * map.width + cell.x] ?? map.light)
  return `${cellText(cell)} ${text}${lamp ? ` · lamp, ${lamp.bright} + ${lamp.dim} ft` : ''}`
}

export function MapEditor(): ReactElement {
  const editor = useEditor()
  const { file } = editor
  const area = useRef<HTMLDivElement>(null)
  const [tool, setTool] = useState<Tool>('Look')
  const [radii, setRadii] = useState(USUAL_RADII)
  const [from, setFrom] = useState<Cell>()
  const [to, setTo] = useState<Cell>()
  const [isByKeys, setByKeys] = useState(false)
  const scene = useMemo(() => sceneOf(file), [file])
  const { map } = scene
  const isMoving = tool === 'Look' || tool === 'Place'
  const selected = from && isMoving ? tokenAt(scene, from) : undefined
  const draw = (stroke: Stroke): void => {
    setFrom(undefined)
    editor.edit(editForStroke(file, scene, tool, stroke, radii) ?? {})
  }
  const choose = (at: Cell): void => {
    const token = isMoving ? tokenAt(scene, at) : undefined
    if (token) setFrom(token === selected ? undefined : { x: token.x, y: token.y })
    else draw([selected ?? at, at])
  }
  // The keys point just inside a square's top left corner, which serves squares and corners alike.
  const moveBy = ({ x, y }: Cell): void => {
    setByKeys(true)
    setTo({
      x: Math.max(0, Math.min(map.width, Math.floor(to?.x ?? 0) + x)) + 0.1,
      y: Math.max(0, Math.min(map.height, Math.floor(to?.y ?? 0) + y)) + 0.2,
    })
  }
  const [cursor] = to ? cellsUnder([to, to], map) : []

  return (
    <section className="map-editor panel" aria-label="Map">
      <MapSettings map={map} />
      <fieldset className="buttons" aria-label="Tools">
        {TOOLS.map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === tool}
            onClick={() => {
              setTool(one)
              setFrom(undefined)
            }}
          >
            {one}
          </button>
        ))}
      </fieldset>
      <div className="tool-settings">
        <ToolSettings tool={tool} radii={radii} onRadii={setRadii} />
        <p className="hint" aria-live={isByKeys ? 'polite' : 'off'}>
          {cursor && readoutOf(scene, cursor)}
        </p>
      </div>
      <Battlefield
        ref={area}
        scene={selected ? { ...scene, activeId: selected.id } : scene}
        preview={{
          cursor,
          isPointed: !isByKeys,
          awaitsSecondClick: !!selected,
          ...(from && to && previewOf(tool, [from, to], map)),
        }}
        playback={NO_PLAYBACK}
        isForEditing
        onPoint={({ x, y, gesture }) => {
          setByKeys(false)
          setTo({ x, y })
          if (gesture !== 'hover') choose({ x, y })
        }}
        onStroke={
          tool === 'Look'
            ? undefined
            : (phase, stroke) => {
                setFrom(phase === 'move' ? stroke[0] : undefined)
                setTo(stroke[1])
                if (phase === 'end') draw(stroke)
              }
        }
        keys={{
          ...arrowKeys(moveBy),
          enter: () =>
            to &&
            (isMoving || tool === 'Lamp' ? choose(to) : from ? draw([from, to]) : setFrom(to)),
          escape: () => setFrom(undefined),
          u: () => editor.undoOrRedo('undo'),
        }}
      />
      <p className="hint" id="game-keys">
        {hintOf(file, tool, selected)}{' '}
        <span className="guide-keys">
          With the keys, the arrows point, and Enter starts and ends a stroke.
        </span>
      </p>
    </section>
  )
}
