import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { type BattleMap, GROUNDS, groundOf } from '@encounter-lab/rules-5e/schema/map.ts'
import { LONGEST_SIDE } from '@encounter-lab/rules-5e/schema/setup.ts'
import { LIGHTS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { memo, type ReactElement } from 'react'
import { itemsOfKind } from '../../storage/items.ts'
import { useEditor } from '../editor/editor-context.ts'
import { LIGHT_NAMES } from '../fifth/square-text.ts'
import { fieldBinder } from '../form/field-binder.ts'
import { SelectField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { KeepButton } from '../library/keep-button.tsx'
import { PictureButtons } from '../maps/picture-buttons.tsx'
import { changeFromOriginal } from './change-from-original.ts'
import { withSize } from './map-edits.ts'
import { withItem } from './with-item.ts'

/** `map` is the file's, with its defaults filled in. */
export const MapSettings = memo(function MapSettings({ map }: { map: BattleMap }): ReactElement {
  const editor = useEditor()
  const { file } = editor
  const setMap = (changed: EncounterFile['map']): void => editor.edit({ map: changed })
  const resize = (width: number, height: number): void =>
    setMap(
      changeFromOriginal(`${editor.id} size`, file.map, (from) => withSize(from, width, height)),
    )
  const bind = fieldBinder(file.map, setMap)
  const maps = [
    ...itemsOfKind('map'),
    ...READY_MADE.map(({ name, file: { map: data } }) => ({
      name,
      data: data as EncounterFile['map'],
    })),
  ]
  return (
    <div className="map-settings fields">
      <SelectField
        label="Start from"
        value={undefined}
        placeholder="Pick…"
        options={maps.map((_, index) => index)}
        textOf={(at) => maps[at]?.name ?? ''}
        onChange={(at) => maps[at] && editor.edit(withItem(file, { ...maps[at], kind: 'map' }))}
      />
      <NumberField
        label="Width"
        min={1}
        max={LONGEST_SIDE}
        value={map.width}
        onChange={(width) => resize(width, map.height)}
      />
      <NumberField
        label="Height"
        min={1}
        max={LONGEST_SIDE}
        value={map.height}
        onChange={(height) => resize(map.width, height)}
      />
      <SelectField
        label="Ceiling"
        options={[10, 15, 20, 30, 40, 60, 120]}
        textOf={(feet) => `${feet} ft`}
        {...bind('ceiling')}
        value={map.ceiling}
      />
      <SelectField
        label="Light"
        options={LIGHTS}
        textOf={(light) => capitalized(LIGHT_NAMES[light])}
        {...bind('light')}
        value={map.light}
      />
      <SelectField
        label="Ground, for burrowing"
        options={GROUNDS}
        {...bind('ground')}
        value={groundOf(map)}
      />
      <PictureButtons map={file.map} onChange={setMap} />
      <KeepButton item={{ kind: 'map', name: file.name, data: file.map }} />
    </div>
  )
})
