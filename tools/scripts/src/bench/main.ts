// Times simulations through the command line and in Chromium. Encounter files replace the built-in ones.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { openBrowser } from './browser.ts'
import { timeCommand } from './command.ts'
import { AT_THE_LIMITS, ENCOUNTERS, randomEncounters } from './encounters.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '10' },
    random: { type: 'string', default: `${Date.now() % 100_000}` },
    memory: { type: 'boolean', default: false },
  },
})

const given = positionals.map((file) => [
  basename(file),
  JSON.parse(readFileSync(resolve(process.env.INIT_CWD ?? '.', file), 'utf8')),
])
const encounters: [string, object][] = Object.entries(
  given.length > 0
    ? Object.fromEntries(given)
    : { ...ENCOUNTERS, ...randomEncounters(Number(values.random), 3) },
)
const folder = mkdtempSync(join(tmpdir(), 'bench-'))

function fileOf(encounter: object): string {
  const file = join(folder, 'encounter.json')
  writeFileSync(file, JSON.stringify(encounter))
  return file
}

/** A short trial, to choose the number of runs and to count a fight's turns. */
function sample(setup: Setup): { fightsPerSecond: number; turns: number } {
  const runner = new Runner(setup, 1)
  const started = performance.now()
  let [runs, turns] = [0, 0]
  while (performance.now() - started < 2000) turns += fightOf(runner.play(runs++)).turn.serial
  return { fightsPerSecond: runs / 2, turns: turns / runs }
}

async function speeds(): Promise<object[]> {
  const browser = await openBrowser(join(folder, 'page'))
  const rows: object[] = []
  for (const [name, encounter] of encounters) {
    const { setup } = encounterOf(encounter)
    const { fightsPerSecond, turns } = sample(setup)
    const runs = Math.ceil(fightsPerSecond * Number(values.seconds))
    const rates = async (
      time: (runs: number, workers: number) => number | Promise<number>,
    ): Promise<number[]> => {
      const [short, long, twoWorkers] = [
        await time(runs, 1),
        await time(4 * runs, 1),
        await time(8 * runs, 2),
      ]
      return [(3 * runs) / (long - short), (4 * runs) / long, (8 * runs) / twoWorkers]
    }
    const timers = {
      command: (count: number, workers: number) =>
        timeCommand(fileOf(encounter), count, workers).seconds,
      Chromium: (count: number, workers: number) => browser.time(setup, count, workers),
    }
    for (const [through, time] of Object.entries(timers)) {
      const [warm = 0, one = 0, two = 0] = await rates(time)
      rows.push({
        encounter: name,
        through,
        'warm, fights/s': Math.round(warm),
        'µs a turn': Math.round(1e6 / warm / turns),
        'from cold, 1 worker': Math.round(one),
        '2 workers': Math.round(two),
      })
    }
  }
  await browser.close()
  return rows
}

function memory(): object[] {
  return [10_000, 1_000_000].map((runs) => ({
    runs,
    'peak MB, 1 worker': Math.round(
      timeCommand(fileOf(encounters[0]?.[1] ?? {}), runs, 1).megabytes,
    ),
  }))
}

try {
  console.table(values.memory ? memory() : await speeds())
  console.log(
    `One fight at the limits: ${timeCommand(fileOf(AT_THE_LIMITS), 1, 1).seconds.toFixed(1)} s`,
  )
} finally {
  rmSync(folder, { recursive: true })
}
