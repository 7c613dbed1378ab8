import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { choiceToUse, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import { answer, handOver, stepFight } from '@encounter-lab/rules-5e/session.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { BLAST_SPELLS } from './blasts.ts'
import {
  at,
  DARK,
  FAR,
  flying,
  HERO,
  high,
  repeatsSave,
  savedAgainst,
  Trial,
  trial,
} from './trial.test.setup.ts'

/** What foes in the last of so many columns, and in the next, lose to an area aimed at a point. */
function atEdge(spell, aim, column, option?) {
  const fight = trial(spell, `A${'.'.repeat(column - 1)}bc`, { width: 40 }).cast(option, aim)
  return [fight.lost('b') > 0, fight.lost('c') > 0]
}

/** The caster lays each further area at the next of the points. Returns the fight, and why any was refused. */
function laidAt(fight, option, first, ...points) {
  const refusals = []
  fight.answer = (question) => {
    if (!question.aims) return Trial.prototype.answer.call(fight, question)
    while (points.length > 0) {
      const choice = choiceToUse(question.powers[0], undefined, points.shift())
      const refusal = whyIllegal(question, choice)
      if (!refusal) return choice
      refusals.push(refusal)
    }
    return PASS
  }
  return Object.assign(fight.cast(option, first), { refusals })
}

const meteors = (drawing, ...points) =>
  laidAt(trial('Meteor Swarm', drawing, { width: 100 }), undefined, ...points)

/** The caster stands outside the largest sphere. */
const DISTANT = { drawing: `A${'.'.repeat(15)}b` }

testScenarios(Object.keys(BLAST_SPELLS), {
  'Circle of Death': {
    ...savedAgainst('Circle of Death', 'con', '8d8 necrotic', '10d8 necrotic', DISTANT),
    'has a radius of 60 feet': () =>
      expect(atEdge('Circle of Death', at(15, 1), 26)).toEqual([true, false]),
  },
  'Delayed Blast Fireball': {
    ...savedAgainst('Delayed Blast Fireball', 'dex', '12d6 fire', '13d6 fire'),
    'has a radius of 20 feet': () =>
      expect(atEdge('Delayed Blast Fireball', at(15, 1), 18)).toEqual([true, false]),
    'ends the caster’s other spell, and keeps nothing running': () => {
      const fight = trial('Delayed Blast Fireball', FAR, { A: { knows: ['Blur'] } })
      expect(fight.use('A', 'Blur').rounds().cast().endTurn().effects('A')).toEqual([])
    },
  },
  Disintegrate: {
    'needs sight of the place of a wall': () =>
      expect(
        [{}, { entry: { conditions: ['blinded'] } }].map((A) =>
          trial('Disintegrate', FAR, { A }).canCast('a wall', at(3)),
        ),
      ).toEqual([true, false]),
    'destroys an Arcane Hand': () => {
      const fight = trial('Disintegrate', 'A.......b', { b: { knows: ['Arcane Hand'] } })
      fight.use('b', 'Arcane Hand (interpose)', at(4, 2))
      expect(fight.fight.zones).not.toEqual([])
      expect(fight.cast('a wall', at(4, 2)).fight.zones).toEqual([])
    },
    'destroys one section of a Wall of Stone': () => {
      const fight = trial('Disintegrate', '. . . . A......b', { b: { knows: ['Wall of Stone'] } })
      fight.use('b', 'Wall of Stone', { ...at(4, 4), facing: 0 })
      expect(fight.sees('A', 'b')).toBe(false)
      fight.cast('a wall', at(3, 4))
      expect([fight.sees('A', 'b'), fight.entries('bond').map(({ hp }) => hp)]).toEqual([
        true,
        [{ from: 180, to: 0 }],
      ])
    },
    'destroys a Wall of Force': () => {
      const fight = trial('Disintegrate', 'A.....b', { b: { knows: ['Wall of Force'] } })
      const wall = fight.get('b').compiled.powers.find(({ spell }) => spell)
      fight.use('b', wall.name, at(3, 3))
      const [square] = fight.fight.zones[0].layout.ground
      expect(fight.cast('a wall', at(square.x, square.y)).fight.zones).toEqual([])
    },
    ...savedAgainst('Disintegrate', 'dex', '10d6+40 force', '13d6+40 force', { half: false }),
    'leaves no body to revive of one that it brings to 0 hit points': () => {
      const on = (hp) =>
        trial('Disintegrate', 'A..bc', { b: { hp, ...HERO }, c: { knows: ['Revivify'] } }).cast()
      expect([on(51).get('b').hp, on(50).get('b').presence]).toEqual([1, 'dead'])
      expect(on(50).can('c', 'Revivify', 'b')).toBe(false)
    },
    'spares one that a Death Ward keeps up': () => {
      const fight = trial('Disintegrate', FAR, { b: { hp: 50, knows: ['Death Ward'] } })
      expect(fight.use('b', 'Death Ward', 'b').cast().get('b').hp).toBe(1)
    },
  },
  'Fire Storm': {
    'is up to ten cubes, each of which shares a face with another': () => {
      const row = Array.from({ length: 10 }, (_, nth) => at(4 + 2 * nth))
      const drawing = `A.b${'.'.repeat(18)}cd`
      const fight = laidAt(
        trial('Fire Storm', drawing),
        'cube by cube',
        at(2),
        at(5),
        at(4, 2),
        ...row,
      )
      expect([...'bcd'].map((name) => fight.lost(name))).toEqual([7, 7, 0])
      expect(fight.refusals).toEqual(Array(2).fill('The cube must adjoin another'))
    },
    ...savedAgainst('Fire Storm', 'dex', '7d10 fire'),
    'is a block of nine cubes or of eight': () => {
      expect(atEdge('Fire Storm', at(10), 15)).toEqual([true, false])
      expect(atEdge('Fire Storm', at(10), 13, 'tall')).toEqual([true, false])
      expect(
        [undefined, 'tall'].map((option) =>
          trial('Fire Storm', FAR, { b: flying(10) })
            .cast(option)
            .lost(),
        ),
      ).toEqual([0, 7])
    },
  },
  'Freezing Sphere': {
    ...savedAgainst('Freezing Sphere', 'con', '10d6 cold', '11d6 cold', DISTANT),
    'has a radius of 60 feet': () =>
      expect(atEdge('Freezing Sphere', at(15, 1), 26)).toEqual([true, false]),
  },
  'Incendiary Cloud': {
    ...savedAgainst('Incendiary Cloud', 'dex', '10d8 fire'),
    'hides those inside, and burns them again as their turns end': () => {
      const fight = trial('Incendiary Cloud').cast()
      expect([fight.sees('A', 'b'), fight.wait('b').blows().length]).toEqual([false, 2])
    },
    'drifts 10 feet onto others as the caster’s turn starts': () => {
      const fight = trial('Incendiary Cloud', 'A.....b.....cd').cast().wait('d')
      expect([fight.lost('c'), fight.turnOf('A').lost('c'), fight.lost('d')]).toEqual([0, 10, 0])
    },
    'lets a person steer it, but only away from the caster': () => {
      const fight = trial('Incendiary Cloud', 'A.....b . . . . . ......c').cast().wait('c')
      handOver(fight.world, fight.get('A').index, PERSON)
      while (!stepFight(fight.world));
      expect(answer(fight.world, { kind: 'move', to: at(5, 1) })).toBeDefined()
      expect(answer(fight.world, { kind: 'move', to: at(7, 3) })).toBeUndefined()
      expect(fight.lost('c')).toBe(10)
    },
    'is scattered by a strong wind': () => {
      const fight = trial('Incendiary Cloud', 'A.....b P', {
        P: { knows: ['Gust of Wind'] },
      }).cast()
      expect(fight.use('P', 'Gust of Wind', at(6.5, 1.5, 0.5)).effects('A')).toEqual([])
    },
  },
  'Meteor Swarm': {
    'falls to the ground, and not on a point in the air': () =>
      expect([0, 4].map((z) => trial('Meteor Swarm').canCast(undefined, at(20, 1, z)))).toEqual([
        true,
        false,
      ]),
    'deals 20d6 fire and 20d6 bludgeoning, once where spheres overlap': () => {
      const fight = meteors(`A${'.'.repeat(19)}b`, at(20, 1), at(21, 1), at(22, 1))
      expect([fight.saves(), fight.blows()]).toEqual([['dex 15'], ['20d6 fire, 20d6 bludgeoning']])
    },
    'deals half on a success': () =>
      expect(
        high('Meteor Swarm', `A${'.'.repeat(19)}b`)
          .cast()
          .lost(),
      ).toBe(20),
    'rolls its damage once for all the spheres': () => {
      const fight = trial('Meteor Swarm', `A${'.'.repeat(19)}b${'.'.repeat(19)}c`, { width: 50 })
      laidAt(fight.roll(1).show(6, 6), undefined, at(20, 1), at(40, 1))
      expect([fight.lost('b'), fight.lost('c')]).toEqual([45, 45])
    },
    'falls at four points, each with a radius of 40 feet': () => {
      const drawing = `A${[...'bcdef'].map((name) => name.padStart(17, '.')).join('')}`
      const fight = meteors(drawing, ...[10, 27, 44, 60, 85].map((x) => at(x, 1)))
      expect([...'bcdef'].map((name) => fight.lost(name))).toEqual([40, 40, 40, 0, 0])
      const all = meteors(drawing, ...[10, 27, 44, 61].map((x) => at(x, 1)))
      expect(all.lost('e')).toBe(40)
    },
  },
  Sunbeam: {
    'its dim light is sunlight too': () => {
      const when = [{ is: 'light', levels: ['sunlit'], self: true }]
      const shy = { abilities: [{ name: 'Squint', cost: 'free', when, steps: [{ do: 'dash' }] }] }
      const fight = trial('Sunbeam', 'A...........bc', { map: DARK, b: shy, c: shy }).cast()
      expect([...'bc'].map((name) => fight.can(name, 'Squint'))).toEqual([true, false])
    },
    ...savedAgainst('Sunbeam', 'con', '6d8 radiant'),
    'is 60 feet long': () =>
      expect(atEdge('Sunbeam', at(6.5, 0.5, 0.5), 12)).toEqual([true, false]),
    'blinds until the caster’s next turn, when an action makes a new beam': () => {
      const fight = trial('Sunbeam').cast()
      expect([fight.conditions('b'), fight.rounds().conditions('b')]).toEqual([['blinded'], []])
      expect([fight.cast('beam').blows().length, fight.get('A').action]).toEqual([2, 0])
      expect(trial('Sunbeam').canCast('beam')).toBe(false)
    },
    'sheds 30 feet of sunlight and 30 of dim light': () =>
      expect(trial('Sunbeam', FAR, { map: DARK }).cast().light(6, 7, 12, 13)).toEqual([
        'sunlit',
        'dim',
        'dim',
        'dark',
      ]),
  },
  Sunburst: {
    ...savedAgainst('Sunburst', 'con', '12d6 radiant', undefined, DISTANT),
    ...repeatsSave('Sunburst', 'con'),
    'has a radius of 60 feet': () =>
      expect(atEdge('Sunburst', at(15, 1), 26)).toEqual([true, false]),
    'blinds for a minute': () => {
      const fight = trial('Sunburst').cast().rounds(9)
      expect([fight.conditions('b'), fight.rounds().conditions('b')]).toEqual([['blinded'], []])
    },
    'dispels darkness of any level': () => {
      const fight = trial('Sunburst', FAR, {
        b: {
          saves: { str: 0, dex: 0, con: 50, int: 0, wis: 0, cha: 0 },
          knows: [['Darkness', { up: 7 }]],
        },
      }).use('b', 'Darkness', at(12, 1))
      expect(fight.effects('b')).toContain('Darkness')
      expect(fight.cast().effects('b')).toEqual([])
    },
  },
})
