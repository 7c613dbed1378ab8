import type { Encounter } from '../encounter/read.ts'
import { simulationOf } from '../encounter/schema.ts'
import { reportOf } from '../simulate/report.ts'
import type { Simulators } from '../simulate/simulators.ts'
import { STUDIED_RUNS } from '../simulate/simulators.ts'
import type { Tally } from '../simulate/tally.ts'
import type { SimulateOptions, Simulation } from './types.ts'

export async function runSimulation(
  encounter: Encounter,
  options: SimulateOptions,
  simulators: Simulators,
): Promise<Simulation> {
  const { setup, file } = encounter
  const usual = simulationOf(file)
  const { runs = usual.runs, seed = usual.seed, signal } = options
  const onProgress = (sofar: Tally): void => options.onProgress?.(sofar.runs / runs)
  const started = performance.now()
  const study = runs <= STUDIED_RUNS
  const tally = await simulators.simulate(setup, seed, runs, { onProgress, signal }, { study })
  const seconds = (performance.now() - started) / 1000
  const studied = study ? tally : await simulators.study(setup, seed, runs, { signal })
  return {
    ...reportOf(encounter, seed, tally, studied),
    timing: { seconds, fightsPerSecond: runs / seconds },
  }
}
