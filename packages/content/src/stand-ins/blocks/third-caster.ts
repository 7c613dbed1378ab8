import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { changing } from '../../feature-builders.ts'
import type { Feature, Magic } from '../../packs/schema.ts'

const PREPARED = [0, 0, 3, 4, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 11, 11, 11, 12, 13]

/** The `magic` of a subclass that makes a third of a caster. It needs `THIRD_SPELLCASTING` too. */
export function thirdCaster(
  score: Score,
  list: string,
  cantrips: readonly string[],
  spells: readonly string[],
): Magic {
  return { score, progression: 'third', list, prepared: PREPARED, cantrips, spells }
}

export const THIRD_SPELLCASTING: Feature = changing(3, 'Spellcasting', { spellcasting: true })
