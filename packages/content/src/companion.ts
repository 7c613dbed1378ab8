// A creature that a feature or a spell brings into a fight.

import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { byScore } from './heroes/scores.ts'
import { formula } from './packs/placeholders.ts'

export type Companion = Pick<
  Sheet,
  'name' | 'size' | 'types' | 'ac' | 'hp' | 'speeds' | 'scores' | 'abilities'
>

export function companionSheet(given: Companion & Partial<Sheet>): Sheet {
  const saves = byScore((score) => modifierOf(given.scores[score]))
  return {
    cr: 0,
    xp: 0,
    proficiency: formula('proficiency'),
    initiative: saves.dex,
    saves,
    ...given,
  }
}

/** A fight keeps one sheet for each key, so the key has all that the sheet depends on. */
export function summon(sheet: Sheet, bond: EffectSpec): Step {
  return {
    do: 'summon',
    creature: `${sheet.name}/{level}/{proficiency}/{bonus}`,
    sheet,
    effect: bond,
  }
}
