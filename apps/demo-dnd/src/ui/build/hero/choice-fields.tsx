import type { GainedFeature } from '@encounter-lab/content/heroes/features.ts'
import { leaveOut } from '@encounter-lab/content/heroes/features.ts'
import type { ReactElement } from 'react'
import { SelectField, TagsField } from '../../form/fields.tsx'
import { listedFeatFor, withChoice } from './feat-edits.ts'
import { chosenFor, takesSeveral, withOptions } from './hero-edits.ts'
import type { HeroProps } from './hero-view.ts'

function ChoiceField({
  view,
  onChange,
  choice,
}: HeroProps & { choice: GainedFeature }): ReactElement {
  const { options = [], count = 1 } = choice.offered ?? {}
  const names = [...new Set(options.map(({ name }) => name))]
  const chosen = chosenFor(choice, view.features)
  const only = chosen[0] ?? listedFeatFor(view, choice)
  return takesSeveral(choice) ? (
    <TagsField
      label={choice.name}
      note={`${chosen.length} of ${count}`}
      options={names}
      values={chosen}
      onChange={(wanted) => onChange(withOptions(view, choice, wanted))}
    />
  ) : (
    <SelectField
      label={choice.name}
      options={names}
      value={only}
      placeholder={only ? undefined : 'None'}
      onChange={(name) => onChange(withChoice(view, choice, name))}
    />
  )
}

/** A field for each choice that the hero's features offer. */
export function ChoiceFields({ view, onChange }: HeroProps): ReactElement[] {
  return leaveOut(view.features, view.hero.without)
    .filter(({ offered }) => offered?.options.length)
    .sort((one, other) => Number(takesSeveral(one)) - Number(takesSeveral(other)))
    .map((choice) => (
      <ChoiceField
        key={`${choice.taken?.name} ${choice.parent?.name} ${choice.base} ${choice.name}`}
        choice={choice}
        view={view}
        onChange={onChange}
      />
    ))
}
