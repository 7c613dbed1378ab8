import { FIFTH } from '@encounter-lab/lab/engine.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import type { Ruleset } from '@encounter-lab/tabletop/ruleset.ts'
import type { World } from 'ecs-schedule'

/** The fight as it comes back from storage. */
export function saveAndLoad(world: World, ruleset: Ruleset = FIFTH): World {
  const loaded = ruleset.load(
    JSON.parse(JSON.stringify(ruleset.stateOf(world))),
    JSON.parse(JSON.stringify(ruleset.definitionsOf(world))),
  )
  const log = world.get(CombatLog)
  if (log) loaded.add(CombatLog(log))
  return loaded
}
