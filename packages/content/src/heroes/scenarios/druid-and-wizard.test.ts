import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { save } from '../../builders.ts'
import { buildHero } from '../build.ts'
import {
  abilityNames,
  acOf,
  at,
  can,
  fight,
  hero,
  hurts,
  inflicts,
  ownFeatures,
  powersOf,
  skill,
  taken,
  zapped,
  zapper,
} from './arena.test.support.ts'

const druid = (level, more) => hero('Druid', level, { scores: { wis: 16 }, ...more })
const wizard = (level, more) => hero('Wizard', level, { scores: { int: 16 }, ...more })
const wolf = (more, ...rest) => fight(druid(2, more), ...rest).use('A', 'Wild Shape (Wolf)')
const formsOf = (level, forms) =>
  powersOf(fight(druid(level, { forms }))).flatMap(
    (name) => /^Wild Shape \((.*)\)/.exec(name)?.[1] ?? [],
  )

const land = (name, type, spells) => ({
  [`${name} Land`]: {
    [`gives its spells, and resistance to ${type}`]: () => {
      const A = druid(10, { options: [`${name} Land`], spells: [] })
      expect(abilityNames(A)).toEqual(expect.arrayContaining(spells))
      expect(taken(zapped(A, hurts(10, type)), 'A')).toBe(5)
    },
  },
})
const ROOMY = '.Ae ...'
const primal = (level) =>
  fight(druid(level, { options: ['Primal Strike'], scores: { str: 10 }, spells: [] }), ROOMY)
const sanctuary = () =>
  fight(druid(14, { spells: [] }), 'A......... ...B...... .........e', {
    e: zapper(save('dex', 30, [hurts(10, 'fire')])),
  }).use('A', "Nature's Sanctuary", at(3, 1))

