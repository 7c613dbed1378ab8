import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { STORM_SPELLS } from './storms.ts'
import { at, FAR, flying, high, trial } from './trial.test.setup.ts'

/** The caster stands outside a storm that lies over the others. */
const distant = (others = 'b', more = {}, begin = trial) =>
  begin('Storm of Vengeance', `A${'.'.repeat(69)}${others}`, {
    width: 90,
    height: 3,
    ...more,
  }).cast()

const quake = (more = {}, begin = trial) =>
  begin('Earthquake', `A${'.'.repeat(24)}b`, { width: 40, ...more })

testScenarios(Object.keys(STORM_SPELLS), {
  'Create or Destroy Water': {
    'puts out flames': () =>
      expect(
        trial('Create or Destroy Water', 'A.b').probe('ignite', 'b').cast('rain').effects('b'),
      ).toEqual([]),
    'destroys fog': () => {
      const fight = trial('Create or Destroy Water', 'A.b', { b: { knows: ['Fog Cloud'] } })
      expect(fight.use('b', 'Fog Cloud', at(8, 1)).cast('destroy fog').effects('b')).toEqual([])
    },
    'leaves other gas': () => {
      const fight = trial('Create or Destroy Water', 'A.b', { b: { knows: ['Stinking Cloud'] } })
      fight.use('b', 'Stinking Cloud', at(8, 1)).cast('destroy fog')
      expect(fight.effects('b')).toContain('Stinking Cloud')
    },
  },
  Earthquake: {
    'knocks down those on the ground, and breaks their concentration': () => {
      const fight = quake({ b: { knows: ['Blur'] } })
        .use('b', 'Blur')
        .cast()
      expect([fight.saves(), fight.effects('b'), fight.saves('A')]).toEqual([
        ['dex 15'],
        ['Prone'],
        [],
      ])
      expect(
        quake({ b: flying(10) })
          .cast()
          .rounds()
          .saves(),
      ).toEqual([])
    },
    'does so again as each of the caster’s turns ends': () => {
      const fight = quake({}, high).cast()
      expect([
        fight.conditions('b'),
        fight.endTurn().conditions('b'),
        fight.rounds().endTurn().saves().length,
      ]).toEqual([[], ['prone'], 3])
    },
    'makes the ground difficult': () =>
      expect(quake().turnOf('A').roll(19, 19).cast().feetTo('b', 27)).toBe(20),
  },
  'Storm of Vengeance': {
    'deals 2d6 thunder and deafens on a failed Constitution save': () => {
      const fight = distant()
      expect([fight.saves(), fight.blows(), fight.conditions('b')]).toEqual([
        ['con 15'],
        ['2d6 thunder'],
        ['deafened'],
      ])
      expect(distant('b', {}, high).lost()).toBe(0)
    },
    'brings acid, lightning, hail and six turns of cold, and is then over': () => {
      const fight = distant().rounds(11)
      expect(fight.blows()).toEqual([
        '2d6 thunder',
        '4d6 acid',
        '10d6 lightning',
        '2d6 bludgeoning',
        ...Array(6).fill('1d6 cold'),
      ])
      expect([fight.saves(), fight.effects('A'), fight.effects('b'), fight.lost('A')]).toEqual([
        ['con 15', 'dex 15'],
        [],
        [],
        0,
      ])
    },
    'falls on allies and the caster too, but for its six bolts': () => {
      const fight = trial('Storm of Vengeance', 'APbcdefgh').cast(undefined, at(3, 1)).rounds(2)
      const struck = [...'APbcdefgh'].filter((name) => fight.blows(name).includes('10d6 lightning'))
      expect([struck.join(''), fight.blows('A'), fight.blows('P').length]).toEqual([
        'bcdefg',
        ['4d6 acid'],
        2,
      ])
    },
    'from its fifth turn it hides, slows, and stops ranged weapons': () => {
      const outcomes = [3, 4].map((rounds) => {
        const fight = distant('b.P').rounds(rounds).turnOf('b')
        const before = fight.lost('P')
        return [
          fight.sees('b', 'P'),
          fight.roll(19).attack('b', 'P', 19, 'Bow').lost('P') > before,
          fight.feetTo('b', 69),
        ]
      })
      expect(outcomes).toEqual([
        [true, true, 5],
        [false, false, 10],
      ])
    },
    'its wind then scatters gas': () => {
      const fight = trial('Storm of Vengeance', FAR, {
        b: { knows: ['Fog Cloud'], saves: { str: 0, dex: 0, con: 50, int: 0, wis: 0, cha: 0 } },
      })
      fight.use('b', 'Fog Cloud', at(20, 1)).cast().rounds(3)
      expect([
        fight.effects('b').includes('Fog Cloud'),
        fight.rounds().effects('b').includes('Fog Cloud'),
      ]).toEqual([true, false])
    },
  },
})
