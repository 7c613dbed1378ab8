import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import {
  area,
  beam,
  cone,
  cube,
  cylinder,
  d,
  damage,
  ELEMENTS,
  effect,
  emanation,
  foe,
  ITS_NEXT_END,
  ofType,
  provided,
  save,
  saveForHalf,
  sphere,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import { blast, TOUCHED_FOE } from './parts.ts'
import type { Recipes } from './spell.ts'
import { CONCENTRATION, complete, each, ranged, zone } from './spell.ts'

function twoTypes(one: Dice, oneType: DamageType, other: Dice, otherType: DamageType): Step {
  return {
    do: 'damage',
    parts: [
      { dice: one, type: oneType },
      { dice: other, type: otherType },
    ],
  }
}

function burnsOn(name: string, dice: Dice): Step {
  return effect(name, {
    stacks: true,
    until: ITS_NEXT_END,
    triggers: [{ on: 'turnEnd', steps: [damage(dice, 'acid')] }],
  })
}

/** Spells that are cast for their damage. */
export const ATTACK_SPELLS: Recipes = {
  'Acid Arrow': complete({
    steps: [
      ranged(90, [damage(d('=4 + up', 4), 'acid'), burnsOn('{name}', d('=2 + up', 4))], {
        half: true,
      }),
    ],
  }),
  Blight: complete(() => {
    const wither = damage(d('=8 + up', 8), 'necrotic')
    return {
      target: foe(30),
      steps: [
        provided(
          [ofType('plant')],
          [save('con', '=dc', [wither], { half: true, failsOutright: true })],
          [saveForHalf('con', '=dc', wither)],
        ),
      ],
    }
  }),
  'Burning Hands': complete(blast(area(cone(15)), 'dex', '=dc', damage(d('=3 + up', 6), 'fire'))),
  'Chain Lightning': complete(
    blast(
      foe(150, { count: formula('4 + up'), near: 30, leaps: true }),
      'dex',
      '=dc',
      damage(d(10, 8), 'lightning'),
    ),
  ),
  'Chromatic Orb': complete(
    each([...ELEMENTS, 'poison'], (type) => ({
      target: foe(90, {
        sight: undefined,
        count: formula('1 + level'),
        near: 30,
        leaps: true,
        onward: [{ is: 'doubles' }],
      }),
      steps: [ranged(90, [damage(d('=3 + up', 8), type)])],
    })),
  ),
  'Cone of Cold': complete(blast(area(cone(60)), 'con', '=dc', damage(d('=8 + up', 8), 'cold'))),
  'Dissonant Whispers': complete(
    blast(foe(60), 'wis', '=dc', damage(d('=3 + up', 6), 'psychic'), { do: 'flee' }),
  ),
  'Finger of Death': complete(() => {
    const waiting = effect('Yet to rise', {
      onCorpse: true,
      until: YOUR_NEXT_START,
      expiry: [provided([{ is: 'dead' }], [{ do: 'summon', creature: 'Zombie' }])],
    })
    return {
      target: foe(60),
      steps: [
        saveForHalf('con', '=dc', damage(d(7, 8, 30), 'necrotic')),
        provided([{ is: 'dead' }, ofType('humanoid')], [waiting]),
      ],
    }
  }),
  Fireball: complete(blast(area(sphere(20), 150), 'dex', '=dc', damage(d('=8 + up', 6), 'fire'))),
  'Flame Strike': complete(
    blast(
      area(cylinder(10, 40), 60),
      'dex',
      '=dc',
      twoTypes(d('=5 + up', 6), 'fire', d('=5 + up', 6), 'radiant'),
    ),
  ),
  'Guiding Bolt': complete(() => {
    const glimmer = effect('{name}', {
      rolls: [{ on: ['attacked'], edge: 'advantage', once: true }],
      until: YOUR_NEXT_END,
    })
    return { steps: [ranged(120, [damage(d('=4 + up', 6), 'radiant'), glimmer])] }
  }),
  Harm: complete(
    blast(foe(60), 'con', '=dc', damage(d(14, 6), 'necrotic'), {
      do: 'drain',
      type: 'necrotic',
      spares: true,
    }),
  ),
  'Hellish Rebuke': complete({
    cost: 'reaction',
    on: 'damaged',
    when: [{ is: 'foe' }, { is: 'within', feet: 60 }, { is: 'seeing', self: true }],
    steps: [saveForHalf('dex', '=dc', damage(d('=2 + up', 10), 'fire'))],
  }),
  'Ice Knife': complete({
    steps: [
      ranged(60, [damage(d(1, 10), 'piercing')]),
      {
        do: 'each',
        target: area(emanation(5), undefined, { around: true }),
        steps: [save('dex', '=dc', [damage(d('=2 + up', 6), 'cold')])],
      },
    ],
  }),
  'Ice Storm': complete(
    zone(
      '{name}',
      300,
      { shape: cylinder(20, 40), difficult: true, icy: true },
      { until: YOUR_NEXT_END, stacks: true },
      [saveForHalf('dex', '=dc', twoTypes(d('=2 + up', 10), 'bludgeoning', d(4, 6), 'cold'))],
    ),
  ),
  'Inflict Wounds': complete(
    blast(TOUCHED_FOE, 'con', '=dc', damage(d('=2 + up', 10), 'necrotic')),
  ),
  'Lightning Bolt': complete(
    blast(area(beam(100)), 'dex', '=dc', damage(d('=8 + up', 6), 'lightning')),
  ),
  'Magic Missile': complete({
    target: foe(120, { count: formula('3 + up'), repeats: true }),
    steps: [damage(d(1, 4, 1), 'force')],
  }),
  'Mind Spike': complete({
    ...blast(
      foe(120),
      'wis',
      '=dc',
      damage(d('=3 + up', 8), 'psychic'),
      effect('{name}', { ...CONCENTRATION, hindrances: ['revealedToSource'] }),
    ),
  }),
  'Power Word Kill': complete({
    target: foe(60),
    steps: [
      provided([{ is: 'hp', atMost: 100 }], [{ do: 'kill' }], [damage(d(12, 12), 'psychic')]),
    ],
  }),
  'Ray of Sickness': complete({
    steps: [
      ranged(60, [
        damage(d('=2 + up', 8), 'poison'),
        effect('{name}', { conditions: ['poisoned'], until: YOUR_NEXT_END }),
      ]),
    ],
  }),
  'Scorching Ray': complete({
    target: foe(120, { sight: undefined, count: formula('3 + up'), repeats: true }),
    steps: [ranged(120, [damage(d(2, 6), 'fire')])],
  }),
  Shatter: complete({
    target: area(sphere(10), 60),
    steps: [
      save('con', '=dc', [damage(d('=3 + up', 8), 'thunder')], {
        half: true,
        disadvantageWhen: [ofType('construct')],
      }),
    ],
  }),
  Thunderwave: complete(
    blast(area(cube(15)), 'con', '=dc', damage(d('=2 + up', 8), 'thunder'), {
      do: 'push',
      feet: 10,
    }),
  ),
  'Vitriolic Sphere': complete(
    blast(
      area(sphere(20), 150),
      'dex',
      '=dc',
      damage(d('=10 + 2 * up', 4), 'acid'),
      burnsOn('{name}', d(5, 4)),
    ),
  ),
}
