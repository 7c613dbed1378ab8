import { turnQuestion } from '@encounter-lab/rules-5e/queries/question.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { effect, PRONE } from '../../builders.ts'
import { buildHero } from '../build.ts'
import {
  can,
  climbs,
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

const palm = () =>
  declining(fight(monk(17), 'eAf'), 'Stunning')
    .roll(15)
    .use('A', 'Unarmed Strike', 'e')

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
    'Step of the Wind doubles the jump of a Thief, which goes by Dexterity': () => {
      const arena = fight({
        classes: [
          { class: 'Monk', level: 2 },
          { class: 'Rogue', level: 3 },
        ],
        scores: { str: 8, dex: 18 },
      })
      expect(arena.use('A', 'Step of the Wind (Focus)').get('A').status.jump).toBe(36)
    },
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

  'Fleet Step': {
    'adds Step of the Wind to another bonus action': () => {
      const arena = fight(monk(11))
      expect(can(arena, 'Fleet Step')).toBe(false)
      expect(arena.use('A', 'Patient Defense').use('A', 'Fleet Step').get('A').speedMultiple).toBe(
        2,
      )
      expect(can(arena, 'Fleet Step')).toBe(false)
    },
    'does not follow Step of the Wind': () =>
      expect(can(fight(monk(11)).use('A', 'Step of the Wind'), 'Fleet Step')).toBe(false),
  },
  'Deflect Energy': {
    'deflects an attack of any damage, and sends on that type': () => {
      const burn = { do: 'attack', bonus: 20, reach: 5, hit: [hurts(10, 'fire')] }
      const [before, after] = [12, 13].map((level) => zapped(monk(level), burn, 10))
      expect([taken(before, 'A'), taken(after, 'A'), taken(after)]).toEqual([10, 0, 5])
      expect(after.log('damage').at(-1)).toContain('fire')
    },
  },
  'Disciplined Survivor': {
    'is proficient in every save': () =>
      expect(
        buildHero(monk(14, { scores: { con: 10, int: 10, wis: 10, cha: 10 } })).saves,
      ).toMatchObject({ con: 5, int: 5, wis: 5, cha: 5 }),
    'rolls a failed save again for a Focus Point': () => {
      const arena = zapped(monk(14), inflicts('blinded'), 1, 20)
      expect([arena.conditions('A'), arena.left('A', 'Focus Points')]).toEqual([[], 13])
    },
  },
  'Perfect Focus': {
    'brings it up to 4 Focus Points, where Uncanny Metabolism is spent': () =>
      expect(
        [15, 12, 10].map((spent) =>
          fight(monk(15, { spent: { 'Focus Points': spent, 'Uncanny Metabolism': 1 } })).left(
            'A',
            'Focus Points',
          ),
        ),
      ).toEqual([4, 4, 5]),
  },
  'Superior Defense': {
    'takes no Focus Points while it is incapacitated': () =>
      expect(
        fight(monk(18, { conditions: ['stunned'] }))
          .turnOf('e')
          .left('A', 'Focus Points'),
      ).toBe(18),
    'resists all but force, for 3 Focus Points as its turn starts': () => {
      const [fire, force] = ['fire', 'force'].map((type) => zapped(monk(18), hurts(10, type)))
      expect([
        taken(fire, 'A'),
        taken(force, 'A'),
        fire.turnOf('A').left('A', 'Focus Points'),
      ]).toEqual([5, 10, 15])
    },
    'is used by the smart tactic in a hard fight': () => {
      const arena = fight(monk(18), 'A.e. ....', { e: 'Troll' })
      arena.declined.push('Superior Defense')
      const question = { ...turnQuestion(arena.turnOf('A').get('A')), kind: 'reaction' }
      expect(
        smart({ ...question, powers: arena.get('A').compiled.named(['Superior Defense']) }).kind,
      ).toBe('use')
    },
  },
  'Quivering Palm': {
    'reaches a creature under the ground, but none on another plane': () => {
      const reaches = (benefit) => {
        const vanish = {
          name: 'Vanish',
          cost: 'action',
          steps: [effect('Gone', { benefits: [benefit] })],
        }
        const e = { sheet: { abilities: [vanish], speeds: { walk: 30, burrow: 30 } } }
        const arena = declining(fight(monk(17), 'eAf', { e }, { ground: 'sand' }), 'Stunning')
          .roll(15)
          .use('A', 'Unarmed Strike', 'e')
          .use('e', 'Vanish')
        return [arena.get('e').flags[benefit], can(arena, 'Quivering Palm (release)', 'e')]
      }
      expect(['underground', 'ethereal'].map(reaches)).toEqual([
        [true, true],
        [true, false],
      ])
    },
    'can be set in one creature by each of two Monks': () => {
      const monk = hero('Monk', 17, { without: ['Stunning Strike'] })
      const arena = fight(monk, 'AeB', { B: monk })
      for (const name of 'AB') arena.roll(15).use(name, 'Unarmed Strike', 'e')
      expect(arena.get('e').effects.map(({ source }) => source.name)).toEqual(['A', 'B'])
    },
    'sets vibrations for 4 Focus Points, and ends them for 10d12 in place of an attack': () => {
      const arena = palm()
      expect([taken(arena), arena.left('A', 'Focus Points')]).toEqual([4, 13])
      expect([taken(arena.use('A', 'Quivering Palm (release)', 'e')), arena.effects('e')]).toEqual([
        4 + 10,
        [],
      ])
    },
    'deals half on a save': () =>
      expect(taken(palm().roll(20).use('A', 'Quivering Palm (release)', 'e'))).toBe(4 + 5),
    'is on one creature at a time, and can be ended harmlessly': () => {
      const arena = palm().roll(15).use('A', 'Unarmed Strike', 'f')
      expect([
        arena.effects('f'),
        arena.use('A', 'Quivering Palm (end harmlessly)').effects('e'),
        taken(arena),
      ]).toEqual([[], [], 4])
    },
    'is set and released by the smart tactic': () => {
      const arena = fight(monk(17), 'Ae', { e: { sheet: { hp: 400 } } }).roll(15, 15, 15, 15, 15)
      arena.play('A', smart)
      arena.play('A', smart)
      expect(arena.log('use').join()).toContain('Quivering Palm (release)')
    },
  },
  'Body and Mind': {
    'adds 4 to Dexterity and Wisdom, up to 25': () =>
      expect([19, 20].map((level) => buildHero({ class: 'Monk', level }).scores)).toMatchObject([
        { dex: 21, wis: 19 },
        { dex: 25, wis: 23 },
      ]),
  },
})
