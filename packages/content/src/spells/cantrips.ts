import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import {
  ally,
  area,
  d,
  damage,
  ELEMENTS,
  effect,
  foe,
  having,
  ITS_NEXT_END,
  ITS_NEXT_START,
  MINUTE,
  save,
  sphere,
  THIS_TURN,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../builders.ts'
import type { Recipes } from './spell.ts'
import { BONUS, CONCENTRATION_FOR_A_MINUTE, each, ranged, touch } from './spell.ts'

const BURST_TYPES: readonly DamageType[] = [...ELEMENTS, 'poison', 'psychic']

const RESISTED = DAMAGE_TYPES.filter((type) => !['force', 'psychic'].includes(type))

/** True Strike and Shillelagh take a quarterstaff or a light crossbow as given. */
export const CANTRIPS: Recipes = {
  'Acid Splash': ({ dc, tier }) => ({
    target: area(sphere(5), 60),
    steps: [save('dex', dc, [damage(d(tier, 6), 'acid')])],
  }),
  'Chill Touch': (cast) => ({
    steps: [
      touch(cast, [
        damage(d(cast.tier, 10), 'necrotic'),
        effect(cast.name, { hindrances: ['noHealing'], until: YOUR_NEXT_END }),
      ]),
    ],
  }),
  'Eldritch Blast': (cast) => ({
    target: foe(120, { sight: undefined, count: cast.tier, repeats: true }),
    steps: [ranged(cast, 120, [damage(d(1, 10), 'force')])],
  }),
  'Fire Bolt': (cast) => ({ steps: [ranged(cast, 120, [damage(d(cast.tier, 10), 'fire')])] }),
  'Poison Spray': (cast) => ({ steps: [ranged(cast, 30, [damage(d(cast.tier, 12), 'poison')])] }),
  'Produce Flame': (cast) => [
    { ...BONUS, steps: [effect(cast.name, { glow: 40 })] },
    {
      later: 'hurl',
      when: [having(cast.name)],
      steps: [ranged(cast, 60, [damage(d(cast.tier, 8), 'fire')])],
    },
  ],
  'Ray of Frost': (cast) => ({
    steps: [
      ranged(cast, 60, [
        damage(d(cast.tier, 8), 'cold'),
        effect(cast.name, { speed: -10, until: YOUR_NEXT_START }),
      ]),
    ],
  }),
  Resistance: ({ name }) =>
    each(RESISTED, (type) => {
      const worn = `${name} used`
      const when = [
        { is: 'damage', types: [type] },
        { is: 'under', names: [worn], not: true },
      ] as const
      const steps: Step[] = [{ do: 'soften', dice: d(1, 4) }, effect(worn, { until: THIS_TURN })]
      return {
        target: ally(5),
        steps: [
          effect(name, {
            ...CONCENTRATION_FOR_A_MINUTE,
            triggers: [{ on: 'threatened', when, steps }],
          }),
        ],
      }
    }),
  'Sacred Flame': ({ dc, tier }) => ({
    target: foe(60),
    steps: [save('dex', dc, [damage(d(tier, 8), 'radiant')], { ignoresCover: true })],
  }),
  Shillelagh: ({ name, bonus, modifier, tier }) => {
    const dice = [d(1, 8, modifier), d(1, 10, modifier), d(1, 12, modifier), d(2, 6, modifier)][
      tier - 1
    ] as Dice
    const hit = [damage(dice, 'force')]
    return [
      { ...BONUS, steps: [effect(name, { until: MINUTE })] },
      {
        later: 'strike',
        magical: undefined,
        when: [having(name)],
        steps: [{ do: 'attack', bonus, reach: 5, tags: ['weapon', 'handheld'], hit }],
      },
    ]
  },
  'Shocking Grasp': (cast) => ({
    steps: [
      touch(cast, [
        damage(d(cast.tier, 8), 'lightning'),
        effect(cast.name, { hindrances: ['noOpportunity'], until: ITS_NEXT_START }),
      ]),
    ],
  }),
  'Sorcerous Burst': (cast) =>
    each(BURST_TYPES, (type) => ({
      steps: [
        ranged(cast, 120, [
          {
            do: 'damage',
            parts: [{ dice: d(cast.tier, 8), type, explodes: Math.max(0, cast.modifier) }],
          },
        ]),
      ],
    })),
  'Spare the Dying': ({ tier }) => ({
    target: ally([15, 30, 60, 120][tier - 1] ?? 15, { when: [{ is: 'hp', atMost: 0 }] }),
    steps: [{ do: 'stabilize' }],
  }),
  'Starry Wisp': (cast) => ({
    steps: [
      ranged(cast, 60, [
        damage(d(cast.tier, 8), 'radiant'),
        effect(cast.name, { hindrances: ['revealed'], glow: 10, until: YOUR_NEXT_END }),
      ]),
    ],
  }),
  'True Strike': (cast) => {
    const parts = [d(1, 8, cast.modifier), d(cast.tier - 1, 6)]
      .filter(({ count }) => count > 0)
      .map((dice) => ({ dice, type: 'radiant' as const }))
    return {
      steps: [
        ranged(cast, 80, [{ do: 'damage', parts }], {
          longRange: 320,
          tags: ['weapon', 'finesse'],
        }),
      ],
    }
  },
  'Vicious Mockery': ({ name, dc, tier }) => ({
    target: foe(60, { sight: undefined }),
    steps: [
      save('wis', dc, [
        damage(d(tier, 6), 'psychic'),
        effect(name, {
          rolls: [{ on: ['attack'], edge: 'disadvantage', once: true }],
          until: ITS_NEXT_END,
        }),
      ]),
    ],
  }),
}
