import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import {
  can,
  fight,
  hurts,
  inflicts,
  powersOf,
  taken,
  zapped,
} from '../../heroes/scenarios/arena.test.support.ts'
import { at, attacked, castersOf, namesOf } from './casters.test.support.ts'
import { SORCEROUS_ORIGINS } from './sorcerer.ts'

const sorcerer = (subclass, level, more) =>
  castersOf('Sorcerer')(subclass, level, { without: ['Metamagic'], ...more })
const missiles = (arena) => arena.use('A', 'Magic Missile', 'e')
const blur = (arena) => arena.use('A', 'Blur')
const wild = (level) => sorcerer('Wild Magic', level, { spells: ['Blur'] })
const POINTS = 'Sorcery Points'

testScenarios(namesOf(SORCEROUS_ORIGINS), {
  'Wild Magic Sorcery': {
    'a slot surges on a 20': () => {
      const effects = (face) =>
        blur(fight(wild(3)).roll(face).show(25, 25))
          .effects('A')
          .filter((name) => name.startsWith('Surge'))
      expect([19, 20].map(effects)).toEqual([[], ['Surge of toughness']])
    },
    'Tides of Chaos gives Advantage, and the next slot brings it back with a surge': () => {
      const arena = fight(wild(3), 'A..e').roll(1, 15).use('A', 'Fire Bolt', 'e')
      expect([taken(arena), arena.left('A', 'Tides of Chaos')]).toEqual([1, 0])
      blur(arena.endTurn().show(25, 15))
      expect([arena.conditions('A'), arena.left('A', 'Tides of Chaos')]).toEqual([
        ['incapacitated'],
        1,
      ])
    },
    'Bend Luck turns a close hit on an ally': () =>
      expect(taken(attacked(fight(wild(6), 'A.Be'), [6], 'B'), 'B')).toBe(0),
  },
  'Divine Soul': {
    'has Cleric spells': () =>
      expect(powersOf(fight(sorcerer('Divine Soul', 5)))).toContain('Spirit Guardians'),
    'adds 2d4 to a failed save': () =>
      expect(zapped(sorcerer('Divine Soul', 1), inflicts('blinded'), 10).conditions('A')).toEqual(
        [],
      ),
  },
  'Storm Sorcery': {
    'may fly off after a levelled spell': () => {
      const arena = fight(sorcerer('Storm', 1, { spells: ['Magic Missile'] }))
      expect([can(arena, 'Tempestuous Magic'), can(missiles(arena), 'Tempestuous Magic')]).toEqual([
        false,
        true,
      ])
    },
    'a thunder spell also harms the foes close by': () =>
      expect(taken(fight(sorcerer('Storm', 6), 'fA......e').use('A', 'Shatter', at(8)), 'f')).toBe(
        3,
      ),
  },
  'Shadow Magic': {
    'stays up on a Charisma save': () =>
      expect(
        [4, 5].map(
          (face) => zapped(sorcerer('Shadow', 1, { hp: 1 }), hurts(5, 'fire'), face).get('A').hp,
        ),
      ).toEqual([0, 1]),
    'its hound gives the quarry Disadvantage against its spells': () => {
      const arena = fight(
        sorcerer('Shadow', 6, { spells: ['Hold Person'] }),
        'A....e. .......',
      ).use('A', 'Hound of Ill Omen', 'e')
      expect(arena.roll(19, 2).use('A', 'Hold Person', 'e').conditions('e')).toContain('paralyzed')
    },
  },
  'Aberrant Sorcery': {
    'casts its own spells from Sorcery Points': () => {
      const arena = fight(sorcerer('Aberrant Mind', 6), 'A..e').use(
        'A',
        `Dissonant Whispers (${POINTS})`,
        'e',
      )
      expect([taken(arena), arena.left('A', POINTS), arena.left('A', 'Level 1 slots')]).toEqual([
        3, 5, 4,
      ])
    },
  },
  'Clockwork Sorcery': {
    'undoes a hit that had Advantage': () =>
      expect(
        taken(
          attacked(
            fight(sorcerer('Clockwork Soul', 3), 'A.Be', { B: { conditions: ['prone'] } }),
            [2, 15, 2],
            'B',
          ),
          'B',
        ),
      ).toBe(0),
    'a low die counts as 10 in its trance': () =>
      expect(
        taken(
          fight(sorcerer('Clockwork', 14), 'A..e')
            .use('A', 'Trance of Order')
            .roll(1)
            .use('A', 'Fire Bolt', 'e'),
        ),
      ).toBe(3),
  },
  'Lunar Sorcery': {
    'its Sacred Flame takes two that stand together': () => {
      const arena = fight(sorcerer('Lunar', 1), 'A..ef.g').use('A', 'Sacred Flame', 'e')
      expect(['e', 'f', 'g'].map((name) => taken(arena, name))).toEqual([1, 1, 0])
    },
  },
})
