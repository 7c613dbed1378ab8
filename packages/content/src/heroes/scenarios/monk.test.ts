import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { PRONE } from '../../builders.ts'
import { climbs, fight, hero, ownFeatures, powersOf, taken, zapper } from './arena.test.support.ts'

const monk = (level, more) => hero('Monk', level, { scores: { dex: 16, wis: 14 }, ...more })
const FLURRY = 'Flurry of Blows: Flurry strike'
const declining = (arena, ...names) => {
  arena.declined.push(...names)
  return arena
}
const openHand = (...declined) =>
  declining(fight(monk(3)), ...declined)
    .roll(15)
    .use('A', FLURRY, 'e')

testScenarios(ownFeatures('Monk'), {
  'Martial Arts': {
    'strikes as a bonus action, by Dexterity and a d6 or a d8': () => {
      const strike = (level) =>
        declining(fight(monk(level)), 'Stunning')
          .roll(15)
          .show(8, 8)
          .use('A', 'Martial Arts: Unarmed Strike', 'e')
      expect([taken(strike(1)), taken(strike(5)), strike(1).get('A').action]).toEqual([9, 11, 1])
    },
    'gives that die to a Monk weapon': () =>
      expect(
        taken(
          fight(monk(1, { weapons: ['Dagger'] }))
            .roll(15)
            .show(6, 6)
            .use('A', 'Dagger', 'e'),
        ),
      ).toBe(9),
    'grapples by Dexterity': () =>
      expect(fight(monk(1)).use('A', 'Martial Arts: Grapple', 'e').log('save')[0]).toContain(
        'DC 13',
      ),
    'does nothing in armour': () =>
      expect(powersOf(fight(monk(1, { armor: 'Leather Armor' }))).join()).not.toContain(
        'Martial Arts',
      ),
  },
  "Monk's Focus": {
    'Flurry of Blows is two strikes for a point, even in armour': () => {
      const arena = fight(monk(2, { armor: 'Leather Armor' })).use('A', FLURRY, 'e')
      expect([arena.log('strike').length, arena.left('A', 'Focus Points')]).toEqual([2, 1])
    },
    'Patient Defense disengages, and for a point dodges too': () =>
      expect(
        ['Patient Defense', 'Patient Defense (Focus)'].map((way) =>
          fight(monk(2)).use('A', way).effects('A'),
        ),
      ).toEqual([['Disengaged'], ['Disengaged', 'Dodging']]),
    'Step of the Wind dashes, and for a point disengages and doubles its jumps': () => {
      const after = (way) => {
        const { speedMultiple, flags, status } = fight(monk(2)).use('A', way).get('A')
        return [speedMultiple, flags.disengaged, status.jump]
      }
      expect(['Step of the Wind', 'Step of the Wind (Focus)'].map(after)).toEqual([
        [2, false, 12],
        [2, true, 24],
      ])
    },
  },
  'Unarmored Movement': {
    'adds 10, 15 or 20 feet, without a shield': () =>
      expect(
        [monk(2), monk(6), monk(10), monk(2, { shield: true, weapons: [] })].map(
          (A) => fight(A).get('A').speed,
        ),
      ).toEqual([40, 45, 50, 30]),
  },
  'Uncanny Metabolism': {
    'restores its Focus and some hit points as a fight starts': () => {
      const arena = fight(monk(2, { hp: 1, spent: { 'Focus Points': 2 } }))
      expect(arena.left('A', 'Focus Points')).toBe(2)
      expect(arena.get('A').hp).toBeGreaterThanOrEqual(4)
    },
    'is kept where it would gain nothing': () =>
      expect(fight(monk(2)).left('A', 'Uncanny Metabolism')).toBe(1),
  },
  'Deflect Attacks': {
    'takes 1d10, Dexterity and its level off a blow': () => {
      const arena = fight(monk(3)).roll(19).show(8, 8).use('e', 'Sword', 'A')
      expect([taken(arena, 'A'), taken(arena)]).toEqual([11 - 7, 0])
    },
    'sends on a blow that is stopped, in its own type, for a point': () => {
      const arena = fight(monk(3)).roll(19).use('e', 'Sword', 'A')
      expect([taken(arena), arena.left('A', 'Focus Points')]).toEqual([2 + 3, 2])
      expect(arena.log('damage').at(-1)).toContain('slashing')
    },
    'sends a shot at another creature within 60 feet': () => {
      const arena = fight(monk(3), `A...f${'.'.repeat(9)}e`)
        .roll(19)
        .use('e', 'Bow', 'A')
      expect([taken(arena), taken(arena, 'f')]).toEqual([0, 5])
    },
  },
  'Open Hand Technique': {
    topples: () => expect(openHand().conditions('e')).toEqual(['prone']),
    'or keeps it from Opportunity Attacks': () =>
      expect(openHand('Topple').get('e').flags.noOpportunity).toBe(true),
    'or pushes up to 15 feet': () =>
      expect(
        [openHand('Topple', 'Addle'), openHand('Topple', 'Addle', '15', '10')].map(
          (arena) => arena.get('e').x,
        ),
      ).toEqual([4, 2]),
    'only with a flurry': () =>
      expect(fight(monk(3)).roll(15).use('A', 'Unarmed Strike', 'e').conditions('e')).toEqual([]),
  },
  'Slow Fall': {
    'takes five times its level off a fall': () => {
      const A = monk(4, { overrides: { speeds: { fly: 30 } }, feetUp: 30 })
      const arena = fight(A, 'A..e', { e: zapper(PRONE) })
        .turnOf('e')
        .show(6, 6, 6, 6)
        .use('e', 'Zap', 'A')
      expect([arena.get('A').z, arena.get('A').reaction, taken(arena, 'A')]).toEqual([0, 0, 0])
    },
  },
  'Stunning Strike': {
    'stuns until its next turn, once a turn and for a point': () => {
      const arena = fight(monk(5)).roll(15).use('A', 'Spear', 'e').roll(15).use('A', 'Spear', 'e')
      expect([arena.conditions('e'), arena.left('A', 'Focus Points')]).toEqual([
        ['incapacitated', 'stunned'],
        4,
      ])
      expect(arena.endTurn().turnOf('A').conditions('e')).toEqual([])
    },
    'on a save halves its speed, and helps the next attack': () => {
      const arena = fight(monk(5)).roll(15, 1, 13).use('A', 'Spear', 'e').use('A', 'Spear', 'e')
      expect([arena.get('e').speed, arena.log('strike')[1]]).toEqual([
        15,
        expect.stringContaining('advantage'),
      ])
    },
    'is not for a bow': () =>
      expect(fight(monk(5), 'A.e').roll(15).use('A', 'Shortbow', 'e').conditions('e')).toEqual([]),
  },
  'Empowered Strikes': {
    'deals force or bludgeoning damage, whichever does more': () => {
      for (const type of ['force', 'bludgeoning'])
        expect(
          taken(
            fight(monk(6), 'Ae', { e: { sheet: { immune: [type] } } })
              .roll(15)
              .use('A', 'Unarmed Strike', 'e'),
          ),
        ).toBe(4)
    },
  },
  'Wholeness of Body': {
    'heals a die and its Wisdom, that many times': () => {
      const arena = fight(monk(6, { hp: 1, without: ['Uncanny Metabolism'] })).use(
        'A',
        'Wholeness of Body',
      )
      expect([arena.get('A').hp, arena.left('A', 'Wholeness of Body')]).toEqual([4, 1])
    },
    'heals at least 1': () => {
      const arena = fight(
        hero('Monk', 6, { hp: 10, scores: { wis: 6 }, without: ['Uncanny Metabolism'] }),
      )
      expect(arena.use('A', 'Wholeness of Body').get('A').hp).toBe(11)
    },
  },
  'Acrobatic Movement': {
    'takes it up a wall at its speed': () =>
      expect([8, 9].map((level) => climbs(monk(level)))).toEqual([20, 45]),
  },
  'Heightened Focus': {
    'adds a third strike': () =>
      expect(fight(monk(10)).use('A', FLURRY, 'e').log('strike')).toHaveLength(3),
    'adds two dice of temporary hit points': () =>
      expect(fight(monk(10)).use('A', 'Patient Defense (Focus)').get('A').temporaryHp).toBe(2),
  },
  'Self-Restoration': {
    'ends one condition as its turn ends': () =>
      expect(
        fight(monk(10, { conditions: ['frightened', 'poisoned'] }))
          .wait('A')
          .conditions('A'),
      ).toEqual(['poisoned']),
  },
})
