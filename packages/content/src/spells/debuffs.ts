import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  ally,
  area,
  atMost,
  chance,
  cone,
  cube,
  effect,
  flat,
  foe,
  having,
  LEAVE,
  MINUTE,
  NEGATE,
  ofType,
  provided,
  save,
  saveEnds,
  YOUR_NEXT_END,
} from '../builders.ts'
import { STAT_BLOCKS } from '../stat-blocks.ts'
import { liftOwn, unlessSaved } from './parts.ts'
import type { Cast, CastingOption, Recipes } from './spell.ts'
import { CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete, each, partial } from './spell.ts'

/** One that can do no harm, and strong ones for each challenge rating. */
const USUAL_BEASTS = ['Rat', 'Brown Bear', 'Elephant', 'Giant Ape']

function polymorphInto({ name, dc }: Cast, beast: Sheet, at: number): CastingOption[] {
  const shape = effect(name, {
    ...CONCENTRATION,
    form: { creature: beast.name, keeps: 'type', temporaryHp: true },
  })
  const when: Test[] = [{ is: 'cr', atLeast: beast.cr }]
  return [
    {
      option: at > 0 ? `${beast.name}, on a foe` : undefined,
      target: foe(60, { when }),
      steps: [save('wis', dc, [shape])],
    },
    { option: beast.name, target: ally(60, { sight: true, when }), steps: [shape] },
  ]
}

/** Spells that hamper foes. */
export const DEBUFF_SPELLS: Recipes = {
  Banishment: complete((cast) =>
    unlessSaved(foe(30, { count: 1 + cast.up }), 'cha', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['incapacitated'],
      hindrances: ['banished'],
      expiry: [provided([ofType('aberration', 'celestial', 'elemental', 'fey', 'fiend')], [LEAVE])],
    }),
  ),
  'Blindness/Deafness': complete((cast) =>
    each(['blinded', 'deafened'], (condition) =>
      unlessSaved(foe(120, { count: 1 + cast.up }), 'con', cast, {
        conditions: [condition],
        until: MINUTE,
        triggers: [saveEnds('con', cast.dc)],
      }),
    ),
  ),
  'Color Spray': complete((cast) =>
    unlessSaved(area(cone(15)), 'con', cast, { conditions: ['blinded'], until: YOUR_NEXT_END }),
  ),
  Counterspell: complete(({ dc }) => ({
    cost: 'reaction',
    on: 'foeCasts',
    when: [
      { is: 'within', feet: 60 },
      { is: 'seeing', self: true },
    ],
    steps: [save('con', dc, [NEGATE])],
  })),
  'Dispel Magic': complete(({ level, modifier: bonus }) => [
    { target: { aim: 'creature', range: 120 }, steps: [{ do: 'dispel', level, bonus }] },
    {
      option: 'an area',
      target: area(cube(5), 120),
      opening: [{ do: 'dispel', level, bonus, atAim: true }],
    },
  ]),
  'Faerie Fire': complete((cast) =>
    unlessSaved(area(cube(20), 60), 'dex', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      glow: 10,
      glowBright: 0,
      hindrances: ['revealed'],
      rolls: [{ on: ['attacked'], edge: 'advantage', when: [{ is: 'seeing' }] }],
    }),
  ),
  Polymorph: complete((cast) =>
    [...new Set([USUAL_BEASTS[0], ...(cast.forms ?? USUAL_BEASTS)])]
      .flatMap((beast) => STAT_BLOCKS.filter(({ name }) => name === beast))
      .flatMap((beast, at) => polymorphInto(cast, beast, at)),
  ),
  'Resilient Sphere': partial('It only encloses foes, who leave the map meanwhile.', (cast) =>
    unlessSaved(foe(30, { sight: undefined, when: [atMost('large')] }), 'dex', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      hindrances: ['banished'],
    }),
  ),
  Slow: complete((cast) =>
    unlessSaved(area(cube(40), 120, { side: 'foes', count: 6 }), 'wis', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      ac: -2,
      hindrances: ['halfSpeed', 'noReactions', 'actionOrBonus', 'oneAttack'],
      rolls: [{ on: ['save'], score: 'dex', penalty: flat(2) }],
      triggers: [
        { on: 'casts', when: [{ is: 'somatic' }], steps: [chance(4, 4, [NEGATE])] },
        saveEnds('wis', cast.dc),
      ],
    }),
  ),
  Telekinesis: partial('It only pushes creatures away and holds them.', ({ title, dc }) => {
    const grip: CastingOption = {
      target: foe(60, { when: [atMost('huge')] }),
      steps: [
        save('str', dc, [
          { do: 'push', feet: 30 },
          effect('Telekinetic grip', {
            ...CONCENTRATION,
            conditions: ['restrained'],
            limit: 1,
            until: YOUR_NEXT_END,
          }),
        ]),
      ],
    }
    return [
      { ...grip, opening: [effect(title, CONCENTRATION)] },
      {
        ...grip,
        later: 'grip',
        when: [having(title)],
        opening: [liftOwn('Telekinetic grip', 'foes')],
      },
    ]
  }),
}
