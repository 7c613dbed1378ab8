import { Defeated, Health } from '@encounter-lab/tabletop/creature.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { runPhases, stepPhases } from 'ecs-schedule'
import { expect, it } from 'vitest'
import { logOf } from '../testing/log.ts'
import { named, poison, scene } from '../testing/scene.ts'
import { attack, endTurn, usePoison } from './actions.ts'
import { HasEffect } from './rules/traits.ts'
import { Resolve, schedule } from './systems.ts'

const lost = (creature) => creature.read(Health, 'max') - creature.read(Health, 'hp')
const attacks = (world, side) =>
  world
    .get(CombatLog)
    .entries.filter((entry) => entry.kind === 'attack' && entry.actor.side === side)
    .map((entry) => entry.roll.d20s.length)

it('runs first in Resolve', () => {
  const names = schedule.systems.filter(({ phase }) => phase === Resolve).map(({ name }) => name)
  expect(names).toEqual(['effects/tick', 'combat/defeat', 'turn/end', 'turn/cues'])
})

it.each([
  [3, 2],
  [1, 5],
  [4, 3],
])('ticks on %i own turns for %i each, idle turns too', (turns, damage) => {
  // The Fighter is in its way, so the goblin neither moves nor attacks.
  const { world, goblin } = scene('WF1', 'WF1')
  poison(world, goblin(1), turns, damage)
  for (let round = 1; round <= turns + 2; round++) {
    endTurn(world)
    endTurn(world)
    expect(lost(goblin(1))).toBe(Math.min(round, turns) * damage)
  }
  expect(logOf(world, 'poison').length).toBe(turns)
  expect([...logOf(world, 'move'), ...logOf(world, 'attack')]).toEqual([])
})

it("does not tick on others' turns", () => {
  const { world, goblin } = scene('W2F1', 'WF1 2..')
  poison(world, goblin(1))
  endTurn(world)
  expect(logOf(world, 'turn')).toEqual(["Goblin 2's turn", "Fighter's turn"])
  expect(lost(goblin(1))).toBe(0)
  expect(goblin(1).read(HasEffect(named(world, 'Poisoned')), 'turns')).toBe(3)
})

it('removes the pair in the Resolve of the last tick', () => {
  const { world, goblin } = scene('1', 'W1')
  poison(world, goblin(1), 1)
  runPhases(world, Resolve, Resolve, 0)
  expect([lost(goblin(1)), goblin(1).has(HasEffect('*'))]).toEqual([2, false])
})

it('defeats with a lethal tick before turn/end, and logs the poison first', () => {
  const { world, goblin } = scene('1W', 'W1')
  goblin(1).set(Health, { hp: 1 })
  poison(world, goblin(1), 1)
  const run = stepPhases(world, Resolve, Resolve, 0)
  expect([run.next().value.system, run.next().value.system]).toEqual([
    'effects/tick',
    'combat/defeat',
  ])
  expect([goblin(1).has(Defeated), goblin(1).read(Health, 'hp')]).toEqual([true, 0])
  expect(logOf(world).slice(1)).toEqual([
    'Goblin 1 takes 2 poison damage · HP 1 → 0',
    'Poison wears off Goblin 1',
    'Goblin 1 is defeated',
  ])
  run.next()
  expect(world.read(Encounter, 'status')).toBe('victory')
})

it('leaves the pair on a creature that falls with turns left, and logs no more of it', () => {
  const { world, goblin } = scene('W1', 'W1.2')
  goblin(1).set(Health, { hp: 2 })
  poison(world, goblin(1))
  for (let round = 0; round < 4; round++) endTurn(world)
  expect(goblin(1).has(HasEffect('*'))).toBe(true)
  expect([logOf(world, 'poison').length, logOf(world, 'effect').length]).toEqual([1, 1])
})

it('gives attackers a second d20 for just as long as it lasts', () => {
  const { world, goblin } = scene('R1', 'R1')
  attack(world, goblin(1))
  usePoison(world, goblin(1))
  for (let round = 0; round < 3; round++) attack(world, goblin(1))
  expect(attacks(world, 'party')).toEqual([1, 2, 2, 1])
  const texts = logOf(world, 'attack').filter((text) => text.startsWith('Rogue'))
  expect(texts.map((text) => text.includes('advantage'))).toEqual([false, true, true, false])
})

it('does the same for a monster that attacks a poisoned hero', () => {
  const { world, rogue } = scene('R1', 'R1')
  endTurn(world)
  poison(world, rogue, 2)
  endTurn(world)
  endTurn(world)
  expect(attacks(world, 'foes')).toEqual([1, 2, 1])
  expect(logOf(world, 'attack').map((text) => text.includes('advantage'))).toEqual([
    false,
    true,
    false,
  ])
})
