import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { can, fight, hero, taken } from '../../../heroes/scenarios/arena.test.support.ts'
import { attack, attacked, declining, goingTo } from '../../martial.test.support.ts'
import { FIGHTER_ARCHETYPES } from './all.ts'

// Its Maul deals 6 and its Longbow 4.
const fighter = (subclass, level, more = {}) =>
  hero('Fighter', level, {
    subclass,
    scores: { str: 18, dex: 16, con: 14, int: 16, wis: 14 },
    weapons: ['Maul', 'Longbow'],
    armor: 'Chain Mail',
    shield: false,
    without: ['Weapon Mastery', 'Tactical Shift', 'Studied Attacks'],
    ...more,
  })
const master = (maneuver, level = 5) => fighter('Battle Master', level, { options: [maneuver] })
const shot = (option, drawing = 'A..e', ...faces) =>
  attack(
    fight(fighter('Arcane Archer', 5, { options: [option] }), drawing),
    'Longbow',
    15,
    ...faces,
  )
const carved = (rune, level = 7) => fighter('Rune Knight', level, { options: [`${rune} Rune`] })

testScenarios(
  FIGHTER_ARCHETYPES.map(({ name }) => name),
  {
    'Battle Master': {
      'has more and larger dice as it rises': () =>
        expect(
          [3, 10, 18].map((level) => {
            const arena = attack(fight(master('Goading Attack', level)), 'Maul', 15, 1, 1, 20)
            return [taken(arena) - 6, arena.left('A', 'Superiority Dice')]
          }),
        ).toEqual([
          [8, 3],
          [10, 4],
          [12, 5],
        ]),
      'puts one manoeuvre on a hit': () =>
        expect(
          attack(fight(fighter('Battle Master', 7)), 'Maul', 15).left('A', 'Superiority Dice'),
        ).toBe(4),
      'goads a foe away from an ally': () => {
        const arena = attack(fight(master('Goading Attack'), 'AeB'), 'Maul', 15)
        expect(taken(arena.roll(19, 2).use('e', 'Sword', 'B'), 'B')).toBe(0)
      },
      'distracts a foe for an ally': () => {
        const arena = attack(fight(master('Distracting Strike'), 'AeB'), 'Maul', 15)
        expect(taken(arena.roll(2, 19).use('B', 'Sword', 'e'))).toBe(11)
      },
      'feints for one attack': () => {
        const arena = attack(fight(master('Feinting Attack')), 'Feinting Attack')
        expect([taken(attack(arena, 'Maul', 1, 15)), arena.effects('e')]).toEqual([7, []])
      },
      'lunges after a move': () =>
        expect(
          taken(
            attack(
              fight(master('Lunging Attack'), 'A.e').use('A', 'Lunging Attack').move('A', 1, 0),
              'Maul',
              15,
            ),
          ),
        ).toBe(7),
      'braces for a foe that comes near': () =>
        expect(taken(fight(master('Brace'), 'A...e').roll(15).move('e', 1, 0))).toBe(7),
      'rallies an ally': () => {
        const arena = fight(master('Rally'), 'ABe').use('A', 'Rally', 'B')
        expect(taken(arena.roll(19).use('e', 'Sword', 'B'), 'B')).toBe(1)
      },
      evades: () =>
        expect(
          fight(master('Evasive Footwork')).use('A', 'Evasive Footwork').get('A').status.armorClass,
        ).toBe(20),
    },
    'Eldritch Knight': {
      'has a third of a caster’s slots': () =>
        expect(
          [3, 7, 13, 19].map((level) =>
            fight(fighter('Eldritch Knight', level))
              .get('A')
              .compiled.pools.filter(({ name }) => /slot/i.test(name))
              .map(({ count }) => count),
          ),
        ).toEqual([[2], [4, 2], [4, 3, 2], [4, 3, 3, 1]]),
      'casts a cantrip in place of an attack from level 7': () =>
        expect(
          [6, 7].map((level) =>
            can(attack(fight(fighter('Eldritch Knight', level)), 'Maul', 1), 'Fire Bolt', 'e'),
          ),
        ).toEqual([false, true]),
      'weakens the save of one that it has hit': () => {
        const arena = attack(
          fight(fighter('Eldritch Knight', 10, { spells: ['Hold Person'] })),
          'Maul',
          15,
        ).endTurn()
        expect(attack(arena, 'Hold Person', 19, 2).conditions('e')).toContain('paralyzed')
      },
      'teleports with Action Surge': () =>
        expect(
          goingTo(fight(fighter('Eldritch Knight', 15)), 5)
            .use('A', 'Action Surge')
            .get('A').x,
        ).toBe(5),
    },
    Samurai: {
      'has Advantage and temporary hit points': () => {
        const arena = attack(
          fight(fighter('Samurai', 3)).use('A', 'Fighting Spirit'),
          'Maul',
          1,
          15,
        )
        expect([taken(arena), taken(arena.roll(19).use('e', 'Sword', 'A'), 'A')]).toEqual([6, 0])
      },
      'trades Advantage for an attack, once a turn': () => {
        const arena = attack(fight(fighter('Samurai', 15)).use('A', 'Fighting Spirit'), 'Maul', 1)
        expect(taken(attack(arena, 'Rapid Strike: Maul', 1, 15))).toBe(6)
        expect(can(arena, 'Rapid Strike: Maul', 'e')).toBe(false)
      },
    },
    Cavalier: {
      'punishes a marked foe that harms an ally': () => {
        const arena = attack(fight(fighter('Cavalier', 6), 'AeB'), 'Maul', 15)
          .roll(19, 19)
          .use('e', 'Sword', 'B')
        expect(taken(attack(arena, 'Unwavering Mark: Maul', 1, 15))).toBe(15)
      },
      'halves a hit that it fails to turn': () =>
        expect(taken(attacked(fighter('Cavalier', 7), [8], 'B'), 'B')).toBe(2),
    },
    'Purple Dragon Knight': {
      'shares its Second Wind': () =>
        expect(
          fight(fighter('Banneret', 5), 'ABe', { B: { hp: 1 } })
            .use('A', 'Second Wind')
            .get('B').hp,
        ).toBe(6),
    },
    Gunslinger: {
      'spends grit, and regains it on a Critical Hit': () => {
        const grit = (face) =>
          attack(
            declining(
              fight(fighter('Gunslinger', 5, { weapons: ['Pistol'] }), 'A..e'),
              'Dazing',
              'Winging',
            ),
            'Pistol',
            1,
            face,
          ).left('A', 'Grit')
        expect([15, 20].map(grit)).toEqual([1, 2])
      },
    },
    'Arcane Archer': {
      grasps: () =>
        expect([taken(shot('Grasping Arrow')), shot('Grasping Arrow').get('e').speed]).toEqual([
          6, 20,
        ]),
      banishes: () => expect(shot('Banishing Arrow').effects('e')).toEqual(['Banishing Arrow']),
      bursts: () =>
        expect(['e', 'f'].map((name) => taken(shot('Bursting Arrow', 'A...ef'), name))).toEqual([
          6, 2,
        ]),
      enfeebles: () =>
        expect(taken(shot('Enfeebling Arrow', 'A..eB').roll(19).use('e', 'Sword', 'B'), 'B')).toBe(
          2,
        ),
      'curves a miss to another foe': () => {
        const arena = attack(
          declining(fight(fighter('Arcane Archer', 7), 'A..e ...f'), 'Arrow'),
          'Longbow',
          1,
          15,
        )
        expect([taken(arena), taken(arena, 'f')]).toEqual([0, 4])
      },
    },
    'Echo Knight': {
      'adds one attack to the Attack action': () => {
        const arena = attack(
          attack(fight(fighter('Echo Knight', 3)), 'Maul', 15),
          'Unleash Incarnation: Maul',
          15,
        )
        expect([taken(arena), arena.left('A', 'Incarnations')]).toEqual([12, 1])
      },
      'takes a blow for an ally': () =>
        expect(taken(attacked(fighter('Echo Knight', 10), [19], 'B'), 'B')).toBe(0),
    },
    'Rune Knight': {
      'grows, and adds a die once a turn': () => {
        const arena = fight(carved('Frost'), '.... .Ae. ....').use('A', "Giant's Might")
        expect(taken(attack(attack(arena, 'Maul', 15), 'Maul', 15))).toBe(13)
      },
      'shackles with fire': () => {
        const arena = attack(fight(carved('Fire')), 'Maul', 15)
        expect([taken(arena), arena.conditions('e')]).toEqual([8, ['restrained']])
      },
      'puts a foe into a stupor': () =>
        expect(fight(carved('Stone')).wait('e').conditions('e')).toEqual([
          'charmed',
          'incapacitated',
        ]),
      'has a hit on an ally rolled again': () =>
        expect(taken(attacked(carved('Fire'), [19, 2], 'B'), 'B')).toBe(0),
    },
    'Psi Warrior': {
      'adds force, and knocks down from level 7': () =>
        expect(
          [5, 7]
            .map((level) => attack(fight(fighter('Psi Warrior', level)), 'Maul', 15))
            .map((arena) => [taken(arena), arena.conditions('e')]),
        ).toEqual([
          [10, []],
          [10, ['prone']],
        ]),
      'shields an ally': () =>
        expect(taken(attacked(fighter('Psi Warrior', 3), [19], 'B'), 'B')).toBe(0),
    },
  },
)
