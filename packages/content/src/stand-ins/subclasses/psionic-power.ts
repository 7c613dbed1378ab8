import { feature } from '../../feature-builders.ts'
import { byLevel } from '../../packs/placeholders.ts'
import type { Feature } from '../../packs/schema.ts'

export const PSIONIC_DICE = 'Psionic Energy Dice'

/** The same for a Psi Warrior and a Soulknife. Formulas have the size as `psionicDie`. */
export const PSIONIC_POWER: Feature = {
  ...feature(3, 'Psionic Power', {
    resources: [{ name: PSIONIC_DICE, count: byLevel({ 3: 4, 5: 6, 9: 8, 13: 10, 17: 12 }) }],
  }),
  values: { psionicDie: byLevel({ 3: 6, 5: 8, 11: 10, 17: 12 }) },
}
