import { choiceToUse, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect, test } from 'vitest'
import {
  can,
  climbs,
  fight,
  hero,
  inflicts,
  ownFeatures,
  powersOf,
  skill,
  taken,
  zapper,
} from './arena.test.support.ts'

const paladin = (level, more) => hero('Paladin', level, { scores: { str: 16, cha: 14 }, ...more })
const ranger = (level, more) => hero('Ranger', level, { scores: { dex: 16, wis: 14 }, ...more })
const devout = (drawing, others) => {
  const arena = fight(paladin(5), drawing, others)
  arena.declined.push('Smite')
  return arena
}
const isSacred = (arena) => arena.effects('A').includes('Sacred light')
const aura = (level, condition) => ({
  [`keeps allies within 10 feet from being ${condition}`]: () => {
    const after = (drawing) =>
      fight(paladin(level), drawing, { e: zapper(inflicts(condition)) })
        .use('e', 'Zap', 'B')
        .conditions('B')
    expect([after('A.B..e'), after('A..B.e')]).toEqual([[], [condition]])
  },
})
const abjured = () =>
  fight(paladin(9), 'A.e.f.g .......', { e: hero('Rogue', 2) }).use('A', 'Abjure Foes', 'e')

testScenarios(ownFeatures('Paladin', 'Ranger'), {
  'Lay On Hands': {
    'heals from a pool of five times its level, as a bonus action': () => {
      const arena = fight(paladin(3), 'AB.e', { B: { hp: 1 } }).use('A', 'Lay On Hands (10)', 'B')
      expect([arena.get('B').hp, arena.left('A', 'Lay On Hands'), arena.get('A').action]).toEqual([
        11, 5, 1,
      ])
    },
    'ends poison for 5 points': () => {
      const arena = fight(paladin(1, { conditions: ['poisoned'] })).use(
        'A',
        'Lay On Hands (poison)',
        'A',
      )
      expect([arena.conditions('A'), arena.left('A', 'Lay On Hands')]).toEqual([[], 0])
    },
  },
  "Paladin's Smite": {
    'casts Divine Smite once without a slot': () => {
      const arena = fight(paladin(2)).roll(15).use('A', 'Longsword', 'e')
      expect([
        taken(arena),
        arena.left('A', "Paladin's Smite"),
        arena.left('A', 'Level 1 slots'),
      ]).toEqual([6, 0, 2])
    },
  },
  'Oath of Devotion Spells': {
    'come by level': () =>
      expect(
        [8, 9].map((level) => powersOf(fight(paladin(level))).includes('Beacon of Hope')),
      ).toEqual([false, true]),
  },
  'Sacred Weapon': {
    'adds Charisma to the attack that it comes with, and sheds light': () => {
      const arena = devout().roll(2).use('A', 'Longsword', 'e')
      expect([
        taken(arena),
        arena.left('A', 'Channel Divinity'),
        arena.get('A').status.glow,
      ]).toEqual([4, 1, 40])
    },
    'can be running as a fight starts': () => {
      const arena = fight(paladin(3, { running: ['Sacred Weapon'] }))
      expect([isSacred(arena), arena.left('A', 'Channel Divinity')]).toEqual([true, 1])
    },
    'helps no other weapon': () => {
      const arena = devout().use('A', 'Longsword', 'e')
      arena.declined.push('Sacred')
      expect(taken(arena.roll(2).use('A', 'Javelin', 'e'))).toBe(0)
    },
    'may deal radiant damage': () =>
      expect(
        taken(
          devout('Ae', { e: { sheet: { immune: ['slashing'] } } })
            .roll(15)
            .use('A', 'Longsword', 'e'),
        ),
      ).toBe(4),
    'needs the Attack action': () => {
      const arena = devout().move('e', 4, 0)
      expect([arena.log('strike').length, isSacred(arena), can(arena, 'Sacred Weapon')]).toEqual([
        1,
        false,
        false,
      ])
    },
    'ends when the weapon is dropped or thrown': () => {
      const imbued = (weapon) =>
        devout('Ae...f', { e: zapper({ do: 'disarm' }) }).use('A', weapon, 'e')
      expect(isSacred(imbued('Longsword').use('e', 'Zap', 'A'))).toBe(false)
      expect([imbued('Javelin'), imbued('Javelin').use('A', 'Javelin', 'f')].map(isSacred)).toEqual(
        [true, false],
      )
    },
    'leaves the first weapon when it is used on a second': () => {
      const arena = fight(hero('Paladin', 5, { weapons: ['Longsword', 'Mace'] })).use(
        'A',
        'Longsword',
        'e',
      )
      arena.endTurn().turnOf('A')
      const attacks = [arena.choice('A', 'Mace', 'e')]
      arena.play('A', ({ kind, powers }) =>
        kind === 'turn' ? (attacks.pop() ?? PASS) : choiceToUse(powers[0]),
      )
      expect(arena.get('A').effects.flatMap(({ weapon }) => weapon ?? [])).toEqual(['Mace'])
    },
    'can be ended at no cost': () => {
      const arena = fight(hero('Paladin', 3))
        .use('A', 'Longsword', 'e')
        .use('A', 'End Sacred Weapon')
      expect([arena.effects('A'), arena.left('A', 'Channel Divinity')]).toEqual([[], 1])
    },
    'comes with a Melee weapon that is thrown': () => {
      const arena = devout('A...e').roll(2).use('A', 'Javelin', 'e')
      expect([taken(arena), arena.left('A', 'Channel Divinity'), isSacred(arena)]).toEqual([
        4,
        1,
        false,
      ])
    },
  },
  'Aura of Protection': {
    'adds Charisma to saves within 10 feet, while it is able': () => {
      const after = (drawing, conditions) =>
        fight(paladin(6, { conditions }), drawing, { e: zapper(inflicts('poisoned')) })
          .roll(13)
          .use('e', 'Zap', 'B')
          .conditions('B').length
      expect([after('A.B..e'), after('A..B.e'), after('A.B..e', ['stunned'])]).toEqual([0, 1, 1])
    },
  },
  'Aura of Devotion': aura(7, 'charmed'),
  'Aura of Courage': aura(10, 'frightened'),
  'Abjure Foes': {
    'frightens as many as its Charisma modifier': () =>
      expect(['e', 'f', 'g'].map((name) => abjured().conditions(name).length)).toEqual([1, 1, 0]),
    'leaves them only one of a move, an action and a bonus action': () => {
      expect(abjured().move('e', 2, 1).get('e')).toMatchObject({ action: 0, bonus: 0 })
      expect(abjured().use('e', 'Cunning Action: Disengage').get('e')).toMatchObject({
        action: 0,
        speedMultiple: 0,
      })
    },
    'ends on damage': () =>
      expect(abjured().endTurn().roll(19).use('A', 'Javelin', 'e').conditions('e')).toEqual([]),
    'leaves one action, and not that of Action Surge too': () => {
      const arena = fight(hero('Paladin', 9), 'Ae', { e: hero('Fighter', 2) })
        .use('A', 'Abjure Foes', 'e')
        .use('e', 'Dodge')
      expect(can(arena, 'Action Surge', undefined, 'e')).toBe(false)
    },
    'leaves no action to one that has stood up, and no movement to a Dash': () => {
      const abjured = (conditions) =>
        fight(hero('Paladin', 9), 'A..e', { e: { conditions } }).use('A', 'Abjure Foes', 'e')
      expect(can(abjured(['prone']).choose('e', { kind: 'stand' }), 'Dodge', undefined, 'e')).toBe(
        false,
      )
      expect(abjured([]).use('e', 'Dash').get('e').speedMultiple).toBe(0)
    },
  },
  'Favored Enemy': {
    'casts Hunter’s Mark 2, 3 or 4 times without a slot': () =>
      expect(
        [1, 5, 9].map((level) =>
          fight(ranger(level))
            .use('A', "Hunter's Mark (Favored Enemy)", 'e')
            .left('A', 'Favored Enemy'),
        ),
      ).toEqual([1, 2, 3]),
  },
  'Deft Explorer': {
    'gives Expertise in one skill': () =>
      expect([1, 2].map((level) => skill(fight(ranger(level)), 'perception'))).toEqual([4, 6]),
  },
  'Colossus Slayer': {
    'adds 1d8 against one that is hurt, once a turn': () => {
      const twice = (hp) => fight(ranger(5), 'A.e', { e: { hp } }).roll(15).use('A', 'Longbow', 'e')
      expect([twice(100).get('e').hp, twice(99).get('e').hp]).toEqual([96, 94])
      expect(twice(99).roll(15).use('A', 'Longbow', 'e').get('e').hp).toBe(90)
    },
  },
  Roving: {
    'adds 10 feet, and climbs at that speed': () =>
      expect([5, 6].map((level) => climbs(ranger(level)))).toEqual([15, 40]),
  },
  'Escape the Horde': {
    'hampers Opportunity Attacks': () =>
      expect(fight(ranger(7), '..Ae').move('A', 0, 0).log('strike')[0]).toContain(
        'disadvantage (Escape the Horde)',
      ),
  },
  Tireless: {
    'gives 1d8 and its Wisdom in temporary hit points, that many times': () => {
      const arena = fight(ranger(10)).use('A', 'Tireless')
      expect([arena.get('A').temporaryHp, arena.left('A', 'Tireless')]).toEqual([3, 1])
    },
    'gives at least 1': () =>
      expect(
        fight(hero('Ranger', 10, { scores: { wis: 6 } }))
          .use('A', 'Tireless')
          .get('A').temporaryHp,
      ).toBe(1),
  },
})

test('a paladin’s auras are gone while it is polymorphed', () => {
  const arena = fight(hero('Paladin', 10), 'AB.e', {
    B: {},
    e: hero('Wizard', 7, { spells: ['Polymorph'] }),
  })
  expect(arena.effects('B')).toHaveLength(2)
  expect(arena.use('e', 'Polymorph', 'A').endTurn().effects('B')).toEqual([])
})
