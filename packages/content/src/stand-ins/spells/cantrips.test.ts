import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { attacks, FAR, high, NEAR, savedAgainst, trial } from '../../spells/trial.test.setup.ts'
import { CANTRIP_STAND_INS } from './cantrips.ts'

const cantrip = (name, score, sides, type, drawing = FAR) =>
  savedAgainst(name, score, `1d${sides} ${type}`, `2d${sides} ${type}`, { drawing, half: false })

testScenarios(
  CANTRIP_STAND_INS.map(({ name }) => name),
  {
    'Blade Ward': {
      'takes 1d4 from attacks on the caster': () =>
        expect(
          trial('Blade Ward', NEAR).cast().attack('b', 'A').rolled('strike', 'b').bonus,
        ).toBeLessThan(4),
    },
    'Booming Blade': {
      'deals thunder when the target moves, but not when it is pushed': () => {
        const fight = high('Booming Blade', NEAR, { level: 5 }).cast().probe('push', 'b')
        expect(fight.blows()).toEqual(['1d6+4 bludgeoning, 1d8 thunder'])
        expect(fight.move('b', 4, 0).move('b', 5, 0).blows().slice(1)).toEqual(['2d8 thunder'])
      },
    },
    'Create Bonfire': {
      ...cantrip('Create Bonfire', 'dex', 8, 'fire'),
      'burns again one that stays': () =>
        expect(trial('Create Bonfire').cast().rounds().lost()).toBe(2),
    },
    Frostbite: {
      ...cantrip('Frostbite', 'con', 6, 'cold'),
      'hampers the next weapon attack': () =>
        expect(trial('Frostbite', NEAR).cast().attack('b', 'A').edge('strike', 'b')).toBe(
          'disadvantage',
        ),
    },
    'Green-Flame Blade': {
      'burns one other foe beside the target': () => {
        const fight = high('Green-Flame Blade', 'Abc .d', { level: 5 }).cast()
        expect([...'bcd'].map((name) => fight.blows(name))).toEqual([
          ['1d6+4 bludgeoning, 1d8 fire'],
          ['1d8+4 fire'],
          [],
        ])
      },
    },
    Gust: { 'pushes 5 feet': () => expect(trial('Gust').cast().get('b').x).toBe(7) },
    Infestation: cantrip('Infestation', 'con', 6, 'poison'),
    'Lightning Lure': {
      'pulls the target close and shocks it': () => {
        const fight = trial('Lightning Lure', 'A..b').cast()
        expect([fight.get('b').x, fight.blows()]).toEqual([1, ['1d8 lightning']])
      },
    },
    'Magic Stone': {
      'gives a throw by the spellcasting score': () =>
        expect(high('Magic Stone').cast().cast('throw').blows()).toEqual(['1d6+4 bludgeoning']),
    },
    'Mind Sliver': {
      ...cantrip('Mind Sliver', 'int', 6, 'psychic'),
      'takes 1d4 from the next save alone': () => {
        const fight = trial('Mind Sliver')
          .cast()
          .roll(12)
          .probe('wis', 'b')
          .roll(12)
          .probe('wis', 'b')
        expect(fight.entries('save', 'b').map(({ saved }) => saved)).toEqual([false, false, true])
      },
    },
    'Primal Savagery': attacks('Primal Savagery', '1d10 acid', '2d10 acid', NEAR),
    'Sapping Sting': {
      ...cantrip('Sapping Sting', 'con', 4, 'necrotic'),
      'knocks prone': () =>
        expect(trial('Sapping Sting').cast().conditions('b')).toEqual(['prone']),
    },
    'Sword Burst': cantrip('Sword Burst', 'dex', 6, 'force', NEAR),
    'Thorn Whip': {
      ...attacks('Thorn Whip', '1d6 piercing', '2d6 piercing'),
      'pulls 10 feet': () => expect(high('Thorn Whip').cast().get('b').x).toBe(4),
    },
    Thunderclap: cantrip('Thunderclap', 'con', 6, 'thunder', NEAR),
    'Toll the Dead': {
      ...cantrip('Toll the Dead', 'wis', 8, 'necrotic'),
      'rolls d12s against the wounded': () =>
        expect(
          trial('Toll the Dead', FAR, { b: { entry: { hp: 499 } } })
            .cast()
            .blows(),
        ).toEqual(['1d12 necrotic']),
    },
    'Word of Radiance': {
      ...cantrip('Word of Radiance', 'con', 6, 'radiant', NEAR),
      'spares allies': () => expect(trial('Word of Radiance', 'Ab P').cast().lost('P')).toBe(0),
    },
  },
)
