/** Numbers that come out smallest first: a binary heap. */
export class MinQueue {
  private readonly heap: number[] = []

  push(value: number): void {
    const { heap } = this
    let at = heap.length
    for (; at > 0 && heap[(at - 1) >> 1] > value; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1]
    heap[at] = value
  }

  pop(): number | undefined {
    const { heap } = this
    const smallest = heap[0]
    const last = heap.pop()
    if (last === undefined || heap.length === 0) return last
    let at = 0
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++
      if (heap[child] >= last) break
      heap[at] = heap[child]
    }
    heap[at] = last
    return smallest
  }
}
