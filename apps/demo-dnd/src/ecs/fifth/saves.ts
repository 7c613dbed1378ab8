import type { Schedule } from 'ecs-schedule'
import { deserialize, serialize } from 'ecs-schedule'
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
import type { Definitions } from '../../rules/fifth/state/definitions.ts'
import * as state from '../../rules/fifth/state/traits.ts'
import { CombatLog } from '../../rules/log.ts'
import { Encounter } from '../../rules/turn-order.ts'
import type { Ruleset } from '../ruleset.ts'
import { Migration } from './migration.ts'
import { fifthSchedule } from './systems.ts'

/** Raised with each change to the traits. */
const STATE_VERSION = 1

/** A system's own traits need only be in its `reads` or `writes`. */
const DEFINITIONS = [
  ...[Board, Position, Armor, Defeated, Health, Hero, Initiative, Monster, Name, Turncoat],
  ...[Rng, Pending, Encounter],
  ...Object.values(state),
]

/** How the fights of a schedule that has the fifth-edition plugin are saved and loaded. */
export function rulesetOf(schedule: Schedule): Ruleset {
  return {
    id: '5e',
    definitionsOf: (world) => world.getOrThrow(state.Rulebook).definitions,
    stateOf: (world) =>
      serialize(world, {
        omit: [CombatLog, state.Rulebook],
        definitions: DEFINITIONS,
        version: STATE_VERSION,
      }),
    load(saved, definitions) {
      const migration = new Migration(definitions as Definitions)
      const world = deserialize(saved, {
        definitions: DEFINITIONS,
        schedule,
        version: STATE_VERSION,
        migrate: (traits) => migration.editTraits(traits),
      })
      world.add(state.Rulebook({ definitions: definitions as Definitions }))
      migration.restoreAnswers(world)
      return world
    },
  }
}

export const FIFTH = rulesetOf(fifthSchedule)
