import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { LONGEST_SIDE } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { FEET_PER_SQUARE, SIZES, spanOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { EncounterFile } from './schema.ts'
export const SMALLEST_FIELD = 20
/** In feet. Few fights are opened from farther off, whatever the weapon. */
const LONGEST_RANGE = 120

function normalRangesOf({ abilities }: Sheet): number[] {
  return abilities
    .flatMap(allSteps)
    .map((step) => (step.do === 'attack' ? Math.min(LONGEST_RANGE, step.range ?? 0) : 0))
}

/**
 * The side of an open field, in squares, on which both sides can spread out, the fastest can fall
 * back by half a move, and a shooter can use its range.
 */
export function fieldFor(
  { distance }: Pick<EncounterFile, 'distance'>,
  { sheets, entrants }: Pick<Setup, 'sheets' | 'entrants'>,
): number {
  const own = entrants.map(({ sheet }) => sheets[sheet] as Sheet)
  const squares = sum(own.map(({ size }) => spanOf(SIZES.indexOf(size)) ** 2))
  const kinds = [...new Set(own)]
  const speed = Math.max(0, ...kinds.map(({ speeds }) => Math.max(speeds.walk, speeds.fly ?? 0)))
  const feet = Math.max(distance + speed, ...kinds.flatMap(normalRangesOf))
  const side = Math.ceil(feet / FEET_PER_SQUARE + 3 * Math.sqrt(squares))
  return Math.min(LONGEST_SIDE, Math.max(SMALLEST_FIELD, side))
}
