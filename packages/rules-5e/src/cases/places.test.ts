import { trial } from '@encounter-lab/content/spells/trial.test.setup.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { legalChoices } from '../queries/choices.ts'
import { PASS } from '../queries/question.ts'
import { PERSON } from '../schema/setup.ts'
import { answer, enterQuestion, handOver, stepFight } from '../session.ts'

const to = (x, y = 0) => ({ kind: 'move', to: { x, y, z: 0 } })

/** Gives a creature to a person, plays up to the first question, and gives these answers. */
function answering(arena, name, ...choices) {
  handOver(arena.world, arena.get(name).index, PERSON)
  for (let steps = 0; steps < 20 && !stepFight(arena.world); steps++);
  for (const choice of choices) expect(answer(arena.world, choice)).toBeUndefined()
  return arena
}

function columnsOffered({ world }) {
  const { question, leave } = enterQuestion(world)
  const columns = legalChoices(question).flatMap(({ to }) => to?.x ?? [])
  leave()
  return [...new Set(columns)].sort((one, other) => one - other)
}

test.each([
  [to(3), 3],
  [to(1), 1],
  [PASS, 7],
])('a push of up to 30 feet ends where a person says: %j', (choice, x) => {
  const arena = new Arena('eA.........', { e: 'Bronze Dragon Wyrmling' }).turnOf('e')
  answering(arena, 'e', arena.choice('e', 'Repulsion Breath', { x: 1.5, y: 0.5, z: 0.5 }))
  expect(columnsOffered(arena)).toEqual([1, 2, 3, 4, 5, 6, 7])
  expect(answering(arena, 'e', choice).get('A').x).toBe(x)
})

test('a push of a fixed distance asks nothing', () => {
  const fight = trial('Thunderwave', 'Ab').turnOf('A')
  expect(answering(fight, 'A', fight.casting()).get('b').x).toBe(3)
})

test('a goblin boss swaps with the ally that a person picks', () => {
  const arena = new Arena('Aef .g. ..h', { A: {}, e: 'Goblin Boss' }).turnOf('A')
  handOver(arena.world, arena.get('e').index, PERSON)
  answering(arena, 'A', arena.choice('A', 'Sword', 'e'), arena.choice('e', 'Redirect Attack'))
  expect(answer(arena.world, to(2, 2))).toBeDefined()
  answering(arena, 'e', to(1, 1))
  expect([arena.get('e').y, arena.get('g').y, arena.get('f').x]).toEqual([1, 0, 2])
})

function banished() {
  const rows = [`e...A${'.'.repeat(40)}`, '.'.repeat(45), `${'.'.repeat(44)}B`]
  const arena = new Arena(rows.join(' '), { A: {}, B: {}, e: 'Adult Gold Dragon' })
  arena.legendary.push(arena.choice('e', 'Banish', 'A'))
  return arena.wait('A').wait('B')
}

test('a gold dragon returns a banished creature to a free space within 120 feet of itself', () => {
  const arena = answering(banished(), 'e')
  const columns = columnsOffered(arena)
  expect([columns[0], columns.at(-1)]).toEqual([3, 26])
  expect(answering(arena, 'e', to(26)).get('A').x).toBe(26)
})

test('left to a tactic, it comes back as near to where it was as those 120 feet allow', () => {
  expect(banished().turnOf('e').get('A').x).toBe(4)
  const arena = banished()
  arena.get('e').occupy(40, 0, 0, 3)
  expect(arena.turnOf('e').get('A').x).toBe(16)
})

test('the cloud of Call Lightning may lie anywhere over the first bolt', () => {
  const fight = trial('Call Lightning', 'A.....b', { width: 40 }).turnOf('A')
  answering(fight, 'A', fight.casting())
  expect(columnsOffered(fight).at(-1)).toBe(19)
  expect(answering(fight, 'A', to(18)).fight.zones[0].layout.area.origin.x).toBeCloseTo(18, 0)
})

test('a person picks the six that Slow takes', () => {
  const fight = trial('Slow', 'A.bcdefgh').turnOf('A')
  answering(fight, 'A', fight.casting(), to(8), PASS)
  expect([...'bcdefgh'].filter((name) => fight.effects(name).length === 0)).toEqual(['g'])
})

test('a faithful hound bites the foe that a person picks', () => {
  const fight = trial('Faithful Hound', 'A..b.c').cast(undefined, { x: 3, y: 0, z: 0 })
  answering(fight.wait('c'), 'A', to(5))
  expect([fight.lost('b'), fight.lost('c')]).toEqual([0, 4])
})
