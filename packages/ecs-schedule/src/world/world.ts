import type { Frozen } from '../define/data-types.ts'
import type { Branded, DataOf, Item } from '../define/definition.ts'
import type { EventType } from '../define/event.ts'
import type { Term } from '../define/terms.ts'
import type { Trait, TraitWithData } from '../define/trait.ts'
import { observeMembership } from '../query/membership.ts'
import { findQuery, Query } from '../query/query.ts'
import type { DataTrait } from '../query/values.ts'
import { emit, listen } from '../readers/events.ts'
import { openReader, type ReaderType } from '../readers/reader.ts'
import type { Schedule } from '../schedule/schedule.ts'
import { copyWorld } from '../time/fork.ts'
import {
  type RestoreOptions,
  reset,
  restore,
  type Snapshot,
  takeSnapshot,
} from '../time/snapshot.ts'
import { oneTarget } from './access.ts'
import { Core } from './core.ts'
import type { Addable, Edit, Entity, FieldOf, PatchOf, ValueOf } from './entity.ts'
import { FieldAccess } from './field.ts'
import { ADD, type Callback, CHANGE, type Change, observe, REMOVE } from './observers.ts'
import { onRestore } from './on-restore.ts'
import { defer, requireIdle } from './scope.ts'
import { spawn, spawnWith } from './spawn.ts'
import { instantiate } from './templates.ts'

export interface WorldOptions {
  readonly schedule?: Schedule
}

type Pairs = Branded<'relation' | 'pair' | 'wildcard'>
type ObserverOf<Subject> = Subject extends Pairs
  ? (entity: Entity, target: Entity) => void
  : (entity: Entity) => void

/** A query of any terms. */
type AnyQuery = Pick<Query, 'first' | 'length'>

/** Entities, world traits, events and readers, with a way back to any earlier moment. */
export class World {
  /** @internal */
  readonly core: Core
  readonly schedule: Schedule | undefined

  /** @internal */
  constructor(schedule: Schedule | undefined) {
    this.core = new Core(schedule)
    this.schedule = schedule
    if (schedule === undefined) return
    for (const declared of schedule.declared) if ('open' in declared) this.open(declared)
    for (const plugin of schedule.plugins) plugin.install?.(this)
  }

  /** Observers hear of the new entity once it has all the items. A failed spawn leaves nothing. */
  spawn(...items: Addable[]): Entity {
    return items.length === 1 ? spawnWith(this.core, items[0]) : spawn(this.core, items)
  }

  /** Spawns a copy of a template and its dependents, with `overrides` added on top. */
  instantiate(template: Entity, ...overrides: Addable[]): Entity {
    return instantiate(this.core, template, overrides)
  }

  /** The living entity with this id. It is how a handle is translated into a fork. */
  entity(id: number): Entity | undefined {
    return id > 0 ? this.core.handles[id] : undefined
  }

  /** Cheap to call anew each time: the world keeps its queries. */
  query<const Terms extends readonly Term[]>(...terms: Terms): Query<Terms> {
    return findQuery(this.core, terms) as Query<never>
  }

  /** The fastest checked way to one field of many entities: `hp.read(goblin)`. Keep it for reuse. */
  field<Of extends Branded<'record'>, Name extends FieldOf<Of>>(
    trait: Of,
    name: Name,
  ): FieldAccess<Frozen<DataOf<Of>[Name]>> {
    const store = this.core.storeOf(trait)
    if (store.edges) throw new TypeError(`${trait.definition.name} is not a trait`)
    return new FieldAccess(store, store.table.column(name))
  }

  /** Adds world traits. This method and the next eight work as on an entity. */
  add(...traits: (Trait | TraitWithData)[]): void {
    this.core.root.add(...traits)
  }

  remove(...traits: Trait[]): void {
    this.core.root.remove(...traits)
  }

  has(trait: Trait): boolean {
    return this.core.root.has(trait)
  }

  get<Of extends DataTrait>(trait: Of): ValueOf<Of> | undefined {
    return this.core.root.get(trait)
  }

  getOrThrow<Of extends DataTrait>(trait: Of): ValueOf<Of> {
    return this.core.root.getOrThrow(trait)
  }

