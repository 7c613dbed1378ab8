import { contentWith } from '@encounter-lab/lab/encounter/packs.ts'
import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { provideTactics, runStep } from '@encounter-lab/rules-5e/session.ts'
import { Initiative } from '@encounter-lab/tabletop/creature.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { save } from '../../builders.ts'
import { buildHero } from '../build.ts'
import {
  attackAnswering,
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
} from './arena.test.support.ts'

const fighter = (level, more) => hero('Fighter', level, more)
const rogue = (level, more) =>
  hero('Rogue', level, {
    weapons: ['Rapier', 'Club'],
    scores: { dex: 16 },
    without: ['Weapon Mastery'],
    ...more,
  })
const cunning = (way, drawing = 'AeB', e = {}) => {
  const arena = fight(rogue(5), drawing, { e }).roll(15)
  arena.play('A', (question) => {
    if (question.kind === 'move') return { kind: 'move', to: { x: 0, y: 3, z: 0 } }
    if (question.kind === 'reaction') return arena.choice('A', `Sneak Attack (${way})`)
    return question.actor.action > 0 ? arena.choice('A', 'Rapier', 'e') : { kind: 'pass' }
  })
  return arena
}

const devious = (way, level = 14) =>
  attackAnswering(
    fight(rogue(level), 'AeB', { e: {}, B: {} }).roll(15),
    'Rapier',
    `Sneak Attack (${way})`,
  )
const plainFighter = (level) => fighter(level, { without: ['Weapon Mastery', 'Heroic Warrior'] })

function attacksOf(level) {
  const arena = fight(plainFighter(level))
  while (can(arena, 'Greatsword', 'e')) arena.use('A', 'Greatsword', 'e')
  return arena.log('strike').length
}

