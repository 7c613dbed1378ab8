import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import {
  can,
  fight,
  hero,
  hurts,
  taken,
  zapped,
} from '../../../heroes/scenarios/arena.test.support.ts'
import { attack, declining, goingTo } from '../../martial.test.support.ts'
import { MONK_TRADITIONS } from './all.ts'

// Its Unarmed Strike deals 5.
const monk = (subclass, level, more = {}) =>
  hero('Monk', level, {
    subclass,
    scores: { dex: 18, wis: 16 },
    without: ['Stunning Strike', 'Deflect Attacks', 'Uncanny Metabolism'],
    ...more,
  })
const STRIKE = 'Unarmed Strike'
const focusOf = (arena) => arena.left('A', 'Focus Points')

testScenarios(
  MONK_TRADITIONS.map(({ name }) => name),
  {
    'Way of the Drunken Master': {
      'weaves away after a Flurry of Blows': () => {
        const arena = attack(
          fight(monk('Drunken Master', 3), '...Ae'),
          'Flurry of Blows: Flurry strike',
        )
        expect([arena.get('A').speed, taken(arena.roll(19).move('A', 0, 0), 'A')]).toEqual([50, 0])
      },
    },
    'Way of the Kensei': {
      'wields a Longsword by Dexterity, and adds a die for a point': () =>
        expect(
          [3, 6].map((level) => taken(attack(fight(monk('Kensei', level)), 'Longsword', 15))),
        ).toEqual([5, 6]),
      'parries after an Unarmed Strike': () =>
        expect(attack(fight(monk('Kensei', 3)), STRIKE).get('A').status.armorClass).toBe(19),
      'adds to its shots': () =>
        expect(
          taken(attack(fight(monk('Kensei', 3), 'A..e').use('A', "Kensei's Shot"), 'Longbow', 15)),
        ).toBe(6),
    },
    'Way of the Long Death': {
      'gains temporary hit points from a kill': () => {
        const arena = attack(fight(monk('Long Death', 3), 'fAe', { e: { hp: 1 } }), STRIKE, 15)
        expect(taken(arena.roll(19).use('f', 'Sword', 'A'), 'A')).toBe(0)
      },
      'stays up for a point': () => {
        const arena = zapped(monk('Long Death', 11, { hp: 5 }), hurts(20, 'fire'))
        expect([arena.get('A').hp, focusOf(arena)]).toEqual([1, 10])
      },
    },
    'Warrior of Mercy': {
      'harms, and from level 6 poisons': () =>
        expect(
          [3, 6]
            .map((level) => attack(fight(monk('Way of Mercy', level)), STRIKE, 15))
            .map((arena) => [taken(arena), arena.conditions('e')]),
        ).toEqual([
          [9, []],
          [9, ['poisoned']],
        ]),
      'heals and strikes in one Flurry of Blows': () => {
        const arena = declining(fight(monk('Mercy', 3), 'BAe', { B: { hp: 1 } }), 'Harm')
          .roll(1, 15)
          .use('A', 'Hand of Healing (Flurry of Blows)', 'B')
        expect([arena.get('B').hp, taken(arena), focusOf(arena)]).toEqual([5, 5, 2])
      },
    },
    'Warrior of Shadow': {
      'sees in its own Darkness': () => {
        const arena = fight(monk('Way of Shadow', 3)).use('A', 'Darkness (Focus Points)', {
          x: 1,
          y: 0,
          z: 0,
        })
        expect(taken(attack(arena, `Martial Arts: ${STRIKE}`, 1, 15))).toBe(5)
      },
      'steps through dim light, for Advantage': () => {
        const start = (light) => goingTo(fight(monk('Shadow', 6), 'A.........e', {}, { light }), 9)
        expect(can(start('bright'), 'Shadow Step')).toBe(false)
        expect(taken(attack(start('dim').use('A', 'Shadow Step'), STRIKE, 1, 15))).toBe(5)
      },
    },
    'Warrior of the Elements': {
      'strikes from 15 feet, and pushes': () => {
        const arena = attack(fight(monk('Four Elements', 3), 'A..e...'), STRIKE, 15)
        expect([taken(arena), arena.get('e').x, focusOf(arena)]).toEqual([5, 5, 2])
      },
      bursts: () =>
        expect(
          taken(
            fight(monk('Elements', 6), 'A.......e').use('A', 'Elemental Burst', {
              x: 8,
              y: 0,
              z: 0,
            }),
          ),
        ).toBe(3),
    },
    'Way of the Sun Soul': {
      'shoots two more bolts for a point': () => {
        const arena = attack(fight(monk('Sun Soul', 3), 'A...e'), 'Radiant Sun Bolt', 15)
        expect(taken(attack(arena, 'Sun Bolts: Radiant Sun Bolt', 15, 1, 15))).toBe(15)
      },
    },
    'Way of the Astral Self': {
      'adds a die from level 11': () =>
        expect(taken(attack(fight(monk('Astral Self', 11)), STRIKE, 15))).toBe(6),
      'harms those near as its arms appear, and strikes from 10 feet': () =>
        expect(
          taken(
            attack(
              fight(monk('Astral Self', 3), 'A.e').use('A', 'Arms of the Astral Self'),
              STRIKE,
              15,
            ),
          ),
        ).toBe(7),
    },
    'Way of the Ascendant Dragon': {
      'breathes in place of one attack': () => {
        const arena = fight(monk('Ascendant Dragon', 5)).use('A', 'Breath of the Dragon', {
          x: 4,
          y: 0,
          z: 0,
        })
        expect(taken(attack(arena, STRIKE, 15))).toBe(7)
      },
    },
  },
)
