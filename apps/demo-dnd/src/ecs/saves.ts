import { Board, Position } from '@encounter-lab/tabletop/board.ts'
import {
  Armor,
  Defeated,
  Health,
  Hero,
  Initiative,
  Monster,
  Name,
} from '@encounter-lab/tabletop/creature.ts'
import { InjectedRng, Rng } from '@encounter-lab/tabletop/dice.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import type { Ruleset } from '@encounter-lab/tabletop/ruleset.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { deserialize, serialize } from 'ecs-schedule'
import { Cues } from './cues.ts'
import * as skirmish from './rules/traits.ts'
import { schedule } from './systems.ts'
import { Targeting } from './targeting.ts'

const TRAITS = [
  ...[Board, Position, Armor, Defeated, Health, Hero, Initiative, Monster, Name],
  ...[Rng, Encounter, Cues, Targeting],
  ...Object.values(skirmish),
]

/** Its creatures' numbers are traits, so a save needs no definitions. */
export const SKIRMISH: Ruleset = {
  id: 'skirmish',
  definitionsOf: () => null,
  stateOf: (world) => serialize(world, { omit: [CombatLog, InjectedRng] }),
  load: (state) => deserialize(state, { definitions: TRAITS, schedule }),
}
