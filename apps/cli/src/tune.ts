import { simulationOf } from '@encounter-lab/lab/encounter/schema.ts'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import {
  conclusionOf,
  type Target,
  Tuner,
  type Tuning,
  targetText,
} from '@encounter-lab/lab/simulate/tune.ts'
import { loadEncounter } from './files.ts'
import { rateText } from './simulate.ts'
import { print, printJson, showProgress, table } from './terminal.ts'
import { withThreads } from './threads.ts'

export const TARGET_FLAGS = {
  lostUnder: { figure: 'anyLost', side: 'under' },
  lostOver: { figure: 'anyLost', side: 'over' },
  deathUnder: { figure: 'anyDeath', side: 'under' },
  deathOver: { figure: 'anyDeath', side: 'over' },
  wipeUnder: { figure: 'wipes', side: 'under' },
  wipeOver: { figure: 'wipes', side: 'over' },
} as const

type Options = Partial<Record<keyof typeof TARGET_FLAGS, number>> & {
  seed?: number
  workers: number
  json?: boolean
}

function targetIn(options: Options): Target {
  const [target] = Object.entries(TARGET_FLAGS).flatMap(([flag, kind]) => {
    const share = options[flag as keyof typeof TARGET_FLAGS]
    return share === undefined ? [] : { ...kind, share }
  })
  return target ?? throwInputError('', 'Give a target, such as --lost-under 10%.')
}

function linesOf(name: string, target: Target, tuning: Tuning): string[] {
  const { now, isMet, findings } = tuning
  const heading = `${name}: the target is ${targetText(target)}. It is now ${rateText(now).trim()}.`
  if (isMet) return [heading, conclusionOf(tuning, target)]
  const rows = findings.map(({ lever, change }) =>
    change
      ? [change.label, rateText(change.rate)]
      : [`${lever}: no change to this alone was enough`],
  )
  return [heading, '', conclusionOf(tuning, target), ...table(rows)]
}

export async function tune(file: string, options: Options): Promise<void> {
  const target = targetIn(options)
  const encounter = await loadEncounter(file)
  const { seed } = { ...simulationOf(encounter.file), ...options }
  await withThreads(options.workers, async (simulators) => {
    const tuning = await new Tuner(simulators, target, seed).tune(
      encounter,
      ({ findings, levers }) => showProgress(findings.length / levers),
    )
    showProgress(1)
    const { now, isMet, findings } = tuning
    const changes = findings.flatMap(({ lever, change }) => (change ? { lever, ...change } : []))
    const unmet = findings.filter(({ change }) => !change).map(({ lever }) => lever)
    if (options.json) printJson({ target, now, isMet, changes, unmet, caveats: encounter.caveats })
    else
      print([
        ...linesOf(encounter.setup.name, target, tuning),
        ...encounter.caveats.map((caveat) => `Caveat: ${caveat}`),
      ])
  })
}
