import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { buildHero } from '../build.ts'
import {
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
const at = (x, y = 0) => ({ x, y, z: 0 })

testScenarios(ownFeatures('Druid', 'Wizard'), {
  'Primal Order': {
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
    'adds Intelligence to one roll': () => {
      expect(taken(fight(wizard(10), 'A.e').roll(15).use('A', 'Fire Bolt', 'e'))).toBe(2 + 3)
      expect(taken(fight(wizard(10)).use('A', 'Magic Missile', 'e'))).toBe(6 + 3)
    },
    'adds nothing to another class’s evocation': () =>
      expect(
        taken(fight(wizard(10, { spells: ['Sacred Flame'] })).use('A', 'Sacred Flame', 'e')),
      ).toBe(2),
  },
})
