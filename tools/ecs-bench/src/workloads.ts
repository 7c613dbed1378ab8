// The shapes and random choices that every library's version of a scenario shares.

export function times<Made>(count: number, make: (index: number) => Made): Made[] {
  const made: Made[] = []
  for (let index = 0; index < count; index++) made.push(make(index))
  return made
}

export function sum<Member>(members: Iterable<Member>, figure: (member: Member) => number): number {
  let total = 0
  for (const member of members) total += figure(member)
  return total
}

/** Whole numbers below a bound, the same in every process. */
export function seededPicker(): (bound: number) => number {
  let state = 12345
  return (bound) => {
    state = (state * 48271) % 2147483647
    return state % bound
  }
}

export function shuffled<Member>(members: readonly Member[]): Member[] {
  const pick = seededPicker()
  const order = [...members]
  for (let index = order.length - 1; index > 0; index--) {
    const other = pick(index + 1)
    ;[order[index], order[other]] = [order[other], order[index]]
  }
  return order
}

export function onePercent<Member>(members: readonly Member[]): Member[] {
  return shuffled(members).slice(0, members.length / 100)
}

/**
 * For `toggleQueries`: two of 20 traits. Entity `index` has both, and query `index` wants the
 * tag and the first but not the second.
 */
export function twoOf<Trait>(traits: readonly Trait[], index: number): [Trait, Trait] {
  return [traits[index % 10], traits[10 + (Math.floor(index / 10) % 10)]]
}

/** In `cascade`, each entity has four children. */
export function parentOf(index: number): number {
  return (index - 1) >> 2
}

export const PAIR_TARGETS = 10
export const LOOPS = 15

/** The traits of each group in `simpleIter`, out of five, and the pairs whose values it swaps. */
export const SIMPLE_GROUPS = [
  [0, 1],
  [0, 1, 2],
  [0, 1, 2, 3],
  [0, 1, 2, 4],
]
export const SIMPLE_SWAPS = [
  [0, 1],
  [2, 3],
  [2, 4],
]

/** Spawns n entities, about half of them moving, then replaces a random one n times. */
export function churn<Handle>(
  n: number,
  spawn: (moving: boolean) => Handle,
  destroy: (entity: Handle) => void,
): Handle[] {
  const pick = seededPicker()
  const entities = times(n, () => spawn(pick(1000) < 500))
  for (let round = 0; round < n; round++) {
    const index = pick(n)
    destroy(entities[index])
    entities[index] = spawn(pick(1000) < 500)
  }
  return entities
}

/** Calls `spawn` n times, each with four different traits. */
export function populate<Trait>(
  n: number,
  traits: readonly Trait[],
  spawn: (four: Trait[]) => void,
): void {
  const pick = seededPicker()
  for (let made = 0; made < n; made++) {
    const four = new Set<number>()
    while (four.size < 4) four.add(pick(traits.length))
    spawn([...four].sort((one, other) => one - other).map((index) => traits[index]))
  }
}

/** Each has source of its own, as real systems do. Closures of one source would all be inlined. */
export function countingSystem(index: number, tally: { total: number }): () => void {
  return new Function('tally', `return function system${index}() { tally.total++ }`)(tally)
}
