import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

/** The bundle that an installed package runs. */
export const CLI = execFileSync(
  process.execPath,
  [join(import.meta.dirname, '../../../../apps/cli/scripts/build-command.js')],
  {
    encoding: 'utf8',
  },
).trim()

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.log(",",process.resourceUsage().maxRSS))'

export interface Timing {
  /** Of the simulation alone, with the workers' start and the compiler's warm-up. */
  readonly seconds: number
  /** The process's peak resident memory. */
  readonly megabytes: number
}

/** Runs `simulate` as a user does. */
export function timeCommand(file: string, runs: number, workers: number): Timing {
  const command = ['simulate', file, '--json', '--runs', `${runs}`, '--workers', `${workers}`]
  const output = execFileSync(process.execPath, ['--import', REPORT_PEAK, CLI, ...command], {
    encoding: 'utf8',
  })
  const [{ timing }, ...peaks] = JSON.parse(`[${output}]`)
  return { seconds: timing.seconds, megabytes: Math.max(...peaks) / 1024 }
}
