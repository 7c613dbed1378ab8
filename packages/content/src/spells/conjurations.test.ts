import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { CONJURATION_SPELLS } from './conjurations.ts'
import { at, attacks, DARK, high, savedAgainst, starting, trial } from './trial.test.setup.ts'

testScenarios(Object.keys(CONJURATION_SPELLS), {
  'Arcane Sword': {
    'can be cast with no foe in range': () => {
      const fight = trial('Arcane Sword', `A${'.'.repeat(21)}b`).cast('no attack', at(17))
      expect(fight.rounds().canCast('strike', 'b')).toBe(true)
    },
    'moves only to a spot that the caster sees': () => {
      const fight = trial('Arcane Sword', 'A.....b...c', { A: starting('blinded') })
        .cast()
        .rounds()
      expect([
        fight.canCast('strike', 'b'),
        fight.canCast('strike', 'c'),
        fight.canCast('move', at(3, 3)),
      ]).toEqual([true, false, false])
    },
    'deals 4d12 and the modifier on a hit': () =>
      expect(high('Arcane Sword').cast().blows()).toEqual(['4d12+4 force']),
    'moves 30 feet to strike again, for a bonus action on a later turn': () => {
      const fight = trial('Arcane Sword', 'A.....b.....cd').cast()
      expect([fight.canCast('strike'), fight.rounds().canCast('strike', 'd')]).toEqual([
        false,
        false,
      ])
      expect([fight.roll(19).cast('strike', 'c').blows('c'), fight.get('A').bonus]).toEqual([
        ['4d12+4 force'],
        0,
      ])
    },
  },
  'Conjure Fey': {
    'appears in, and teleports to, an empty space only': () => {
      const fight = trial('Conjure Fey')
      expect([5, 6].map((x) => fight.canCast('no attack', at(x)))).toEqual([true, false])
      fight.cast('no attack', at(3)).rounds()
      expect([5, 6].map((x) => fight.canCast('move', at(x)))).toEqual([true, false])
    },
    'needs a space that the caster sees, but not a target that it sees': () =>
      expect(
        [{ A: starting('blinded') }, { b: starting('invisible') }].map((more) =>
          trial('Conjure Fey', undefined, more).canCast(),
        ),
      ).toEqual([false, true]),
    'can be cast with no foe in range': () => {
      const fight = trial('Conjure Fey', `A${'.'.repeat(14)}b`).cast('no attack', at(11))
      expect(fight.rounds().canCast('strike', 'b')).toBe(true)
    },
    ...attacks('Conjure Fey', '3d12+4 psychic', '4d12+4 psychic'),
    'frightens until the caster’s next turn': () => {
      const fight = high('Conjure Fey').cast()
      expect([fight.conditions('b'), fight.rounds().conditions('b')]).toEqual([['frightened'], []])
    },
    'the spirit is feared too, where the caster is out of sight': () => {
      const hidden = high('Conjure Fey', 'A.....bP .####### ........').cast().move('A', 2, 2)
      expect([hidden.sees('b', 'A'), hidden.attack('b', 'P').edge('strike', 'b')]).toEqual([
        false,
        'disadvantage',
      ])
    },
    'teleports 30 feet to strike again, for a bonus action': () => {
      const fight = trial('Conjure Fey', 'A.....b.....cd').cast().rounds()
      expect([fight.canCast('strike', 'd'), fight.roll(19).cast('strike', 'c').lost('c')]).toEqual([
        false,
        7,
      ])
    },
  },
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
