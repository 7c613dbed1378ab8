import { diceText } from '@encounter-lab/lab/text/words.ts'
import { USUAL_HAZARDS } from '@encounter-lab/rules-5e/schema/map.ts'
import type { ReactElement } from 'react'
import { useEditor } from '../editor/editor-context.ts'
import { fieldBinder } from '../form/field-binder.ts'
import { SelectField, TextField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import type { LampRadii } from './map-edits.ts'
import type { Tool } from './map-tools.ts'

const DEPTHS = [5, 10, 15, 20, 30, 40, 50, 60, 80, 100, 150, 200, 500, 1000]
const MAX_RADIUS = 300

interface Props {
  tool: Tool
  /** Of the next lamp. */
  radii: LampRadii
  onRadii: (radii: LampRadii) => void
}

/** The numbers that go with a tool, if it has any. */
export function ToolSettings({ tool, radii, onRadii }: Props): ReactElement | null {
  const editor = useEditor()
  const { map } = editor.file
  const bind = fieldBinder(map.hazards ?? {}, (hazards) =>
    editor.edit({ map: { ...map, hazards } }),
  )
  if (tool === 'Pit' || tool === 'Chasm') {
    const key = tool === 'Pit' ? 'pitDepth' : 'chasmDepth'
    return (
      <SelectField
        label={`Depth of all ${tool.toLowerCase()}s`}
        options={DEPTHS}
        textOf={(feet) => `${feet} ft`}
        {...bind(key)}
        value={map.hazards?.[key] ?? USUAL_HAZARDS[key]}
      />
    )
  }
  if (tool === 'Fire' || tool === 'Acid') {
    const key = tool === 'Fire' ? 'fire' : 'acid'
    const { value, onChange, onClear } = bind(key)
    return (
      <TextField
        key={key}
        label={`${tool} damage`}
        value={value}
        placeholder={diceText(USUAL_HAZARDS[key])}
        onChange={(text) => (text ? onChange(text) : onClear())}
      />
    )
  }
  if (tool !== 'Lamp') return null
  const field = (label: string, key: keyof LampRadii): ReactElement => (
    <NumberField
      label={label}
      min={0}
      max={MAX_RADIUS}
      value={radii[key]}
      onChange={(feet) => onRadii({ ...radii, [key]: feet })}
    />
  )
  return (
    <>
      {field('Bright, ft', 'bright')}
      {field('Then dim, ft', 'dim')}
    </>
  )
}
