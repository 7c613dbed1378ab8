import { entryText } from '../formats/log-text.ts'
import { allEntries, CombatLog } from '../rules/log.ts'
import { Runner } from '../simulate/runner.ts'
import { loadEncounter } from './files.ts'
import { print, warn } from './terminal.ts'

export async function fight(
  file: string,
  { seed, run }: { seed: number; run: number },
): Promise<void> {
  const { setup, caveats } = await loadEncounter(file)
  const world = new Runner(setup, seed, { log: true }).play(run)
  const lines = [`${setup.name}: run ${run} of seed ${seed}`, '']
  let round = 0
  for (const entry of allEntries(world.get(CombatLog))) {
    if (entry.kind === 'turn' && entry.round > round) {
      round = entry.round
      lines.push('', `Round ${round}`)
    }
    if (entry.kind === 'result') lines.push('', entryText(entry))
    else lines.push(`${entry.kind === 'turn' || round === 0 ? '' : '  '}${entryText(entry)}`)
  }
  print(lines)
  warn(caveats.map((caveat) => `Caveat: ${caveat}`))
}
