import { smart } from '@encounter-lab/tactics/smart.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import {
  can,
  fight,
  hero,
  hurts,
  inflicts,
  ownFeatures,
  powersOf,
  taken,
  zapped,
  zapper,
} from './arena.test.support.ts'

const warlock = (level, options = [], more = {}) =>
  hero('Warlock', level, { scores: { cha: 16 }, options, ...more })
const blade = (level, option, e = {}) =>
  fight(
    warlock(level, ['Pact of the Blade', ...option], {
      weapons: ['Light Crossbow', 'Flail', 'Club'],
      hp: 5,
    }),
    'Ae',
    { e },
  )
const repelled = (drawing, e = {}) =>
  fight(warlock(2, ['Repelling Blast']), drawing, { e }).roll(15)

testScenarios(ownFeatures('Warlock'), {
  'Pact Magic': {
    'gives slots of one level': () => {
      const arena = fight(warlock(5))
      expect([1, 2, 3].map((level) => arena.left('A', `Level ${level} slots`))).toEqual([
        undefined,
        undefined,
        2,
      ])
    },
  },
  'Eldritch Mind': {
    'steadies its concentration': () =>
      expect(
        fight(warlock(1, ['Eldritch Mind'], { spells: ['Hideous Laughter'] }), 'Aef')
          .use('A', 'Hideous Laughter', 'f')
          .roll(19)
          .use('e', 'Sword', 'A')
          .log('save')[1],
      ).toContain('advantage (Eldritch Mind)'),
  },
  'Agonizing Blast': {
    'adds Charisma to each beam': () =>
      expect(
        taken(
          fight(warlock(5, ['Agonizing Blast']), 'A.e')
            .roll(15, 1, 15)
            .use('A', 'Eldritch Blast', 'e'),
        ),
      ).toBe(8),
  },
  'Repelling Blast': {
    'pushes up to 10 feet, or not at all': () => {
      const after = (...declined) => {
        const arena = repelled('A.e...')
        arena.declined.push(...declined)
        return arena.use('A', 'Eldritch Blast', 'e').get('e').x
      }
      expect([after(), after('10 feet'), after('Repelling')]).toEqual([4, 3, 2])
    },
    'is used by the smart tactic to hold off a brute': () => {
      const arena = fight(
        warlock(2, ['Agonizing Blast', 'Repelling Blast'], { spells: [] }),
        'A........e..... ...............',
        { e: { monster: 'Berserker' } },
      ).roll(19)
      arena.play('A', smart)
      expect(arena.get('e').x).toBe(11)
    },
    'moves nothing Huge': () =>
      expect(
        repelled('A.e.... ....... .......', { sheet: { size: 'huge' } })
          .use('A', 'Eldritch Blast', 'e')
          .get('e').x,
      ).toBe(2),
  },
  'Fiendish Vigor': {
    'casts False Life for its most, without a slot': () => {
      const arena = fight(warlock(2, ['Fiendish Vigor'], { spells: [] }), 'Ae', {
        e: zapper(hurts(10, 'fire')),
      }).use('e', 'Zap', 'A')
      expect([
        arena.get('A').temporaryHp,
        arena.use('A', 'Fiendish Vigor').get('A').temporaryHp,
        arena.left('A', 'Level 1 slots'),
      ]).toEqual([2, 12, 2])
    },
  },
  "Devil's Sight": {
    'sees 120 feet into darkness': () => {
      const log = (gap) =>
        fight(
          warlock(2, ["Devil's Sight"], { weapons: ['Longbow'] }),
          `A${'.'.repeat(gap)}e`,
          {},
          { light: 'dark' },
        )
          .use('A', 'Longbow', 'e')
          .log('strike')[0]
      expect([23, 24].map((gap) => log(gap).includes('unseen target'))).toEqual([false, true])
    },
  },
  'Armor of Shadows': {
    'casts Mage Armor on itself alone': () => {
      const arena = fight(warlock(1, ['Armor of Shadows'], { armor: 'None' }), 'AB.e')
      expect([arena.get('A').status.armorClass, can(arena, 'Mage Armor (at will)', 'B')]).toEqual([
        15,
        false,
      ])
    },
  },
  'Pact of the Blade': {
    'trains it with its first melee weapon, by Charisma': () => {
      expect([4, 5].map((face) => taken(blade(1, []).roll(face).use('A', 'Flail', 'e')))).toEqual([
        0, 4,
      ])
      expect(blade(1, []).roll(19).show(4, 4).use('A', 'Club', 'e').get('e').hp).toBe(97)
    },
    'may deal another type of damage': () =>
      expect(
        taken(
          blade(1, [], { sheet: { immune: ['bludgeoning', 'necrotic'] } })
            .roll(15)
            .use('A', 'Flail', 'e'),
        ),
      ).toBe(4),
  },
  'Thirsting Blade': {
    'attacks twice with the pact weapon alone': () => {
      const then = (first, second) =>
        can(blade(5, ['Thirsting Blade']).use('A', first, 'e'), second, 'e')
      expect([then('Flail', 'Flail'), then('Flail', 'Club'), then('Club', 'Flail')]).toEqual([
        true,
        false,
        false,
      ])
    },
    'needs Pact of the Blade': () =>
      expect(can(fight(warlock(5, ['Thirsting Blade'])).use('A', 'Spear', 'e'), 'Spear', 'e')).toBe(
        false,
      ),
  },
  'Eldritch Smite': {
    'spends a slot for a d8 and one a level, and knocks down': () => {
      const arena = blade(5, ['Eldritch Smite']).roll(15).use('A', 'Flail', 'e')
      expect([taken(arena), arena.conditions('e'), arena.left('A', 'Level 3 slots')]).toEqual([
        8,
        ['prone'],
        1,
      ])
    },
    'only with the pact weapon': () =>
      expect(
        blade(5, ['Eldritch Smite']).roll(15).use('A', 'Club', 'e').left('A', 'Level 3 slots'),
      ).toBe(2),
  },
  Lifedrinker: {
    'adds 1d6 of the best of three types, with the pact weapon': () => {
      const hit = (weapon) =>
        taken(
          blade(9, ['Lifedrinker'], { sheet: { immune: ['necrotic'] } })
            .roll(15)
            .use('A', weapon, 'e'),
        )
      expect([hit('Flail'), hit('Club')]).toEqual([5, 0])
    },
    'may spend a Hit Point Die to heal': () => {
      const arena = blade(9, ['Lifedrinker']).roll(15)
      arena.play('A', ({ kind, actor }) => {
        if (kind === 'reaction') return arena.choice('A', 'Lifedrinker (heal)')
        return actor.action > 0 ? arena.choice('A', 'Flail', 'e') : { kind: 'pass' }
      })
      expect([arena.get('A').hp, arena.left('A', 'Hit Point Dice')]).toEqual([7, 8])
    },
  },
  "Dark One's Blessing": {
    'gives its level and Charisma when it fells a foe, or one falls within 10 feet': () => {
      const after = (drawing, name, ability) =>
        fight(warlock(3), drawing, { e: { hp: 1 } })
          .roll(15)
          .use(name, ability, 'e')
          .get('A').temporaryHp
      expect([
        after('A...e.f', 'A', 'Eldritch Blast'),
        after('A.eB.f', 'B', 'Sword'),
        after('A..eB.f', 'B', 'Sword'),
      ]).toEqual([6, 6, 0])
    },
  },
  'Fiend Spells': {
    'come by level': () =>
      expect([4, 5].map((level) => powersOf(fight(warlock(level))).includes('Fireball'))).toEqual([
        false,
        true,
      ]),
  },
  "Dark One's Own Luck": {
    'adds 1d10 to a save, as often as its Charisma modifier': () => {
      const arena = zapped(warlock(6), inflicts('poisoned', 15, 'int'), 5, 20)
      expect([arena.conditions('A'), arena.left('A', "Dark One's Own Luck")]).toEqual([[], 2])
    },
  },
  'Fiendish Resilience': {
    'halves slashing damage': () =>
      expect(taken(zapped(warlock(10, [], { spells: [] }), hurts(10, 'slashing')), 'A')).toBe(5),
  },
})
