import type { World } from 'ecs-schedule'
import { FIFTH } from '../ecs/fifth/saves.ts'
import type { Ruleset } from '../ecs/ruleset.ts'
import { CombatLog } from '../rules/log.ts'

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
