import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { ReactElement } from 'react'
import { fieldBinder } from '../../form/field-binder.ts'
import { NumberField } from '../../form/number-field.tsx'
import { type HeroProps, numbersOf } from './hero-view.ts'

/** The user types the paper's total. The file holds it without what an aura or a ring adds. */
export function SaveFields({ view, onChange }: HeroProps): ReactElement | null {
  const { hero, sheet } = view
  const totals = numbersOf(view)?.saves
  if (!sheet || !totals) return null
  const overrides = fieldBinder(
    hero.overrides ?? {},
    fieldBinder(hero, onChange)('overrides').onChange,
  )
  const saves = fieldBinder(hero.overrides?.saves ?? {}, overrides('saves').onChange)
  return (
    <div className="fields saves">
      {SCORES.map((score) => {
        const own = saves(score)
        return (
          <NumberField
            key={score}
            label={`${capitalized(score)} save`}
            min={-20}
            max={50}
            placeholder={totals[score]}
            value={own.value === undefined ? undefined : totals[score]}
            onChange={(total) => own.onChange(total - totals[score] + sheet.saves[score])}
            onClear={own.onClear}
          />
        )
      })}
    </div>
  )
}
