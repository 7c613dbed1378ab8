import { type CreateGame, FIELDS, type Game, VX, VY } from './game.ts'
import { hash64 } from './hash64.ts'

// No peer has snapshots, or a way to revive a handle. So its user makes every entity at the start,
// and "destroys" one by taking its traits away. A byte for each records which traits it has.
export const FREE = 0
export const STILL = 1
export const MOVING = 2

/** A peer's side of the game. A handle is an entity's id. */
export interface Peer<Values>
  extends Pick<Game<number, unknown>, 'read' | 'write' | 'move' | 'units' | 'movers'> {
  /** The entities, none with traits yet. Each id is at most the capacity. */
  readonly ids: readonly number[]
  /** Adds or removes traits. One of `from` and `to` is `FREE`. */
  setKind(id: number, from: number, to: number): void
  save(spare?: Values): Values
  load(values: Values): void
  /** The bits of the saved values, or else of the present ones. */
  words(values?: Values): Int32Array
}

interface Saved<Values> {
  readonly values: Values
  readonly kinds: Int32Array
  readonly free: readonly number[]
}

export type PooledGame<Values> = CreateGame<number, Saved<Values>>

/** Rollback as a careful user would write it: copy the values whole, and mend what membership differs. */
export function pooled<Values>(createPeer: (capacity: number) => Peer<Values>): PooledGame<Values> {
  return (capacity) => {
    const peer = createPeer(capacity)
    // Compared and hashed four at a time.
    const kindWords = new Int32Array(2 * Math.ceil((capacity + 1) / 8))
    const kinds = new Uint8Array(kindWords.buffer)
    let free = peer.ids.toReversed()

    function become(id: number, kind: number): void {
      if (kinds[id] === kind) return
      if (kinds[id] !== FREE) peer.setKind(id, kinds[id], FREE)
      if (kind !== FREE) peer.setKind(id, FREE, kind)
      kinds[id] = kind
    }

    return {
      read: peer.read,
      write: peer.write,
      move: peer.move,
      units: peer.units,
      movers: peer.movers,
      spawn(values, moves) {
        const id = free.pop()
        if (id === undefined) throw new Error('The pool is empty')
        become(id, moves ? MOVING : STILL)
        for (const field of FIELDS)
          if (moves || (field !== VX && field !== VY)) peer.write(id, field, values[field])
        return id
      },
      destroy(id) {
        become(id, FREE)
        // Or what the dead left behind would reach the hash.
        for (const field of FIELDS) peer.write(id, field, 0)
        free.push(id)
      },
      snapshot(spare) {
        const copy = spare?.kinds ?? new Int32Array(kindWords.length)
        copy.set(kindWords)
        return { values: peer.save(spare?.values), kinds: copy, free: free.slice() }
      },
      restore(saved) {
        for (let word = 0; word < kindWords.length; word++) {
          const wanted = saved.kinds[word]
          if (wanted === kindWords[word]) continue
          for (let byte = 0; byte < 4; byte++) become(4 * word + byte, (wanted >> (8 * byte)) & 255)
        }
        free = saved.free.slice()
        peer.load(saved.values)
      },
      restoreValues: (saved) => peer.load(saved.values),
      hash: (saved) => hash64([saved?.kinds ?? kindWords, peer.words(saved?.values)]),
    }
  }
}
