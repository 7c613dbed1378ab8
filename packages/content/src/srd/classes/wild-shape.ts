import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { effect, flat, having } from '../../builders.ts'
import { STAT_BLOCKS } from '../../stat-blocks.ts'
import type { ApplyFeature } from '../feature.ts'
import type { Hero } from '../hero.ts'
import { byLevel, spend } from '../hero.ts'

export const WILD_SHAPE = 'Wild Shape'

const BEAST_SHAPES = {
  2: { known: 4, highestCr: 0.25, flies: false, usual: ['Wolf', 'Panther'] },
  4: { known: 6, highestCr: 0.5, flies: false, usual: ['Black Bear', 'Ape'] },
  8: { known: 8, highestCr: 1, flies: true, usual: ['Brown Bear', 'Dire Wolf'] },
}

/** Those of its plan that its level allows. The rest may be meant for Polymorph. */
function formsOf({ level, plan }: Hero): string[] {
  const { known, highestCr, flies, usual } = byLevel(level, BEAST_SHAPES)
  const allowed = [...new Set(plan.forms)].filter((form) =>
    STAT_BLOCKS.some(
      ({ name, types, cr, speeds }) =>
        name === form &&
        types.includes('beast') &&
        !types.includes('swarm') &&
        cr <= highestCr &&
        (flies || !speeds.fly),
    ),
  )
  return allowed.length > 0 ? allowed.slice(0, known) : usual
}

export const wildShape: ApplyFeature = (hero) => ({
  cost: 'bonus',
  resources: [{ name: WILD_SHAPE, count: byLevel(hero.level, { 2: 2, 6: 3 }) }],
  variants: [
    ...formsOf(hero).map(
      (creature): Variant => ({
        name: `${WILD_SHAPE} (${creature})`,
        spends: spend(WILD_SHAPE),
        steps: [
          effect(`${creature} form`, { needsSource: 'able', form: { creature, keeps: 'mind' } }),
          { do: 'temporaryHp', dice: flat(hero.level) },
        ],
      }),
    ),
    {
      name: 'Leave Wild Shape',
      when: [having(...formsOf(hero).map((creature) => `${creature} form`))],
      steps: [{ do: 'unshape' }],
    },
  ],
})
