import { Defeated, Health, Hero } from '@encounter-lab/tabletop/creature.ts'
import { expect, it } from 'vitest'
import { scene } from '../testing/scene.ts'
import { decideMonster } from './actions.ts'

const lineUp = () => scene('1', 'F.R.W...1')

it('picks the hero with the lowest hit points', () => {
  const { world, goblin, fighter } = lineUp()
  fighter.set(Health, { hp: 3 })
  expect(decideMonster(world, goblin(1)).target).toBe(fighter)
})

it('breaks a tie by the lowest id, whatever the spawn order', () => {
  const { world, goblin, fighter, rogue, wizard } = lineUp()
  for (const hero of [rogue, wizard]) hero.set(Health, { hp: 5 })
  fighter.destroy()
  const spawnedLast = world.spawn(Hero, Health({ hp: 5 }))
  expect(spawnedLast.id()).toBeLessThan(rogue.id())
  expect(decideMonster(world, goblin(1)).target).toBe(spawnedLast)
  spawnedLast.destroy()
  expect(decideMonster(world, goblin(1)).target).toBe(rogue)
})

it('never chooses a defeated hero', () => {
  const { world, goblin, rogue, wizard } = lineUp()
  wizard.add(Defeated, Health({ hp: 0 }))
  expect(decideMonster(world, goblin(1)).target).toBe(rogue)
})

it('gives null with no living hero', () => {
  const { world, goblin } = scene('1', '1')
  expect(decideMonster(world, goblin(1))).toEqual({ target: null })
})

it('leaves positions, healths, intents, the log and all else unchanged', () => {
  const { world, goblin, fingerprint } = lineUp()
  const before = fingerprint()
  decideMonster(world, goblin(1))
  expect(fingerprint()).toBe(before)
})

it('returns the new lowest after hit points change', () => {
  const { world, goblin, rogue, wizard } = lineUp()
  expect(decideMonster(world, goblin(1)).target).toBe(wizard)
  rogue.set(Health, { hp: 1 })
  expect(decideMonster(world, goblin(1)).target).toBe(rogue)
})
