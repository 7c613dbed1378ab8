import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import { ally, flat, heal, provided } from '../../builders.ts'
import { bonusAction, feature, spend } from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'

const HANDS = 'Lay On Hands'

const CURED: readonly Condition[] = [
  'blinded',
  'charmed',
  'deafened',
  'frightened',
  'paralyzed',
  'stunned',
]
const cureName = (condition: Condition): string => `End being ${condition}`
const CURES = CURED.map(cureName)

/** One touch may go on to end any number of conditions. */
const CURE_MORE = provided(
  [{ is: 'condition', conditions: CURED }],
  [{ do: 'use', options: CURES, sameTarget: true }],
)
const RESTORE = onlyIf("has('Restoring Touch')", CURE_MORE)

export const LAY_ON_HANDS = feature(1, HANDS, {
  cost: 'bonus',
  target: ally(5),
  resources: [{ name: HANDS, count: formula('5 * level') }],
  variants: [
    ...[1, 5, 10, 15, 20, 30, 40, 50, 75, 100].map((amount) =>
      onlyIf<Variant>(`${amount} <= 5 * level`, {
        name: `${HANDS} (${amount})`,
        spends: spend(HANDS, amount),
        steps: [heal(flat(amount)), RESTORE],
      }),
    ),
    {
      name: `${HANDS} (poison)`,
      spends: spend(HANDS, 5),
      steps: [{ do: 'cure', conditions: ['poisoned'] }, RESTORE],
    },
  ],
  missing: ['It heals by set amounts, and not by any number of points.'],
})

export const RESTORING_TOUCH = feature(14, 'Restoring Touch', {
  ...bonusAction({ do: 'use', options: CURES }),
  variants: CURED.map((condition) => ({
    name: cureName(condition),
    cost: 'granted',
    spends: spend(HANDS, 5),
    target: ally(5, { when: [{ is: 'condition', conditions: [condition] }] }),
    steps: [{ do: 'cure', conditions: [condition] }, CURE_MORE],
  })),
})
