import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { DAMAGE_TYPES, SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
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
  save,
  sphere,
  THIS_TURN,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import type { Recipes } from './spell.ts'
import { BONUS, CONCENTRATION_FOR_A_MINUTE, complete, each, ranged, touch } from './spell.ts'

const BURST_TYPES: readonly DamageType[] = [...ELEMENTS, 'poison', 'psychic']

const RESISTED = DAMAGE_TYPES.filter((type) => !['force', 'psychic'].includes(type))

export const CANTRIPS: Recipes = {
  'Acid Splash': complete({
    target: area(sphere(5), 60),
    steps: [save('dex', '=dc', [damage(d('=tier', 6), 'acid')])],
  }),
  'Chill Touch': complete({
    steps: [
      touch([
        damage(d('=tier', 10), 'necrotic'),
        effect('{name}', { hindrances: ['noHealing'], until: YOUR_NEXT_END }),
      ]),
    ],
  }),
  'Eldritch Blast': complete({
    target: foe(120, { sight: undefined, count: formula('tier'), repeats: true }),
    steps: [ranged(120, [damage(d(1, 10), 'force')])],
  }),
  'Fire Bolt': complete({
    steps: [ranged(120, [damage(d('=tier', 10), 'fire')])],
  }),
  Guidance: complete(
    each(SKILLS, (skill) => ({
      target: ally(5),
      steps: [
        effect('{name}', {
          ...CONCENTRATION_FOR_A_MINUTE,
          rolls: [{ on: ['check'], skill, bonus: d(1, 4) }],
        }),
      ],
    })),
  ),
  'Poison Spray': complete({
    steps: [ranged(30, [damage(d('=tier', 12), 'poison')])],
  }),
  'Produce Flame': complete([
    { ...BONUS, steps: [effect('{name}', { glow: 40 })] },
    {
      later: 'hurl',
      when: [having('{name}')],
      steps: [ranged(60, [damage(d('=tier', 8), 'fire')])],
    },
  ]),
  'Ray of Frost': complete({
    steps: [
      ranged(60, [
        damage(d('=tier', 8), 'cold'),
        effect('{name}', { speed: -10, until: YOUR_NEXT_START }),
      ]),
    ],
  }),
  Resistance: complete(
    each(RESISTED, (type) => {
      const worn = '{name} used'
      const when = [
        { is: 'damage', types: [type] },
        { is: 'under', names: [worn], not: true },
      ] as const
      const steps: Step[] = [{ do: 'soften', dice: d(1, 4) }, effect(worn, { until: THIS_TURN })]
      return {
        target: ally(5),
        steps: [
          effect('{name}', {
            ...CONCENTRATION_FOR_A_MINUTE,
            triggers: [{ on: 'threatened', when, steps }],
          }),
        ],
      }
    }),
  ),
  'Sacred Flame': complete({
    target: foe(60),
    steps: [save('dex', '=dc', [damage(d('=tier', 8), 'radiant')], { ignoresCover: true })],
  }),
  'Shocking Grasp': complete({
    steps: [
      touch([
        damage(d('=tier', 8), 'lightning'),
        effect('{name}', { hindrances: ['noOpportunity'], until: ITS_NEXT_START }),
      ]),
    ],
  }),
  'Sorcerous Burst': complete(
    each(BURST_TYPES, (type) => ({
      steps: [
        ranged(120, [
          {
            do: 'damage',
            parts: [{ dice: d('=tier', 8), type, explodes: formula('max(0, modifier)') }],
          },
        ]),
      ],
    })),
  ),
  'Spare the Dying': complete({
    target: ally(formula('[15, 30, 60, 120][tier - 1]'), { when: [{ is: 'hp', atMost: 0 }] }),
    steps: [{ do: 'stabilize' }],
  }),
  'Starry Wisp': complete({
    steps: [
      ranged(60, [
        damage(d('=tier', 8), 'radiant'),
        effect('{name}', {
          hindrances: ['revealed'],
          glow: 10,
          glowBright: 0,
          until: YOUR_NEXT_END,
        }),
      ]),
    ],
  }),
  'Vicious Mockery': complete({
    target: foe(60, { sight: undefined }),
    steps: [
      save('wis', '=dc', [
        damage(d('=tier', 6), 'psychic'),
        effect('{name}', {
          rolls: [{ on: ['attack'], edge: 'disadvantage', once: true }],
          until: ITS_NEXT_END,
        }),
      ]),
    ],
  }),
}
