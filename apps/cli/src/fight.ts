import { openFight } from '@encounter-lab/lab/api/open-fight.ts'
import { simulationOf } from '@encounter-lab/lab/encounter/schema.ts'
import { loadEncounter } from './files.ts'
import { print, warn } from './terminal.ts'

export async function fight(
  path: string,
  options: { seed?: number; run: number; why?: boolean },
): Promise<void> {
  const encounter = await loadEncounter(path)
  const { file, setup, caveats } = encounter
  const { seed, run, why } = { ...simulationOf(file), ...options }
  const { log } = openFight(encounter, { seed, run, control: 'none', explain: why })
  print([`${setup.name}: run ${run} of seed ${seed}`, '', ...log])
  warn(caveats.map((caveat) => `Caveat: ${caveat}`))
}
