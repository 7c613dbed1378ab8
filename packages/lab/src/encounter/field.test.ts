import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { expect, test } from 'vitest'
import { prepareFight } from '../engine.ts'
import { encounterOf } from './read.ts'

const party = [{ class: 'Barbarian', level: 3, count: 4 }]
const foes = [{ monster: 'Zombie', count: 2 }]

/** For each of many runs, the squares between the two heroes that start nearest to each other. */
function nearestGaps(more) {
  const world = prepareFight(encounterOf({ party, foes, ...more }).setup)
  const prepared = world.snapshot()
  const gaps = Array.from({ length: 40 }, (_, run) => {
    world.restore(prepared)
    startFight(world, 1, run)
    const heroes = fightOf(world).creatures.filter(({ team }) => team === 0)
    return Math.min(
      ...heroes.flatMap((one, at) => heroes.slice(at + 1).map((other) => gapBetween(one, other))),
    )
  })
  return [Math.min(...gaps), Math.max(...gaps)]
}

test('an unplaced side starts anywhere from tight to well spread', () => {
  const [least, most] = nearestGaps({})
  expect(least).toBe(1)
  expect(most).toBeGreaterThan(3)
})

test('a file can fix a side’s formation', () => {
  expect(nearestGaps({ formation: { party: 'spread' } })[0]).toBeGreaterThan(3)
  expect(nearestGaps({ formation: { party: 'tight' } })[1]).toBeLessThan(4)
})

test('the field grows with speed, range and distance', () => {
  const widthWith = (more) => encounterOf({ party, foes, ...more }).setup.map.width
  for (const more of [
    { foes: [{ monster: 'Air Elemental' }] },
    { foes: [{ monster: 'Scout' }] },
    { distance: 150 },
  ])
    expect(widthWith(more)).toBeGreaterThan(widthWith({}))
})
