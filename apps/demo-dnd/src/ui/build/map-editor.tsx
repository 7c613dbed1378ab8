import { type ReactElement, useMemo, useRef, useState } from 'react'
import { READY_MADE } from '../../content/ready-made/list.ts'
import type { EncounterFile, Listed } from '../../formats/encounter/schema.ts'
import type { Cell } from '../../rules/board.ts'
import type { Side } from '../../rules/creature.ts'
import { GROUNDS } from '../../rules/fifth/board/map.ts'
import { LONGEST_SIDE } from '../../rules/fifth/setup.ts'
import { LIGHTS, SIZES, spanOf } from '../../rules/fifth/vocabulary/terms.ts'
import { creatureIcon } from '../fifth/icons/creatures.ts'
import { binder } from '../form/bound.ts'
import { PickField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import type { Aim, Piece, Scene } from '../game/view.ts'
import { Battlefield } from '../grid/battlefield.tsx'
import { arrowKeys } from '../input/game-keys.ts'
import { KeepButton } from '../library/keep-button.tsx'
import { library } from '../library/use-library.ts'
import { Playback } from '../playback/playback.ts'
import { nameOfListed } from '../workbench/bench-page.tsx'
import { workbench } from '../workbench/workbench.ts'
import { sheetFor } from './listed.ts'
import {
  cellsUnder,
  drawable,
  erased,
  painted,
  placed,
  resized,
  type Stroke,
  segmentOf,
} from './map-edits.ts'
import { withItem } from './with-item.ts'

const PAINTS = {
  Floor: '.',
  Wall: '#',
  Rubble: '~',
  Road: '=',
  Tree: 'T',
  Boulder: 'o',
  Water: 'w',
  Undergrowth: '*',
}
const TOOLS = [
  'Look',
  'Place',
  ...(Object.keys(PAINTS) as (keyof typeof PAINTS)[]),
  'Thin wall',
  'Door',
  'Erase',
] as const
type Tool = (typeof TOOLS)[number]

const HINTS: Partial<Record<Tool, string>> = {
  Look: 'Pick a tool to draw. Walls, trees and boulders block; rubble, water and undergrowth are difficult.',
  'Thin wall': 'Drag from corner to corner, or choose an edge.',
  Door: 'Drag from corner to corner, or choose an edge.',
  Erase: 'Drag over thin walls, doors and creatures to take them off the map.',
}

const STILL = new Playback()

interface Entry {
  readonly side: Side
  readonly at: number
  readonly listed: Listed
}

function entriesOf(file: EncounterFile): Entry[] {
  return (['party', 'foes'] as const).flatMap((side) =>
    file[side].map((listed, at) => ({ side, at, listed })),
  )
}

function sceneOf(file: EncounterFile): Scene {
  const map = drawable(file)
  const pieces = entriesOf(file).flatMap(({ side, listed }, id): Piece[] => {
    const sheet = listed.at && sheetFor(file, listed)
    if (!sheet || !listed.at) return []
    const {
      hp = sheet.hp,
      feetUp = 0,
      at: [x, y],
    } = listed
    return [
      {
        id,
        name: nameOfListed(listed),
        icon: creatureIcon(sheet),
        side,
        x,
        y,
        span: spanOf(SIZES.indexOf(sheet.size)),
        feetUp,
        hp,
        max: sheet.hp,
        temporaryHp: 0,
        state: 'up',
        effects: [],
      },
    ]
  })
  const squares = pieces
    .filter(({ x, y }) => x >= 0 && y >= 0)
    .map((occupant) => ({ x: occupant.x, y: occupant.y, occupant }))
  return {
    map,
    openDoors: map.doors.map(({ open }) => open),
    zones: [],
    pieces,
    squares,
    activeId: undefined,
  }
}

function changeOf(
  file: EncounterFile,
  scene: Scene,
  tool: Tool,
  stroke: Stroke,
): Partial<EncounterFile> | undefined {
  const { width, height } = scene.map
  const map = { ...file.map, width, height }
  if (tool === 'Look') return undefined
  if (tool === 'Erase') return erased(file, stroke)
  if (tool === 'Thin wall')
    return { map: { ...map, walls: [...(map.walls ?? []), segmentOf(stroke, scene.map)] } }
  if (tool === 'Door')
    return {
      map: {
        ...map,
        doors: [...(map.doors ?? []), { line: segmentOf(stroke, scene.map), open: false }],
      },
    }
  if (tool !== 'Place') return { map: painted(file, stroke, PAINTS[tool]) }
  const [from, to] = stroke
  const held = scene.pieces.find(
    ({ x, y, span }) => from.x >= x && from.x < x + span && from.y >= y && from.y < y + span,
  )
  const entries = entriesOf(file)
  const entry = held ? entries[held.id] : entries.find(({ listed }) => !listed.at)
  const corner = {
    x: to.x - Math.floor(from.x) + (held?.x ?? Math.floor(from.x)),
    y: to.y - Math.floor(from.y) + (held?.y ?? Math.floor(from.y)),
  }
  return (
    entry && {
      map,
      [entry.side]: placed(
        file[entry.side],
        entry.at,
        cellsUnder([corner, corner], scene.map)[0] as Cell,
      ),
    }
  )
}

export function MapEditor({ file }: { file: EncounterFile }): ReactElement {
  const area = useRef<HTMLDivElement>(null)
  const [tool, setTool] = useState<Tool>('Look')
  const [from, setFrom] = useState<Cell>()
  const [to, setTo] = useState<Cell>()
  const scene = useMemo(() => sceneOf(file), [file])
  const { map } = scene
  const bound = binder(file.map, (changed) => workbench.edit({ map: changed }))
  const finish = (end: Cell): void => {
    const change = from && changeOf(file, scene, tool, [from, end])
    setFrom(undefined)
    if (change) workbench.edit(change)
  }
  const [cursor] = to ? cellsUnder([to, to], map) : []
  const isLine = tool === 'Thin wall' || tool === 'Door'
  const [x0, y0, x1, y1] = from && to ? segmentOf([from, to], map) : []
  const preview: Aim =
    !from || !to || tool === 'Place'
      ? {}
      : isLine
        ? {
            path: [
              { x: x0 ?? 0, y: y0 ?? 0 },
              { x: x1 ?? 0, y: y1 ?? 0 },
            ],
            span: 0,
          }
        : { area: cellsUnder([from, to], map) }
  // The keys point just inside a square's top left corner, which serves squares and corners alike.
  const moveBy = ({ x, y }: Cell): void =>
    setTo({
      x: Math.max(0, Math.min(map.width, Math.floor(to?.x ?? 0) + x)) + 0.1,
      y: Math.max(0, Math.min(map.height, Math.floor(to?.y ?? 0) + y)) + 0.2,
    })
  const next = entriesOf(file).find(({ listed }) => !listed.at)
  const placing = `${next ? `Choose a square for ${nameOfListed(next.listed)}, or drag` : 'Drag'} a creature to move it. Those without a place are scattered anew in each fight.`
  const maps = [
    ...library.ofKind('map'),
    ...READY_MADE.map(({ name, file: { map: data } }) => ({
      name,
      data: data as EncounterFile['map'],
    })),
  ]

  return (
    <section className="map-editor panel" aria-label="Map">
      <h2>Map</h2>
      <div className="fields">
        <PickField
          label="Start from"
          value={undefined}
          usual="Pick…"
          options={maps.map((_, at) => at)}
          textOf={(at) => maps[at]?.name ?? ''}
          onChange={(at) =>
            maps[at] && workbench.edit(withItem(file, { ...maps[at], kind: 'map' }))
          }
        />
        <NumberField
          label="Width"
          min={1}
          max={LONGEST_SIDE}
          value={map.width}
          onChange={(width) => workbench.edit({ map: resized(file.map, width, map.height) })}
        />
        <NumberField
          label="Height"
          min={1}
          max={LONGEST_SIDE}
          value={map.height}
          onChange={(height) => workbench.edit({ map: resized(file.map, map.width, height) })}
        />
        <PickField
          label="Ceiling"
          options={[10, 15, 20, 30, 40, 60, 120]}
          textOf={(feet) => `${feet} ft`}
          {...bound('ceiling')}
          value={map.ceiling}
        />
        <PickField label="Light" options={LIGHTS} {...bound('light')} value={map.light} />
        <PickField
          label="Ground"
          options={GROUNDS}
          {...bound('ground')}
          value={map.ground ?? (map.rows ? 'stone' : 'grass')}
        />
        <KeepButton item={{ kind: 'map', name: file.name, data: file.map }} />
      </div>
      <fieldset className="buttons" aria-label="Tools">
        {TOOLS.map((one) => (
          <button key={one} type="button" aria-pressed={one === tool} onClick={() => setTool(one)}>
            {one}
          </button>
        ))}
      </fieldset>
      <Battlefield
        ref={area}
        scene={scene}
        aim={{ cursor, ...preview }}
        playback={STILL}
        startsWhole
        onPoint={({ x, y, how }) => how === 'hover' && setTo({ x, y })}
        onStroke={
          tool === 'Look'
            ? undefined
            : (phase, at) => {
                setTo(at)
                if (phase === 'start') setFrom(at)
                if (phase === 'end') finish(at)
              }
        }
        keys={{
          ...arrowKeys(moveBy),
          enter: () => to && (from ? finish(to) : setFrom(to)),
          escape: () => setFrom(undefined),
          u: () => workbench.undo(),
        }}
      />
      <p className="hint" id="game-keys">
        {tool === 'Place' ? placing : (HINTS[tool] ?? 'Drag to fill a rectangle.')}{' '}
        <span className="guide-keys">
          With the keys, the arrows point, and Enter starts and ends a stroke.
        </span>
      </p>
    </section>
  )
}
