import { MOST_RUNS } from '../encounter/schema.ts'
import { conform } from '../files/json.ts'
import { onThisThread } from '../simulate/runner.ts'
import { Simulators } from '../simulate/simulators.ts'
import { runSimulation } from './run-simulation.ts'
import '../files/no-eval.ts'
import { z } from 'zod'
import { encounterOf } from '../encounter/read.ts'
import { openFight } from './open-fight.ts'
import type { Simulate, StartFight } from './types.ts'

const seed = z.int().min(0).optional()

const simulateOptions = z.strictObject({
  runs: z.int().min(1).max(MOST_RUNS).optional(),
  seed,
  onProgress: z.custom<(share: number) => void>().optional(),
  signal: z.instanceof(AbortSignal).optional(),
})

const fightOptions = z.strictObject({
  seed,
  run: z.int().min(0).optional(),
  control: z.enum(['party', 'foes', 'both', 'none']).optional(),
  explain: z.boolean().optional(),
})

export const simulate: Simulate = async (encounter, options = {}) =>
  runSimulation(
    encounterOf(encounter),
    conform(simulateOptions, options),
    new Simulators([onThisThread]),
  )

export const startFight: StartFight = (encounter, options = {}) =>
  openFight(encounterOf(encounter), conform(fightOptions, options))
