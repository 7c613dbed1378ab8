import { prepareFight } from '@encounter-lab/lab/engine.ts'
import type { BattleMap } from '@encounter-lab/rules-5e/schema/map.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { dequal } from 'dequal'
import { lightingOf } from '../fifth/lighting.ts'
import type { Lighting } from '../game/view.ts'

/** Each edit makes a new map, though most leave it as it was. */
let latest: { map: BattleMap; lighting: Lighting | undefined } | undefined

/** The light on a map with nobody on it. */
export function lamplightOf(map: BattleMap): Lighting | undefined {
  if (!map.lamps || map.light === 'bright' || map.light === 'sunlit') return undefined
  if (!latest || !dequal(latest.map, map)) {
    const nobody = { sheets: [], summons: {}, entrants: [] }
    const world = prepareFight({ ...nobody, name: '', map, distance: 0, groupInitiative: false })
    latest = { map, lighting: lightingOf(fightOf(world)) }
  }
  return latest.lighting
}
