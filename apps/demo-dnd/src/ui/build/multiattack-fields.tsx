import type { Ability, MultiattackPart } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { ReactElement } from 'react'
import { TagsField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'

interface Props {
  ability: Ability
  /** The names of the creature's other actions. */
  actions: readonly string[]
  onChange: (part: MultiattackPart, change: Partial<MultiattackPart>) => void
}

/** How many uses of which actions a Multiattack from the bestiary makes. */
export function MultiattackFields({ ability, actions, onChange }: Props): ReactElement[] {
  return (ability.multiattacks ?? [])
    .flatMap(({ parts }) => parts)
    .flatMap((part, index) => [
      <NumberField
        // biome-ignore lint/suspicious/noArrayIndexKey: a part has no identity but its place
        key={`count ${index}`}
        label="Times"
        min={1}
        max={20}
        value={part.count}
        onChange={(count) => onChange(part, { count })}
      />,
      <TagsField
        // biome-ignore lint/suspicious/noArrayIndexKey: as above
        key={`options ${index}`}
        label="Each time, any of"
        options={actions}
        values={part.options}
        onChange={(options) => onChange(part, { options })}
      />,
    ])
}
