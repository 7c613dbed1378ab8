import type { SerializedWorld, World } from 'ecs-schedule'

/** How the fights of one set of rules are put away and taken out again. */
export interface Ruleset {
  readonly id: 'skirmish' | '5e'
  /** What never changes in a fight, as plain data. */
  definitionsOf(world: World): unknown
  /** All the rest, but for the log. */
  stateOf(world: World): SerializedWorld
  load(state: SerializedWorld, definitions: unknown): World
}
