// Times forking a fight that has just begun, beside playing it out.

import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { startFight } from '@encounter-lab/rules-5e/session.ts'
import { ENCOUNTERS } from './encounters.ts'

/** The first pass warms the compiler up. */
function microsecondsFor(work: (count: number) => unknown): number {
  const pass = (milliseconds: number): number => {
    const started = performance.now()
    let count = 0
    while (performance.now() - started < milliseconds) work(count++)
    return (1000 * (performance.now() - started)) / count
  }
  pass(2000)
  return pass(1000)
}

console.table(
  Object.entries(ENCOUNTERS).map(([encounter, file]) => {
    const { setup } = encounterOf(file)
    const world = prepareFight(setup)
    startFight(world, 1)
    const runner = new Runner(setup, 1)
    const fork = microsecondsFor(() => world.fork())
    const play = microsecondsFor((run) => runner.play(run))
    return {
      encounter,
      'fork, µs': Math.round(fork),
      'play, µs': Math.round(play),
      share: `${((100 * fork) / play).toFixed(1)}%`,
    }
  }),
)
