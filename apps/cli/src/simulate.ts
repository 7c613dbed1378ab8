import { simulationOf } from '@encounter-lab/lab/encounter/schema.ts'
import type { Report } from '@encounter-lab/lab/simulate/report.ts'
import { reportOf, verdictOf } from '@encounter-lab/lab/simulate/report.ts'
import type { Rate } from '@encounter-lab/lab/simulate/results.ts'
import { STUDIED_RUNS } from '@encounter-lab/lab/simulate/simulators.ts'
import type { Tally } from '@encounter-lab/lab/simulate/tally.ts'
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

function linesOf(name: string, results: Report): string[] {
  const { runs, seed, rounds, heroes, caveats, details } = results
  return [
    `${name}: ${plural(runs, 'fight')}, seed ${seed}. The ranges are 95% intervals.`,
    `${verdictOf(results)}.`,
    '',
    ...table([
      ['Party wins', rateText(results.win)],
      ['Party is wiped out', rateText(results.wipe)],
      ['Draw', rateText(results.draw)],
      ['Anyone dies', rateText(results.anyDeath)],
      ['A win costs a life', rateText(results.deathInWin)],
      ['Rounds', `${rounds.mean.toFixed(1).padStart(5)}  (${rounds.min} to ${rounds.max} seen)`],
    ]),
    '',
    ...table([
      ['', 'Goes down', 'Dies'],
      ...heroes.map((hero) => [hero.name, rateText(hero.down), rateText(hero.death)]),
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
    ...(caveats.length > 0 ? ['', 'Caveats', ...caveats.map((caveat) => `- ${caveat}`)] : []),
  ]
}

export async function simulate(file: string, options: Options): Promise<void> {
  const encounter = await loadEncounter(file)
  const { runs, seed, workers, json } = { ...simulationOf(encounter.file), ...options }
  const started = performance.now()
  await withThreads(Math.min(workers, runs), async (simulators) => {
    const onProgress = (sofar: Tally): void => showProgress(sofar.runs / runs)
    const study = runs <= STUDIED_RUNS
    const tally = await simulators.simulate(encounter.setup, seed, runs, { onProgress }, { study })
    const seconds = (performance.now() - started) / 1000
    const studied = study ? tally : await simulators.study(encounter.setup, seed, runs)
    const report = reportOf(encounter, seed, tally, studied)
    if (json) printJson({ ...report, timing: { seconds, fightsPerSecond: runs / seconds } })
    else print(linesOf(encounter.setup.name, report))
  })
}