  set<Of extends DataTrait>(trait: Of, data: NoInfer<PatchOf<Of>>): void {
    this.core.root.set(trait, data)
  }

  update<Of extends Branded<'record' | 'object'>>(trait: Of, change: Edit<Of>): void {
    this.core.root.update(trait, change)
  }

  read<Of extends Branded<'record'>, Name extends FieldOf<Of>>(
    trait: Of,
    field: Name,
  ): Frozen<DataOf<Of>[Name]> {
    return this.core.root.read(trait, field)
  }

  write<Of extends Branded<'record'>, Name extends FieldOf<Of>>(
    trait: Of,
    field: Name,
    value: Frozen<DataOf<Of>[Name]>,
  ): void {
    this.core.root.write(trait, field, value)
  }

  /** Calls back just after a trait or pair is added, or an entity begins to match a query. */
  onAdd<Of extends Trait | Pairs | AnyQuery>(subject: Of, observer: ObserverOf<Of>): () => void {
    return this.observe(subject, ADD, observer)
  }

  /** Calls back just before a trait or pair goes, or as an entity stops matching a query. */
  onRemove<Of extends Trait | Pairs | AnyQuery>(subject: Of, observer: ObserverOf<Of>): () => void {
    return this.observe(subject, REMOVE, observer)
  }

  /** Calls back just after a write that left the data different. */
  onChange<Of extends DataTrait | Pairs>(subject: Of, observer: ObserverOf<Of>): () => void {
    return this.observe(subject, CHANGE, observer)
  }

  /** Calls back after a restore, a reset, a load or a delta, and once a fork has been filled. */
  onRestore(callback: () => void): () => void {
    return onRestore(this.core, callback)
  }

  private observe(subject: Item | AnyQuery, hears: Change, callback: Callback): () => void {
    const { core } = this
    if (subject instanceof Query) {
      if (subject.matches.core !== core) throw new TypeError('That query is of another world')
      return observeMembership(subject.matches, hears === ADD, callback as (entity: Entity) => void)
    }
    const store = core.storeOf(subject as Item)
    const { target = '*' } = subject as Item
    return observe(store, hears, target === '*' ? undefined : oneTarget(store, target), callback)
  }

  /** Hands the event to every open reader, then to every listener. With neither, it costs nothing. */
  emit<Payload>(type: EventType<Payload>, payload: NoInfer<Frozen<Payload>>): void
  emit(type: EventType<void>): void
  emit(type: EventType, payload?: unknown): void {
    emit(this.core, type, payload)
  }

  /** Calls back as each event is emitted. The rules for observers apply. */
  on<Payload>(type: EventType<Payload>, listener: (payload: Frozen<Payload>) => void): () => void {
    return listen(this.core, type, listener)
  }

  /** Starts keeping events for a reader. Those in a system's `reads` are open from the start. */
  open(reader: ReaderType): void {
    openReader(this.core, reader)
  }

  /** Forgets a reader's position, and stops keeping events for it. */
  close(reader: ReaderType): void {
    this.core.readers.get(reader)?.close()
    this.core.readers.delete(reader)
  }

  /** What the reader has not yet seen. Moves its position to now. */
  take<Result>(reader: ReaderType<Result>): Result {
    if (reader?.kind === 'events' && !this.core.readers.has(reader)) {
      throw new Error(
        `"${reader.name}" is not open: list it in a system's reads, or call world.open`,
      )
    }
    return openReader(this.core, reader).take()
  }

  /** Runs `command` when the system, loop or observer under way has ended; otherwise at once. */
  defer(command: () => void): void {
    defer(this.core, command)
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.core, 'take a snapshot')
  }

  /** Puts everything back as it was, handles included. Fires no observers. */
  restore(snapshot: Snapshot, options?: RestoreOptions): void {
    restore(this.core, snapshot, !!options?.keepLocal)
  }

  /** An independent copy with handles of its own, the same plugins, and no other observers. */
  fork(): World {
    requireIdle(this.core, 'fork')
    const copy = new World(this.schedule)
    copyWorld(this.core, copy.core)
    return copy
  }

  /** Empties the world, world traits included. Observers stay, and none fires. */
  reset(): void {
    reset(this.core)
  }
}

export function createWorld(options?: WorldOptions): World {
  return new World(options?.schedule)
}
