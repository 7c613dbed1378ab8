import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { grappleEffect } from '../schema/standard.ts'

const giving = (effect, target, more) => ({
  sheet: {
    ...more,
    abilities: [
      ...DUMMY.abilities,
      { name: 'Give', cost: 'action', target, steps: [{ do: 'effect', effect }] },
    ],
  },
})

test('a hold that begins out of its reach ends at once', () => {
  const A = giving(grappleEffect(15, 5), { aim: 'creature', range: 30 })
  const conditionsAt = (drawing) => new Arena(drawing, { A }).use('A', 'Give', 'e').conditions('e')
  expect(['Ae..', 'A..e'].map(conditionsAt)).toEqual([['grappled'], []])
})

test('a flier that grows comes down from the ceiling', () => {
  const A = {
    ...giving({ name: 'Larger', grow: 1 }, { aim: 'self' }, { speeds: { walk: 30, fly: 30 } }),
    feetUp: 15,
  }
  const arena = new Arena('A...e .....', { A }, { ceiling: 20 })
  expect([arena.get('A').z, arena.use('A', 'Give').get('A').z]).toEqual([3, 2])
})
