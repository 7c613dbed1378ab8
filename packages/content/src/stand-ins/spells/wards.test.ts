import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { ALLY, NEAR, trial } from '../../spells/trial.test.setup.ts'
import { WARD_STAND_INS } from './wards.ts'

const HURT = { P: { entry: { hp: 10 } } }

testScenarios(
  WARD_STAND_INS.map(({ name }) => name),
  {
    'Absorb Elements': {
      'halves that type until the caster’s turn, and adds it to the next melee hit': () => {
        const fight = trial('Absorb Elements', NEAR).turnOf('b')
        expect(['force', 'fire', 'fire', 'cold'].map((type) => fight.takes('A', type))).toEqual([
          10, 5, 5, 10,
        ])
        expect(fight.attack('A', 'b').blows()).toEqual(['1d8+3 slashing, 1d6 fire'])
      },
    },
    'Armor of Agathys': {
      'chills those who hit in melee, while the temporary hit points last': () => {
        const fight = trial('Armor of Agathys', NEAR).cast()
        for (let round = 0; round < 3; round++) fight.attack('b', 'A').endTurn()
        expect([fight.lost('b'), fight.lost('A')]).toEqual([10, 7])
      },
    },
    'Aura of Purity': {
      'guards against poison and conditions': () => {
        const fight = trial('Aura of Purity', ALLY).cast()
        expect([
          fight.takes('P', 'poison'),
          fight.probe('save or stunned', 'P').edge('save', 'P'),
        ]).toEqual([5, 'advantage'])
      },
    },
    'Aura of Vitality': {
      'heals 2d6 once in each turn': () => {
        const fight = trial('Aura of Vitality', ALLY, HURT).cast()
        expect(fight.canCast('heal')).toBe(false)
        expect([fight.rounds().cast('heal').get('P').hp, fight.canCast('heal')]).toEqual([
          14,
          false,
        ])
      },
    },
    'Circle of Power': {
      'gives advantage on saves against magic': () => {
        const fight = trial('Circle of Power', ALLY, { b: { knows: ['Sacred Flame'] } }).cast()
        expect([
          fight.probe('dex', 'P').edge('save', 'P'),
          fight.use('b', 'Sacred Flame', 'P').edge('save', 'P'),
        ]).toEqual(['none', 'advantage'])
      },
    },
    'Healing Spirit': {
      'heals once more often than the modifier': () =>
        expect(trial('Healing Spirit', ALLY, HURT).cast().rounds(8).get('P').hp).toBe(15),
    },
    'Intellect Fortress': {
      'guards the mind': () => {
        const fight = trial('Intellect Fortress', ALLY).cast()
        expect([fight.takes('P', 'psychic'), fight.probe('wis', 'P').edge('save', 'P')]).toEqual([
          5,
          'advantage',
        ])
      },
    },
    'Shadow of Moil': {
      'hides the caster, and hurts those who hit from close by': () => {
        const fight = trial('Shadow of Moil', NEAR).cast().turnOf('b').roll(19).attack('b', 'A', 19)
        expect([fight.edge('strike', 'b'), fight.blows()]).toEqual([
          'disadvantage',
          ['2d8 necrotic'],
        ])
      },
    },
  },
)
