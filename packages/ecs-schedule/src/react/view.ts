import React from 'react'
import type { Core } from '../world/core.ts'
import { type Source, watch } from './watch.ts'

/** A value read from a world, in the form that `useSyncExternalStore` needs. */
export class View<Value> {
  private readonly core: Core
  private readonly sources: readonly Source[]
  private readonly read: () => Value
  private readonly same: (one: Value, other: Value) => boolean
  private latest: Value
  /** The value on screen. */
  private shown: Value
  /** React knows of a change and will render. Until it does, more changes need no work. */
  private pending = false

  constructor(
    core: Core,
    sources: readonly Source[],
    read: () => Value,
    same: (one: Value, other: Value) => boolean,
  ) {
    this.core = core
    this.sources = sources
    this.read = read
    this.same = same
    this.latest = this.shown = read()
  }

  readonly current = (): Value => {
    const value = this.read()
    this.pending = false
    if (!this.same(value, this.latest)) {
      this.latest = this.same(value, this.shown) ? this.shown : value
    }
    return this.latest
  }

  readonly subscribe = (notify: () => void): (() => void) =>
    watch(this.core, this.sources, () => {
      const before = this.latest
      if (this.pending) return
      notify()
      this.pending = this.latest !== before && this.latest !== this.shown
    })

  show(value: Value): void {
    this.shown = value
  }
}

export function useView<Value>(view: View<Value>): Value {
  const value = React.useSyncExternalStore(view.subscribe, view.current, view.current)
  React.useEffect(() => view.show(value), [view, value])
  return value
}
