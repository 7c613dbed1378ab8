import type { Case, Library } from './scenarios.ts'
import { sum } from './workloads.ts'

export interface Bag {
  owner: string
  gold: number
  items: readonly string[]
}

export function newBag(): Bag {
  return { owner: 'goblin', gold: 1, items: ['rope', 'torch', 'dagger'] }
}

export function earn(bag: Bag): void {
  bag.gold++
}

/** The least that a user must copy for a snapshot to keep the old bag. */
export function earned({ owner, gold, items }: Bag): Bag {
  return { owner, gold: gold + 1, items }
}

/** Entities that each have a bag. Both loops add 1 to the gold in every bag. */
interface Owners {
  bags(): readonly Readonly<Bag>[]
  /** Leaves each old bag as it was. */
  replace(): void
  /** Absent where a bag can't be changed in place. */
  overwrite?(): void
}

const worth = (bags: readonly Readonly<Bag>[]): number =>
  sum(bags, ({ gold, items }) => gold * items.length)

function updating(update: () => void, state: () => number): Case {
  return {
    run() {
      update()
      return 0
    },
    state,
  }
}

export function objectUpdates(create: (n: number) => Owners): Library {
  return {
    updateObject(n) {
      const { bags, replace } = create(n)
      const old = bags()
      return updating(replace, () => worth(bags()) + n * worth(old))
    },
    updateObjectInPlace(n) {
      const { bags, replace, overwrite = replace } = create(n)
      return updating(overwrite, () => worth(bags()))
    },
  }
}
