import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { answer, handOver, stepFight } from '@encounter-lab/rules-5e/session.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { buildHero } from '../build.ts'
import {
  abilityNames,
  can,
  fight,
  hero,
  inflicts,
  ownFeatures,
  powersOf,
  skill,
  taken,
  zapper,
} from './arena.test.support.ts'

const bard = (level, more) => hero('Bard', level, { scores: { cha: 16 }, ...more })
const cleric = (level, more) => hero('Cleric', level, { scores: { wis: 16 }, ...more })
const inspired = (level, B = {}) =>
  fight(bard(level), 'A.Be', { B }).use('A', 'Bardic Inspiration', 'B')
const healing = (A, spell) => fight(A, 'AB.e', { B: { hp: 1 } }).use('A', spell, 'B')
const undead = { sheet: { types: ['undead'] } }

const struck = (level, e = {}) =>
  fight(cleric(level, { options: ['Divine Strike'], scores: { str: 10 }, spells: [] }), 'Ae', { e })
    .roll(15)
    .use('A', 'Mace', 'e')

testScenarios(ownFeatures('Bard', 'Cleric'), {
  'Bardic Inspiration': {
    'adds a d6, a d8 or a d10 to a failure, even if only the top face will do': () => {
      for (const [level, sides] of [
        [1, 6],
        [5, 8],
        [10, 10],
      ]) {
        const arena = fight(bard(level), 'A.Be', { e: zapper(inflicts('poisoned')) }).use(
          'A',
          'Bardic Inspiration',
          'B',
        )
        arena
          .roll(15 - sides)
          .show(sides, sides)
          .use('e', 'Zap', 'B')
        expect([arena.effects('B'), arena.left('A', 'Bardic Inspiration')]).toEqual([[], 2])
      }
    },
    'turns an attack': () => expect(taken(inspired(1).roll(5).use('B', 'Sword', 'e'))).toBe(4),
    'turns a death save': () =>
      expect(
        inspired(1, hero('Wizard', 1, { hp: 0 }))
          .roll(9)
          .wait('B')
          .get('B'),
      ).toMatchObject({ successes: 1, failures: 0 }),
    'is for another, who has none and can see or hear it': () => {
      const may = (conditions) =>
        can(fight(bard(1), 'A.Be', { B: { conditions } }), 'Bardic Inspiration', 'B')
      expect([may(['blinded']), may(['blinded', 'deafened'])]).toEqual([true, false])
      expect(
        ['A', 'B'].map((name) => can(inspired(1).endTurn(), 'Bardic Inspiration', name)),
      ).toEqual([false, false])
    },
  },
  'Jack of All Trades': {
    'adds half its Proficiency Bonus to other skills': () =>
      expect([1, 2].map((level) => skill(fight(bard(level)), 'athletics'))).toEqual([-1, 0]),
  },
  'Bonus Proficiencies': {
    'gives three skills': () =>
      expect(
        ['athletics', 'medicine', 'investigation'].map((name) => skill(fight(bard(3)), name)),
      ).toEqual([1, 3, 2]),
  },
  'Cutting Words': {
    'turns a hit': () => {
      const arena = fight(bard(3), 'A.Be').roll(6).use('e', 'Sword', 'B')
      expect([
        taken(arena, 'B'),
        arena.left('A', 'Bardic Inspiration'),
        arena.get('A').reaction,
      ]).toEqual([0, 2, 0])
    },
    'lessens damage': () =>
      expect(taken(fight(bard(3), 'A.Be').roll(19).use('e', 'Sword', 'B'), 'B')).toBe(3),
    'turns a check': () =>
      expect(
        fight(bard(3), 'A.Be').use('B', 'Grapple', 'e').roll(10).use('e', 'Escape').conditions('e'),
      ).toEqual(['grappled']),
    'needs sight of the creature': () =>
      expect(
        taken(
          fight(bard(3, { conditions: ['blinded'] }), 'A.Be')
            .roll(6)
            .use('e', 'Sword', 'B'),
          'B',
        ),
      ).toBe(4),
  },
  'Font of Inspiration': {
    'trades any slot for a use that is spent': () => {
      const font = 'Font of Inspiration (level 3 slot)'
      const arena = inspired(5).use('A', font)
      expect([
        arena.left('A', 'Bardic Inspiration'),
        arena.left('A', 'Level 3 slots'),
        can(arena, font),
      ]).toEqual([3, 1, false])
    },
  },
  'Magical Discoveries': {
    'gives two spells': () =>
      expect(powersOf(fight(bard(6, { spells: [] })))).toEqual(
        expect.arrayContaining(['Fireball', 'Counterspell']),
      ),
  },
  Countercharm: {
    'rerolls a save against fear with Advantage, within 30 feet': () => {
      const after = (drawing, condition) =>
        fight(bard(7), drawing, { e: zapper(inflicts(condition)) })
          .roll(1, 1, 15)
          .use('e', 'Zap', 'B')
          .conditions('B').length
      expect([
        after('A.....Be', 'frightened'),
        after('A......Be', 'frightened'),
        after('ABe', 'poisoned'),
      ]).toEqual([0, 1, 1])
    },
  },
  'Magical Secrets': {
    'brings another class’s spell': () =>
      expect([9, 10].map((level) => powersOf(fight(bard(level))).includes('Cone of Cold'))).toEqual(
        [false, true],
      ),
  },
  Protector: {
    'trains it with martial weapons and heavy armour': () => {
      const armed = (without) =>
        buildHero({ class: 'Cleric', level: 1, weapons: ['Flail'], armor: 'Ring Mail', without })
          .abilities
      expect([armed([])[0].steps[0].bonus, armed(['Divine Order'])[0].steps[0].bonus]).toEqual([
        3, 1,
      ])
      const label = (without) =>
        supportOf(armed(without).find(({ name }) => name === 'Ring Mail')).level
      expect([label([]), label(['Divine Order'])]).toEqual(['automated', 'approximated'])
    },
  },
  'Channel Divinity': {
    'Divine Spark heals another by 1d8, or from level 7 by 2d8, and Wisdom': () => {
      expect(
        [2, 7].map((level) => healing(cleric(level), 'Divine Spark (heal)').get('B').hp),
      ).toEqual([5, 6])
      expect(can(fight(cleric(2)), 'Divine Spark (heal)', 'A')).toBe(false)
    },
    'or harms, for half on a save': () =>
      expect(
        [12, 13].map((face) =>
          taken(fight(cleric(2)).roll(face).use('A', 'Divine Spark (necrotic)', 'e')),
        ),
      ).toEqual([4, 2]),
    'Turn Undead routs the Undead within 30 feet, until they are hurt': () => {
      const arena = fight(cleric(2), 'ABef...g', { B: {}, e: undead, g: undead }).use(
        'A',
        'Turn Undead',
      )
      expect(['e', 'f', 'g'].map((name) => arena.conditions(name))).toEqual([
        ['frightened', 'incapacitated'],
        [],
        [],
      ])
      expect(arena.roll(15).use('B', 'Sword', 'e').conditions('e')).toEqual([])
    },
  },
  'Sear Undead': {
    'deals a d8 for each point of Wisdom, and leaves them turned': () => {
      const arena = fight(cleric(5), 'Ae', { e: undead }).use('A', 'Turn Undead')
      expect([taken(arena), arena.effects('e')]).toEqual([3, ['Turned']])
    },
  },
  'Disciple of Life': {
    'adds to the healing of Conjure Celestial as it is cast': () =>
      expect(
        fight(cleric(13, { spells: ['Conjure Celestial'] }), 'A....B...e', { B: { hp: 1 } })
          .use('A', 'Conjure Celestial', { x: 5, y: 0, z: 0 })
          .get('B').hp,
      ).toBe(1 + 4 + 3 + 9),
    'adds to a creature’s share of Mass Heal, and not to what is shared out': () => {
      const wounded = (hp) => ({ hp: 1, sheet: { hp } })
      const arena = fight(cleric(17, { spells: ['Mass Heal'] }), 'ABC.e', {
        B: wounded(601),
        C: wounded(500),
      }).use('A', 'Mass Heal', 'B')
      expect([arena.get('B').hp, arena.get('C').hp]).toEqual([601, 1 + 100 + 11])
    },
    'adds 2 and the slot’s level': () =>
      expect(
        ['Cure Wounds', 'Cure Wounds (level 2)'].map(
          (spell) => healing(cleric(3), spell).get('B').hp,
        ),
      ).toEqual([1 + 5 + 3, 1 + 7 + 4]),
    'adds nothing without a slot': () =>
      expect(
        healing(
          cleric(3, { feats: ['Magic Initiate (Cleric)'] }),
          'Healing Word (Magic Initiate)',
        ).get('B').hp,
      ).toBe(6),
  },
  'Life Domain Spells': {
    'come by level': () =>
      expect([4, 5].map((level) => powersOf(fight(cleric(level))).includes('Revivify'))).toEqual([
        false,
        true,
      ]),
  },
  'Preserve Life': {
    'shares out five times its level, up to half of each maximum': () => {
      const arena = fight(cleric(3), 'ABCD.e', { B: { hp: 40 }, C: { hp: 42 }, D: { hp: 60 } }).use(
        'A',
        'Preserve Life',
      )
      expect(['B', 'C', 'D'].map((name) => arena.get(name).hp)).toEqual([50, 47, 60])
    },
    'lets a person divide them': () => {
      const arena = fight(cleric(3), 'ABC.e', { B: { hp: 10 }, C: { hp: 20 } }).turnOf('A')
      const to = (x) => ({ kind: 'move', to: { x, y: 0, z: 0 } })
      handOver(arena.world, arena.get('A').index, PERSON)
      stepFight(arena.world)
      for (const choice of [arena.choice('A', 'Preserve Life'), to(2), to(2), PASS])
        expect(answer(arena.world, choice)).toBeUndefined()
      expect([arena.get('B').hp, arena.get('C').hp]).toEqual([14, 31])
    },
    'wakes all who are down': () => {
      const down = { hp: 0, deathSaves: true }
      const arena = fight(hero('Cleric', 3), 'ABC.e', { B: down, C: down }).use(
        'A',
        'Preserve Life',
      )
      expect([arena.get('B').hp, arena.get('C').hp]).toEqual([8, 7])
    },
  },
  'Blessed Healer': {
    'follows Power Word Heal and Conjure Celestial too': () => {
      const after = (spell, target) =>
        fight(cleric(17, { hp: 1, spells: [spell] }), 'A....B...e', { B: { hp: 1 } })
          .use('A', spell, target)
          .get('A').hp
      expect([
        after('Power Word Heal', 'B'),
        after('Conjure Celestial', { x: 5, y: 0, z: 0 }),
      ]).toEqual([1 + 11, 1 + 9])
    },
    'heals it by 2 and the slot’s level when it heals another': () => {
      expect(healing(cleric(6, { hp: 1 }), 'Cure Wounds').get('A').hp).toBe(4)
      expect(
        fight(cleric(6, { hp: 1 }))
          .use('A', 'Cure Wounds', 'A')
          .get('A').hp,
      ).toBe(1 + 5 + 3)
    },
    'gives nothing for a spell that restores nothing': () =>
      expect(
        fight(hero('Cleric', 6, { hp: 10 }), 'AB.e')
          .use('A', 'Cure Wounds', 'B')
          .get('A').hp,
      ).toBe(10),
  },
  'Divine Intervention': {
    'casts a spell that is not prepared, once, as an action and without a slot': () => {
      const arena = healing(
        cleric(10, { spells: [], without: ['Life Domain'] }),
        'Mass Healing Word (Divine Intervention)',
      )
      expect([
        arena.get('B').hp,
        arena.get('A').action,
        arena.left('A', 'Divine Intervention'),
        arena.left('A', 'Level 3 slots'),
      ]).toEqual([6, 0, 0, 3])
    },
  },

  'Peerless Skill': {
    'adds its die to a miss, which is spent only if that hits': () => {
      const after = (die) => {
        const arena = fight(bard(14), 'Ae', { e: { sheet: { ac: 20 } } })
          .roll(5)
          .show(10, die)
          .use('A', 'Dagger', 'e')
        return [taken(arena) > 0, arena.left('A', 'Bardic Inspiration')]
      }
      expect([after(10), after(1)]).toEqual([
        [true, 2],
        [false, 3],
      ])
    },
    'adds it to a failed check': () => {
      const arena = fight(
        bard(14, { scores: { cha: 16, dex: 10 }, without: ['Expertise', 'Cutting Words'] }),
      )
        .use('e', 'Grapple', 'A')
        .roll(1)
        .show(10, 10)
        .use('A', 'Escape')
      expect([arena.conditions('A'), arena.left('A', 'Bardic Inspiration')]).toEqual([[], 2])
    },
  },
  'Superior Inspiration': {
    'brings it up to two uses at initiative': () =>
      expect(
        [3, 2, 1, 0].map((spent) =>
          fight(
            bard(18, { spells: [], ...(spent && { spent: { 'Bardic Inspiration': spent } }) }),
          ).left('A', 'Bardic Inspiration'),
        ),
      ).toEqual([2, 2, 2, 3]),
  },
  'Words of Creation': {
    'gives both Power Words, each for a second creature within 10 feet of the first': () => {
      const arena = fight(bard(20, { spells: [] }), 'A.e.f...g').use('A', 'Power Word Kill', 'e')
      expect(['e', 'f', 'g'].map((name) => arena.get(name).hp)).toEqual([0, 0, 100])
      expect(arena.get('A').compiled.named(['Power Word Heal'])[0].target).toMatchObject({
        count: 2,
        near: 10,
      })
    },
  },
  Thaumaturge: {
    'gives a cantrip, in place of the Protector’s training': () => {
      const names = abilityNames(cleric(1, { options: ['Thaumaturge'] }))
      expect([names.includes('Guidance'), names.includes('Protector')]).toEqual([true, false])
    },
  },
  'Divine Strike': {
    'adds 1d8 radiant or necrotic to a weapon’s hit on its own turn': () => {
      expect(struck(7, { sheet: { immune: ['radiant'] } }).log('damage')[0]).toContain('necrotic')
      expect(taken(struck(7)) - taken(struck(6))).toBe(1)
      expect(
        fight(cleric(7, { options: ['Divine Strike'] }), 'Ae..')
          .roll(15)
          .move('e', 3, 0)
          .log('damage')[0],
      ).not.toContain('radiant')
    },
  },
  'Improved Blessed Strikes': {
    'makes Divine Strike 2d8': () => expect(taken(struck(14)) - taken(struck(13))).toBe(1),
    'gives temporary hit points as a Cleric cantrip deals damage': () => {
      const given = (spell, face) => {
        const arena = fight(cleric(14, { spells: ['Sacred Flame', 'Inflict Wounds'] }))
          .roll(face)
          .use('A', spell, 'e')
        return arena.get('A').temporaryHp
      }
      expect([
        given('Sacred Flame', 1),
        given('Sacred Flame', 20),
        given('Inflict Wounds', 1),
      ]).toEqual([6, 0, 0])
    },
  },
  'Supreme Healing': {
    'takes the highest faces, of a spell and of Divine Spark': () =>
      expect(
        ['Cure Wounds', 'Divine Spark (heal)'].map(
          (way) => healing(cleric(17, { spells: [] }), way).get('B').hp,
        ),
      ).toEqual([1 + 16 + 3 + 3, 1 + 24 + 3]),
  },
  'Greater Divine Intervention': {
    'casts Wish with Divine Intervention': () => {
      const arena = healing(
        cleric(20, { spells: [] }),
        'Wish (instant health, Divine Intervention)',
      )
      expect([
        arena.get('B').hp,
        arena.left('A', 'Divine Intervention'),
        arena.left('A', 'Level 9 slots'),
      ]).toEqual([100, 0, 1])
    },
  },
})
