import { deserialize, type SerializedWorld, serialize, type World } from 'ecs-schedule'
import { Board, Position } from '../../rules/board.ts'
import {
  Armor,
  Defeated,
  Health,
  Hero,
  Initiative,
  Monster,
  Name,
  Turncoat,
} from '../../rules/creature.ts'
import { Rng } from '../../rules/dice.ts'
import { Pending } from '../../rules/fifth/decision.ts'
import * as state from '../../rules/fifth/state/traits.ts'
import { CombatLog } from '../../rules/log.ts'
import { Encounter } from '../../rules/turn-order.ts'
import type { Ruleset } from '../ruleset.ts'
import { fifthSchedule } from './systems.ts'

const DEFINITIONS = [
  ...[Board, Position, Armor, Defeated, Health, Hero, Initiative, Monster, Name, Turncoat],
  ...[Rng, Pending, CombatLog, Encounter],
  ...Object.values(state).filter((exported) => typeof exported !== 'number'),
]

/** The other half of the library's `serialize`. */
export function loadFight(data: SerializedWorld): World {
  return deserialize(data, { definitions: DEFINITIONS, schedule: fifthSchedule })
}

export const FIFTH: Ruleset = {
  id: '5e',
  definitionsOf: (world) => world.getOrThrow(state.Rulebook).definitions,
  stateOf: (world) => serialize(world, { omit: [CombatLog, state.Rulebook] }),
  load(saved, definitions) {
    const world = loadFight(saved)
    world.add(state.Rulebook({ definitions: definitions as state.Definitions }))
    return world
  },
}
