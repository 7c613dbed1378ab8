import type { SerializedWorld, World } from 'ecs-schedule'

/** How the fights of one set of rules are saved and loaded. */
export interface Ruleset {
  /** A saved fight names its rules by this. */
  readonly id: string
  /** What never changes in a fight, as plain data. */
  definitionsOf(world: World): unknown
  /** All the rest, but for the log. */
  stateOf(world: World): SerializedWorld
  load(state: SerializedWorld, definitions: unknown): World
}
