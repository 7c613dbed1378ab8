import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { d, END, effect, flat, heal, SELF, THIS_TURN } from '../../builders.ts'
import { bonusAction, capitalized, feature, ONCE_A_TURN, times } from '../../feature-builders.ts'
import type { Feat } from '../../packs/schema.ts'
import type { Parts } from './builders.ts'

function boon(title: string, parts: Parts): Feat {
  return {
    name: `Boon of ${title}`,
    replacesImprovement: true,
    raises: [{ among: SCORES, by: 1, most: 30 }],
    ...parts,
  }
}

const ENERGIES = [
  'fire',
  'necrotic',
  'acid',
  'cold',
  'lightning',
  'poison',
  'psychic',
  'radiant',
  'thunder',
] as const

/** The healing has to wait until the blow has left it its 1 hit point. */
const RALLYING = effect('Last Stand', {
  quiet: true,
  until: THIS_TURN,
  triggers: [{ on: 'exposed', steps: [END, { do: 'preserve', hp: 1000 }] }],
})

export const EPIC_BOONS: readonly Feat[] = [
  boon('Energy Resistance', {
    choice: {
      count: 2,
      options: ENERGIES.map((type) => ({
        name: `Energy Resistance (${capitalized(type)})`,
        ability: { grants: { resists: [type] } },
      })),
    },
    ability: { missing: ['It never turns that damage on another creature.'] },
  }),
  boon('Fortitude', {
    changes: { hp: 40 },
    ability: {
      uses: ONCE_A_TURN,
      grants: { triggers: [{ on: 'healed', target: SELF, steps: [heal(flat('=max(0, con)'))] }] },
    },
  }),
  boon('Recovery', {
    features: [
      feature(1, 'Last Stand', {
        uses: times(1),
        grants: {
          triggers: [{ on: 'dropping', target: SELF, steps: [{ do: 'survive' }, RALLYING] }],
        },
      }),
      feature(1, 'Recover Vitality', {
        ...bonusAction(heal(d(5, 10))),
        uses: times(2),
        missing: ['It spends its ten dice five at a time.'],
      }),
    ],
  }),
  boon('Skill', { changes: { skills: { count: 6 }, expertise: { count: 1 } } }),
  boon('Speed', {
    ability: {
      ...bonusAction({ do: 'use', options: ['Disengage'] }),
      grants: { speed: 30 },
      missing: ['Disengaging ends no grapple.'],
    },
  }),
]
