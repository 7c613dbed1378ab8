import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { randomEncounter } from '@encounter-lab/testing/random-encounter.ts'
import { hashWorld } from 'ecs-schedule'
import { expect, test } from 'vitest'
import { encounterOf } from '../encounter/read.ts'
import { shareOut } from './pool.ts'
import { rateOf, resultsOf } from './results.ts'
import { Runner } from './runner.ts'

const { setup: MELEE } = encounterOf({
  party: [
    { monster: 'Knight', deathSaves: true },
    { monster: 'Tough', count: 2, deathSaves: true },
  ],
  foes: [{ monster: 'Ochre Jelly' }, { monster: 'Ghoul', count: 2 }, { monster: 'Harpy' }],
})

const simulated = (setup, runs) => resultsOf(new Runner(setup, 1).tally(0, runs), setup, 1)

test('a duel ends as the arithmetic says', () => {
  const { setup } = encounterOf({
    map: { width: 3, height: 2 },
    party: [{ monster: 'Black Bear', at: [0, 0] }],
    foes: [{ monster: 'Axe Beak', at: [1, 0] }],
  })
  expect(Math.abs(simulated(setup, 20_000).win.rate - 0.8181)).toBeLessThan(0.008)
})

test('a mirror match is even', () => {
  const side = [{ monster: 'Ogre' }, { monster: 'Wolf', count: 2 }, { monster: 'Scout' }]
  const { win } = simulated(encounterOf({ party: side, foes: side }).setup, 3000)
  expect(Math.abs(win.rate - 0.5)).toBeLessThan(0.03)
})

test('the results are the same however the runs are shared out', async () => {
  const batchRunners = (count) => Array.from({ length: count }, () => new Runner(MELEE, 1))
  const alone = await shareOut(batchRunners(1), 150)
  expect(await shareOut(batchRunners(3), 150)).toEqual(alone)
  const { win, wipe, draw, anyDeath, deathInWin, heroes } = resultsOf(alone, MELEE, 1)
  expect(win.rate + wipe.rate + draw.rate).toBeCloseTo(1, 12)
  expect(anyDeath.rate).toBeCloseTo(wipe.rate + deathInWin.rate, 12)
  expect(Math.min(win.rate, wipe.rate, deathInWin.rate)).toBeGreaterThan(0)
  for (const { down, death } of heroes)
    expect(down.rate >= death.rate && death.rate >= wipe.rate).toBe(true)
})

test('a run is the same alone or after others, with a log or without', () => {
  const ending = (world) => fightOf(world).creatures.map(({ name, hp, x, y }) => [name, hp, x, y])
  const worn = new Runner(MELEE, 1)
  for (let run = 0; run < 20; run++) {
    expect(hashWorld(worn.play(run))).toBe(hashWorld(new Runner(MELEE, 1).play(run)))
    expect(ending(worn.play(run))).toEqual(ending(new Runner(MELEE, 1, { log: true }).play(run)))
  }
})

test('a fight that throws fails the simulation, and names its seed and run', async () => {
  const entrants = MELEE.entrants.map((entrant) => ({ ...entrant, tactic: 'absent' }))
  await expect(shareOut([new Runner({ ...MELEE, entrants }, 7)], 10)).rejects.toThrow(
    /^Run 0 of seed 7 failed.*"absent"/,
  )
})

test('intervals are Wilson’s', () => {
  const { low, high } = rateOf(81, 263)
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662'])
  expect(rateOf(0, 20)).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.1611, 4) })
})

test.each([11, 12, 13, 14])(
  'a run of random encounter %i is the same after others as by itself, and with reasons',
  (seed) => {
    const { setup } = encounterOf(randomEncounter(seed, 'high'))
    const endOf = (world) =>
      fightOf(world).creatures.map(({ hp, x, y, turnsStarted: turns }) => [hp, x, y, turns])
    const warm = new Runner(setup, 1)
    warm.tally(0, 10)
    for (const run of [3, 20]) {
      const cold = new Runner(setup, 1, { log: true, explain: true })
      expect(endOf(warm.play(run))).toEqual(endOf(cold.play(run)))
    }
  },
)
