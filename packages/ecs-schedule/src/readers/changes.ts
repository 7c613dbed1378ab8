import { Group, type Term } from '../define/terms.ts'
import type { Matches } from '../query/matches.ts'
import { findQuery } from '../query/query.ts'
import { type Bits, idsInWord, lowestBit, widen } from '../storage/bits.ts'
import { differingPages, indexesBelow, NO_PAGES, pageAt, updatePages } from '../storage/pages.ts'
import type { Store } from '../storage/store.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { type SeenPages, seenFromData, seenToData } from './positions.ts'
import { defineReader, type ReaderState, type ReaderType } from './reader.ts'

/** What has happened to a query since a reader last looked. Each list is in ascending id order. */
export interface Changes {
  /** Match now and did not then. On a first look, that is every match. */
  readonly added: Entity[]
  /** Matched both times, and one of the traits or relations asked for has changed in between. */
  readonly changed: Entity[]
  /** Matched then and do not now. Destroyed ones are here as dead handles. */
  readonly removed: Entity[]
}

/** The stores whose presence the terms ask for, at any depth of `Or` and `Not`. */
function askedFor(core: Core, terms: readonly Term[], wanted: boolean): Store[] {
  return terms.flatMap((term) => {
    if (term instanceof Group) return askedFor(core, term.terms, wanted !== term.negated)
    return wanted ? core.storeOf(term) : []
  })
}

class ChangeTracker implements ReaderState<Changes> {
  private readonly core: Core
  private readonly matches: Matches
  private readonly stops: (() => void)[]
  /** Who matched at the last look: as bits, and as handles by id. */
  private seen: Bits = new Int32Array(0)
  private handles: (Entity | undefined)[] = []
  private touched: Bits = new Int32Array(0)
  /** The position when it was last saved or loaded, and the words where others have been seen since. */
  private saved: SeenPages = NO_PAGES
  private readonly moved = new Set<number>()
  private revision = -1
  private generation = -1

  constructor(core: Core, terms: readonly Term[]) {
    this.core = core
    this.matches = findQuery(core, terms).matches
    const { all, namesEntity } = this.matches.filter
    if (namesEntity)
      throw new TypeError("A change reader serves every world, so it can't name an entity")
    const touch = (id: number): void => {
      const { touched } = this
      // An id beyond these bits wasn't seen, so it will count as added in any case.
      if (id >> 5 < touched.length) touched[id >> 5] |= 1 << id
    }
    this.stops = [...new Set([...all, ...askedFor(core, terms, true)])].map((store) =>
      store.listen(touch),
    )
  }

  private fit(): void {
    const { words, handles } = this.core
    if (this.seen.length < words) {
      this.seen = widen(this.seen, words)
      this.touched = widen(this.touched, words)
    }
    while (this.handles.length < handles.length) this.handles.push(undefined)
  }

  take(): Changes {
    this.fit()
    const { core, touched } = this
    const { bits, revision } = this.matches.refresh()
    const changes: Changes = { added: [], changed: [], removed: [] }
    if (revision !== this.revision || core.generation !== this.generation) this.findMoves(changes)
    this.revision = revision
    this.generation = core.generation
    for (let index = 0, used = (core.handles.length + 31) >> 5; index < used; index++) {
      if (touched[index] === 0) continue
      for (let word = touched[index] & bits[index]; word !== 0; word &= word - 1) {
        changes.changed.push(core.handles[(index << 5) + lowestBit(word)] as Entity)
      }
      touched[index] = 0
    }
    return changes
  }

  /** Lists who came and went. An entity that took over an id has been touched, so it is found too. */
  private findMoves({ added, removed }: Changes): void {
    const { core, handles, seen, touched } = this
    const { bits } = this.matches
    for (let index = 0; index < bits.length; index++) {
      const now = bits[index]
      for (let word = (now ^ seen[index]) | (now & touched[index]); word !== 0; word &= word - 1) {
        const id = (index << 5) + lowestBit(word)
        const before = handles[id]
        const after = now & (1 << id) ? core.handles[id] : undefined
        if (before === after) continue
        if (before) removed.push(before)
        if (after) added.push(after)
        handles[id] = after
        this.moved.add(index)
        touched[index] &= ~(1 << id)
      }
      seen[index] = now
    }
  }

  save(): SeenPages {
    const { seen, moved, handles } = this
    this.saved = updatePages(this.saved, indexesBelow(seen.length), (index, old) => {
      if (seen[index] === 0) return undefined
      const touched = this.touched[index] & seen[index]
      if (old && !moved.has(index)) return old.touched === touched ? old : { ...old, touched }
      return { entities: idsInWord(seen[index], index).map((id) => handles[id] as Entity), touched }
    })
    moved.clear()
    return this.saved
  }

  load(position: unknown = NO_PAGES): void {
    this.fit()
    const { seen, touched, handles } = this
    const pages = position as SeenPages
    for (const index of differingPages(this.save(), pages)) {
      const page = pageAt(pages, index)
      handles.fill(undefined, index << 5, (index + 1) << 5)
      seen[index] = 0
      touched[index] = page?.touched ?? 0
      for (const entity of page?.entities ?? []) {
        handles[entity.id()] = entity
        seen[index] |= 1 << entity.id()
      }
    }
    this.saved = pages
    this.generation = -1
  }

  close(): void {
    for (const stop of this.stops) stop()
  }
}

function namesIn(terms: readonly Term[]): string[] {
  return terms.flatMap((term) =>
    term instanceof Group
      ? namesIn(term.terms)
      : [term.definition.name, ...(Array.isArray(term.target) ? namesIn(term.target) : [])],
  )
}

function defineChangeReader(
  name: string,
  terms: readonly Term[],
  kind: 'changes' | 'follower',
): ReaderType<Changes> {
  return defineReader({
    name,
    kind,
    toData: seenToData,
    fromData: seenFromData,
    subjects: namesIn(terms),
    open: (core) => new ChangeTracker(core, terms),
  })
}

/** Defines a reader for which `world.take` returns how a query changed since it last did. */
export function changeReader(name: string, ...terms: Term[]): ReaderType<Changes> {
  return defineChangeReader(name, terms, 'changes')
}

/**
 * As `changeReader`, for something outside the world, such as a scene. Its position is not part of
 * the world, so it also learns what a restore, a load or a delta changed. In a fork it starts afresh.
 */
export function follower(name: string, ...terms: Term[]): ReaderType<Changes> {
  return defineChangeReader(name, terms, 'follower')
}
