import { cellOf, Position } from '@encounter-lab/tabletop/board.ts'
import { Health } from '@encounter-lab/tabletop/creature.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { hashWorld, runPhases, stepPhases } from 'ecs-schedule'
import { expect, it } from 'vitest'
import { goblin as goblinSheet } from '../content/monsters.ts'
import { logOf } from '../testing/log.ts'
import { passive, playOut, sensible } from '../testing/players.ts'
import { poison, scene } from '../testing/scene.ts'
import { advance, endTurn, setupEncounter } from './actions.ts'
import { Intent } from './rules/traits.ts'
import { Act, Move } from './systems.ts'
import { createGameWorld } from './world.ts'

it('sets the attack intent without rolling, and leaves the rest to combat/act', () => {
  const { world, dice, goblin, wizard } = scene('1', 'F1W')
  const run = stepPhases(world, Act, Act, 0)
  expect(run.next().value.system).toBe('ai/decide')
  expect(goblin(1).read(Intent, 'kind')).toBe('attack')
  expect(goblin(1).read(Intent, 'target')).toBe(wizard)
  expect(dice.rolls).toBe(0)
  expect(run.next().value.system).toBe('combat/act')
  expect(dice.rolls).toBe(1)
})

it('attacks the lowest-HP hero in reach after moving', () => {
  const { world, dice, wizard } = scene('1', 'W..1F')
  dice.next(20, 15).next(6, 3)
  runPhases(world, Move, Act, 0)
  expect(wizard.read(Health, 'hp')).toBe(wizard.read(Health, 'max') - 5)
  expect(logOf(world, 'attack')).toEqual([expect.stringMatching(/^Goblin 1 hits Wizard for 5/)])
})

it('spares a hero in reach when the lowest is out of reach', () => {
  const { world, dice, goblin } = scene('1', 'W..F1')
  runPhases(world, Move, Move, 0)
  stepPhases(world, Act, Act, 0).next()
  expect(goblin(1).get(Intent)).toEqual({ kind: 'none', target: null })
  runPhases(world, Act, Act, 0)
  expect([dice.rolls, logOf(world)]).toEqual([0, []])
})

it('rolls two d20 against a poisoned hero', () => {
  const { world, dice, wizard } = scene('1', 'W1')
  poison(world, wizard)
  dice.next(20, 2, 5)
  runPhases(world, Act, Act, 0)
  expect(dice.rolls).toBe(2)
  expect(logOf(world, 'attack')[0]).toContain('advantage (Poisoned): d20 [2, 5] keeps 5')
})

it('retargets when hit points change between two monster turns', () => {
  const { world, fighter } = scene('1FW', 'F1W')
  advance(world)
  fighter.set(Health, { hp: 2 })
  endTurn(world)
  endTurn(world)
  expect(logOf(world, 'attack').map((text) => text.split(' · ')[0])).toEqual([
    'Goblin 1 misses Wizard',
    'Goblin 1 misses Fighter',
  ])
})

it('plays the same in two worlds with the same seed and inputs', () => {
  const [one, other, third] = [7, 7, 8].map((seed) => {
    const world = createGameWorld()
    setupEncounter(world, { seed })
    playOut(world, sensible({ poison: true }))
    const creatures = [...world.query(Position)].map((each) => [cellOf(each), each.get(Health)])
    return { creatures, log: world.get(CombatLog), hash: hashWorld(world) }
  })
  expect(other).toEqual(one)
  expect(third.log).not.toEqual(one.log)
})

it('defeats a party that only ends its turns, on 1,000 seeds', { timeout: 60_000 }, () => {
  const world = createGameWorld()
  for (let seed = 1; seed <= 1000; seed++) {
    setupEncounter(world, { seed })
    expect(playOut(world, passive), `seed ${seed}`).toBe('defeat')
    expect(world.read(Encounter, 'round')).toBeLessThanOrEqual(100)
    const turns = []
    for (const entry of world.get(CombatLog).entries) {
      if (entry.kind === 'turn') turns.push({ steps: 0, attacks: 0 })
      if (entry.kind === 'move') turns.at(-1).steps += entry.path.length
      if (entry.kind === 'attack') turns.at(-1).attacks++
    }
    expect(turns.filter(({ steps, attacks }) => steps > goblinSheet.speed || attacks > 1)).toEqual(
      [],
    )
  }
})
