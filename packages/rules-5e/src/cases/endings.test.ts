import { simulate } from '@encounter-lab/lab/api/index.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { reckless } from '@encounter-lab/tactics/reckless.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { isLost } from '../queries/health.ts'

const able = (...abilities) => ({ sheet: { abilities: [...DUMMY.abilities, ...abilities] } })

const statusOf = ({ world }) => world.read(Encounter, 'status')
const DYING = { deathSaves: true, hp: 0 }
const won = (cast) =>
  new Arena('Ae...B', { A: {}, e: { hp: 1 }, ...cast }).roll(19).use('A', 'Sword', 'e').endTurn()

test('a fight goes on while what a foe has made outlasts it', () => {
  const raise = { name: 'Raise', cost: 'action', steps: [{ do: 'summon', creature: 'Zombie' }] }
  const arena = new Arena('Ae..', { e: { hp: 1, ...able(raise) }, A: {} }).use('e', 'Raise')
  expect(statusOf(arena.roll(19).use('A', 'Sword', 'e').endTurn())).toBe('ongoing')
})

test('after a win the dying roll on, and can die of it', () => {
  const arena = won({ B: DYING })
  expect(statusOf(arena)).toBe('ongoing')
  arena.wait('B').wait('B')
  expect([arena.get('B').presence, statusOf(arena), arena.fight.round]).toEqual([
    'dead',
    'victory',
    1,
  ])
})

test.each([smart, reckless])('after a win a tactic walks over and gives first aid', (tactic) => {
  const arena = won({ B: DYING }).roll(10).turnOf('A').roll(15)
  arena.play('A', tactic)
  expect([arena.get('B').isStable, statusOf(arena)]).toEqual([true, 'victory'])
})

test('a statue is lost, unless a friend has the cure', () => {
  const cure = {
    name: 'Restore',
    cost: 'action',
    uses: { count: 1 },
    target: { aim: 'creature', side: 'allies', range: 5 },
    steps: [{ do: 'cure', conditions: ['petrified'] }],
  }
  const statue = { conditions: ['petrified'] }
  expect(isLost(won({ B: statue }).get('B'))).toBe(true)
  expect(isLost(won({ A: able(cure), B: statue }).get('B'))).toBe(false)
})

test('results count a statue as lost, and not as dead', async () => {
  const party = [
    { class: 'Fighter', level: 10 },
    { class: 'Rogue', level: 1, conditions: ['petrified'] },
  ]
  const { anyLost, anyDeath, heroes } = await simulate(
    { party, foes: [{ monster: 'Rat' }] },
    { runs: 5 },
  )
  expect([anyLost.rate, anyDeath.rate, heroes.map(({ lost }) => lost.rate)]).toEqual([1, 0, [0, 1]])
})

test('draws in which the sides can’t meet have a caveat, though the first layout lets them', async () => {
  const map = { rows: ['...#...', '...#...'] }
  const foes = [
    { monster: 'Rat', at: [1, 0] },
    { monster: 'Guard', at: [5, 0] },
  ]
  const { draw, caveats } = await simulate(
    { map, party: [{ monster: 'Knight', at: [0, 0] }], foes },
    { runs: 3 },
  )
  expect([draw.rate, caveats[0]]).toEqual([1, expect.stringContaining('can’t reach each other')])
})

test('a flier that starts helpless falls before initiative', () => {
  const arena = new Arena('A.e', { e: { monster: 'Hawk', feetUp: 30, conditions: ['paralyzed'] } })
  expect([arena.get('e').z, arena.get('e').presence]).toEqual([0, 'dead'])
})
