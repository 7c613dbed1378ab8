import { nameOf } from '@encounter-lab/tabletop/creature.ts'
import { expect, it } from 'vitest'
import { logOf } from '../testing/log.ts'
import { named, poison, scene } from '../testing/scene.ts'
import {
  beginTargeting,
  cancelTargeting,
  endTurn,
  moveTo,
  restartEncounter,
  usePoison,
} from './actions.ts'
import { Cues } from './cues.ts'
import { HasEffect, PoisonStrike } from './rules/traits.ts'

const ADDED = 'Goblin 2 is poisoned (3 turns, 2 damage per turn)'
const REMOVED = 'Poison wears off Goblin 2'
const CUE = ['Goblin 2: Poisoned']

function cues(world) {
  const { effectsAdded, effectsRemoved } = world.get(Cues)
  return [effectsAdded, effectsRemoved].map((list) =>
    list.map(({ entity, effect }) => `${nameOf(entity)}: ${nameOf(effect)}`),
  )
}

it('logs the poisoning and the wearing off once each', () => {
  const { world, goblin } = scene('R2', 'R2')
  usePoison(world, goblin(2))
  expect(logOf(world, 'effect')).toEqual([ADDED])
  for (let round = 0; round < 4; round++) endTurn(world)
  expect(logOf(world, 'effect')).toEqual([ADDED, REMOVED])
})

it('still logs each once after restarts, and nothing of the old fight', () => {
  const { world, goblin } = scene('R2', 'R2')
  usePoison(world, goblin(2))
  restartEncounter(world)
  restartEncounter(world)
  expect([logOf(world, 'effect'), cues(world)]).toEqual([[], [[], []]])
  poison(world, goblin(2))
  goblin(2).remove(HasEffect(named(world, 'Poisoned')))
  expect(logOf(world, 'effect')).toEqual([ADDED, REMOVED])
})

it('keeps an added pair in the cues through the monster turns that follow', () => {
  const { world, goblin } = scene('R123F', 'R2.1 F..3')
  usePoison(world, goblin(2))
  expect(logOf(world, 'turn').length).toBe(4)
  expect(cues(world)).toEqual([CUE, []])
})

it('cues a pair that comes and goes within one action', () => {
  const { world, goblin, rogue } = scene('R2', 'R2')
  rogue.set(PoisonStrike, { turns: 1 })
  usePoison(world, goblin(2))
  expect(cues(world)).toEqual([CUE, CUE])
})

it('cues a removal on the action during which it wears off', () => {
  const { world, goblin } = scene('R2', 'R2')
  usePoison(world, goblin(2))
  endTurn(world)
  expect(cues(world)).toEqual([[], []])
  endTurn(world)
  expect(cues(world)).toEqual([[], CUE])
})

it('keeps the cues until the next accepted hero action', () => {
  const { world, goblin } = scene('RF', 'R2F')
  usePoison(world, goblin(2))
  expect([moveTo(world, { x: 9, y: 7 }), usePoison(world, goblin(2))]).toEqual([false, false])
  expect([beginTargeting(world, 'attack'), cancelTargeting(world)]).toEqual([true, true])
  expect(cues(world)).toEqual([CUE, []])
  expect(moveTo(world, { x: 3, y: 0 })).toBe(true)
  expect(cues(world)).toEqual([[], []])
})
