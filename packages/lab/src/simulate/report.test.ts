import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { encounterOf } from '../encounter/read.ts'
import { combatTotalsOf } from '../text/combat-totals.ts'
import { csvOf } from './csv.ts'
import { reportOf, verdictOf } from './report.ts'
import { rateOf } from './results.ts'
import { onThisThread, Runner } from './runner.ts'
import { Simulators } from './simulators.ts'

const RUNS = 60
const encounter = encounterOf({
  party: [
    { class: 'Fighter', level: 2, name: '=1+1' },
    { class: 'Wizard', level: 2, spent: { 'Level 1 slots': 1 } },
  ],
  foes: [{ monster: 'Ogre', name: '@SUM(A1)' }, { monster: 'Wolf' }],
})
const { setup } = encounter

async function reportOn(threads) {
  const simulators = new Simulators(Array(threads).fill(onThisThread))
  return reportOf(
    encounter,
    4,
    await simulators.simulate(setup, 4, RUNS),
    await simulators.study(setup, 4, RUNS),
  )
}

const report = await reportOn(1)
const runner = new Runner(setup, 4, { log: true })
const fights = Array.from({ length: RUNS }, (_, run) => {
  const world = runner.play(run)
  const [fighter, wizard] = fightOf(world).creatures
  const log = allEntries(world.get(CombatLog))
  return {
    run,
    log,
    ...world.get(Encounter),
    hp: fighter.hp + wizard.hp,
    totals: combatTotalsOf(log, fighter.entity.id()),
  }
})

test('the report is the same however many threads share it', async () => {
  expect(await reportOn(3)).toEqual(report)
})

test('the sample fights are what they are said to be', () => {
  const { typical, narrow, lost } = report.samples
  const wins = fights.filter(({ status }) => status === 'victory')
  expect(fights[typical.run]).toMatchObject({ status: 'victory', round: typical.round })
  expect(fights[lost.run]).toMatchObject({ status: 'defeat', round: lost.round })
  expect([fights[narrow.run].hp, narrow.hp]).toEqual(
    Array(2).fill(Math.min(...wins.map(({ hp }) => hp))),
  )
})

test('damage, slots and falls are those of the logs', () => {
  const [fighter, wizard] = report.details.combatants
  const mean = (of) => expect.closeTo(fights.reduce((sum, fight) => sum + of(fight), 0) / RUNS, 9)
  const count = (is) => (fight) => fight.log.filter(is).length
  expect(fighter).toMatchObject({
    dealt: mean(({ totals }) => totals.dealt),
    taken: mean(({ totals }) => totals.taken),
  })
  const isSlot = ({ kind, actor, ability }) =>
    kind === 'use' &&
    actor.name === 'Wizard' &&
    /^(Magic Missile|Sleep|Burning Hands|Thunderwave|Shield)$/.test(ability)
  const mageArmor = 1
  expect(wizard.spent.find(({ name }) => name === 'Level 1 slots')).toEqual({
    name: 'Level 1 slots',
    of: 2,
    mean: mean((fight) => mageArmor + count(isSlot)(fight)),
  })
  expect(report.details.falls / RUNS).toEqual(
    mean(
      count(
        ({ kind, actor, hp }) =>
          kind === 'damage' && actor.side === 'party' && hp.from > 0 && hp.to === 0,
      ),
    ),
  )
})

test('no cell of the CSV is a formula', () => {
  const cells = Papa.parse(csvOf(report)).data.flat()
  expect(cells).toEqual(expect.arrayContaining(["'=1+1", "'@SUM(A1)", `${report.win.rate}`]))
  expect(cells.filter((cell) => /^[=@+]/.test(cell))).toEqual([])
})

test.each([
  ['=1+1\n2', "'=1+1\\u000a2"],
  ['@A1\u20282', "'@A1\\u20282"],
  [' -1+1', "' -1+1"],
  ['\t=1', '\\u0009=1'],
  ['Red\x1b[31m\u202e', 'Red\\u001b[31m\\u202e'],
])('the name %j is text in the CSV, and a negative number is a number', (name, cell) => {
  const heroes = [{ ...report.heroes[0], name }]
  const rows = Papa.parse(csvOf({ ...report, heroes, seed: -3 })).data
  expect(rows.find(([figure]) => figure === 'down')[1]).toBe(cell)
  expect(rows).toContainEqual(expect.arrayContaining(['seed', '-3']))
})

test.each([
  [1000, 0, 0, 'The party nearly always wins, and nobody died'],
  [995, 5, 11, 'The party nearly always wins, and someone dies in one fight in 90'],
  [910, 90, 210, 'The party usually wins, but someone dies in one fight in five'],
  [500, 500, 620, 'It could go either way, and someone dies in six fights in ten'],
  [20, 980, 990, 'The party is wiped out in nearly every fight'],
  [100, 100, 100, 'Most fights end in a draw'],
])('%i wins, %i wipes and %i with a death of 1,000 read as: %s', (wins, wipes, deaths, verdict) => {
  const [win, wipe, anyDeath, draw] = [wins, wipes, deaths, 1000 - wins - wipes].map((fought) =>
    rateOf(fought, 1000),
  )
  expect(verdictOf({ win, wipe, anyDeath, anyLost: anyDeath, draw })).toBe(verdict)
})

test('a simulation that is cancelled stops', async () => {
  const stop = new AbortController()
  const simulation = new Simulators([onThisThread]).simulate(setup, 1, 1e7, {
    signal: stop.signal,
    onProgress: () => stop.abort(),
  })
  await expect(simulation).rejects.toMatchObject({ name: 'AbortError' })
})
