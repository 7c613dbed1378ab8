import { sees } from '@encounter-lab/rules-5e/queries/senses.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { buildHero } from '../build.ts'
import {
  abilityNames,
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

const hurling = (e = {}) => fight(warlock(14, [], { spells: [] }), 'Ae f.', { e }).roll(15)
const atWill = (invocation, spell) => ({
  [invocation]: {
    [`casts ${spell} on itself without a slot`]: () => {
      const arena = fight(warlock(5, [invocation], { spells: [] }))
      const [{ name, poolCosts }] = arena.get('A').compiled.named([spell])
      expect([poolCosts, arena.use('A', name).effects('A').join()]).toEqual([
        [],
        expect.stringContaining(spell),
      ])
    },
  },
})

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
    'goes no further into magical darkness for a longer darkvision': () => {
      const seesAt = (x) => {
        const A = hero('Warlock', 5, {
          species: 'Dwarf',
          options: ["Devil's Sight"],
          items: ['Goggles of Night'],
        })
        const B = hero('Wizard', 5, { spells: ['Darkness'] })
        const arena = fight(A, `${'A'.padEnd(x, '.')}e...B`, { B }).use('B', 'Darkness', {
          x,
          y: 1,
          z: 0,
        })
        return sees(arena.get('A'), arena.get('e'))
      }
      expect([seesAt(24), seesAt(25)]).toEqual([true, false])
    },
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

  ...Object.fromEntries(
    DAMAGE_TYPES.filter((type) => type !== 'force').map((type) => [
      `Resilience against ${type}`,
      {
        'halves that damage': () =>
          expect(
            taken(
              zapped(
                warlock(10, [`Resilience against ${type}`], {
                  spells: [],
                  without: ['Fiendish Vigor'],
                }),
                hurts(10, type),
              ),
              'A',
            ),
          ).toBe(5),
      },
    ]),
  ),
  'Devouring Blade': {
    'makes a third attack with the pact weapon, after Thirsting Blade': () => {
      const third = (options) => {
        const arena = blade(12, ['Devouring Blade', ...options]).use('A', 'Flail', 'e')
        return can(arena, 'Flail', 'e') && can(arena.use('A', 'Flail', 'e'), 'Flail', 'e')
      }
      expect([third(['Thirsting Blade']), third([])]).toEqual([true, false])
    },
  },
  'Witch Sight': {
    'gives truesight to 30 feet': () =>
      expect(buildHero(warlock(15, ['Witch Sight'])).senses).toEqual({ truesight: 30 }),
  },
  'Eldritch Spear': {
    'adds 30 feet of range for each level': () =>
      expect(
        [35, 36].map((gap) =>
          can(fight(warlock(2, ['Eldritch Spear']), `A${'.'.repeat(gap)}e`), 'Eldritch Blast', 'e'),
        ),
      ).toEqual([true, false]),
  },
  'Pact of the Tome': {
    'gives three cantrips, which go by Charisma': () => {
      const arena = fight(warlock(1, ['Pact of the Tome'])).use('A', 'Sacred Flame', 'e')
      expect(arena.log('save')[0]).toContain('DC 13')
      expect(abilityNames(warlock(1, ['Pact of the Tome']))).toEqual(
        expect.arrayContaining(['Guidance', 'Shocking Grasp']),
      )
    },
  },
  'Pact of the Chain': {
    'brings a familiar': () =>
      expect(
        fight(warlock(1, ['Pact of the Chain'])).fight.creatures.map(({ sheet }) => sheet.name),
      ).toContain('Owl'),
  },
  'Gift of the Protectors': {
    'goes with the book as the Warlock dies': () =>
      expect(
        fight(warlock(9, ['Gift of the Protectors', 'Pact of the Tome']), 'ABCe', {
          e: zapper(hurts(150, 'fire')),
        })
          .use('e', 'Zap', 'A')
          .endTurn()
          .use('e', 'Zap', 'B')
          .get('B').hp,
      ).toBe(0),
    'leaves the first ally who drops with 1 hit point, given the Tome': () => {
      const after = (...options) => {
        const arena = fight(
          warlock(9, ['Gift of the Protectors', ...options], { spells: [] }),
          'ABCe',
          { e: zapper(hurts(100, 'fire')) },
        )
        return [...'BC'].map((name) => arena.use('e', 'Zap', name).endTurn().get(name).hp)
      }
      expect([after('Pact of the Tome'), after()]).toEqual([
        [1, 0],
        [0, 0],
      ])
    },
  },
  'Lessons of the First Ones': {
    'gives an Origin feat that it lacks': () => {
      const names = (...options) =>
        abilityNames(warlock(2, ['Lessons of the First Ones', ...options]))
      expect([
        names().includes('Alert'),
        names('Savage Attacker').includes('Savage Attacker'),
      ]).toEqual([true, true])
    },
  },
  'One with Shadows': {
    'casts Invisibility on itself at will, out of bright light': () => {
      const lit = (light) => fight(warlock(5, ['One with Shadows']), 'Ae', {}, { light })
      expect([
        can(lit('bright'), 'Invisibility (at will)'),
        lit('dim').use('A', 'Invisibility (at will)').conditions('A'),
      ]).toEqual([false, ['invisible']])
    },
  },
  ...atWill('Otherworldly Leap', 'Jump'),
  'Ascendant Step': {
    'casts Levitate on itself without a slot, and with no save': () => {
      const arena = fight(warlock(5, ['Ascendant Step'], { spells: [] }))
      const castings = arena
        .get('A')
        .compiled.powers.filter(({ spell }) => spell?.name === 'Levitate')
      expect(castings.flatMap(({ poolCosts }) => poolCosts)).toEqual([])
      expect(arena.roll(20).use('A', castings[0].name).get('A').z).toBe(4)
    },
  },
  ...atWill('Master of Myriad Forms', 'Alter Self'),
  'Mystic Arcanum': {
    'casts a spell of each level from 6 on once, without a slot': () => {
      const arena = fight(warlock(13, [], { spells: [] })).use(
        'A',
        'Finger of Death (Level 7 arcanum)',
        'e',
      )
      expect([
        taken(arena),
        ...['Level 6 arcanum', 'Level 7 arcanum', 'Level 5 slots'].map((pool) =>
          arena.left('A', pool),
        ),
      ]).toEqual([37, 1, 0, 3])
    },
    'takes the spell of that level that the hero lists': () =>
      expect(
        powersOf(fight(warlock(15, [], { spells: ['Hex', 'Power Word Stun'] }))).filter((name) =>
          name.includes('Level 8'),
        ),
      ).toEqual(['Power Word Stun (Level 8 arcanum)']),
  },
  'Hurl Through Hell': {
    'is no magic, so that Magic Resistance is no help': () =>
      expect(
        fight(warlock(14), 'Ae. ...', { e: 'Glabrezu' })
          .roll(19, 1, 20)
          .use('A', 'Chill Touch', 'e')
          .conditions('e'),
      ).toEqual(['incapacitated']),
    'deals 8d10 on a failed save, and takes the target away until the end of its next turn': () => {
      const arena = hurling().use('A', 'Chill Touch', 'e')
      expect([taken(arena), arena.conditions('e'), arena.get('e').flags.banished]).toEqual([
        3 + 8,
        ['incapacitated'],
        true,
      ])
      expect([arena.endTurn().wait('A').effects('e'), arena.get('e').x]).toEqual([[], 1])
    },
    'spares a Fiend the damage': () =>
      expect(taken(hurling({ sheet: { types: ['fiend'] } }).use('A', 'Chill Touch', 'e'))).toBe(3),
    'costs a slot after the first use': () => {
      const arena = hurling().use('A', 'Chill Touch', 'e')
      expect(arena.left('A', 'Level 5 slots')).toBe(3)
      expect([
        arena.endTurn().roll(15).use('A', 'Chill Touch', 'f').conditions('f'),
        arena.left('A', 'Level 5 slots'),
      ]).toEqual([['incapacitated'], 2])
    },
  },
})
