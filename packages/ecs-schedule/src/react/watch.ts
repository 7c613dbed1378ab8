import type { Store } from '../storage/store.ts'
import type { Core } from '../world/core.ts'
import { onRestore } from '../world/on-restore.ts'

type Listener = () => void

/** One store, for one entity id or, without an id, for all. */
export interface Source {
  readonly store: Store
  readonly id?: number
}

/** Passes changes on to the components that read them, with one listener for each store. */
class Switchboard {
  private readonly watches = new Map<Store, { byId: Map<number, Set<Listener>>; stop: Listener }>()
  private readonly due = new Set<ReadonlySet<Listener>>()
  private readonly everyone = new Set<Listener>()

  constructor(core: Core) {
    onRestore(core, () => call(this.everyone))
  }

  /** Waits for the end of a change, so that no component renders for a state halfway through it. */
  flush(): void {
    for (const listeners of this.due) {
      this.due.delete(listeners)
      call(listeners)
    }
  }

  connect(sources: readonly Source[], listener: Listener): () => void {
    this.everyone.add(listener)
    for (const { store, id = ALL } of sources) {
      const { byId } = this.watches.get(store) ?? this.openLine(store)
      byId.set(id, (byId.get(id) ?? new Set()).add(listener))
    }
    return () => {
      this.everyone.delete(listener)
      for (const { store, id = ALL } of sources) this.disconnect(store, id, listener)
    }
  }

  private openLine(store: Store): { byId: Map<number, Set<Listener>> } {
    const byId = new Map<number, Set<Listener>>()
    const stop = store.listen((id) => {
      for (const listeners of [byId.get(id), byId.get(ALL)]) if (listeners) this.due.add(listeners)
      if (store.core.depth === 0) this.flush()
    })
    this.watches.set(store, { byId, stop })
    return { byId }
  }

  private disconnect(store: Store, id: number, listener: Listener): void {
    const watch = this.watches.get(store)
    const listeners = watch?.byId.get(id)
    listeners?.delete(listener)
    if (listeners?.size === 0) watch?.byId.delete(id)
    if (watch?.byId.size !== 0) return
    watch.stop()
    this.watches.delete(store)
  }
}

const ALL = -1

function call(listeners: ReadonlySet<Listener>): void {
  for (const listener of listeners) listener()
}

/** Calls `listener` on each change to the sources, and after each restore and reset. */
export function watch(core: Core, sources: readonly Source[], listener: Listener): () => void {
  core.views ??= new Switchboard(core)
  return (core.views as Switchboard).connect(sources, listener)
}
