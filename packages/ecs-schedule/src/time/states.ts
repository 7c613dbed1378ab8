import { byName, type Store } from '../storage/store.ts'
import { describe } from '../storage/values.ts'
import type { Entity } from '../world/entity.ts'
import { World } from '../world/world.ts'
import { handleIn } from './handles.ts'
import { EMPTY_IMAGE, type StoreImage } from './image.ts'
import { Snapshot, takeSnapshot } from './snapshot.ts'

export function requireState(state: World | Snapshot, action: string): void {
  if (state instanceof World || state instanceof Snapshot) return
  throw new TypeError(`Can't ${action} ${describe(state)}: it takes a world or a snapshot`)
}

export function snapshotOf(state: World | Snapshot, action: string): Snapshot {
  requireState(state, action)
  return state instanceof Snapshot ? state : takeSnapshot(state.core, action)
}

/** The world's traits and relations by name, each with its image in each snapshot. */
export function imagesByStore(...snapshots: Snapshot[]): [Store, ...StoreImage[]][] {
  return snapshots[0].core.stores
    .map((store, at): [Store, ...StoreImage[]] => [
      store,
      ...snapshots.map(({ images }) => images[at] ?? EMPTY_IMAGE),
    ])
    .slice(1)
    .sort(([one], [other]) => byName(one, other))
}

export function isAliveIn({ images }: Snapshot, entity: Entity): boolean {
  return handleIn(images[0], entity.id()) === entity
}
