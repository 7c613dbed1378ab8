import { simulationOf } from '@encounter-lab/lab/encounter/schema.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { transcriptOf } from '@encounter-lab/lab/text/transcript.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { loadEncounter } from './files.ts'
import { print, warn } from './terminal.ts'

export async function fight(
  path: string,
  options: { seed?: number; run: number; why?: boolean },
): Promise<void> {
  const { file, setup, caveats } = await loadEncounter(path)
  const { seed, run, why } = { ...simulationOf(file), ...options }
  const world = new Runner(setup, seed, { log: true, explain: why }).play(run)
  const entries = allEntries(world.get(CombatLog))
  print([`${setup.name}: run ${run} of seed ${seed}`, '', ...transcriptOf(entries)])
  warn(caveats.map((caveat) => `Caveat: ${caveat}`))
}
