import { type ReactElement, useMemo, useRef, useState } from 'react'
import { READY_MADE } from '../../content/ready-made/list.ts'
import type { EncounterFile } from '../../formats/encounter/schema.ts'
import { resized } from '../../formats/maps/reframe.ts'
import type { Cell } from '../../rules/board.ts'
import { GROUNDS, groundOf } from '../../rules/fifth/board/map.ts'
import { LONGEST_SIDE } from '../../rules/fifth/setup.ts'
import { LIGHTS } from '../../rules/fifth/vocabulary/terms.ts'
import { binder } from '../form/bound.ts'
import { PickField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import type { Aim } from '../game/view.ts'
import { Battlefield } from '../grid/battlefield.tsx'
import { arrowKeys } from '../input/game-keys.ts'
import { KeepButton } from '../library/keep-button.tsx'
import { library } from '../library/use-library.ts'
import { PictureButtons } from '../maps/picture-buttons.tsx'
import { Playback } from '../playback/playback.ts'
import { nameOfListed } from '../workbench/bench-page.tsx'
import { workbench } from '../workbench/workbench.ts'
import { cellsUnder, segmentOf } from './map-edits.ts'
import { entriesOf, sceneOf } from './map-scene.ts'
import { changeOf, HINTS, TOOLS, type Tool } from './map-tools.ts'
import { withItem } from './with-item.ts'

const STILL = new Playback()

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
        <PickField label="Ground" options={GROUNDS} {...bound('ground')} value={groundOf(map)} />
        <KeepButton item={{ kind: 'map', name: file.name, data: file.map }} />
      </div>
      <PictureButtons map={file.map} onChange={(changed) => workbench.edit({ map: changed })} />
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
