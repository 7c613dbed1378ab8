import type { Store } from '../storage/store.ts'
import type { Core } from './core.ts'
import type { Entity } from './entity.ts'

export type Change = typeof ADD | typeof REMOVE | typeof CHANGE
export const ADD = 1
export const REMOVE = 2
export const CHANGE = 4

/** Well short of the stack's own limit, which could strike in the middle of a change. */
const MAX_DEPTH = 256

export type Callback = (subject: never, target: never) => void

export interface Observer {
  /** The kinds of change that it hears, as a mask. Stopping it sets 0, which takes effect at once. */
  hears: number
  /** Rises in the order in which observers were registered. */
  readonly turn: number
  readonly callback: Callback
}

/** One change, or one event, on its way through its observers. */
export interface Notice {
  readonly store: Store | undefined
  readonly change: Change
  readonly subject: unknown
  readonly target: Entity | undefined
  readonly observers: readonly Observer[]
  /** How many observers have been told. */
  told: number
  /** The trait or pair has since been removed, so later changes have nothing to do with this. */
  closed: boolean
}

/** With a target, it hears only of pairs with that one. Returns the function that stops it. */
export function observe(
  store: Store,
  hears: number,
  target: Entity | undefined,
  callback: Callback,
): () => void {
  const observer: Observer = { hears, turn: store.core.observerCount++, callback }
  editObservers(store, target, (observers) => [...observers, observer])
  return () => {
    observer.hears = 0
    editObservers(store, target, (observers) => observers.filter((other) => other !== observer))
  }
}

function editObservers(
  store: Store,
  target: Entity | undefined,
  edit: (observers: readonly Observer[]) => readonly Observer[],
): void {
  const { core } = store
  let general = store.observers ?? []
  if (target === undefined) {
    general = edit(general)
  } else {
    store.observersByTarget ??= new Map()
    const observers = edit(store.observersByTarget.get(target) ?? [])
    if (observers.length > 0) store.observersByTarget.set(target, observers)
    else store.observersByTarget.delete(target)
  }
  const isWatched = general.length > 0 || !!store.observersByTarget?.size
  if (!isWatched) core.watched = core.watched.filter((other) => other !== store)
  else if (store.observers === undefined) core.watched = [...core.watched, store]
  store.setObservers(isWatched ? general : undefined)
  store.tellsOfRemoval = !store.edges && general.some(({ hears }) => hears & REMOVE)
}

/** Those that may want to hear of a trait, or of a pair with this target, in their turn. */
export function observersOf(store: Store, target: Entity | undefined): readonly Observer[] {
  const general = store.observers ?? []
  const particular = target && store.observersByTarget?.get(target)
  return particular
    ? [...general, ...particular].sort((one, other) => one.turn - other.turn)
    : general
}

/** Queues a notice, which the end of the current scope delivers. */
export function post(
  core: Core,
  observers: readonly Observer[],
  store: Store | undefined,
  change: Change,
  subject: unknown,
  target: Entity | undefined,
): Notice {
  const notice: Notice = { store, change, subject, target, observers, told: 0, closed: false }
  core.notices.push(notice)
  return notice
}

export function notify(store: Store, change: Change, entity: Entity, target?: Entity): void {
  if (store.observers === undefined) return
  post(store.core, observersOf(store, target), store, change, entity, target)
}

/** Tells the observers that have not yet been told. One that throws doesn't stop the rest. */
export function deliver(core: Core, notice: Notice): void {
  const { observers, change, subject, target } = notice
  while (notice.told < observers.length) {
    const observer = observers[notice.told++]
    if ((observer.hears & change) === 0) continue
    try {
      if (core.depth > MAX_DEPTH) refuseDepth()
      observer.callback(subject as never, target as never)
    } catch (error) {
      core.errors.push(error)
    }
  }
}

function refuseDepth(): never {
  throw new RangeError(`Observers are ${MAX_DEPTH} deep: use world.defer`)
}

function isAbout(notice: Notice, store: Store, entity: Entity, target?: Entity): boolean {
  return (
    notice.subject === entity &&
    notice.store === store &&
    notice.target === target &&
    !notice.closed
  )
}

/** The notice of a removal that has been announced and not yet carried out. */
export function pendingRemoval(store: Store, entity: Entity, target?: Entity): Notice | undefined {
  const { notices } = store.core
  for (let index = 0; index < notices.length; index++) {
    const notice = notices[index]
    if (notice.change === REMOVE && isAbout(notice, store, entity, target)) return notice
  }
  return undefined
}

/** Whether a change to this trait or pair is queued that no observer has yet heard of. */
export function isUnannounced(store: Store, entity: Entity, target?: Entity): boolean {
  return store.core.notices.some(
    (notice) => notice.told === 0 && isAbout(notice, store, entity, target),
  )
}

/**
 * Before a trait or pair goes, finishes telling of what happened to it earlier. So every
 * observer hears of its changes in their true order, while its data can still be read.
 */
export function catchUp(store: Store, entity: Entity, target?: Entity): void {
  const { core } = store
  for (const notice of core.notices) {
    if (isAbout(notice, store, entity, target)) deliver(core, notice)
  }
}
