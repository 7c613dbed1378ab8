import { Position } from '@encounter-lab/tabletop/board.ts'
import { Health, Hero, Monster, nameOf } from '@encounter-lab/tabletop/creature.ts'
import { initiativeOrder } from '@encounter-lab/tabletop/turn-order.ts'
import { expect, it } from 'vitest'
import { named } from '../testing/scene.ts'
import { restartEncounter, setupEncounter } from './actions.ts'
import { Effect, PoisonStrike } from './rules/traits.ts'
import { createGameWorld } from './world.ts'

function setUp() {
  const world = createGameWorld()
  setupEncounter(world)
  return world
}

it('gives PoisonStrike to the Rogue alone', () => {
  const world = setUp()
  expect([...world.query(PoisonStrike)].map(nameOf)).toEqual(['Rogue'])
  expect(named(world, 'Rogue').get(PoisonStrike)).toEqual({ range: 1, turns: 3, damage: 2 })
})

it('spawns exactly one Poisoned effect in each world', () => {
  for (const world of [setUp(), setUp()]) {
    expect([...world.query(Effect)].map(nameOf)).toEqual(['Poisoned'])
    setupEncounter(world)
    expect(world.query(Effect).length).toBe(1)
  }
})

it('gives it a new handle after a restart', () => {
  const world = setUp()
  const old = named(world, 'Poisoned')
  restartEncounter(world)
  expect([...world.query(Effect)].map(nameOf)).toEqual(['Poisoned'])
  expect(named(world, 'Poisoned')).not.toBe(old)
  expect(old.isAlive()).toBe(false)
})

it('does not make it a combatant', () => {
  const world = setUp()
  const poisoned = named(world, 'Poisoned')
  expect([Health, Position, Hero, Monster].filter((trait) => poisoned.has(trait))).toEqual([])
  expect(initiativeOrder(world).includes(poisoned)).toBe(false)
})
