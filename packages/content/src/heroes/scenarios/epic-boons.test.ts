import { sum } from '@encounter-lab/tabletop/dice.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect, test } from 'vitest'
import { EPIC_BOONS } from '../../srd/epic-boons.ts'
import { buildHero } from '../build.ts'
import { at, can, fight, hero, hurts, inflicts, taken, zapper } from './arena.test.support.ts'

const blessed = (boon, name = 'Ranger', more = {}) =>
  hero(name, 19, {
    feats: [`Boon of ${boon}`],
    subclass: 'None',
    spells: [],
    scores: { dex: 16 },
    ...more,
  })
const inLight = (light, e = {}) => fight(blessed('the Night Spirit'), 'A.e', { e }, { light })

testScenarios(
  EPIC_BOONS.map(({ name }) => name),
  {
    'Boon of Combat Prowess': {
      'turns one miss into a hit, and another after its turn starts': () => {
        const arena = fight(blessed('Combat Prowess'), 'A.e')
          .use('A', 'Longbow', 'e')
          .use('A', 'Longbow', 'e')
        expect([taken(arena), taken(arena.endTurn().use('A', 'Longbow', 'e'))]).toEqual([4, 8])
      },
    },
    'Boon of Dimensional Travel': {
      'teleports 30 feet after its action': () => {
        const arena = fight(blessed('Dimensional Travel'), 'A.e....')
        arena.moves.push(at(6))
        expect(can(arena, 'Boon of Dimensional Travel')).toBe(false)
        expect(
          arena.use('A', 'Longbow', 'e').use('A', 'Boon of Dimensional Travel').get('A').x,
        ).toBe(6)
      },
    },
    'Boon of Fate': {
      'comes back as initiative is rolled': () =>
        expect(
          fight(blessed('Fate', 'Ranger', { spent: { 'Boon of Fate': 1 } })).left(
            'A',
            'Boon of Fate',
          ),
        ).toBe(1),
      'adds 2d4 to the save of an ally within 60 feet, once': () => {
        const after = (gap) =>
          fight(blessed('Fate'), `A${'.'.repeat(gap)}Be`, { e: zapper(inflicts('blinded')) })
            .roll(13, 13)
            .use('e', 'Zap', 'B')
        expect([
          after(11).conditions('B'),
          after(12).conditions('B'),
          after(11).endTurn().use('e', 'Zap', 'B').conditions('B'),
        ]).toEqual([[], ['blinded'], ['blinded']])
      },
      'adds it to its own attack': () =>
        expect(
          taken(
            fight(blessed('Fate'), 'A.e', { e: { sheet: { ac: 21 } } })
              .roll(10)
              .use('A', 'Longbow', 'e'),
          ),
        ).toBe(4),
      'adds it to an ally’s attack or check': () => {
        expect(taken(fight(blessed('Fate'), 'ABe').roll(4).use('B', 'Sword', 'e'))).toBe(4)
        expect(
          fight(blessed('Fate'), 'ABe')
            .use('e', 'Grapple', 'B')
            .roll(8)
            .use('B', 'Escape')
            .conditions('B'),
        ).toEqual([])
      },
      'takes it from a foe’s attack or save': () => {
        expect(taken(fight(blessed('Fate'), 'ABe').roll(7).use('e', 'Sword', 'B'), 'B')).toBe(0)
        expect(
          fight(blessed('Fate', 'Ranger', { scores: { str: 10 } }))
            .roll(15)
            .use('A', 'Shove down', 'e')
            .conditions('e'),
        ).toEqual(['prone'])
      },
    },
    'Boon of Irresistible Offense': {
      'ignores resistance to a weapon’s damage': () =>
        expect(
          taken(
            fight(blessed('Irresistible Offense'), 'A.e', {
              e: { sheet: { resistant: ['piercing'] } },
            })
              .roll(19)
              .use('A', 'Longbow', 'e'),
          ),
        ).toBe(4),
      'adds the raised score on a 20': () =>
        expect(
          taken(fight(blessed('Irresistible Offense'), 'A.e').roll(20).use('A', 'Longbow', 'e')),
        ).toBe(5 + 16),
    },
    'Boon of Spell Recall': {
      'leaves room for another spell with a slot in that turn': () => {
        const canCast = (face) =>
          can(
            fight(blessed('Spell Recall', 'Wizard', { spells: ['Hold Person', 'Misty Step'] }))
              .roll(1)
              .show(4, face)
              .use('A', 'Hold Person', 'e'),
            'Misty Step',
          )
        expect([4, 3].map(canCast)).toEqual([true, false])
      },
      'keeps a slot of level 4 or lower one time in four': () => {
        const left = (level, face) =>
          fight(blessed('Spell Recall', 'Wizard', { spells: ['Hold Person'] }))
            .roll(1)
            .show(4, face)
            .use('A', `Hold Person (level ${level})`, 'e')
            .left('A', `Level ${level} slots`)
        expect([left(4, 4), left(4, 3), left(5, 4)]).toEqual([3, 2, 2])
      },
    },
    'Boon of the Night Spirit': {
      'is invisible out of bright light, until it attacks': () => {
        const arena = inLight('dim').use('A', 'Boon of the Night Spirit')
        expect([arena.conditions('A'), arena.use('A', 'Longbow', 'e').conditions('A')]).toEqual([
          ['invisible'],
          [],
        ])
        expect(can(inLight('bright'), 'Boon of the Night Spirit')).toBe(false)
      },
      'resists all but psychic and radiant damage there': () => {
        const after = ([light, type]) =>
          taken(inLight(light, zapper(hurts(10, type))).use('e', 'Zap', 'A'), 'A')
        expect(
          [
            ['dim', 'force'],
            ['dim', 'psychic'],
            ['bright', 'force'],
          ].map(after),
        ).toEqual([5, 10, 10])
      },
    },
    'Boon of Truesight': {
      'stays in Wild Shape': () =>
        expect(
          fight(blessed('Truesight', 'Druid'), '.A..e .....')
            .use('A', 'Wild Shape (Brown Bear)')
            .get('A').status.senses.truesight,
        ).toBe(60),
      'gives truesight to 60 feet': () =>
        expect(buildHero(blessed('Truesight')).senses.truesight).toBe(60),
    },
  },
)

test.each(EPIC_BOONS.map(({ name }) => name))(
  '%s adds 1 to a score past 20, in place of an improvement',
  (boon) => {
    const name = boon.includes('Recall') ? 'Wizard' : 'Rogue'
    const [before, after] = [18, 19].map((level) =>
      Object.values(buildHero({ class: name, level, feats: [boon], spells: [] }).scores),
    )
    expect([Math.max(...before), Math.max(...after), sum(after) - sum(before)]).toEqual([20, 21, 1])
  },
)
