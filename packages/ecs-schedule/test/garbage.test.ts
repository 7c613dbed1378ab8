import { setTimeout } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { changeReader, createActions, createWorld, Not, state } from 'ecs-schedule'
import { expect, it } from 'vitest'
import { Bag, Defeated, Health, Likes } from './fixtures.ts'

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')

async function isCollected(reference) {
  // A WeakRef holds its target until the task that made it has ended.
  await setTimeout()
  collect()
  return reference.deref() === undefined
}

it('frees a world that every long-lived definition has met', async () => {
  const actions = createActions((world) => ({ world }))
  const bars = changeReader('bars', Health)
  const Screen = state('Screen', ['menu'])
  const use = (world) => {
    world.spawn(Health, Likes(world.spawn()))
    world.query(Health, Not(Defeated)).updateEach(() => {})
    world.take(bars)
    Screen.set(world, 'menu')
    actions(world)
    return new WeakRef(world.entity(1))
  }
  expect(await isCollected(use(createWorld()))).toBe(true)
  expect([actions, bars, Screen]).not.toContain(undefined)
})

it('frees the data of a destroyed entity while its world lives on', async () => {
  const world = createWorld()
  const use = (entity) => {
    const reference = new WeakRef(entity.get(Bag))
    world.query(Bag).updateEach(() => entity.destroy())
    return reference
  }
  expect(await isCollected(use(world.spawn(Bag)))).toBe(true)
  expect(world.query(Bag).length).toBe(0)
})
