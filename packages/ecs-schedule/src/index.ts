export type { Frozen } from './define/data-types.ts'
export type { DataOf } from './define/definition.ts'
export { type EventType, event } from './define/event.ts'
export {
  type AnyRelation,
  type Pair,
  type Relation,
  type RelationOptions,
  relation,
  type TargetFilter,
  type Wildcard,
} from './define/relation.ts'
export { Template } from './define/template.ts'
export {
  type DataTerm,
  type Group,
  Not,
  Optional,
  Or,
  ParentsFirst,
  type Term,
  WithData,
} from './define/terms.ts'
export {
  type ExternalTrait,
  type ObjectTrait,
  type RecordTrait,
  type Tag,
  type Trait,
  type TraitOptions,
  type TraitWithData,
  trait,
} from './define/trait.ts'
export type { Rows } from './query/columns.ts'
export type { Query } from './query/query.ts'
export { type Changes, changeReader, follower } from './readers/changes.ts'
export { eventReader } from './readers/events.ts'
export type { ReaderType } from './readers/reader.ts'
export { applyDelta, diffWorld } from './saves/delta.ts'
export { type DeserializeOptions, deserialize } from './saves/deserialize.ts'
export type { SerializedWorld, WorldDelta } from './saves/format.ts'
export type { SavedTraits } from './saves/migrate.ts'
export type { SavedEntry } from './saves/read-store.ts'
export { serialize } from './saves/serialize.ts'
export { type Conflict, findConflicts } from './schedule/conflicts.ts'
export {
  type Condition,
  type Phase,
  type Plugin,
  phase,
  type System,
  type SystemOptions,
  type SystemSet,
  system,
  systemSet,
} from './schedule/parts.ts'
export { onTrace, runPhases, stepPhases, stepProgress, type TraceEntry } from './schedule/run.ts'
export { createSchedule, type Schedule } from './schedule/schedule.ts'
export { type State, state } from './schedule/state.ts'
export { hashWorld } from './time/hash.ts'
export type { Snapshot } from './time/snapshot.ts'
export { type Actions, createActions } from './world/actions.ts'
export { ENTITY_LIMIT } from './world/core.ts'
export type { Addable, Entity, ValueOf } from './world/entity.ts'
export type { FieldAccess } from './world/field.ts'
export { createWorld, type World } from './world/world.ts'
