import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { CONJURATION_SPELLS } from './conjurations.ts'
import { at, DARK, savedAgainst, starting, trial } from './trial.test.setup.ts'

testScenarios(Object.keys(CONJURATION_SPELLS), {
  'Conjure Celestial': {
    ...savedAgainst('Conjure Celestial', 'dex', '6d12 radiant', '7d12 radiant'),
    'heals an ally for 4d12 and the modifier, and both again as their turns end': () => {
      const lit = (up) =>
        trial('Conjure Celestial', 'A.....bP', { up, P: { entry: { hp: 10 } } }).cast()
      expect([lit(0).get('P').hp, lit(1).get('P').hp]).toEqual([18, 19])
      const fight = lit(0).rounds()
      expect([fight.get('P').hp, fight.blows().length, fight.blows('P')]).toEqual([26, 2, []])
    },
    'leaves alone those that the caster can’t see': () =>
      expect(
        trial('Conjure Celestial', undefined, { b: starting('invisible') })
          .cast()
          .rounds()
          .lost(),
      ).toBe(0),
    'moves 30 feet onto others, once the caster has moved': () => {
      const fight = trial('Conjure Celestial', 'A.....b......c').cast().rounds()
      expect(fight.canCast('move', at(12, 1))).toBe(false)
      expect(fight.move('A', 1, 0).canCast('move', at(15, 1))).toBe(false)
      expect([fight.cast('move', at(12, 1)).lost('c'), fight.canCast('move', at(12, 2))]).toEqual([
        6,
        false,
      ])
    },
    'is filled with bright light': () =>
      expect(trial('Conjure Celestial', undefined, { map: DARK }).cast().light(6, 11)).toEqual([
        'bright',
        'dark',
      ]),
  },
})
