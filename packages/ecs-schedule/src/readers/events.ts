import type { Frozen } from '../define/data-types.ts'
import type { EventType } from '../define/event.ts'
import { seal } from '../storage/seal.ts'
import type { Core } from '../world/core.ts'
import { ADD, type Callback, type Observer, post } from '../world/observers.ts'
import { enter, leave } from '../world/scope.ts'
import { defineReader, type ReaderType } from './reader.ts'

/** With `first`, the listener hears of an event before any other can emit the next. */
export function listen(core: Core, type: EventType, callback: Callback, first = false): () => void {
  const observer: Observer = { hears: ADD, turn: 0, callback }
  const listeners = (): readonly Observer[] => core.listeners.get(type) ?? []
  core.listeners.set(type, first ? [observer, ...listeners()] : [...listeners(), observer])
  return () => {
    observer.hears = 0
    core.listeners.set(
      type,
      listeners().filter((other) => other !== observer),
    )
  }
}

export function emit(core: Core, type: EventType, payload: unknown): void {
  const listeners = core.listeners.get(type)
  if (!listeners?.length) return
  const sealed = seal(type, payload, undefined, core)
  const mark = enter(core)
  post(core, listeners, undefined, ADD, sealed, undefined)
  leave(core, mark)
}

/** Defines a reader for which `world.take` returns the events since it last did, oldest first. */
export function eventReader<Payload>(
  name: string,
  type: EventType<Payload>,
): ReaderType<Frozen<Payload>[]> {
  return defineReader({
    name,
    kind: 'events',
    toData: (pending) => pending,
    fromData(_core, pending) {
      if (pending === undefined || Array.isArray(pending)) return pending
      throw new TypeError('its position is damaged')
    },
    subjects: [type.name],
    open(core) {
      let pending: Frozen<Payload>[] = []
      return {
        take: () => pending.splice(0),
        save: () => (pending.length > 0 ? pending.slice() : undefined),
        load(saved = []) {
          pending = [...(saved as Frozen<Payload>[])]
        },
        close: listen(core, type, (payload) => pending.push(payload), true),
      }
    },
  })
}