testScenarios(ownFeatures('Druid', 'Wizard'), {
  Warden: {
    'trains it with martial weapons': () =>
      expect(
        [[], ['Primal Order']].map(
          (without) =>
            buildHero({ class: 'Druid', level: 1, weapons: ['Scimitar'], without }).abilities[0]
              .steps[0].bonus,
        ),
      ).toEqual([4, 2]),
  },
  'Wild Shape': {
    'gains the Beast’s proficiencies, with its own Proficiency Bonus': () =>
      expect(
        skill(fight(druid(9, { forms: ['Wolf'] })).use('A', 'Wild Shape (Wolf)'), 'stealth'),
      ).toBe(2 + 4),
    'gives the Beast’s body for a bonus action and one of 2 or 3 uses': () => {
      const arena = wolf()
      expect(arena.get('A')).toMatchObject({ speed: 40, bonus: 0, status: { armorClass: 12 } })
      expect(arena.roll(15).use('A', 'Bite', 'e').conditions('e')).toEqual(['prone'])
      expect([arena, fight(druid(6))].map((one) => one.left('A', 'Wild Shape'))).toEqual([1, 3])
    },
    'keeps its hit points, mind and training, and gains its level in temporary ones': () =>
      expect(wolf().get('A')).toMatchObject({
        hp: 17,
        temporaryHp: 2,
        sheet: { scores: { str: 14, wis: 16 }, saves: { wis: 5 }, types: ['humanoid', 'elf'] },
      }),
    'loses its gear and its species’ traits, and keeps its feats': () => {
      const names = wolf({
        species: 'Dwarf',
        armor: 'Scale Mail',
        potions: 1,
        feats: ['Savage Attacker', 'Defense'],
      })
        .get('A')
        .sheet.abilities.map(({ name }) => name)
      const kept = [
        'Quarterstaff',
        'Scale Mail',
        'Defense',
        'Potion of Healing',
        'Torch',
        'Dwarven Resilience',
        'Savage Attacker',
      ]
      expect(kept.filter((name) => names.includes(name))).toEqual(['Savage Attacker'])
    },
    'casts nothing, but keeps concentrating': () => {
      const arena = fight(druid(3)).use('A', 'Blur').use('A', 'Wild Shape (Wolf)').endTurn()
      expect([arena.effects('A').includes('Blur'), can(arena, 'Starry Wisp', 'e')]).toEqual([
        true,
        false,
      ])
    },
    'ends by a bonus action, another shape or incapacity': () => {
      const speeds = [
        wolf().endTurn().use('A', 'Leave Wild Shape'),
        wolf().endTurn().use('A', 'Wild Shape (Panther)'),
        wolf({}, 'Ae', { e: zapper(inflicts('incapacitated')) }).use('e', 'Zap', 'A'),
      ].map((arena) => arena.get('A').speed)
      expect(speeds).toEqual([30, 50, 30])
    },
    'offers the chosen Beasts that its level allows': () => {
      const forms = ['Boar', 'Ape', 'Giant Bat', 'Lion', 'Mammoth']
      expect([2, 4, 8].map((level) => formsOf(level, forms))).toEqual([
        ['Boar'],
        ['Boar', 'Ape'],
        ['Boar', 'Ape', 'Giant Bat', 'Lion'],
      ])
      expect(formsOf(2, ['Rat', 'Cat', 'Boar', 'Elk', 'Wolf'])).toHaveLength(4)
      expect(formsOf(8, ['Mammoth'])).toEqual(['Brown Bear', 'Dire Wolf'])
    },
    'can be taken anew, for new temporary hit points': () =>
      expect(
        can(fight(hero('Druid', 2)).use('A', 'Wild Shape (Wolf)').endTurn(), 'Wild Shape (Wolf)'),
      ).toBe(true),
    'merges what it holds into the form': () => {
      const arena = fight(hero('Druid', 2))
        .use('A', 'Shillelagh')
        .endTurn()
        .use('A', 'Wild Shape (Wolf)')
      expect(arena.effects('A')).toEqual(['Wolf form'])
    },
    'neither ends Gaseous Form nor is ended by it': () => {
      const pair = () =>
        fight(hero('Druid', 2), 'AB..e', { B: hero('Wizard', 5, { spells: ['Gaseous Form'] }) })
      const before = pair().use('A', 'Wild Shape (Wolf)').use('B', 'Gaseous Form', 'A')
      const after = pair().use('B', 'Gaseous Form', 'A').use('A', 'Wild Shape (Wolf)')
      for (const arena of [before, after])
        expect([
          arena.get('A').sheet.name,
          arena.get('A').status.walk,
          arena.get('A').status.fly,
        ]).toEqual(['Wolf', 0, 10])
      expect(before.use('A', 'Leave Wild Shape').effects('A')).toEqual(['Gaseous Form'])
    },
    'comes back after Polymorph': () => {
      const arena = fight(hero('Druid', 2), 'AB..e .....', {
        B: hero('Wizard', 7, { spells: ['Polymorph'] }),
        e: zapper(hurts(1, 'fire')),
      })
        .use('A', 'Wild Shape (Wolf)')
        .use('B', 'Polymorph (Rat)', 'A')
      expect(arena.get('A').sheet.name).toBe('Rat')
      expect(arena.use('e', 'Zap', 'A').get('A').sheet.name).toBe('Wolf')
    },
  },
  'Circle of the Land Spells': {
    'are those of arid land': () => {
      const names = buildHero({ class: 'Druid', level: 9 }).abilities.map(({ name }) => name)
      expect(names).toEqual(
        expect.arrayContaining([
          'Blur',
          'Burning Hands',
          'Fire Bolt',
          'Fireball',
          'Blight',
          'Wall of Stone',
        ]),
      )
    },
  },
  "Land's Aid": {
    'harms foes and heals one friend by 2d6, or 3d6 at level 10': () => {
      const after = (level) => {
        const arena = fight(druid(level), 'A...BeC.', { B: { hp: 10 }, C: { hp: 20 } }).use(
          'A',
          "Land's Aid",
          at(5),
        )
        return [taken(arena), arena.get('B').hp, arena.get('C').hp, arena.left('A', 'Wild Shape')]
      }
      expect([after(3), after(10)]).toEqual([
        [2, 12, 20, 1],
        [3, 13, 20, 2],
      ])
    },
  },
  'Wild Resurgence': {
    'trades any slot for a Wild Shape when none is left, once a turn': () => {
      const trade = (slot) => `Wild Resurgence (shape, level ${slot} slot)`
      expect(can(fight(druid(5)), trade(1))).toBe(false)
      const arena = fight(druid(5, { spent: { 'Wild Shape': 2 } }))
        .use('A', trade(3))
        .use('A', 'Wild Shape (Ape)')
      expect([
        arena.left('A', 'Level 3 slots'),
        can(arena, trade(1)),
        can(arena.endTurn(), trade(1)),
      ]).toEqual([1, false, true])
    },
    'trades a Wild Shape for a level 1 slot, once': () => {
      const arena = fight(druid(5)).use('A', 'Wild Resurgence (slot)')
      expect([arena.left('A', 'Level 1 slots'), can(arena, 'Wild Resurgence (slot)')]).toEqual([
        5,
        false,
      ])
    },
  },
  'Natural Recovery': {
    'casts any one Circle spell without a slot': () => {
      const arena = fight(druid(7))
      expect(can(arena, 'Blight (Natural Recovery)', 'e')).toBe(true)
      arena.use('A', 'Blur (Natural Recovery)').endTurn()
      expect([
        arena.left('A', 'Level 2 slots'),
        can(arena, 'Blight (Natural Recovery)', 'e'),
      ]).toEqual([3, false])
    },
  },
  "Nature's Ward": {
    'halves fire': () => expect(taken(zapped(druid(10), hurts(10, 'fire')), 'A')).toBe(5),
    'keeps off poison': () =>
      expect(zapped(druid(10), inflicts('poisoned')).conditions('A')).toEqual([]),
  },
  Scholar: {
    'gives Expertise in Investigation': () =>
      expect([1, 2].map((level) => skill(fight(wizard(level)), 'investigation'))).toEqual([5, 7]),
  },
  'Potent Cantrip': {
    'deals half on a miss, and nothing more': () => {
      const arena = fight(wizard(3), 'A.e').roll(1).show(8, 8).use('A', 'Ray of Frost', 'e')
      expect([taken(arena), arena.get('e').speed]).toEqual([4, 30])
    },
    'deals half on a save, with any class’s cantrip': () =>
      expect(
        taken(
          fight(wizard(3, { spells: ['Sacred Flame'] }))
            .roll(20)
            .show(8, 8)
            .use('A', 'Sacred Flame', 'e'),
        ),
      ).toBe(4),
  },
  'Sculpt Spells': {
    'spares one ally and one for each level of the spell': () => {
      const arena = fight(wizard(6), 'A.......BCDFGe').use('A', 'Fireball', at(11))
      expect([...'BCDFGe'].map((name) => taken(arena, name))).toEqual([0, 0, 0, 0, 8, 8])
    },
  },
  'Empowered Evocation': {
    'keeps it for the first blow of an Arcane Sword that has missed or not yet struck': () => {
      const blows = (...casting) => {
        const arena = fight(wizard(13, { spells: ['Arcane Sword'] }), 'A..e', {
          e: { sheet: { hp: 200 } },
        }).use('A', ...casting)
        return [1, 2].map(() =>
          taken(arena.endTurn().roll(15).use('A', 'Arcane Sword (strike)', 'e')),
        )
      }
      expect([blows('Arcane Sword', 'e'), blows('Arcane Sword (no attack)', at(2))]).toEqual([
        [7 + 3, 14 + 3],
        [7 + 3, 14 + 3],
      ])
    },
    'adds it to whichever ray of Prismatic Spray comes': () =>
      expect(
        taken(
          fight(wizard(13, { spells: ['Prismatic Spray'] }), 'A..e').use(
            'A',
            'Prismatic Spray',
            at(3),
          ),
        ),
      ).toBe(12 + 3),
    'adds Intelligence to one roll': () => {
      expect(taken(fight(wizard(10), 'A.e').roll(15).use('A', 'Fire Bolt', 'e'))).toBe(2 + 3)
      expect(taken(fight(wizard(10)).use('A', 'Magic Missile', 'e'))).toBe(6 + 3)
    },
    'adds nothing to another class’s evocation': () =>
      expect(
        taken(fight(wizard(10, { spells: ['Sacred Flame'] })).use('A', 'Sacred Flame', 'e')),
      ).toBe(2),
  },

  ...land('Arid', 'fire', [
    'Fire Bolt',
    'Blur',
    'Burning Hands',
    'Fireball',
    'Blight',
    'Wall of Stone',
  ]),
  ...land('Polar', 'cold', [
    'Ray of Frost',
    'Fog Cloud',
    'Hold Person',
    'Sleet Storm',
    'Ice Storm',
    'Cone of Cold',
  ]),
  ...land('Temperate', 'lightning', [
    'Shocking Grasp',
    'Misty Step',
    'Sleep',
    'Lightning Bolt',
    'Freedom of Movement',
    'Tree Stride',
  ]),
  ...land('Tropical', 'poison', [
    'Acid Splash',
    'Ray of Sickness',
    'Web',
    'Stinking Cloud',
    'Polymorph',
    'Insect Plague',
  ]),
  Magician: {
    'wears light armour': () =>
      expect(buildHero(druid(8, { options: ['Magician'] })).armor.ac).toBe(12),
    'gives a cantrip, in place of the Warden’s training': () => {
      const names = abilityNames(druid(1, { options: ['Magician'] }))
      expect([names.includes('Guidance'), names.includes('Warden')]).toEqual([true, false])
    },
  },
  'Primal Strike': {
    'can be kept for a later hit': () => {
      const arena = primal(8).use('A', 'Wild Shape (Brown Bear)')
      arena.declined.push('Primal Strike')
      arena.roll(15).use('A', 'Bite', 'e').declined.pop()
      arena.roll(15).use('A', 'Claw', 'e')
      expect(arena.log('damage').map((line) => line.includes('thunder'))).toEqual([false, true])
    },
    'adds 1d8 to one hit of a turn, of a Beast’s too': () => {
      const arena = primal(8)
        .use('A', 'Wild Shape (Brown Bear)')
        .roll(15)
        .use('A', 'Bite', 'e')
        .roll(15)
        .use('A', 'Claw', 'e')
      expect(arena.log('damage').map((line) => line.includes('thunder'))).toEqual([true, false])
    },
  },
  'Improved Elemental Fury': {
    'makes Primal Strike 2d8': () =>
      expect(
        [14, 15].map((level) => taken(primal(level).roll(15).use('A', 'Quarterstaff', 'e'))),
      ).toEqual([2, 3]),
    'adds 300 feet to a cantrip’s range': () =>
      expect(
        [14, 15].map((level) =>
          can(fight(druid(level, { spells: [] }), `A${'.'.repeat(40)}e`), 'Starry Wisp', 'e'),
        ),
      ).toEqual([false, true]),
  },
  'Beast Spells': {
    'casts in Wild Shape, but not with a costly component': () => {
      const bear = (level) =>
        fight(druid(level, { spells: ['Starry Wisp', 'Stoneskin'] }), ROOMY).use(
          'A',
          'Wild Shape (Brown Bear)',
        )
      expect([17, 18].map((level) => can(bear(level), 'Starry Wisp', 'e'))).toEqual([false, true])
      expect(powersOf(bear(18))).not.toContain('Stoneskin')
    },
  },
  Archdruid: {
    'regains a Wild Shape at initiative, if it has none': () =>
      expect(
        [4, 3].map((spent) =>
          fight(druid(20, { spells: [], spent: { 'Wild Shape': spent } })).left('A', 'Wild Shape'),
        ),
      ).toEqual([1, 1]),
    'once makes a slot of two levels for each Wild Shape': () => {
      const arena = fight(druid(20, { spells: [] })).use('A', 'Nature Magician (level 6 slot)')
      expect([
        arena.left('A', 'Level 6 slots'),
        arena.left('A', 'Wild Shape'),
        can(arena, 'Nature Magician (level 2 slot)'),
      ]).toEqual([3, 1, false])
    },
  },
  "Nature's Sanctuary": {
    'gives allies in it Half Cover and its land’s resistance, for a Wild Shape': () => {
      const arena = sanctuary().use('e', 'Zap', 'B')
      expect([acOf(arena, 'B'), taken(arena, 'B'), arena.left('A', 'Wild Shape')]).toEqual([
        12, 5, 2,
      ])
      expect(arena.log('save')[0]).toContain('half cover')
    },
    'moves with a bonus action': () =>
      expect(acOf(sanctuary().use('A', "Nature's Sanctuary (move)", at(8, 1)), 'B')).toBe(10),
  },
  'Spell Mastery': {
    'casts a spell of level 1 and one of level 2 at will, at their lowest levels': () => {
      const arena = fight(wizard(18, { spells: [], options: ['Mastered: Shatter'] })).use(
        'A',
        'Magic Missile (at will)',
        'e',
      )
      expect([taken(arena), arena.left('A', 'Level 1 slots')]).toEqual([6 + 3, 4])
      expect(powersOf(arena)).toEqual(
        expect.arrayContaining(['Shatter (at will)', 'Shatter (level 3)']),
      )
    },
    'offers only spells that take an action': () =>
      expect(() => fight(wizard(18, { options: ['Mastered: Shield'] }))).toThrow(
        /Mastered: Shield/,
      ),
  },
  'Signature Spells': {
    'casts each of two level 3 spells once without a slot': () => {
      const arena = fight(wizard(20, { spells: [] }), 'A.......e').use(
        'A',
        'Fireball (Signature: Fireball)',
        at(8),
      )
      expect([
        taken(arena),
        ...['Level 3 slots', 'Signature: Fireball', 'Signature: Counterspell'].map((pool) =>
          arena.left('A', pool),
        ),
      ]).toEqual([8 + 3, 3, 0, 1])
    },
  },
  Overchannel: {
    'deals the highest damage, once': () => {
      const arena = fight(wizard(14, { spells: ['Fireball'] }), 'A.......e').use(
        'A',
        'Fireball (Overchannel)',
        at(8),
      )
      expect([
        taken(arena),
        arena.left('A', 'Overchannel'),
        arena.left('A', 'Level 3 slots'),
      ]).toEqual([48 + 3, 0, 2])
    },
    'is for slots of level 5 or lower': () =>
      expect(
        powersOf(fight(wizard(14, { spells: ['Cone of Cold', 'Chain Lightning'] }))).filter(
          (name) => name.includes('Overchannel'),
        ),
      ).toEqual(['Cone of Cold (Overchannel)']),
    'leaves later damage as it is': () => {
      const arena = fight(wizard(14, { spells: ['Acid Arrow'] }), 'A.e')
        .roll(15)
        .use('A', 'Acid Arrow (Overchannel)', 'e')
      expect([taken(arena), taken(arena.wait('e'))]).toEqual([16 + 3, 19 + 2])
    },
  },
})
