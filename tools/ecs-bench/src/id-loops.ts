// The bulk loops of the libraries that keep a column by entity id and list the matching ids.

type Ids = ArrayLike<number>

export function double(ids: Ids, column: Float64Array): void {
  for (let i = 0; i < ids.length; i++) column[ids[i]] *= 2
}

export function swap(ids: Ids, one: Float64Array, other: Float64Array): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i]
    const kept = one[id]
    one[id] = other[id]
    other[id] = kept
  }
}

export function addTo(ids: Ids, to: Float64Array, from: Float64Array): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i]
    to[id] += from[id]
  }
}
