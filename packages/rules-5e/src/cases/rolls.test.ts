import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { InjectedRng } from '@encounter-lab/tabletop/dice.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { Arena, action, allScores } from '@encounter-lab/testing/arena.ts'
import { LoadedDice, logOf } from '@encounter-lab/testing/loaded-dice.ts'
import { expect, test } from 'vitest'
import { runStep, startFight } from '../session.ts'

const attacker = (bonus) => ({
  sheet: {
    abilities: [
      action('Sword', `Melee Attack Roll: +${bonus}, reach 5 feet. Hit: 1 Slashing damage.`),
    ],
  },
})

test('two advantages and a disadvantage leave one d20', () => {
  const arena = new Arena('Ae', {
    A: { conditions: ['poisoned'] },
    e: { conditions: ['prone', 'blinded'] },
  })
  expect(arena.roll(12).use('A', 'Sword', 'e').log('strike')[0]).toContain('d20 [12] + 4')
})

test('three advantages give two d20s', () => {
  const arena = new Arena('Ae', { A: {}, e: { conditions: ['prone', 'blinded', 'restrained'] } })
  expect(arena.roll(3, 12).use('A', 'Sword', 'e').log('strike')[0]).toContain(
    'd20 [3, 12] keeps 12',
  )
})

test.each([
  [14, 10, 1, 'A misses e'],
  [0, 25, 20, 'A critically hits e'],
  [4, 15, 11, 'A hits e'],
  [4, 15, 10, 'A misses e'],
])('+%i against AC %i with a %i: %s', (bonus, ac, die, outcome) => {
  const arena = new Arena('Ae', { A: attacker(bonus), e: { sheet: { ac } } })
  expect(arena.roll(die).use('A', 'Sword', 'e').log('strike')[0]).toContain(outcome)
})

test.each([
  [0, 21, 20, 90],
  [9, 10, 1, 100],
])('a save of +%i against DC %i knows no extremes, at a %i', (bonus, dc, die, hp) => {
  const stare = action(
    'Stare',
    `Wisdom Saving Throw: DC ${dc}, one creature within 30 feet. Failure: 10 Psychic damage.`,
  )
  const arena = new Arena('Ae', {
    A: { sheet: { abilities: [stare] } },
    e: { sheet: { saves: allScores(bonus) } },
  })
  expect(arena.roll(die).use('A', 'Stare', 'e').get('e').hp).toBe(hp)
})

function opening(party, foes, dice, more = {}) {
  const placed = (list, x) => list.map((one, y) => ({ ...one, at: [x, y] }))
  const { setup } = encounterOf({ party: placed(party, 0), foes: placed(foes, 1), ...more })
  const world = prepareFight(setup, { log: true })
  world.add(InjectedRng(dice.roll))
  startFight(world, 1)
  return world
}

test('surprise gives disadvantage on initiative, and costs no turn', () => {
  const dice = new LoadedDice().next(20, 1, 1, 17, 6)
  const world = opening(
    [{ monster: 'Guard' }],
    [{ monster: 'Goblin Warrior', surprised: true }],
    dice,
  )
  expect(logOf(world)[0]).toContain(
    'Goblin Warrior rolls initiative: d20 [17, 6] keeps 6 + 2 = 8 · disadvantage (surprised)',
  )
  while (logOf(world, 'strike').length === 0) runStep(world)
  expect(logOf(world, 'strike')[0]).toMatch(/^Goblin Warrior/)
  expect(world.read(Encounter, 'round')).toBe(1)
})

test('initiative is the printed one', () => {
  const world = opening([{ monster: 'Assassin' }], [{ monster: 'Rat' }], new LoadedDice())
  expect(logOf(world)[0]).toContain('Assassin rolls initiative: d20 [1] + 10 = 11')
})

test('a tie goes to the higher modifier', () => {
  const dice = new LoadedDice().next(20, 11, 20, 10, 1)
  const world = opening([{ monster: 'Guard' }], [{ monster: 'Goblin Warrior' }], dice)
  expect(logOf(world).map((line) => line.replace(/ rolls.*=/, ''))).toEqual([
    'Goblin Warrior 12 · goes before Guard on the higher modifier',
    'Guard 12',
  ])
})

test.each([
  [true, 1],
  [false, 2],
])('with groupInitiative %s, two wolves make %i rolls', (groupInitiative, rolls) => {
  const dice = new LoadedDice().next(20, 1, 1, 9, 1, 15)
  const wolf = { monster: 'Wolf' }
  const world = opening([{ monster: 'Guard' }], [wolf, wolf], dice, { groupInitiative })
  const totals = logOf(world)
    .filter((line) => line.startsWith('Wolf'))
    .map((line) => line.match(/= (\d+)/)[1])
  expect(new Set(totals).size).toBe(rolls)
})

test.each([
  [3, 99],
  [4, 100],
])('a miss that a bonus makes a hit by 3, against a reaction of +%i AC, leaves %i HP', (by, hp) => {
  const { abilities } = attacker(0).sheet
  const aid = { name: 'Aid', cost: 'free', on: 'misses', steps: [{ do: 'boost', by: 5 }] }
  const parry = { name: 'Parry', cost: 'reaction', on: 'hit', steps: [{ do: 'guard', by }] }
  const arena = new Arena('Ae', {
    A: { sheet: { abilities: [...abilities, aid] } },
    e: { sheet: { abilities: [parry] } },
  })
  expect(arena.roll(8).use('A', 'Sword', 'e').get('e').hp).toBe(hp)
})

test('a hit that a reaction turns aside is a miss, which its attacker may answer', () => {
  const { abilities } = attacker(0).sheet
  const aid = { name: 'Aid', cost: 'free', on: 'misses', steps: [{ do: 'boost', by: 2 }] }
  const parry = { name: 'Parry', cost: 'reaction', on: 'hit', steps: [{ do: 'guard', by: 3 }] }
  const left = (face) =>
    new Arena('Ae', {
      A: { sheet: { abilities: [...abilities, aid] } },
      e: { sheet: { abilities: [parry] } },
    })
      .roll(face)
      .use('A', 'Sword', 'e')
      .get('e').hp
  expect([10, 11].map(left)).toEqual([100, 99])
})
