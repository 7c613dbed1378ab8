import { hitChance } from '@encounter-lab/tabletop/attack-roll.ts'
import { cellOf } from '@encounter-lab/tabletop/board.ts'
import { Armor, Defeated, Health, nameOf } from '@encounter-lab/tabletop/creature.ts'
import { rollDice } from '@encounter-lab/tabletop/dice.ts'
import { Encounter, initiativeOrder } from '@encounter-lab/tabletop/turn-order.ts'
import { findConflicts, hashWorld } from 'ecs-schedule'
import { describe, expect, it } from 'vitest'
import { logOf } from '../testing/log.ts'
import { playOut, sensible } from '../testing/players.ts'
import { named, scene } from '../testing/scene.ts'
import {
  actions,
  advance,
  attack,
  endTurn,
  moveTo,
  restartEncounter,
  setupEncounter,
} from './actions.ts'
import { schedule } from './systems.ts'
import { Targeting } from './targeting.ts'
import { createGameWorld } from './world.ts'

describe('moving', () => {
  it('spends Speed in as many parts as the hero likes', () => {
    const { world, fighter } = scene('F', 'F........1')
    expect([moveTo(world, { x: 1, y: 0 }), moveTo(world, { x: 2, y: 2 })]).toEqual([true, true])
    advance(world)
    expect([cellOf(fighter), world.read(Encounter, 'movesLeft')]).toEqual([{ x: 2, y: 2 }, 0])
    expect(moveTo(world, { x: 2, y: 3 })).toBe(false)
  })

  it('pays for the way round other creatures', () => {
    const { world } = scene('F', 'FR......1')
    expect([moveTo(world, { x: 3, y: 0 }), moveTo(world, { x: 2, y: 0 })]).toEqual([false, true])
    expect(world.read(Encounter, 'movesLeft')).toBe(0)
  })
})

describe('attacking', () => {
  it.each([
    [
      'hits on reaching the armour class',
      15,
      10,
      [4],
      'Fighter hits Goblin 1 for 7 · Longsword: d20 [10] + 5 = 15 against AC 15 · Damage: 1d8 [4] + 3 = 7, HP 16 → 9',
    ],
    [
      'misses one short of it',
      15,
      9,
      [],
      'Fighter misses Goblin 1 · Longsword: d20 [9] + 5 = 14 against AC 15',
    ],
    [
      'misses on a natural 1',
      2,
      1,
      [],
      'Fighter misses Goblin 1 · Longsword: d20 [1] + 5 = 6 against AC 2, natural 1',
    ],
    [
      'hits and doubles the dice on a natural 20',
      30,
      20,
      [4, 2],
      'Fighter critically hits Goblin 1 for 9 · Longsword: d20 [20] + 5 = 25 against AC 30, natural 20 · Damage: 2d8 [4, 2] + 3 = 9, HP 16 → 7',
    ],
  ])('%s', (_name, ac, d20, damage, text) => {
    const { world, dice, goblin } = scene('FR', 'F1R')
    goblin(1).set(Armor, { ac })
    dice.next(20, d20).next(8, ...damage)
    expect(attack(world, goblin(1))).toBe(true)
    expect(logOf(world)).toEqual([text, "Rogue's turn"])
    expect(dice.rolls).toBe(1 + damage.length)
  })

  it.each([
    [5, 15, null, 0.55],
    [5, 15, 'Poisoned', 0.7975],
    [0, 30, null, 0.05],
    [30, 2, null, 0.95],
  ])('previews +%i against AC %i with advantage from %s as %d', (bonus, ac, advantage, chance) => {
    expect(hitChance({ bonus, ac, advantage })).toBe(chance)
  })

  it('takes a defeated creature out of the order and off its cell', () => {
    const { world, dice, goblin } = scene('F1R', 'F1R......2')
    dice.next(20, 20).next(8, 8, 8)
    attack(world, goblin(1))
    expect([goblin(1).has(Defeated), goblin(1).read(Health, 'hp')]).toEqual([true, 0])
    expect(logOf(world).slice(1)).toEqual(['Goblin 1 is defeated', "Rogue's turn"])
    expect(moveTo(world, { x: 1, y: 0 })).toBe(true)
  })
})

