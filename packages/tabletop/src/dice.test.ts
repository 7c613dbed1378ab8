import { createWorld } from 'ecs-schedule'
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { rollDice, seedDice } from './dice.ts'

test('the dice are those of seedrandom', () => {
  const world = createWorld()
  seedDice(world, 7)
  const alea = seedrandom.alea('7')
  const expected = Array.from({ length: 1000 }, () => 1 + Math.floor(alea() * 1e6))
  expect(rollDice(world, 1000, 1e6)).toEqual(expected)
})
