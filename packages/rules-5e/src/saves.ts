import { Board, Position } from '@encounter-lab/tabletop/board.ts'
import {
  Armor,
  Defeated,
  Health,
  Hero,
  Initiative,
  Monster,
  Name,
  OnOppositeSide,
} from '@encounter-lab/tabletop/creature.ts'
import { Rng } from '@encounter-lab/tabletop/dice.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Ruleset } from '@encounter-lab/tabletop/ruleset.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { Schedule } from 'ecs-schedule'
import { deserialize, serialize } from 'ecs-schedule'
import { Migration } from './migration.ts'
import { withPresentKeys } from './schema/renamed-keys.ts'
import { COMMON_EFFECTS } from './schema/standard.ts'
import type { Definitions } from './state/definitions.ts'
import { Pending } from './state/pending.ts'
import * as state from './state/traits.ts'

/** Raised when a released trait or field is renamed, removed or given another meaning. */
const STATE_VERSION = 1

/** A system's own traits need only be in its `reads` or `writes`. */
const DEFINITIONS = [
  ...[Board, Position, Armor, Defeated, Health, Hero, Initiative, Monster, Name, OnOppositeSide],
  ...[Rng, Pending, Encounter],
  ...Object.values(state),
]

/** All the states of one fight share their definitions. */
const presentDefinitions = memoized((saved: Definitions): Definitions => {
  const definitions = withPresentKeys(saved)
  // A fight that was saved before the rules had one of their own effects gains it.
  const isWhole = Object.keys(COMMON_EFFECTS).every((name) => name in definitions.common)
  return isWhole
    ? definitions
    : { ...definitions, common: { ...COMMON_EFFECTS, ...definitions.common } }
})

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
    load(saved, savedDefinitions) {
      const definitions = presentDefinitions(savedDefinitions as Definitions)
      const migration = new Migration(definitions)
      const world = deserialize(saved, {
        definitions: DEFINITIONS,
        schedule,
        version: STATE_VERSION,
        migrate: (traits) => migration.editTraits(traits),
      })
      world.add(state.Rulebook({ definitions }))
      migration.restoreAnswers(world)
      return world
    },
  }
}
