// Species with the blood of other planes.

import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  ally,
  area,
  d,
  damage,
  effect,
  emanation,
  endsOn,
  extra,
  flat,
  foesAround,
  having,
  heal,
  MINUTE,
  save,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  BY_PROFICIENCY,
  bonusAction,
  dcBy,
  feature,
  granting,
  ONCE_A_TURN,
} from '../../feature-builders.ts'
import { onlyIf } from '../../packs/placeholders.ts'
import type { Feature, Species } from '../../packs/schema.ts'
import { CONCENTRATION_FOR_A_MINUTE } from '../../spells/spell.ts'
import { darkvision } from '../../srd/species.ts'
import {
  CLIMBER,
  cantrip,
  FLIGHT,
  innateSpell,
  MAGIC_RESISTANCE,
  naturalWeapon,
  POISON_RESILIENCE,
  resistance,
} from './traits.ts'

const REVEALED = 'Celestial form'

function revelation(
  name: string,
  aliases: string[],
  type: DamageType,
  spec: Partial<EffectSpec>,
  ...steps: Step[]
): Feature {
  const revealed = effect(REVEALED, { until: MINUTE, ...spec })
  return {
    name,
    aliases,
    features: [
      feature(3, 'Celestial Revelation', {
        ...bonusAction(revealed, ...steps),
        uses: { count: 1 },
      }),
      feature(3, 'Celestial damage', {
        uses: ONCE_A_TURN,
        grants: {
          triggers: [
            { on: 'hits', when: [having(REVEALED)], steps: [extra(flat('=proficiency'), type)] },
          ],
        },
        missing: ['It adds only to attacks.'],
      }),
    ],
  }
}

const NEARBY = foesAround(10)

const AASIMAR: Species = {
  name: 'Aasimar',
  features: [
    darkvision(60),
    resistance('necrotic', 'radiant'),
    cantrip('Light'),
    feature(1, 'Healing Hands', {
      cost: 'action',
      magical: true,
      uses: { count: 1 },
      target: ally(5),
      steps: [heal(d('=proficiency', 4))],
    }),
    {
      name: 'Celestial heritage',
      choice: {
        options: [
          revelation('Protector Aasimar', ['Heavenly Wings'], 'radiant', { fly: 'speed' }),
          revelation('Scourge Aasimar', ['Inner Radiance'], 'radiant', {
            glow: 20,
            triggers: [
              {
                on: 'turnEnd',
                target: area(emanation(10)),
                steps: [damage(flat('=proficiency'), 'radiant')],
              },
            ],
          }),
          revelation(
            'Fallen Aasimar',
            ['Necrotic Shroud'],
            'necrotic',
            {},
            {
              do: 'each',
              target: NEARBY,
              steps: [
                save('cha', dcBy('cha'), [
                  effect('Shrouded in dread', { conditions: ['frightened'], until: YOUR_NEXT_END }),
                ]),
              ],
            },
          ),
        ],
      },
    },
  ],
}

const GENASI: Species = {
  name: 'Genasi',
  features: [
    darkvision(60),
    {
      name: 'Element',
      choice: {
        options: [
          {
            name: 'Fire Genasi',
            features: [
              resistance('fire'),
              cantrip('Produce Flame'),
              innateSpell(3, 'Burning Hands'),
              innateSpell(5, 'Flame Blade'),
            ],
          },
          {
            name: 'Air Genasi',
            changes: { walk: 35 },
            features: [
              resistance('lightning'),
              cantrip('Shocking Grasp'),
              innateSpell(5, 'Levitate'),
            ],
          },
          {
            name: 'Earth Genasi',
            features: [
              feature(1, 'Merge with Stone', {
                ...bonusAction(
                  effect('Stone ward', {
                    ...CONCENTRATION_FOR_A_MINUTE,
                    rolls: [{ on: ['attacked'], penalty: d(1, 4) }],
                  }),
                ),
                uses: BY_PROFICIENCY,
              }),
            ],
          },
          { name: 'Water Genasi', features: [resistance('acid'), cantrip('Acid Splash')] },
        ],
      },
    },
  ],
}

export const MAGICAL: readonly Species[] = [
  AASIMAR,
  GENASI,
  {
    name: 'Firbolg',
    features: [
      feature(1, 'Hidden Step', {
        ...bonusAction(
          effect('Unseen', {
            conditions: ['invisible'],
            until: YOUR_NEXT_START,
            triggers: (['attacks', 'wounds', 'forcesSave'] as const).map(endsOn),
          }),
        ),
        uses: BY_PROFICIENCY,
      }),
    ],
  },
  {
    name: 'Triton',
    features: [
      darkvision(60),
      resistance('cold'),
      innateSpell(1, 'Fog Cloud'),
      innateSpell(3, 'Gust of Wind'),
    ],
  },
  {
    name: 'Yuan-ti',
    aliases: ['Yaun-ti', 'Yuan-ti Pureblood'],
    features: [
      darkvision(60),
      MAGIC_RESISTANCE,
      POISON_RESILIENCE,
      cantrip('Poison Spray'),
      innateSpell(3, 'Suggestion'),
    ],
  },
  {
    name: 'Satyr',
    type: 'fey',
    speed: 35,
    features: [MAGIC_RESISTANCE, naturalWeapon('Ram', 'bludgeoning')],
  },
  {
    name: 'Fairy',
    type: 'fey',
    size: 'small',
    features: [FLIGHT, innateSpell(3, 'Faerie Fire'), innateSpell(5, 'Enlarge/Reduce')],
  },
  {
    name: 'Plasmoid',
    type: 'ooze',
    features: [
      darkvision(60),
      POISON_RESILIENCE,
      resistance('acid'),
      granting(1, 'Amorphous', { benefits: ['amorphous'] }),
    ],
  },
  {
    name: 'Simic Hybrid',
    features: [
      darkvision(60),
      CLIMBER,
      granting(5, 'Carapace', { ac: onlyIf("armor != 'heavy'", 1) }),
    ],
  },
]
