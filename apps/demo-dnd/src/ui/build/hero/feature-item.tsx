import { lookUp } from '@encounter-lab/content/packs/lookup.ts'
import { plural } from '@encounter-lab/lab/text/words.ts'
import { type ReactElement, useState } from 'react'
import { CheckboxField } from '../../form/fields.tsx'
import { FeatureEditor } from './feature-editor.tsx'
import { isEditable } from './feature-edits.ts'
import { type FeatureRow, STANDING_TEXT } from './feature-rows.ts'
import type { HeroProps } from './hero-view.ts'

interface Props extends HeroProps {
  row: FeatureRow
  startsOpen: boolean
}

export function FeatureItem({ view, onChange, row, startsOpen }: Props): ReactElement {
  const [isOpen, setOpen] = useState(startsOpen)
  const { hero } = view
  const { name, gained, origin, standing, gaps, lacksParent } = row
  const [first, ...others] = row.lines
  const setKept = (isKept: boolean): void => {
    if (!gained) return
    const rest = (hero.without ?? []).filter((one) => !lookUp([gained.feature], one))
    const without = isKept ? rest : [...rest, gained.name]
    onChange({ ...hero, without: without.length > 0 ? without : undefined })
  }
  const remove = (): void => {
    const features = hero.features?.filter((one) => one !== gained?.feature)
    onChange({ ...hero, features: features?.length ? features : undefined })
  }
  return (
    <li aria-label={name} data-standing={standing}>
      <div className="buttons">
        {gained && !lacksParent ? (
          <CheckboxField label={name} isOn={standing !== 'leftOut'} onChange={setKept} />
        ) : (
          <b>{name}</b>
        )}
        <em>{STANDING_TEXT[standing]}</em>
        {isEditable(view, origin) && (
          <button
            type="button"
            aria-label={`Edit ${name}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            Edit
          </button>
        )}
        {gained?.kind === 'own' && !gained.parent && (
          <button type="button" aria-label={`Remove ${name}`} onClick={remove}>
            ×
          </button>
        )}
      </div>
      {first && <p>{first}</p>}
      {others.length > 0 && (
        <details open={!first || undefined}>
          <summary>{plural(others.length, 'more way')}</summary>
          {others.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </details>
      )}
      {gaps && <p className="gaps">{gaps}</p>}
      {isOpen && isEditable(view, origin) && (
        <FeatureEditor view={view} onChange={onChange} origin={origin} />
      )}
    </li>
  )
}
