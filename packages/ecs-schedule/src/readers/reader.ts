import { checkName } from '../define/definition.ts'
import { describe } from '../storage/values.ts'
import type { Core } from '../world/core.ts'

/** One reader's position in one world. */
export interface ReaderState<Result = unknown> {
  take(): Result
  /** The position, which nothing may write to. Loading undefined goes back to the start. */
  save(): unknown
  load(saved: unknown): void
  close(): void
}

declare const result: unique symbol

/** A named position in a stream of events or changes. Each world keeps its own for it. */
export interface ReaderType<Result = unknown> {
  readonly name: string
  /** Tells a reader from an event, and carries its result's type. It has no run-time presence. */
  readonly [result]: Result
  /** @internal A follower keeps its position when the world goes back, and so learns what changed. */
  readonly kind: 'events' | 'changes' | 'follower'
  /** @internal A position as plain data and handles, or undefined for the start. */
  readonly toData: (position: unknown) => unknown
  /** @internal Throws if the data is damaged. */
  readonly fromData: (core: Core, data: unknown) => unknown
  /** @internal The names of the event, or of the traits and relations, that it follows. */
  readonly subjects: readonly string[]
  /** @internal */
  readonly open: (core: Core) => ReaderState<Result>
}

export function defineReader<Result>(
  parts: Omit<ReaderType<Result>, typeof result>,
): ReaderType<Result> {
  checkName(parts.name)
  return parts as ReaderType<Result>
}

export function openReader<Result>(core: Core, reader: ReaderType<Result>): ReaderState<Result> {
  let state = core.readers.get(reader)
  if (state === undefined) {
    if (!reader?.open) throw new TypeError(`Expected a reader, not ${describe(reader)}`)
    for (const { name } of core.readers.keys()) {
      if (name === reader.name) throw new Error(`Two different readers are named "${name}"`)
    }
    state = reader.open(core)
    core.readers.set(reader, state)
  }
  return state as ReaderState<Result>
}
