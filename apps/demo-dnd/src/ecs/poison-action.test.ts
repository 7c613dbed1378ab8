import { Position } from '@encounter-lab/tabletop/board.ts'
import { Defeated, Health } from '@encounter-lab/tabletop/creature.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { expect, it } from 'vitest'
import { logOf } from '../testing/log.ts'
import { named, poison, scene } from '../testing/scene.ts'
import { actions, beginTargeting, confirmTarget, usePoison } from './actions.ts'
import { HasEffect, Intent } from './rules/traits.ts'

const brawl = (order = 'RF') =>
  scene(
    order,
    `R1.2
     WF..`,
  )

it('poisons with no roll and no damage, and ends the turn', () => {
  const { world, dice, goblin, fighter } = brawl()
  const declared = []
  world.onChange(Intent, (actor) => declared.push(actor.read(Intent, 'kind')))
  world.onAdd(HasEffect, () => declared.push(world.read(Encounter, 'acted')))

  expect(usePoison(world, goblin(1))).toBe(true)
  expect(declared).toEqual(['poison', 'none', true])
  expect(goblin(1).targetsFor(HasEffect)).toEqual([named(world, 'Poisoned')])
  expect(goblin(1).get(HasEffect(named(world, 'Poisoned')))).toEqual({ turns: 3, damage: 2 })
  expect(dice.rolls).toBe(0)
  expect(goblin(1).read(Health, 'hp')).toBe(goblin(1).read(Health, 'max'))
  expect(logOf(world, 'ability')).toEqual(['Rogue uses Poison Strike on Goblin 1'])
  expect(world.read(Encounter, 'active')).toBe(fighter)
})

it('refreshes the pair of a poisoned target, and adds no second one', () => {
  const { world, goblin } = brawl()
  poison(world, goblin(1), 1, 9)
  expect(usePoison(world, goblin(1))).toBe(true)
  expect(goblin(1).targetsFor(HasEffect).length).toBe(1)
  expect(goblin(1).get(HasEffect(named(world, 'Poisoned')))).toEqual({ turns: 3, damage: 2 })
  expect([logOf(world, 'ability').length, logOf(world, 'effect').length]).toEqual([1, 1])
})

it.each([
  ['createActions', (world, target) => actions(world).usePoison(target)],
  ['confirmTarget', (world) => beginTargeting(world, 'poison') && confirmTarget(world)],
])('is reached through %s', (_name, use) => {
  const { world, goblin } = brawl()
  expect(use(world, goblin(1))).toBe(true)
  expect(goblin(1).has(HasEffect('*'))).toBe(true)
})

it.each([
  ['a friend', 'RF', ({ wizard }) => wizard],
  ['a defeated target', 'RF', ({ goblin }) => goblin(1).add(Defeated)],
  ['a target out of range', 'RF', ({ goblin }) => goblin(2)],
  ['a target at distance 0', 'RF', ({ goblin }) => goblin(1).set(Position, { x: 0, y: 0 })],
  ['the Rogue itself', 'RF', ({ rogue }) => rogue],
  ['a hero that has acted', 'RF', ({ world }) => world.set(Encounter, { acted: true })],
  ['a fight that is over', 'RF', ({ world }) => world.set(Encounter, { status: 'victory' })],
  ['a hero without PoisonStrike', 'FR', () => {}],
  ["a monster's turn", '1R', () => {}],
])('refuses %s, rolling and changing nothing', (_name, order, arrange) => {
  const setup = brawl(order)
  const target = arrange(setup) ?? setup.goblin(1)
  const before = setup.fingerprint()
  expect(usePoison(setup.world, target)).toBe(false)
  expect(setup.fingerprint()).toBe(before)
})
