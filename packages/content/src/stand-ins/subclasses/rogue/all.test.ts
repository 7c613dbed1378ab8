import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { can, fight, hero, taken } from '../../../heroes/scenarios/arena.test.support.ts'
import { attack, goingTo } from '../../martial.test.support.ts'
import { ROGUE_ARCHETYPES } from './all.ts'

// Its Rapier deals 5, and Sneak Attack 1 for each two levels.
const rogue = (subclass, level, more = {}) =>
  hero('Rogue', level, {
    subclass,
    scores: { dex: 18, int: 16, wis: 14, cha: 16 },
    weapons: ['Rapier', 'Shortbow'],
    without: ['Weapon Mastery', 'Cunning Strike', 'Improved Cunning Strike', 'Devious Strikes'],
    ...more,
  })

testScenarios(
  ROGUE_ARCHETYPES.map(({ name }) => name),
  {
    Assassin: {
      'has Advantage and adds its level, in the first round only': () => {
        expect(taken(attack(fight(rogue('Assassin', 5)), 'Rapier', 1, 15))).toBe(13)
        expect(taken(attack(fight(rogue('Assassin', 5), 'AeB').wait('e'), 'Rapier', 15))).toBe(8)
      },
      'adds damage to each failed save against its poison': () => {
        const arena = fight(rogue('Assassin', 13, { without: ['Weapon Mastery'] }), 'AeB').wait('e')
        arena.play('A', (question) => {
          if (question.kind === 'reaction') return arena.choice('A', 'Sneak Attack (Poison)')
          return question.actor.action > 0
            ? arena.roll(15).choice('A', 'Rapier', 'e')
            : { kind: 'pass' }
        })
        expect([taken(arena), taken(arena.wait('e'))]).toEqual([13, 15])
      },
      'about doubles that at level 17': () =>
        expect(taken(attack(fight(rogue('Assassin', 17)), 'Rapier', 1, 15))).toBe(62),
    },
    Swashbuckler: {
      'needs no help in a duel': () =>
        expect(
          ['Ae', 'fAe', 'AeB'].map((drawing) =>
            taken(attack(fight(rogue('Swashbuckler', 5), drawing), 'Rapier', 15)),
          ),
        ).toEqual([8, 5, 8]),
      'steps away in safety': () =>
        expect(
          taken(
            attack(fight(rogue('Swashbuckler', 3), '...Ae'), 'Rapier', 1)
              .roll(19)
              .move('A', 0, 0),
            'A',
          ),
        ).toBe(0),
    },
    Inquisitive: {
      'has one Sneak Attack on a foe that it has studied': () =>
        expect(
          ['Ae', 'AeB'].map((drawing) => {
            const arena = attack(
              attack(fight(rogue('Inquisitive', 5), drawing), 'Insightful Fighting'),
              'Rapier',
              15,
            )
            return [taken(arena), arena.get('A').left('Sneak Attack')]
          }),
        ).toEqual([
          [8, 0],
          [8, 0],
        ]),
    },
    Scout: {
      'slips away from a foe that ends its turn beside it': () =>
        expect(
          goingTo(fight(rogue('Scout', 3), '...Ae'), 0)
            .wait('e')
            .get('A').x,
        ).toBe(0),
      'attacks again at level 17': () =>
        expect(
          taken(
            attack(attack(fight(rogue('Scout', 17)), 'Rapier', 1), 'Sudden Strike: Rapier', 15),
          ),
        ).toBe(5),
    },
    Mastermind: {
      'helps from afar': () =>
        expect(
          taken(
            attack(fight(rogue('Mastermind', 3), 'A...eB'), 'Master of Tactics')
              .roll(1, 15)
              .use('B', 'Sword', 'e'),
          ),
        ).toBe(4),
    },
    'Arcane Trickster': {
      'casts Wizard spells': () =>
        expect(can(fight(rogue('Arcane Trickster', 3)), 'Hideous Laughter', 'e')).toBe(true),
      'gives Disadvantage on the save while it is unseen': () => {
        const A = rogue('Arcane Trickster', 9, { spells: ['Invisibility', 'Hold Person'] })
        const arena = fight(A).use('A', 'Invisibility', 'A').endTurn()
        expect(attack(arena, 'Hold Person', 19, 2).conditions('e')).toContain('paralyzed')
      },
    },
    Phantom: {
      'harms a second foe after a Sneak Attack': () =>
        expect(
          ['AeB.f', 'Ae..f'].map((drawing) =>
            taken(attack(fight(rogue('Phantom', 5), drawing), 'Rapier', 15), 'f'),
          ),
        ).toEqual([2, 0]),
    },
    Soulknife: {
      'throws two blades, the second with the Advantage of Vex': () => {
        const arena = attack(fight(rogue('Soulknife', 3), 'A....e'), 'Psychic Blade', 15)
        expect(taken(attack(arena, 'Psychic Blade (second blade)', 1, 15))).toBe(12)
      },
      'spends a die on a miss only if that turns it': () =>
        expect(
          [20, 1].map((face) => {
            const arena = attack(
              fight(rogue('Soulknife', 9), 'Ae', { e: { sheet: { ac: 15 } } }),
              'Psychic Blade',
              2,
              face,
            )
            return [taken(arena), arena.left('A', 'Psionic Energy Dice')]
          }),
        ).toEqual([
          [5, 7],
          [0, 8],
        ]),
    },
  },
)
