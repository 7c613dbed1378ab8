import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { ComponentProps, ReactElement } from 'react'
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