it('cycles through the valid targets in both directions', () => {
  const { world, goblin } = scene('W', 'W.1.3...2 4........')
  const { beginTargeting, cycleTarget, confirmTarget } = actions(world)
  beginTargeting('attack')
  const visited = [1, 1, 1, -1].map(
    (way) => cycleTarget(way) && nameOf(world.read(Targeting, 'target')),
  )
  expect(visited).toEqual(['Goblin 3', 'Goblin 4', 'Goblin 1', 'Goblin 4'])
  expect([confirmTarget(goblin(2)), confirmTarget()]).toEqual([false, true])
  expect(logOf(world)[0]).toContain('Wizard misses Goblin 4')
  expect(world.read(Targeting, 'mode')).toBe('none')
})

it('changes nothing on any rejected action', () => {
  const { world, goblin, fighter, rogue, fingerprint } = scene('F', 'FR.1 2...')
  const act = actions(world)
  const before = fingerprint()
  const results = [
    ...[
      [0, 0],
      [1, 0],
      [-1, 0],
      [9, 7],
      [0.5, 0],
      [2, 0],
    ].map(([x, y]) => act.moveTo({ x, y })),
    ...[fighter, rogue, goblin(1), goblin(3), named(world, 'Poisoned')].map(act.attack),
    act.beginTargeting('poison'),
    act.beginTargeting('attack', goblin(1)),
    act.confirmTarget(goblin(2)),
    act.cycleTarget(1),
    act.cancelTargeting(),
  ]
  expect(new Set(results)).toEqual(new Set([false]))
  expect(fingerprint()).toBe(before)
})

it('accepts only a restart once the fight is over', () => {
  const { world, dice, goblin, fingerprint } = scene('F', 'F1')
  dice.next(20, 20).next(8, 8, 8)
  attack(world, goblin(1))
  expect(logOf(world, 'result')).toEqual(['The party wins in round 1'])
  const before = fingerprint()
  advance(world)
  expect([endTurn(world), moveTo(world, { x: 0, y: 1 }), attack(world, goblin(1))]).toEqual([
    false,
    false,
    false,
  ])
  expect(fingerprint()).toBe(before)
  restartEncounter(world)
  expect(world.read(Encounter, 'status')).toBe('ongoing')
})

it('orders by initiative, with ties to the lower id', () => {
  const world = createGameWorld()
  setupEncounter(world, { rng: () => 0.5 })
  expect(initiativeOrder(world).map(nameOf).join()).toBe(
    'Rogue,Wizard,Goblin 1,Goblin 2,Goblin 3,Goblin 4,Fighter',
  )
  expect(logOf(world)[0]).toBe('Rogue rolls initiative: d20 [11] + 4 = 15')
})

it('replays a fight exactly after a restart, and after a restore', () => {
  const world = createGameWorld()
  setupEncounter(world, { seed: 41 })
  const start = world.snapshot()
  const play = () => playOut(world, sensible({ poison: true })) && hashWorld(world)
  const first = play()
  restartEncounter(world)
  expect(play()).toBe(first)
  world.restore(start)
  expect(play()).toBe(first)
})

it('rolls every face about equally often', () => {
  const world = createGameWorld()
  setupEncounter(world)
  const counts = new Array(20).fill(0)
  for (let roll = 0; roll < 20_000; roll++) counts[rollDice(world, 1, 20)[0] - 1]++
  // 43.8 is the chi-squared value that a fair d20 exceeds once in a thousand samples.
  expect(counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(43.8)
})

it('is usually won by sensible play, and more often with Poison Strike', {
  timeout: 60_000,
}, () => {
  const world = createGameWorld()
  const [without, withPoison] = [false, true].map((poison) => {
    let wins = 0
    for (let seed = 1; seed <= 300; seed++) {
      setupEncounter(world, { seed })
      if (playOut(world, sensible({ poison })) === 'victory') wins++
    }
    return wins / 300
  })
  expect(without).toBeGreaterThan(0.7)
  expect(withPoison).toBeGreaterThan(without + 0.04)
})

it('leaves no two systems of the turn in an accidental order', () => {
  expect(findConflicts(schedule)).toEqual([])
})
