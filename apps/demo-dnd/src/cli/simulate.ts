import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { plural } from '../formats/words.ts'
import type { Setup } from '../rules/fifth/setup.ts'
import { type Hand, shareOut } from '../simulate/pool.ts'
import { type Rate, type Results, resultsOf } from '../simulate/results.ts'
import { Runner } from '../simulate/runner.ts'
import type { Tally } from '../simulate/tally.ts'
import { loadEncounter } from './files.ts'
import { print, printJson, showProgress, table } from './terminal.ts'

interface Options {
  readonly runs: number
  readonly seed: number
  readonly workers: number
  readonly json?: boolean
}

function handOf(thread: Worker): Hand {
  return {
    async tally(first, runs) {
      thread.postMessage({ first, runs })
      const [tally] = await once(thread, 'message')
      return tally
    },
  }
}

async function tallyOf(setup: Setup, { runs, seed, workers }: Options): Promise<Tally> {
  const onProgress = (sofar: Tally): void => showProgress(sofar.runs / runs)
  const length = Math.min(workers, runs)
  if (length === 1) return shareOut([new Runner(setup, seed)], runs, onProgress)
  const script = new URL('./worker.mjs', import.meta.url)
  const threads = Array.from({ length }, () => new Worker(script, { workerData: { setup, seed } }))
  try {
    return await shareOut(threads.map(handOf), runs, onProgress)
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()))
  }
}

/** What did happen is never rounded to never, nor what did not to always. */
function percent(fraction: number): string {
  const rounded = (fraction * 100).toFixed(1)
  if (rounded === '0.0' && fraction > 0) return '<0.1%'
  return rounded === '100.0' && fraction < 1 ? '>99.9%' : `${rounded}%`
}

function rateText({ rate, low, high }: Rate): string {
  return `${percent(rate).padStart(6)} (${percent(low)} to ${percent(high)})`
}

function report(name: string, results: Results, caveats: readonly string[]): string[] {
  const { runs, seed, rounds, heroes } = results
  return [
    `${name}: ${plural(runs, 'fight')}, seed ${seed}. The ranges are 95% intervals.`,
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
    ...(caveats.length > 0 ? ['', 'Caveats', ...caveats.map((caveat) => `- ${caveat}`)] : []),
  ]
}

export async function simulate(file: string, options: Options): Promise<void> {
  const { setup, caveats } = await loadEncounter(file)
  const started = performance.now()
  const results = resultsOf(await tallyOf(setup, options), setup, options.seed)
  const seconds = (performance.now() - started) / 1000
  if (options.json)
    printJson({ ...results, caveats, timing: { seconds, fightsPerSecond: results.runs / seconds } })
  else print(report(setup.name, results, caveats))
}
