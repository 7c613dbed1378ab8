import type { ComponentProps, ReactElement } from 'react'
import { capitalized } from '../../formats/words.ts'
import { SCORES, type Score } from '../../rules/fifth/vocabulary/terms.ts'
import { NumberField } from './number-field.tsx'

export function ScoreFields({
  propsOf,
}: {
  propsOf: (score: Score) => Omit<ComponentProps<typeof NumberField>, 'label' | 'min' | 'max'>
}): ReactElement[] {
  return SCORES.map((score) => (
    <NumberField key={score} label={capitalized(score)} min={1} max={30} {...propsOf(score)} />
  ))
}
