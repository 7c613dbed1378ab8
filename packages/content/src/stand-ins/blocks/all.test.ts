import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import {
  can,
  fight,
  hero,
  hurts,
  inflicts,
  taken,
  zapped,
  zapper,
} from '../../heroes/scenarios/arena.test.support.ts'
import { BLOCKS } from './all.ts'

// It has +7 to hit, AC 17, DC 15 and a Maul that deals 6, as all dice but loaded ones show 1.
const plain = (more) =>
  hero('Fighter', 5, {
    subclass: 'None',
    scores: { str: 18, dex: 10, con: 10 },
    weapons: ['Maul', 'Mace'],
    without: ['Weapon Mastery'],
    ...more,
  })
const own = (block, values = {}, more = {}) =>
  plain({ features: [{ name: 'Knack', block, with: values }], ...more })
const swing = (arena, face = 15, weapon = 'Maul') => arena.roll(face).use('A', weapon, 'e')
const attacked = (A, faces, target = 'A') =>
  fight(A, 'Ae B.')
    .roll(...faces)
    .use('e', 'Sword', target)

testScenarios(
  BLOCKS.map(({ name }) => name),
  {
    'Extra damage': {
      'comes once a turn, or on every hit': () => {
        const twice = (oncePerTurn) =>
          taken(swing(swing(fight(own('Extra damage', { plus: 2, oncePerTurn })))))
        expect([true, false].map(twice)).toEqual([15, 18])
      },
      'can have a type of its own': () => {
        const dealt = (ownType) =>
          taken(
            swing(
              fight(own('Extra damage', { ownType }), 'Ae', { e: { sheet: { immune: ['fire'] } } }),
            ),
          )
        expect([true, false].map(dealt)).toEqual([7, 6])
      },
    },
    'Extra damage with limited uses': {
      'runs out': () =>
        expect(taken(swing(swing(fight(own('Extra damage with limited uses', { uses: 1 })))))).toBe(
          14,
        ),
    },
    'Bonus-action attack': {
      'follows the Attack action': () => {
        const arena = fight(own('Bonus-action attack'))
        expect(can(arena, 'Knack: Maul', 'e')).toBe(false)
        expect(taken(swing(swing(arena), 15, 'Knack: Maul'))).toBe(12)
      },
    },
    'Marked foe': {
      'adds damage and Advantage against that foe': () => {
        const arena = fight(own('Marked foe', { advantage: true })).use('A', 'Knack', 'e')
        expect(taken(arena.roll(1, 15).use('A', 'Maul', 'e'))).toBe(7)
      },
      'is on one foe at a time': () => {
        const arena = fight(own('Marked foe'), 'Aef').use('A', 'Knack', 'e').endTurn()
        arena.use('A', 'Knack', 'f')
        expect(['e', 'f'].map((name) => arena.effects(name))).toEqual([[], ['Knack']])
      },
    },
    'Manoeuvre dice': {
      'trip a foe, for a die': () => {
        const arena = swing(fight(own('Manoeuvre dice')))
        expect([taken(arena), arena.conditions('e'), arena.left('A', 'Knack')]).toEqual([
          7,
          ['prone'],
          3,
        ])
      },
      'frighten or push': () => {
        const hit = (key) => swing(fight(own('Manoeuvre dice', { trip: false, [key]: true })))
        expect([hit('menace').conditions('e'), hit('push').get('e').x]).toEqual([['frightened'], 4])
      },
      'turn a miss': () =>
        expect(taken(swing(fight(own('Manoeuvre dice', { trip: false })), 2))).toBe(6),
      'answer a miss with an attack that adds the die': () =>
        expect(taken(attacked(own('Manoeuvre dice', { trip: false }), [2, 15]))).toBe(7),
      'lessen a hit': () =>
        expect(taken(attacked(own('Manoeuvre dice', { parry: true }), [19]), 'A')).toBe(0),
    },
    'Heavy-weapon bonus': {
      'is only for Heavy weapons': () => {
        const A = own('Heavy-weapon bonus', { damage: 10, penalty: 5 })
        const dealt = ([face, weapon]) => taken(swing(fight(A), face, weapon))
        expect([[8], [7], [7, 'Mace']].map(dealt)).toEqual([16, 0, 5])
      },
    },
    'Wider critical range': {
      'doubles the dice on a 19': () =>
        expect(
          [19, 18].map((face) => taken(swing(fight(own('Wider critical range')), face))),
        ).toEqual([8, 6]),
    },
    'Reaction that spoils an attack': {
      'guards itself, and allies only within its range': () => {
        const hurt = ([range, who]) =>
          taken(attacked(own('Reaction that spoils an attack', { range }), [19, 2], who), who)
        expect(
          [
            [0, 'A'],
            [0, 'B'],
            [5, 'B'],
          ].map(hurt),
        ).toEqual([0, 4, 0])
      },
    },
    'Reaction that raises AC': {
      'turns a narrow hit': () =>
        expect(
          [15, 16].map((face) => taken(attacked(own('Reaction that raises AC'), [face]), 'A')),
        ).toEqual([0, 4]),
    },
    'Reaction that reduces damage': {
      'takes off a roll, or half': () => {
        const hurt = (halves) =>
          taken(
            zapped(
              own('Reaction that reduces damage', { halves, onlyAttacks: false }),
              hurts(20, 'fire'),
            ),
            'A',
          )
        expect([false, true].map(hurt)).toEqual([16, 10])
      },
    },
    'Reaction that strikes back': {
      'answers a hit, or a miss': () => {
        const dealt = ([afterMiss, ...faces]) =>
          taken(attacked(own('Reaction that strikes back', { afterMiss }), [...faces, 15]))
        expect(
          [
            [false, 19, 1],
            [false, 2],
            [true, 2],
          ].map(dealt),
        ).toEqual([6, 0, 6])
      },
    },
    'Reaction that harms an attacker': {
      'deals half on a save': () =>
        expect(
          [2, 19].map((face) =>
            taken(attacked(own('Reaction that harms an attacker'), [19, 1, face])),
          ),
        ).toEqual([2, 1]),
    },
    Reroll: {
      'mends the kinds of roll that it is for': () => {
        const dealt = (attacks) =>
          taken(fight(own('Reroll', { attacks })).roll(2, 15).use('A', 'Maul', 'e'))
        expect([true, false].map(dealt)).toEqual([6, 0])
        expect(zapped(own('Reroll'), inflicts('blinded'), 2, 19).conditions('A')).toEqual([])
      },
    },
    'Bonus to a failed roll': {
      'turns a narrow miss': () =>
        expect(taken(swing(fight(own('Bonus to a failed roll')), 2))).toBe(6),
    },
    'Damaging area': {
      'catches all in a sphere': () => {
        const arena = fight(own('Damaging area', { size: 10 }), 'A.....ef').roll(2, 1, 1, 1, 19)
        arena.use('A', 'Knack', { x: 6, y: 0, z: 0 })
        expect([taken(arena), taken(arena, 'f')]).toEqual([3, 1])
      },
      'can spread from itself and spare allies': () => {
        const arena = fight(own('Damaging area', { range: 0, onlyFoes: true }), 'BAe').use(
          'A',
          'Knack',
        )
        expect([taken(arena, 'B'), taken(arena)]).toEqual([0, 3])
      },
    },
    'Attack of its own': {
      'hits from afar': () =>
        expect(taken(swing(fight(own('Attack of its own'), 'A....e'), 3, 'Knack'))).toBe(5),
    },
    'Save against a condition': {
      'lasts until its next turn ends, or until a save': () => {
        const later = (lasts) => {
          const arena = fight(own('Save against a condition', { lasts })).use('A', 'Knack', 'e')
          expect(arena.conditions('e')).toEqual(['frightened'])
          return arena.endTurn().wait('A').conditions('e')
        }
        expect([false, true].map(later)).toEqual([[], ['frightened']])
      },
    },
    Healing: {
      'heals an ally': () =>
        expect(
          fight(own('Healing'), 'ABe', { B: { hp: 1 } })
            .use('A', 'Knack', 'B')
            .get('B').hp,
        ).toBe(7),
    },
    'Temporary hit points': {
      'take the next damage': () => {
        const arena = fight(own('Temporary hit points')).use('A', 'Knack')
        expect(taken(arena.roll(19).use('e', 'Sword', 'A'), 'A')).toBe(0)
      },
    },
    Teleport: {
      'provokes nothing': () => {
        const arena = fight(own('Teleport'))
        arena.moves.push({ x: 6, y: 0, z: 0 })
        expect([arena.roll(19).use('A', 'Knack').get('A').x, taken(arena, 'A')]).toEqual([6, 0])
      },
    },
    'Spell without a slot': {
      'is cast so many times': () => {
        const arena = fight(own('Spell without a slot', { spell: 'Magic Missile' }))
        expect(taken(arena.use('A', 'Magic Missile (Knack)', 'e'))).toBe(6)
        expect(can(arena.endTurn(), 'Magic Missile (Knack)', 'e')).toBe(false)
      },
    },
    'Flat bonus': {
      'adds to each number': () => {
        const A = own('Flat bonus', {
          ac: 1,
          attack: 1,
          damage: -2,
          saves: 3,
          initiative: 4,
          speed: 5,
          hp: 6,
        })
        const { status, speed, max, sheet } = fight(A).get('A')
        expect([status.armorClass, speed, max, sheet.initiative]).toEqual([18, 35, 40, 4])
        expect(taken(swing(fight(A), 2))).toBe(4)
        expect(zapped(A, inflicts('blinded'), 12).conditions('A')).toEqual([])
      },
    },
    Resistance: {
      'halves or stops the damage': () =>
        expect(
          [false, true].map((immune) =>
            taken(zapped(own('Resistance', { immune }), hurts(10, 'fire')), 'A'),
          ),
        ).toEqual([5, 0]),
    },
    'Defence against a condition': {
      'helps only against that one': () =>
        expect(
          ['frightened', 'blinded'].map((one) =>
            zapped(own('Defence against a condition'), inflicts(one), 2, 19).conditions('A'),
          ),
        ).toEqual([[], ['blinded']]),
    },
    'Aura that helps allies': {
      'adds to their attack rolls and saves': () => {
        const A = own('Aura that helps allies', { attack: 1 })
        expect(taken(fight(A, 'ABe').roll(5).use('B', 'Sword', 'e'))).toBe(4)
        const arena = fight(A, 'ABe', { e: zapper(inflicts('blinded')) })
        expect(arena.roll(14).use('e', 'Zap', 'B').conditions('B')).toEqual([])
      },
      'reaches so far': () => {
        const hurt = (drawing) =>
          taken(
            fight(own('Aura that helps allies', { defense: 2 }), drawing)
              .roll(7)
              .use('e', 'Sword', 'B'),
            'B',
          )
        expect(['A.Be', 'A..Be'].map(hurt)).toEqual([0, 4])
      },
    },
    'Aura that harms foes': {
      'harms the foes that start their turns in it': () => {
        const arena = fight(own('Aura that harms foes'), 'BA.ef').wait('f')
        expect(['B', 'e', 'f'].map((name) => taken(arena, name))).toEqual([0, 1, 0])
      },
    },
    Companion: {
      'joins the fight and attacks': () => {
        const arena = fight(own('Companion'), 'Ae ..')
        expect(arena.get('Knack 1').max).toBe(30)
        expect(taken(arena.roll(3).use('Knack 1', 'Strike', 'e'))).toBe(6)
      },
    },
  },
)
