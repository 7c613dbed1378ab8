import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { ALLY, high, inflicts, trial } from '../../spells/trial.test.setup.ts'
import { CONTROL_STAND_INS } from './control.ts'

testScenarios(
  CONTROL_STAND_INS.map(({ name }) => name),
  {
    'Cause Fear': inflicts('Cause Fear', 'wis', ['frightened'], { repeats: true }),
    'Compelled Duel': {
      'hampers attacks on others, until one of those hurts it': () => {
        const fight = trial('Compelled Duel', ALLY).cast()
        expect([
          fight.attack('b', 'P').edge('strike', 'b'),
          fight.attack('P', 'b').effects('b'),
        ]).toEqual(['disadvantage', []])
      },
    },
    'Crown of Madness': {
      'makes it strike its neighbour, and takes the caster’s action': () => {
        const fight = trial('Crown of Madness', 'A.....bc').cast().roll(1, 15).rounds()
        expect([fight.lost('c'), fight.get('A').action]).toEqual([4, 0])
      },
    },
    'Earthen Grasp': inflicts('Earthen Grasp', 'str', ['restrained']),
    'Enemies Abound': {
      'turns it on its neighbour': () =>
        expect(
          trial('Enemies Abound', 'A.....bc').cast().rounds().entries('strike', 'b')[0].target.name,
        ).toBe('c'),
    },
    'Grasping Vine': {
      'hurts, pulls and grapples, and again for a bonus action': () => {
        const fight = high('Grasping Vine').cast()
        expect([fight.get('b').x, fight.conditions('b')]).toEqual([1, ['grappled']])
        expect(fight.rounds().roll(19).cast('lash').blows()).toEqual([
          '4d8 bludgeoning',
          '4d8 bludgeoning',
        ])
      },
    },
    'Silvery Barbs': {
      'has a hit rolled again, and gives the caster advantage': () => {
        const fight = trial('Silvery Barbs', ALLY).attack('b', 'P', 19)
        expect([fight.lost('P'), fight.attack('A', 'b', 15, 'Bow').edge('strike', 'A')]).toEqual([
          0,
          'advantage',
        ])
      },
      'has a save rolled again': () =>
        expect(high('Silvery Barbs').probe('save or blinded', 'b').conditions('b')).toEqual([
          'blinded',
        ]),
    },
  },
)
