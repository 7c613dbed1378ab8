import { simulationOf } from '../formats/encounter/schema.ts'
import { transcriptOf } from '../formats/transcript.ts'
import { allEntries, CombatLog } from '../rules/log.ts'
import { Runner } from '../simulate/runner.ts'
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
