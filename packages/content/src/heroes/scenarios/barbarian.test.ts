import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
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

const barbarian = (level, more) => hero('Barbarian', level, { scores: { str: 16 }, ...more })
const raging = (level, ...rest) => fight(barbarian(level), ...rest).use('A', 'Rage')
const isRaging = (arena) => arena.effects('A').includes('Raging')
const secondTurn = () => raging(1).endTurn().turnOf('A')
const brutal = (blow, more, level = 9) =>
  fight(barbarian(level, more)).use('A', 'Reckless Attack').use('A', blow)

testScenarios(ownFeatures('Barbarian'), {
  Rage: {
    'adds its damage once to a hit that deals damage twice': () => {
      const features = [{ name: 'Venom', weaponChange: { onHit: [hurts(10, 'poison')] } }]
      const A = hero('Barbarian', 1, { features, scores: { str: 16 }, without: ['Weapon Mastery'] })
      expect(taken(fight(A).use('A', 'Rage').roll(15).use('A', 'Greataxe', 'e'))).toBe(
        1 + 3 + 2 + 10,
      )
    },
    'takes a bonus action and one of 2, 3 or 4 uses': () => {
      expect([1, 3, 6].map((level) => raging(level).left('A', 'Rage'))).toEqual([1, 2, 3])
      expect(raging(1).get('A').bonus).toBe(0)
    },
    'is not for one in heavy armour': () =>
      expect(powersOf(fight(barbarian(1, { armor: 'Chain Mail' })))).not.toContain('Rage'),
    'halves slashing damage': () =>
      expect(taken(raging(1).roll(19).use('e', 'Sword', 'A'), 'A')).toBe(2),
    'adds 2, and from level 9 adds 3, to Strength attacks': () =>
      expect(
        [1, 9].map((level) => taken(raging(level).roll(15).use('A', 'Greataxe', 'e'))),
      ).toEqual([6, 7]),
    'gives Advantage on Strength saves': () =>
      expect(raging(1).use('e', 'Shove down', 'A').log('save')[0]).toContain('advantage (Raging)'),
    'allows no spell': () => {
      const arena = fight(barbarian(1, { spells: ['Fire Bolt'] }))
      expect([can(arena, 'Fire Bolt', 'e'), can(arena.use('A', 'Rage'), 'Fire Bolt', 'e')]).toEqual(
        [true, false],
      )
    },
    'lapses at the end of its next turn': () =>
      expect([isRaging(secondTurn()), isRaging(secondTurn().endTurn())]).toEqual([true, false]),
    'is extended by an attack, a forced save or a bonus action, for no use': () => {
      for (const way of [['Greataxe', 'e'], ['Shove down', 'e'], ['Extend Rage']]) {
        const arena = secondTurn()
          .use('A', ...way)
          .endTurn()
        expect([isRaging(arena), arena.left('A', 'Rage')]).toEqual([true, 1])
        expect(isRaging(arena.wait('A'))).toBe(false)
      }
    },
    'is kept up by the smart tactic with no foe in range': () => {
      const arena = raging(1, `A${'.'.repeat(58)}e`).endTurn()
      arena.play('A', smart)
      expect(isRaging(arena)).toBe(true)
    },
    'ends when it is incapacitated': () =>
      expect(
        isRaging(raging(1, 'Ae', { e: zapper(inflicts('stunned')) }).use('e', 'Zap', 'A')),
      ).toBe(false),
  },
  'Danger Sense': {
    'gives Advantage on Dexterity saves, unless it is incapacitated': () => {
      const log = (conditions) =>
        zapped(barbarian(2, { conditions }), inflicts('prone', 15, 'dex')).log('save')[0]
      expect(log([])).toContain('advantage (Danger Sense)')
      expect(log(['incapacitated'])).not.toContain('advantage')
    },
  },
  'Reckless Attack': {
    'goes with the first attack roll of the turn, even that of a bonus action': () => {
      const classes = [
        { class: 'Monk', level: 2 },
        { class: 'Barbarian', level: 2 },
      ]
      const flurry = (arena) => arena.use('A', 'Flurry of Blows: Flurry strike', 'e')
      expect([
        can(fight({ classes }).use('A', 'Dash'), 'Reckless Attack'),
        can(flurry(fight({ classes })), 'Reckless Attack'),
        can(fight(hero('Barbarian', 2)).use('A', 'Dash'), 'Reckless Attack'),
      ]).toEqual([true, false, false])
    },
    'gives Advantage to it and against it, until its next turn': () => {
      const arena = fight(barbarian(2)).use('A', 'Reckless Attack').use('A', 'Greataxe', 'e')
      arena.use('e', 'Sword', 'A').use('A', 'Greataxe', 'e')
      expect(arena.log('strike').map((line) => line.includes('advantage (Reckless)'))).toEqual([
        true,
        true,
        false,
      ])
    },
    'comes too late after the first attack': () =>
      expect(can(fight(barbarian(5)).use('A', 'Greataxe', 'e'), 'Reckless Attack')).toBe(false),
  },
  'Primal Knowledge': {
    'makes Stealth a Strength check in a Rage': () => {
      expect([skill(fight(barbarian(3)), 'stealth'), skill(raging(3), 'stealth')]).toEqual([2, 3])
      expect(checkModifiers(raging(3).get('A'), 'perception').advantage).toBe('Raging')
    },
  },
  Frenzy: {
    'adds 2d6 to the first reckless hit of a Rage': () => {
      const arena = raging(5).use('A', 'Reckless Attack').roll(15, 1).use('A', 'Greataxe', 'e')
      expect(taken(arena)).toBe(1 + 3 + 2 + 2)
      expect(taken(arena.roll(15, 1).use('A', 'Greataxe', 'e'))).toBe(8 + 6)
    },
    'needs the Rage to come before the Reckless Attack': () => {
      const arena = fight(barbarian(5))
        .use('A', 'Reckless Attack')
        .use('A', 'Greataxe', 'e')
        .use('A', 'Rage')
      expect(taken(arena.roll(15, 1).use('A', 'Greataxe', 'e'))).toBe(1 + 3 + 2)
    },
  },
  'Fast Movement': {
    'adds 10 feet out of heavy armour': () =>
      expect(
        ['None', 'Ring Mail'].map((armor) => fight(barbarian(5, { armor })).get('A').speed),
      ).toEqual([40, 30]),
  },
  'Mindless Rage': {
    'ends fear for good': () => {
      const arena = zapped(barbarian(6), inflicts('frightened'))
        .use('A', 'Rage')
        .endTurn()
        .wait('A')
      expect([isRaging(arena), arena.conditions('A')]).toEqual([false, []])
    },
    'keeps off a charm': () =>
      expect(
        raging(6, 'Ae', { e: zapper(inflicts('charmed')) })
          .use('e', 'Zap', 'A')
          .conditions('A'),
      ).toEqual([]),
  },
  'Feral Instinct': {
    'gives Advantage on initiative': () =>
      expect(fight(barbarian(7)).log().join()).toContain('advantage (Feral Instinct)'),
  },
  'Instinctive Pounce': {
    'moves it half its speed': () => {
      const arena = fight(barbarian(7), 'A.......e')
      arena.moves.push({ x: 4, y: 0, z: 0 })
      expect(arena.use('A', 'Rage').get('A')).toMatchObject({ x: 4, feetMoved: 0 })
    },
  },
  'Brutal Strike': {
    'trades Advantage for 1d10 on one attack, and takes 15 feet of speed': () => {
      const arena = brutal('Hamstring Blow').roll(15).use('A', 'Greataxe', 'e')
      expect([taken(arena), arena.get('e').speed]).toEqual([5, 15])
      expect(taken(arena.roll(15, 1).use('A', 'Greataxe', 'e'))).toBe(5 + 4)
      expect(arena.log('strike').map((line) => line.includes('advantage'))).toEqual([false, true])
    },
    'or pushes 15 feet and follows': () => {
      const arena = brutal('Forceful Blow').roll(15)
      arena.moves.push({ x: 3, y: 0, z: 0 })
      arena.use('A', 'Greataxe', 'e')
      expect([arena.get('e').x, arena.get('A').x]).toEqual([4, 3])
    },
    'does nothing under Disadvantage': () => {
      const arena = brutal('Hamstring Blow', { conditions: ['poisoned'] })
        .roll(15)
        .use('A', 'Greataxe', 'e')
      expect([taken(arena), arena.get('e').speed]).toEqual([4, 30])
    },
    'needs Reckless Attack': () => expect(can(fight(barbarian(9)), 'Hamstring Blow')).toBe(false),
    'Forceful Blow follows its target, and no other foe': () => {
      const arena = fight(barbarian(9), 'f...Ae....').turnOf('A')
      arena.use('A', 'Reckless Attack').use('A', 'Forceful Blow')
      arena.moves.push({ x: 2, y: 0, z: 0 })
      expect(() => arena.roll(15).use('A', 'Greataxe', 'e')).toThrow(/not straight toward/)
    },
  },
  Retaliation: {
    'strikes back within 5 feet, with a melee weapon': () => {
      const arena = fight(barbarian(10, { weapons: ['Longbow', 'Maul'] }))
        .roll(19)
        .show(8, 1)
        .roll(15)
        .use('e', 'Sword', 'A')
      expect([taken(arena), arena.get('A').reaction]).toEqual([5, 0])
      expect(fight(barbarian(10), 'A.e').roll(19).use('e', 'Bow', 'A').get('A').reaction).toBe(1)
    },
    'does not strike a charmer': () => {
      const arena = fight(barbarian(10), 'Ae', { e: zapper(inflicts('charmed'), hurts(1, 'fire')) })
      expect(arena.use('e', 'Zap', 'A').log('strike')).toEqual([])
    },
  },

  'Relentless Rage': {
    'keeps off what a blow does to one that it drops': () => {
      const e = zapper(hurts(120, 'fire'), {
        do: 'if',
        when: [{ is: 'dropped' }],
        steps: [{ do: 'kill' }],
      })
      expect(raging(11, 'Ae', { e }).roll(10).use('e', 'Zap', 'A').get('A').hp).toBe(22)
    },
    'leaves it twice its level in hit points on a save, whose DC rises by 5': () => {
      const arena = raging(11, 'AeB', { e: zapper(hurts(120, 'fire')) })
        .roll(10)
        .use('e', 'Zap', 'A')
      expect([arena.get('A').hp, arena.conditions('A')]).toEqual([22, []])
      arena.use('A', 'Greataxe', 'e').use('e', 'Zap', 'A')
      expect([
        arena.get('A').hp,
        ...arena.log('save').map((line) => /DC (\d+)/.exec(line)[1]),
      ]).toEqual([0, '10', '15'])
    },
    'needs a Rage, and is no help against massive damage': () => {
      expect(zapped(barbarian(11), hurts(120, 'fire'), 20).get('A').hp).toBe(0)
      expect(
        raging(11, 'Ae', { e: zapper(hurts(400, 'fire')) })
          .roll(20)
          .use('e', 'Zap', 'A')
          .get('A').presence,
      ).toBe('dead')
    },
  },
  'Improved Brutal Strike': {
    'staggers: Disadvantage on one save, and no Opportunity Attack': () => {
      const arena = brutal('Staggering Blow', {}, 13).roll(15).use('A', 'Javelin', 'e')
      arena.use('A', 'Shove down', 'e')
      expect(arena.log('save')[0]).toContain('disadvantage')
      expect([
        arena.effects('e').includes('Staggered by a blow'),
        arena.get('e').flags.noOpportunity,
      ]).toEqual([false, true])
    },
    'sunders: 5 more on the next attack of another creature': () => {
      const arena = fight(barbarian(13, { without: ['Weapon Mastery'] }), 'AeB')
        .use('A', 'Reckless Attack')
        .use('A', 'Sundering Blow')
      arena
        .roll(15)
        .use('A', 'Greataxe', 'e')
        .use('A', 'Greataxe', 'e')
        .roll(2)
        .use('B', 'Sword', 'e')
      expect([
        arena.log('strike').map((line) => line.includes('Sundered')),
        taken(arena),
        arena.effects('e'),
      ]).toEqual([[false, false, true], 5 + 4, []])
    },
    'is used by the smart tactic': () => {
      const arena = fight(barbarian(17), 'AeB', { e: { sheet: { hp: 400 } } })
      arena.play('A', smart)
      expect(arena.log('use').join()).toContain('Blow')
    },
    'from level 17 adds 2d10 and two blows': () => {
      const arena = brutal('Hamstring and Sundering Blow', {}, 17)
        .roll(15)
        .use('A', 'Greataxe', 'e')
      expect([taken(arena), arena.effects('e')]).toEqual([6, ['Hamstrung', 'Sundered']])
    },
  },
  'Intimidating Presence': {
    'frightens foes within 30 feet until they save': () => {
      const arena = fight(barbarian(14), 'AB....ef').use('A', 'Intimidating Presence')
      expect(['B', 'e', 'f'].map((name) => arena.conditions(name))).toEqual([
        [],
        ['frightened'],
        [],
      ])
      expect(arena.log('save')[0]).toContain('DC 16')
      expect(arena.roll(20).wait('e').conditions('e')).toEqual([])
    },
    'costs a Rage after the first use': () => {
      const arena = fight(barbarian(14))
      expect(can(arena, 'Intimidating Presence (Rage)')).toBe(false)
      arena.use('A', 'Intimidating Presence').endTurn().use('A', 'Intimidating Presence (Rage)')
      expect([arena.left('A', 'Rage'), arena.log('save').length]).toEqual([4, 3])
    },
  },
  'Persistent Rage': {
    'brings back every Rage at initiative': () =>
      expect(
        [14, 15].map((level) => fight(barbarian(level, { spent: { Rage: 4 } })).left('A', 'Rage')),
      ).toEqual([1, 5]),
    'needs no extending': () =>
      expect(isRaging(raging(15).endTurn().wait('A').wait('A'))).toBe(true),
    'outlasts being stunned, but not being unconscious': () =>
      expect(
        ['stunned', 'unconscious'].map((condition) =>
          isRaging(
            raging(15, 'Ae', { e: zapper(inflicts(condition)) })
              .use('e', 'Zap', 'A')
              .endTurn(),
          ),
        ),
      ).toEqual([true, false]),
  },
  'Indomitable Might': {
    'counts for a skill that Primal Knowledge makes a Strength check': () => {
      const arena = fight(barbarian(18, { scores: { str: 16, dex: 14 } }))
      const least = () => checkModifiers(arena.get('A'), 'stealth').leastTotal
      expect(least()).toBe(-Infinity)
      arena.use('A', 'Rage')
      expect(least()).toBe(16)
    },
    'adds nothing to a second roll': () =>
      expect(
        [10, 11].map((face) =>
          zapped(
            barbarian(18, { species: 'Human' }),
            inflicts('poisoned', 20, 'str'),
            1,
            face,
          ).conditions('A'),
        ),
      ).toEqual([['poisoned'], []]),
    'makes a Strength save or check no less than its Strength': () => {
      expect(
        [16, 17].map((dc) =>
          zapped(barbarian(18), inflicts('poisoned', dc, 'str')).conditions('A'),
        ),
      ).toEqual([[], ['poisoned']])
      expect(checkModifiers(fight(barbarian(18)).get('A'), 'athletics').leastTotal).toBe(16)
    },
  },
  'Primal Champion': {
    'adds 4 to Strength and Constitution, up to 25': () => {
      const [before, after] = [19, 20].map(
        (level) => buildHero({ class: 'Barbarian', level }).scores,
      )
      expect([before.str, after.str, after.con - before.con]).toEqual([21, 25, 4])
    },
  },
})
