import { deserialize, serialize } from 'ecs-schedule'
import { Board, Position } from '../rules/board.ts'
import {
  Armor,
  Defeated,
  Effect,
  Health,
  Hero,
  Initiative,
  Look,
  Monster,
  Name,
  Speed,
} from '../rules/creature.ts'
import { InjectedRng, Rng } from '../rules/dice.ts'
import { CombatLog } from '../rules/log.ts'
import * as skirmish from '../rules/skirmish/traits.ts'
import { Encounter } from '../rules/turn-order.ts'
import { Cues } from './cues.ts'
import type { Ruleset } from './ruleset.ts'
import { schedule } from './systems.ts'
import { Targeting } from './targeting.ts'

const TRAITS = [
  ...[
    Board,
    Position,
    Armor,
    Defeated,
    Effect,
    Health,
    Hero,
    Initiative,
    Look,
    Monster,
    Name,
    Speed,
  ],
  ...[Rng, Encounter, Cues, Targeting],
  ...Object.values(skirmish),
]

/** Its creatures' numbers are traits, so its state is all there is to it. */
export const SKIRMISH: Ruleset = {
  id: 'skirmish',
  definitionsOf: () => null,
  stateOf: (world) => serialize(world, { omit: [CombatLog, InjectedRng] }),
  load: (state) => deserialize(state, { definitions: TRAITS, schedule }),
}
