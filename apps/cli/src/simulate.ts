import { runSimulation } from '@encounter-lab/lab/api/run-simulation.ts'
import type { Caveat, Rate, Report } from '@encounter-lab/lab/api/types.ts'
import { simulationOf } from '@encounter-lab/lab/encounter/schema.ts'
import { doubtOf, verdictOf } from '@encounter-lab/lab/simulate/report.ts'
import { percent, plural } from '@encounter-lab/lab/text/words.ts'
import { loadEncounter } from './files.ts'
import { print, printJson, showProgress, table } from './terminal.ts'
import { withThreads } from './threads.ts'

interface Options {
  readonly runs?: number
  readonly seed?: number
  readonly workers: number
  readonly json?: boolean
}

export function rateText({ rate, low, high }: Rate): string {
  return `${percent(rate, 1).padStart(6)} (${percent(low, 1)} to ${percent(high, 1)})`
}

const CAVEAT_HEADINGS = {
  major: 'Caveats that could change the answer',
  general: 'Caveats',
  minor: 'Minor caveats',
}

function caveatLines(caveats: readonly Caveat[]): string[] {
  return caveats.flatMap(({ rank, text }, at) => [
    ...(rank === caveats[at - 1]?.rank ? [] : ['', CAVEAT_HEADINGS[rank]]),
    `- ${text}`,
  ])
}

function linesOf(name: string, results: Report): string[] {
  const { runs, seed, rounds, heroes, rankedCaveats, details } = results
  const doubt = doubtOf(results, rankedCaveats)
  return [
    `${name}: ${plural(runs, 'fight')}, seed ${seed}. The ranges are 95% intervals.`,
    `${verdictOf(results)}.`,
    ...(doubt ? [doubt] : []),
    '',
    ...table([
      ['Party wins', rateText(results.win)],
      ['Party is wiped out', rateText(results.wipe)],
      ['Draw', rateText(results.draw)],
      ['Anyone is lost', rateText(results.anyLost)],
      ['Anyone dies', rateText(results.anyDeath)],
      ['A win costs a life', rateText(results.deathInWin)],
      ['Rounds', `${rounds.mean.toFixed(1).padStart(5)}  (${rounds.min} to ${rounds.max} seen)`],
    ]),
    '',
    ...table([
      ['', 'Goes down', 'Dies', 'Is lost'],
      ...heroes.map((hero) => [
        hero.name,
        rateText(hero.down),
        rateText(hero.death),
        rateText(hero.lost),
      ]),
    ]),
    ...(details.fellers.length > 0
      ? [
          '',
          `What fells heroes: ${details.fellers
            .slice(0, 5)
            .map(({ name, share }) => `${name} ${percent(share)}`)
            .join(', ')}`,
        ]
      : []),
    ...caveatLines(rankedCaveats),
  ]
}

export async function simulate(file: string, options: Options): Promise<void> {
  const encounter = await loadEncounter(file)
  const { runs, seed, workers, json } = { ...simulationOf(encounter.file), ...options }
  await withThreads(Math.min(workers, runs), async (simulators) => {
    const simulation = await runSimulation(
      encounter,
      { runs, seed, onProgress: showProgress },
      simulators,
    )
    if (json) printJson(simulation)
    else print(linesOf(encounter.setup.name, simulation))
  })
}
