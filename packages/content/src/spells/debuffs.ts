import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  ally,
  area,
  atMost,
  chance,
  cone,
  cube,
  DISARM,
  effect,
  flat,
  foe,
  having,
  LEAVE,
  MINUTE,
  NEGATE,
  not,
  ofType,
  provided,
  save,
  saveEnds,
  YOUR_NEXT_END,
} from '../builders.ts'
import { forEach, formula, onlyIf } from '../packs/placeholders.ts'
import { ILLUSION, liftOwn, notThisTurn, onLaterTurn, underYour, unlessSaved } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete, each, partial } from './spell.ts'

/** The casting on a foe, and that on an ally. */
function polymorphInto(beast: string, cr: number, onFoe?: string): CastingOption[] {
  const shape = effect('{name}', {
    ...CONCENTRATION,
    form: { creature: beast, keeps: 'type', temporaryHp: true },
  })
  const when: Test[] = [{ is: 'cr', atLeast: cr }]
  return [
    { option: onFoe, target: foe(60, { when }), steps: [save('wis', '=dc', [shape])] },
    { option: beast, target: ally(60, { sight: true, when }), steps: [shape] },
  ]
}

/** Spells that hamper foes. */
export const DEBUFF_SPELLS: Recipes = {
  Banishment: complete(
    unlessSaved(foe(30, { count: formula('1 + up') }), 'cha', {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['incapacitated'],
      hindrances: ['banished'],
      expiry: [provided([ofType('aberration', 'celestial', 'elemental', 'fey', 'fiend')], [LEAVE])],
    }),
  ),
  'Blindness/Deafness': complete(
    each(['blinded', 'deafened'], (condition) =>
      unlessSaved(foe(120, { count: formula('1 + up') }), 'con', {
        conditions: [condition],
        until: MINUTE,
        triggers: [saveEnds('con', '=dc')],
      }),
    ),
  ),
  'Color Spray': complete(
    unlessSaved(area(cone(15)), 'con', { conditions: ['blinded'], until: YOUR_NEXT_END }, ILLUSION),
  ),
  Counterspell: complete({
    cost: 'reaction',
    on: 'foeCasts',
    when: [
      { is: 'within', feet: 60 },
      { is: 'seeing', self: true },
    ],
    steps: [save('con', '=dc', [NEGATE])],
  }),
  'Dispel Magic': complete([
    {
      target: { aim: 'creature', range: 120 },
      steps: [{ do: 'dispel', level: formula('level'), bonus: formula('modifier') }],
    },
    {
      option: 'an area',
      target: area(cube(5), 120),
      opening: [{ do: 'dispel', level: formula('level'), bonus: formula('modifier'), atAim: true }],
    },
  ]),
  'Faerie Fire': complete(
    unlessSaved(area(cube(20), 60), 'dex', {
      ...CONCENTRATION_FOR_A_MINUTE,
      glow: 10,
      glowBright: 0,
      hindrances: ['revealed'],
      rolls: [{ on: ['attacked'], edge: 'advantage', when: [{ is: 'seeing' }] }],
    }),
  ),
  Polymorph: complete([
    // A foe becomes one that can do no harm, unless another is named.
    ...polymorphInto('Rat', 0),
    ...forEach(
      'form',
      '=forms',
      onlyIf(
        'form.name != "Rat"',
        polymorphInto('{form.name}', formula('form.cr'), '{form.name}, on a foe'),
      ),
    ).flat(),
  ]),
  Slow: complete(
    unlessSaved(area(cube(40), 120, { side: 'foes', count: 6 }), 'wis', {
      ...CONCENTRATION_FOR_A_MINUTE,
      ac: -2,
      hindrances: ['halfSpeed', 'noReactions', 'actionOrBonus', 'oneAttack'],
      rolls: [{ on: ['save'], score: 'dex', penalty: flat(2) }],
      triggers: [
        { on: 'casts', when: [{ is: 'somatic' }], steps: [chance(4, 4, [NEGATE])] },
        saveEnds('wis', '=dc'),
      ],
    }),
  ),
  Telekinesis: partial(
    'It lifts by the full 30 feet or not at all, and a weapon that it pulls away falls at its owner’s feet.',
    () => {
      const GRIP = 'Telekinetic grip'
      const grip = (more?: Partial<EffectSpec>): Step =>
        effect(GRIP, {
          ...CONCENTRATION,
          conditions: ['restrained'],
          until: YOUR_NEXT_END,
          ...more,
        })
      const move: Step = { do: 'carry', feet: 30, range: 60 }
      const held = [atMost('huge')]
      const ways: readonly [option: string | undefined, later: string, Test[], Step[]][] = [
        [undefined, 'grip', held, [move, grip()]],
        [
          'lift',
          'grip and lift',
          held,
          [grip({ hindrances: ['suspended'] }), { do: 'raise', feet: 30, range: 60 }, move],
        ],
        ['disarm', 'pull a weapon away', [{ is: 'armed' }], [DISARM]],
      ]
      return ways.flatMap(([option, later, when, fail]): CastingOption[] => {
        const steps = [
          provided([not(underYour(GRIP))], [liftOwn(GRIP, 'foes')]),
          save('str', '=dc', fail),
        ]
        const target = foe(60, { when })
        return [
          {
            option,
            target,
            opening: [effect('{title}', CONCENTRATION), notThisTurn('{name}')],
            steps: steps.slice(1),
          },
          { later, target, when: [having('{title}'), onLaterTurn('{name}')], steps },
        ]
      })
    },
  ),
}
