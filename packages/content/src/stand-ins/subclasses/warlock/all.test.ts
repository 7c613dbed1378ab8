import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { fight, hurts, taken, zapped } from '../../../heroes/scenarios/arena.test.support.ts'
import { at, attacked, castersOf, namesOf } from '../casters.test.support.ts'
import { WARLOCK_PATRONS } from './all.ts'

const warlock = castersOf('Warlock')
const cursing = (level, more, others) =>
  fight(warlock('Hexblade', level, more), 'Ae.f', others).use('A', "Hexblade's Curse", 'e')
const swing = (arena, face) => arena.roll(face).use('A', 'Longsword', 'e')
const blast = (arena, face = 15) => arena.roll(face).use('A', 'Eldritch Blast', 'e')

testScenarios(namesOf(WARLOCK_PATRONS), {
  'The Hexblade': {
    'fights by Charisma from level 1, with no invocation': () =>
      expect(
        taken(swing(fight(warlock('Hexblade', 1, { options: [], without: ['Patron Spells'] })), 5)),
      ).toBe(4),
    'usually attacks twice from level 5': () =>
      expect(
        taken(
          swing(
            swing(
              fight(warlock('Hexblade', 5, { without: ['Eldritch Smite', 'Patron Spells'] })),
              15,
            ),
            15,
          ),
        ),
      ).toBe(8),
    'its curse adds damage, and a critical hit on a 19': () =>
      expect([18, 19].map((face) => taken(swing(cursing(1), face)))).toEqual([6, 7]),
    'regains hit points as the cursed foe dies': () =>
      expect(swing(cursing(3, { hp: 1 }, { e: { hp: 1 } }), 15).get('A').hp).toBe(7),
    'raises a specter from a Humanoid that it kills': () =>
      expect(swing(cursing(6, {}, { e: { hp: 1 } }), 15).get('Specter 1').team).toBe(0),
    'the cursed foe’s hit comes to nothing on a 4': () => {
      const hurt = (face) =>
        taken(attacked(cursing(10, { options: [] }).roll(20).show(6, face), []), 'A')
      expect([3, 4].map(hurt)).toEqual([5, 0])
    },
  },
  'Celestial Patron': {
    'heals from a pool of dice': () => {
      const arena = fight(warlock('Celestial', 3), 'A.Be', { B: { hp: 1 } }).use(
        'A',
        'Healing Light (3d6)',
        'B',
      )
      expect([arena.get('B').hp, arena.left('A', 'Healing Light')]).toEqual([4, 1])
    },
    'adds Charisma to radiant damage': () =>
      expect(
        [5, 6].map((level) =>
          taken(fight(warlock('Celestial', level)).use('A', 'Sacred Flame', 'e')),
        ),
      ).toEqual([2, 5]),
    'raises a fallen ally, and sears the foes near that': () => {
      const arena = fight(warlock('Celestial', 14), 'A.Be', {
        B: { class: 'Fighter', level: 1, hp: 0 },
      }).turnOf('B')
      expect([arena.get('B').hp, arena.get('B').failures, taken(arena)]).toEqual([6, 0, 5])
    },
  },
  'Great Old One Patron': {
    'has Advantage against a foe whose mind it reads': () =>
      expect(
        taken(
          fight(warlock('GOO', 6), 'A..e')
            .use('A', 'Clairvoyant Combatant', 'e')
            .roll(1, 15)
            .use('A', 'Spear', 'e'),
        ),
      ).toBe(1),
  },
  'Archfey Patron': {
    'steps away for nothing, with temporary hit points': () => {
      const arena = fight(warlock('Archfey', 3, { options: [] }))
      arena.moves.push(at(6))
      expect(arena.use('A', 'Steps of the Fey').get('A')).toMatchObject({ x: 6, temporaryHp: 1 })
    },
    'vanishes when it is hurt': () => {
      const arena = fight(warlock('Archfey', 6, { options: [], spells: [] }))
      arena.declined.push('dreadful')
      expect(attacked(arena, [19]).conditions('A')).toEqual(['invisible'])
    },
  },
  'The Undying': {
    'an Undead must save to attack it': () => {
      const hurt = (face) =>
        taken(
          attacked(fight(warlock('Undying', 1), 'Ae', { e: { sheet: { types: ['undead'] } } }), [
            face,
            19,
          ]),
          'A',
        )
      expect([2, 19].map(hurt)).toEqual([0, 4])
    },
  },
  'The Fathomless': {
    'its tentacle strikes and slows on each turn, for one use': () => {
      const arena = fight(warlock('Fathomless', 1), 'A....e')
        .roll(15)
        .use('A', 'Tentacle of the Deeps', 'e')
        .endTurn()
      arena.roll(15).use('A', 'Tentacle of the Deeps (strike)', 'e')
      expect([
        taken(arena),
        arena.get('e').speed,
        arena.left('A', 'Tentacle of the Deeps'),
      ]).toEqual([2, 20, 1])
    },
  },
  'The Genie': {
    'adds its Proficiency Bonus to a hit': () =>
      expect(taken(blast(fight(warlock('Genie', 1), 'A..e')))).toBe(3),
    'resists the damage of its kind of genie': () =>
      expect(
        taken(
          zapped(
            warlock('Genie', 6, { options: ['Efreeti'], without: ['Fiendish Vigor'] }),
            hurts(10, 'fire'),
          ),
          'A',
        ),
      ).toBe(5),
  },
  'The Undead': {
    'frightens with a hit in its form': () =>
      expect(
        blast(fight(warlock('Undead', 1), 'A..e').use('A', 'Form of Dread')).conditions('e'),
      ).toEqual(['frightened']),
    'bursts in place of dropping': () => {
      const arena = zapped(
        warlock('Undead', 10, { hp: 1, options: [], spells: [] }),
        hurts(5, 'fire'),
      )
      expect([arena.get('A').hp, taken(arena), arena.conditions('A')]).toEqual([
        1,
        12,
        ['exhaustion'],
      ])
    },
  },
})
