import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { PRISMATIC_SPELLS } from './prismatic-spray.ts'
import { trial } from './trial.test.setup.ts'

/** "c" keeps the fight going. */
const PAIR = 'A.....b . . . . . . . . c'
const ray = (face, d20 = 1) => trial('Prismatic Spray', PAIR).roll(d20).show(8, face)

function afterSaves(...faces) {
  const fight = ray(6).cast()
  for (const face of faces) fight.endsTurnWith('b', face)
  return fight.conditions('b')
}

testScenarios(Object.keys(PRISMATIC_SPELLS), {
  'Prismatic Spray': {
    'violet runs its course after the caster has died': () => {
      const fight = trial('Prismatic Spray', `${PAIR}P`).roll(1).show(8, 7).cast()
      fight.turnOf('c').probe('kill', 'A').endTurn().turnOf('c')
      expect(fight.get('b').isHere).toBe(false)
    },
    'indigo and violet call for their saves even from one that is immune to the condition': () => {
      const struck = (face) =>
        trial('Prismatic Spray', PAIR, { b: { conditionImmune: ['restrained', 'blinded'] } })
          .roll(1)
          .show(8, face)
          .cast()
      expect(struck(6).rounds(3).conditions('b')).toContain('petrified')
      expect(struck(7).rounds().get('b').isHere).toBe(false)
    },
    'deals 12d6 of the type that a d8 picks': () =>
      expect([1, 2, 3, 4, 5].flatMap((face) => ray(face).cast().blows())).toEqual(
        ['fire', 'acid', 'lightning', 'poison', 'cold'].map((type) => `12d6 ${type}`),
      ),
    'deals half on a success, and gives no condition': () => {
      expect(ray(3, 19).cast().lost()).toBe(6)
      expect([6, 7].map((face) => ray(face, 19).cast().conditions('b'))).toEqual([[], []])
    },
    'rolls for each creature in a 60-foot cone': () => {
      const fight = trial('Prismatic Spray', 'A.....b.....cd')
        .roll(1)
        .show(8, 1)
        .show(6, ...Array(12).fill(1))
        .roll(1)
        .show(8, 5)
        .cast()
      expect([...'bcd'].map((name) => fight.blows(name))).toEqual([
        ['12d6 fire'],
        ['12d6 cold'],
        [],
      ])
    },
    'indigo restrains until three successes, or petrifies at three failures': () => {
      expect(afterSaves(19, 1, 19, 1)).toEqual(['restrained'])
      expect(afterSaves(19, 1, 19, 1, 19)).toEqual([])
      expect(afterSaves(19, 1, 19, 1, 1)).toEqual(['incapacitated', 'petrified'])
    },
    'violet blinds until the caster’s next turn, when a failed Wisdom save sends it away': () => {
      const fight = ray(7).cast().wait('c')
      expect(fight.conditions('b')).toEqual(['blinded'])
      expect([fight.roll(19).turnOf('A').conditions('b'), fight.saves()]).toEqual([
        [],
        ['dex 15', 'wis 15'],
      ])
      expect([fight.get('b').isHere, ray(7).cast().rounds().get('b').isHere]).toEqual([true, false])
    },
    'an 8 brings two rays, on one save': () => {
      const fight = ray(8).show(7, 6, 2).cast()
      expect([fight.saves(), fight.blows(), fight.conditions('b')]).toEqual([
        ['dex 15'],
        ['12d6 acid'],
        ['restrained'],
      ])
      expect(ray(8, 19).show(7, 2).cast().lost()).toBe(12)
    },
  },
})