testScenarios(ownFeatures('Fighter', 'Rogue'), {
  'Second Wind': {
    'heals 1d10 and its level, 2, 3 or 4 times': () => {
      const winded = (level) =>
        fight(fighter(level, { hp: 1, without: ['Tactical Shift'] })).use('A', 'Second Wind')
      expect(
        [1, 4, 10].map(winded).map((arena) => [arena.get('A').hp, arena.left('A', 'Second Wind')]),
      ).toEqual([
        [3, 1],
        [6, 2],
        [12, 3],
      ])
    },
  },
  'Action Surge': {
    'has two uses from level 17, but only one in a turn': () => {
      const arena = fight(fighter(17)).use('A', 'Action Surge')
      expect([can(arena, 'Action Surge'), can(arena.endTurn(), 'Action Surge')]).toEqual([
        false,
        true,
      ])
    },
    'gives one more action, but not for magic': () => {
      const arena = fight(fighter(2, { spells: ['Fire Bolt'] }))
        .use('A', 'Greatsword', 'e')
        .use('A', 'Action Surge')
      expect([
        can(arena, 'Greatsword', 'e'),
        can(arena, 'Fire Bolt', 'e'),
        can(arena, 'Action Surge'),
      ]).toEqual([true, false, false])
    },
  },
  'Tactical Mind': {
    'adds 1d10 to a failed check, and costs Second Wind only if that helps': () => {
      const escaping = (d10) => {
        const arena = fight(fighter(2))
          .use('e', 'Grapple', 'A')
          .roll(1)
          .show(10, d10)
          .use('A', 'Escape')
        return [arena.conditions('A'), arena.left('A', 'Second Wind')]
      }
      expect([escaping(10), escaping(1)]).toEqual([
        [[], 1],
        [['grappled'], 2],
      ])
    },
  },
  'Improved Critical': {
    'makes a 19 critical, with a weapon or a fist': () => {
      for (const weapon of ['Greatsword', 'Unarmed Strike'])
        expect(
          [2, 3].map((level) =>
            /critical/i.test(fight(fighter(level)).roll(19).use('A', weapon, 'e').log('strike')[0]),
          ),
        ).toEqual([false, true])
    },
    'goes for a torch too': () =>
      expect(
        fight(hero('Fighter', 3))
          .use('A', 'Light a torch')
          .roll(19)
          .use('A', 'Burn with the torch', 'e')
          .log('strike')[0],
      ).toContain('ritical'),
  },
  'Remarkable Athlete': {
    'gives Advantage on initiative and Athletics': () => {
      const arena = fight(fighter(3))
      expect(arena.log().join()).toContain('advantage (Remarkable Athlete)')
      expect(checkModifiers(arena.get('A'), 'athletics').advantage).toBe('Remarkable Athlete')
    },
    'moves it safely after a critical hit': () => {
      const arena = fight(fighter(3), '...Ae').roll(20)
      arena.moves.push({ x: 0, y: 0, z: 0 })
      expect([arena.use('A', 'Greatsword', 'e').get('A').x, arena.get('e').reaction]).toEqual([
        0, 1,
      ])
    },
  },
  'Tactical Shift': {
    'moves it safely with Second Wind': () => {
      const arena = fight(fighter(5), '...Ae')
      arena.moves.push({ x: 0, y: 0, z: 0 })
      expect([arena.use('A', 'Second Wind').get('A').x, arena.get('e').reaction]).toEqual([0, 1])
    },
  },
  Indomitable: {
    'rerolls a save with its level added': () =>
      expect(
        [4, 5].map((face) => zapped(fighter(9), inflicts('poisoned'), 1, face).conditions('A')),
      ).toEqual([['poisoned'], []]),
    'keeps its bonus through another reroll': () => {
      const arena = zapped(
        hero('Fighter', 10, { scores: { wis: 10 } }),
        inflicts('stunned', 20),
        1,
        1,
        10,
      )
      expect([arena.log('reroll').length, arena.conditions('A')]).toEqual([2, []])
    },
  },
  'Tactical Master': {
    'does so for the second attack of Cleave too': () => {
      const arena = fight(fighter(9, { weapons: ['Greataxe'] }), 'Ae .f').roll(15, 1, 15)
      arena.declined.push('(Cleave)', 'Push', 'Sap')
      expect([arena.use('A', 'Greataxe', 'e').get('e').speed, arena.get('f').speed]).toEqual([
        30, 20,
      ])
    },
    'puts Push, Sap or Slow in place of the mastery': () => {
      const arena = fight(fighter(9)).roll(15).use('A', 'Greatsword (Slow)', 'e')
      const before = taken(arena)
      expect([arena.get('e').speed, taken(arena.use('A', 'Greatsword (Sap)', 'e'))]).toEqual([
        20,
        before,
      ])
      expect(powersOf(arena)).toContain('Greatsword (Push)')
    },
  },
  'Heroic Warrior': {
    'gives Heroic Inspiration as each turn starts': () => {
      const arena = fight(fighter(10))
      const left = () => arena.left('A', 'Heroic Inspiration')
      expect([left(), arena.turnOf('A') && left()]).toEqual([0, 1])
      arena.roll(1, 15).use('A', 'Javelin', 'e')
      expect([taken(arena), left(), arena.endTurn().turnOf('A') && left()]).toEqual([6, 0, 1])
    },
    'gives a Human no second one': () => {
      const arena = fight(fighter(10, { species: 'Human' }))
        .roll(1, 1, 15)
        .use('A', 'Javelin', 'e')
      expect([arena.log('reroll').length, taken(arena)]).toEqual([1, 0])
    },
  },
  'Sneak Attack': {
    'adds a d6 for every two levels, once a turn': () =>
      expect(
        [1, 3, 9].map((level) =>
          taken(fight(rogue(level), 'AeB').roll(15).use('A', 'Rapier', 'e')),
        ),
      ).toEqual([5, 6, 9]),
    'needs Advantage, or an able ally beside the target and no Disadvantage': () => {
      const dealt = (drawing, others, more) =>
        taken(fight(rogue(1, more), drawing, others).roll(15, 15).use('A', 'Rapier', 'e'))
      expect(dealt('Ae', { e: { conditions: ['prone'] } })).toBe(5)
      expect(dealt('AeB', {}, { conditions: ['poisoned'] })).toBe(4)
      expect(
        taken(
          fight(rogue(1), 'AeB', { B: { conditions: ['incapacitated'] } })
            .roll(15)
            .use('A', 'Rapier', 'e'),
        ),
      ).toBe(4)
    },
    'has its dice doubled by a critical hit': () =>
      expect(taken(fight(rogue(3), 'AeB').roll(20).use('A', 'Rapier', 'e'))).toBe(2 + 3 + 4),
    'needs that ally where Advantage and Disadvantage cancel': () => {
      const dealt = (drawing) =>
        taken(
          fight(rogue(1, { conditions: ['poisoned'] }), drawing, { e: { conditions: ['prone'] } })
            .roll(15)
            .use('A', 'Rapier', 'e'),
        )
      expect([dealt('AeB'), dealt('Ae.B')]).toEqual([5, 4])
    },
    'needs a Finesse or a Ranged weapon': () =>
      expect(fight(rogue(1), 'AeB').roll(15).use('A', 'Club', 'e').log().join()).not.toContain(
        'Sneak',
      ),
    'comes again on another’s turn': () => {
      const arena = fight(rogue(3), 'Ae.. .B..', { e: {} })
        .roll(15)
        .use('A', 'Rapier', 'e')
        .roll(15)
        .move('e', 3, 0)
      expect(arena.log('use').filter((line) => line.includes('Sneak Attack'))).toHaveLength(2)
    },
  },
  'Cunning Action': {
    'dashes, disengages or hides as a bonus action': () => {
      const arena = fight(rogue(2), 'A............e')
        .use('A', 'Cunning Action: Dash')
        .move('A', 12, 0)
      expect(arena.get('A')).toMatchObject({ x: 12, action: 1 })
      expect(powersOf(arena)).toEqual(
        expect.arrayContaining(['Cunning Action: Disengage', 'Cunning Action: Hide']),
      )
    },
  },
  'Steady Aim': {
    'trades its speed for Advantage': () => {
      const arena = fight(rogue(3)).use('A', 'Steady Aim').use('A', 'Rapier', 'e')
      expect([arena.get('A').speed, arena.log('strike')[0]]).toEqual([
        0,
        expect.stringContaining('advantage (Steady Aim)'),
      ])
    },
    'is not for one that has moved': () =>
      expect(can(fight(rogue(3), 'A..e').move('A', 1, 0), 'Steady Aim')).toBe(false),
  },
  'Fast Hands': {
    'uses a Healer’s Kit as a bonus action': () => {
      const arena = fight(rogue(3), 'AB.e', { B: hero('Wizard', 1, { hp: 0 }) }).use(
        'A',
        "Fast Hands: Healer's Kit",
        'B',
      )
      expect([arena.get('B').isStable, arena.get('A').action]).toEqual([true, 1])
    },
  },
  'Second-Story Work': {
    'climbs at its speed': () =>
      expect([2, 3].map((level) => climbs(rogue(level)))).toEqual([15, 30]),
    'jumps by its Dexterity': () =>
      expect([2, 3].map((level) => fight(rogue(level)).get('A').status.jump)).toEqual([8, 16]),
  },
  'Cunning Strike': {
    'gives up a die to poison, until a save at DC 14': () => {
      const arena = cunning('Poison')
      expect([taken(arena), arena.conditions('e')]).toEqual([6, ['poisoned']])
      expect(arena.roll(14).wait('e').conditions('e')).toEqual([])
    },
    'or to trip a creature up to Large': () => {
      expect(cunning('Trip').conditions('e')).toEqual(['prone'])
      expect(
        cunning('Trip', 'Ae..B ..... .....', { sheet: { size: 'huge' } }).conditions('e'),
      ).toEqual([])
    },
    'adds nothing to a hit that deals no damage': () =>
      expect(cunning('Trip', 'AeB', { sheet: { immune: ['piercing'] } }).conditions('e')).toEqual(
        [],
      ),
    'is chosen by the smart tactic': () => {
      const arena = fight(rogue(9), 'AeB', { e: 'Mage' }).roll(15)
      arena.play('A', smart)
      expect(arena.log('use').join()).toMatch(/Sneak Attack \((Poison|Trip|Withdraw)\)/)
    },
    'or to withdraw safely': () => {
      const arena = cunning('Withdraw', 'AeB ... ... ...')
      expect([arena.get('A').y, arena.get('e').reaction]).toEqual([3, 1])
    },
  },
  'Uncanny Dodge': {
    'does not halve the damage that hangs on a save after the hit': () => {
      const venom = save('con', 30, [hurts(10, 'poison')])
      expect(
        taken(zapped(rogue(5), { do: 'attack', bonus: 20, reach: 5, hit: [venom] }, 10), 'A'),
      ).toBe(10)
    },
    'halves the whole of an attack that it sees': () => {
      const parts = ['slashing', 'fire'].flatMap((type) => hurts(5, type).parts)
      const attack = { do: 'attack', bonus: 20, reach: 5, hit: [{ do: 'damage', parts }] }
      expect(taken(zapped(rogue(5), attack, 10), 'A')).toBe(5)
      expect(taken(zapped(rogue(5, { conditions: ['blinded'] }), attack, 10), 'A')).toBe(10)
    },
  },
  'Reliable Talent': {
    'takes a 1 as a 10': () =>
      expect(
        [6, 7].map((level) =>
          fight(rogue(level))
            .use('e', 'Grapple', 'A')
            .use('A', 'Escape')
            .log('check')[0]
            .includes('Reliable Talent'),
        ),
      ).toEqual([false, true]),
  },

  'Two Extra Attacks': {
    'makes three attacks': () => expect([10, 11].map(attacksOf)).toEqual([2, 3]),
  },
  'Three Extra Attacks': {
    'makes four attacks': () => expect([19, 20].map(attacksOf)).toEqual([3, 4]),
  },
  'Studied Attacks': {
    'gives Advantage on the next attack on a creature that it has missed': () => {
      const arena = fight(plainFighter(13), 'eAf')
        .use('A', 'Greatsword', 'e')
        .use('A', 'Greatsword', 'f')
        .roll(15, 1)
        .use('A', 'Greatsword', 'e')
      expect(arena.log('strike').map((line) => line.includes('advantage (Studied)'))).toEqual([
        false,
        false,
        true,
      ])
      expect([
        arena.effects('e'),
        arena.endTurn().turnOf('A').effects('f'),
        arena.endTurn().effects('f'),
      ]).toEqual([[], ['Studied'], []])
    },
    'gives none for a miss that becomes a hit': () =>
      expect(
        fight({ ...plainFighter(19), feats: ['Boon of Combat Prowess'] })
          .use('A', 'Greatsword', 'e')
          .effects('e'),
      ).toEqual([]),
  },
  'Superior Critical': {
    'makes an 18 a critical hit': () =>
      expect(
        [14, 15].map((level) =>
          /critical/i.test(
            fight(plainFighter(level)).roll(18).use('A', 'Greatsword', 'e').log('strike')[0],
          ),
        ),
      ).toEqual([false, true]),
  },
  Survivor: {
    'has Advantage on death saves, and rises on an 18': () =>
      expect(
        fight(fighter(18, { hp: 0, without: ['Indomitable', 'Heroic Warrior'] }), 'ABe')
          .roll(1, 18)
          .turnOf('A')
          .get('A').hp,
      ).toBe(1),
    'heals 5 and its Constitution modifier as it starts a turn Bloodied': () =>
      expect(
        [10, 150].map(
          (hp) =>
            fight(fighter(18, { hp, scores: { con: 18 } }))
              .turnOf('A')
              .get('A').hp,
        ),
      ).toEqual([19, 150]),
  },
  'Improved Cunning Strike': {
    'adds two effects, for the dice of both': () => {
      const arena = devious('Poison, Trip', 11)
      expect([taken(arena), arena.conditions('e')]).toEqual([4 + 4, ['poisoned', 'prone']])
      expect(powersOf(fight(rogue(10)))).not.toContain('Sneak Attack (Poison, Trip)')
    },
  },
  'Devious Strikes': {
    'dazes one that it hits in its own turn only in the next': () => {
      const arena = fight(rogue(14), 'Ae... .B...', { e: {}, B: {} }).roll(15)
      arena.play('A', () => ({ kind: 'pass' }))
      provideTactics(arena.world, {
        smart: (question) => {
          if (question.kind === 'turn')
            return question.actor.name === 'e' && question.actor.x === 1
              ? { kind: 'move', to: { x: 2, y: 0, z: 0 } }
              : { kind: 'pass' }
          return question.isOpportunity
            ? arena.choice('A', 'Rapier', 'e')
            : arena.choice('A', 'Sneak Attack (Daze)')
        },
      })
      while (arena.get('e').x === 1) runStep(arena.world)
      expect(arena.get('e').flags.moveOrAct).toBeFalsy()
      expect(arena.endTurn().turnOf('e').effects('e')).toEqual(['Dazed'])
      expect(arena.endTurn().effects('e')).toEqual([])
    },
    'dazes for 2 dice: it moves or acts': () => {
      const arena = devious('Daze')
      expect([
        taken(arena),
        arena.use('e', 'Sword', 'B').get('e').speedMultiple,
        arena.endTurn().effects('e'),
      ]).toEqual([4 + 5, 0, []])
    },
    'knocks out for 6 dice, until damage or a save': () => {
      const arena = devious('Knock Out')
      expect([taken(arena), arena.conditions('e')]).toEqual([
        4 + 1,
        ['incapacitated', 'prone', 'unconscious'],
      ])
      expect(arena.roll(15, 15).use('B', 'Sword', 'e').conditions('e')).toEqual(['prone'])
      expect(devious('Knock Out').roll(20).wait('e').conditions('e')).toEqual(['prone'])
    },
    'blinds for 3 dice, until the end of the target’s turn': () => {
      const arena = devious('Obscure')
      expect([taken(arena), arena.conditions('e'), arena.wait('e').conditions('e')]).toEqual([
        4 + 4,
        ['blinded'],
        [],
      ])
    },
    'offers nothing that costs more dice than it has': () =>
      expect(
        [14, 17].map((level) =>
          powersOf(fight(rogue(level))).includes('Sneak Attack (Knock Out, Obscure)'),
        ),
      ).toEqual([false, true]),
  },
  'Slippery Mind': {
    'adds its Proficiency Bonus to Wisdom and Charisma saves': () => {
      const [before, after] = [14, 15].map((level) => buildHero(rogue(level)).saves)
      expect([after.wis - before.wis, after.cha - before.cha]).toEqual([5, 5])
    },
  },
  Elusive: {
    'allows no Advantage against it, unless it is incapacitated': () =>
      expect(
        [['prone'], ['prone', 'incapacitated']].map((conditions) =>
          fight(rogue(18, { conditions }))
            .use('e', 'Sword', 'A')
            .log('strike')[0]
            .includes('advantage'),
        ),
      ).toEqual([false, true]),
  },
  'Stroke of Luck': {
    'turns one miss into a critical hit': () => {
      const arena = fight(rogue(20)).use('A', 'Rapier', 'e')
      expect([taken(arena), arena.left('A', 'Stroke of Luck')]).toEqual([2 + 3, 0])
    },
    'or one failed save into a 20': () =>
      expect(zapped(rogue(20), inflicts('poisoned', 20, 'con')).conditions('A')).toEqual([]),
  },
  'Use Magic Device': {
    'is attuned to a fourth item': () => {
      const content = contentWith([
        { name: 'Rings', items: [...'abcd'].map((name) => ({ name, attunement: true })) },
      ])
      const build = (level) => () =>
        buildHero({ class: 'Rogue', level, items: [...'abcd'] }, content)
      expect(build(12)).toThrow(/attuned to 3 items/)
      expect(build(13)).not.toThrow()
    },
  },
  "Thief's Reflexes": {
    'takes a second turn in the first round alone, at its initiative minus 10': () => {
      const order = (...totals) => {
        const arena = fight(rogue(17), 'A.e.f')
        for (const [at, total] of totals.entries())
          arena.get('ef'[at]).entity.write(Initiative, 'total', total)
        return Array.from({ length: 8 }, () => arena.wait(arena.fight.active.name))
          .map((_, at) => arena.log('turn')[at][0])
          .join('')
      }
      expect([order(95, 85), order(80, 70), order(99, 95)]).toEqual([
        'AeAfAefA',
        'AAefAefA',
        'AefAAefA',
      ])
    },
  },
})
