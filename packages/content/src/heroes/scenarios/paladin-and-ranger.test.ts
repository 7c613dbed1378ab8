import { lightOn } from '@encounter-lab/rules-5e/queries/light.ts'
import { choiceToUse, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect, test } from 'vitest'
import { effect, ITS_NEXT_START } from '../../builders.ts'
import { buildHero } from '../build.ts'
import {
  abilityNames,
  acOf,
  can,
  climbs,
  fight,
  hero,
  hurts,
  inflicts,
  ownFeatures,
  powersOf,
  skill,
  smartly,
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

const touched = (way) =>
  smartly(fight(paladin(14), 'AB.e', { B: { hp: 1, conditions: ['blinded', 'stunned'] } }), [
    way,
    'B',
  ])
const nimbus = (...rest) => fight(paladin(20), ...rest).use('A', 'Holy Nimbus')
/** Whom it attacks, as it shoots at each of these. */
function brokenHorde(drawing, face, ...targets) {
  const arena = fight(ranger(5, { options: ['Horde Breaker'], spells: [] }), drawing).roll(face)
  return smartly(arena, ...targets.map((name) => ['Longbow', name]))
    .log('strike')
    .map((line) => /(\w) ·/.exec(line)[1])
    .join('')
}
const marked = (level, drawing, e = {}) =>
  fight(ranger(level, { spells: [] }), drawing, { e }).use('A', "Hunter's Mark", 'e')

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

  'Blessed Warrior': {
    'gives two Cleric cantrips by Charisma, in place of a style': () => {
      const A = { class: 'Paladin', level: 2, options: ['Blessed Warrior'] }
      expect(abilityNames(A).filter((name) => ['Guidance', 'Defense'].includes(name))).toEqual([
        'Guidance',
      ])
      expect(fight(paladin(2, A)).use('A', 'Sacred Flame', 'e').log('save')[0]).toContain('DC 12')
    },
  },
  'Radiant Strikes': {
    'has its die raised by Great Weapon Fighting': () => {
      const arena = fight(
        paladin(11, { weapons: ['Greatsword'], shield: false, feats: ['Great Weapon Fighting'] }),
      )
      arena.declined.push('Smite', 'Sacred')
      expect(taken(arena.roll(15).use('A', 'Greatsword', 'e'))).toBe(3 + 3 + 3 + 3)
    },
    'adds 1d8 to each hit of a Melee weapon or an Unarmed Strike': () => {
      const isRadiant = (weapon) => {
        const arena = fight(paladin(11, { weapons: ['Mace', 'Sling'], without: ['Sacred Weapon'] }))
        arena.declined.push('Smite')
        return arena.roll(15, 15).use('A', weapon, 'e').log('damage')[0].includes('radiant')
      }
      expect(['Mace', 'Unarmed Strike', 'Sling'].map(isRadiant)).toEqual([true, true, false])
    },
  },
  'Restoring Touch': {
    'ends conditions for 5 points each': () => {
      const arena = touched('Restoring Touch: End being blinded')
      expect([arena.conditions('B'), arena.left('A', 'Lay On Hands')]).toEqual([[], 60])
    },
    'does so as it heals, too': () => {
      const arena = touched('Lay On Hands (10)')
      expect([arena.conditions('B'), arena.get('B').hp, arena.left('A', 'Lay On Hands')]).toEqual([
        [],
        11,
        50,
      ])
    },
  },
  'Aura Expansion': {
    'takes its auras to 30 feet': () => {
      const after = (level, drawing) => {
        const arena = fight(paladin(level), drawing, { e: zapper(inflicts('frightened')) }).use(
          'e',
          'Zap',
          'B',
        )
        return [arena.log('save')[0].includes('Aura of Protection'), arena.conditions('B')]
      }
      expect([after(18, 'A.....B.e'), after(18, 'A......Be'), after(17, 'A.....B.e')]).toEqual([
        [true, []],
        [false, ['frightened']],
        [false, ['frightened']],
      ])
    },
  },
  'Smite of Protection': {
    'is inactive only while the Paladin is incapacitated': () => {
      const acAfter = (...steps) => {
        const arena = fight(paladin(15, { spells: [], hp: 5 }), 'BAe', {
          e: zapper(hurts(10, 'fire'), ...steps),
        })
        return acOf(arena.roll(15).use('A', 'Longsword', 'e').use('e', 'Zap', 'A'), 'B')
      }
      expect([acAfter(), acAfter({ do: 'healFully' })]).toEqual([10, 12])
    },
    'gives Half Cover in its aura after Divine Smite, until its next turn': () => {
      const arena = fight(paladin(15, { spells: [] }), 'C..BAe')
        .roll(15)
        .use('A', 'Longsword', 'e')
      const acs = () => [...'ABCe'].map((name) => acOf(arena, name))
      expect(acs()).toEqual([22, 12, 10, 10])
      arena.endTurn().turnOf('A')
      expect(acs()).toEqual([20, 10, 10, 10])
    },
  },
  'Holy Nimbus': {
    'burns a foe that starts its turn in the aura': () => {
      const arena = nimbus('AB....ef').wait('B').wait('e').wait('f')
      expect([...'Bef'].map((name) => taken(arena, name))).toEqual([0, 8, 0])
    },
    'gives Advantage on saves against Fiends and Undead': () =>
      expect(
        ['fiend', 'beast'].map((type) =>
          nimbus('Ae', { e: { sheet: { ...zapper(inflicts('blinded')).sheet, types: [type] } } })
            .use('e', 'Zap', 'A')
            .log('save')[0]
            .includes('advantage'),
        ),
      ).toEqual([true, false]),
    'fills the aura with sunlight': () =>
      expect([...'ef'].map((name) => lightOn(nimbus('A....e...f').get(name)))).toEqual([
        'sunlit',
        'bright',
      ]),
    'is dark while the Paladin is incapacitated': () => {
      const arena = nimbus('Ae', {
        e: zapper(effect('Dazzled', { conditions: ['stunned'], until: ITS_NEXT_START })),
      }).use('e', 'Zap', 'A')
      expect([lightOn(arena.get('e')), lightOn(arena.wait('A').get('e'))]).toEqual([
        'bright',
        'sunlit',
      ])
    },
    'can be ended, and raised again for a level 5 slot': () => {
      const arena = nimbus('Ae').use('A', 'End Holy Nimbus').endTurn()
      expect(can(arena, 'Holy Nimbus')).toBe(false)
      expect([
        arena.use('A', 'Holy Nimbus (level 5 slot)').left('A', 'Level 5 slots'),
        arena.effects('A'),
      ]).toEqual([1, expect.arrayContaining(['Nimbus'])])
    },
  },
  'Druidic Warrior': {
    'gives two Druid cantrips, in place of a style': () =>
      expect(
        abilityNames({ class: 'Ranger', level: 2, options: ['Druidic Warrior'] }).filter((name) =>
          ['Guidance', 'Starry Wisp', 'Archery'].includes(name),
        ),
      ).toEqual(['Guidance', 'Starry Wisp']),
  },
  'Horde Breaker': {
    'attacks one more creature within 5 feet of the target, after a hit or a miss': () =>
      expect([
        brokenHorde('A...ef', 18, 'e'),
        brokenHorde('A...ef', 1, 'e'),
        brokenHorde('A...e.f', 18, 'e'),
      ]).toEqual(['ef', 'ef', 'e']),
    'does so once a turn': () => expect(brokenHorde('A...efg', 18, 'e', 'f')).toBe('eff'),
    'leaves out one that it has attacked in this turn': () => {
      const arena = fight(ranger(5, { options: ['Horde Breaker'], spells: [] }), 'A...ef').use(
        'A',
        'Longbow',
        'e',
      )
      expect(smartly(arena, ['Longbow', 'f']).log('strike')).toHaveLength(2)
    },
  },
  'Multiattack Defense': {
    'gives one that hits it Disadvantage against it for the turn': () => {
      const arena = fight(ranger(7, { options: ['Multiattack Defense'] }), 'Ae', {
        e: hero('Barbarian', 5),
      })
      arena.roll(19).use('e', 'Greataxe', 'A').use('e', 'Greataxe', 'A')
      expect([
        arena.log('strike').map((line) => line.includes('disadvantage')),
        arena.endTurn().effects('e'),
      ]).toEqual([[false, true], []])
    },
  },
  "Superior Hunter's Prey": {
    'deals the mark’s damage to a second creature within 30 feet of the first, once a turn': () => {
      const after = (drawing, e) =>
        taken(
          marked(11, drawing, e).roll(15, 15).use('A', 'Longbow', 'e').use('A', 'Longbow', 'e'),
          'f',
        )
      expect([after('A.e.....f'), after('A.e......f')]).toEqual([1, 0])
    },
    'does nothing after a hit that deals no damage': () => {
      const arena = marked(11, 'A.ef', { sheet: { immune: ['piercing', 'force'] } })
      expect(taken(arena.roll(15).use('A', 'Longbow', 'e'), 'f')).toBe(0)
    },
    'does so as damage that is no hit kills': () => {
      const A = ranger(11, { spells: [], weapons: ['Greatsword'], scores: { str: 16 } })
      const arena = fight(A, 'Aef', { e: { hp: 1 } }).use('A', "Hunter's Mark", 'e')
      expect(taken(arena.roll(1).use('A', 'Greatsword', 'e'), 'f')).toBe(1)
    },
    'does so as the hit kills, too': () =>
      expect(taken(marked(11, 'A.ef', { hp: 1 }).roll(15).use('A', 'Longbow', 'e'), 'f')).toBe(1),
  },
  'Relentless Hunter': {
    'keeps Hunter’s Mark through damage, and no other spell': () => {
      const e = zapper(hurts(60, 'fire'))
      expect(
        [12, 13].map((level) => marked(level, 'A.e', e).use('e', 'Zap', 'A').effects('e')),
      ).toEqual([[], ["Hunter's Mark"]])
      expect(
        fight(ranger(13, { spells: ['Stoneskin'] }), 'A.e', { e })
          .use('A', 'Stoneskin', 'A')
          .use('e', 'Zap', 'A')
          .effects('A'),
      ).toEqual([])
    },
  },
  "Nature's Veil": {
    'is invisible until the end of its next turn, as often as its Wisdom modifier': () => {
      const arena = fight(ranger(14)).use('A', "Nature's Veil").endTurn().turnOf('A')
      expect([
        arena.conditions('A'),
        arena.endTurn().conditions('A'),
        arena.left('A', "Nature's Veil"),
      ]).toEqual([['invisible'], [], 1])
    },
  },
  "Superior Hunter's Defense": {
    'resists that type for the turn, as a reaction': () => {
      const arena = fight(ranger(15), 'Ae', {
        e: zapper(hurts(10, 'fire'), hurts(10, 'fire'), hurts(10, 'cold')),
      }).use('e', 'Zap', 'A')
      expect([taken(arena, 'A'), arena.get('A').reaction, arena.endTurn().effects('A')]).toEqual([
        20,
        0,
        [],
      ])
    },
  },
  'Precise Hunter': {
    'has Advantage against its quarry alone': () =>
      expect(
        marked(17, 'e.A.f')
          .use('A', 'Longbow', 'e')
          .use('A', 'Longbow', 'f')
          .log('strike')
          .map((line) => line.includes('advantage')),
      ).toEqual([true, false]),
  },
  'Feral Senses': {
    'gives blindsight to 30 feet': () =>
      expect(buildHero(ranger(18)).senses).toEqual({ blindsight: 30 }),
  },
  'Foe Slayer': {
    'makes the mark’s die a d10': () =>
      expect(
        [19, 20].map((level) =>
          taken(marked(level, 'A.e').roll(15, 1).show(8, 1).show(10, 10).use('A', 'Longbow', 'e')),
        ),
      ).toEqual([4 + 6, 4 + 10]),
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

test('an aura is back as soon as its Paladin can act again', () => {
  const e = zapper(
    effect('Nap', { conditions: ['incapacitated'] }),
    { do: 'lift', name: 'Nap' },
    effect('Charm', { conditions: ['charmed'] }),
  )
  const arena = fight(hero('Paladin', 7), 'Ae', { e }).use('e', 'Zap', 'A')
  expect(arena.conditions('A')).toEqual([])
})
