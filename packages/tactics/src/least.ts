/** Up to `count` items, from the least measure up. Of equals the first comes first. For a few items this beats `sort`. */
export function leastBy<Item>(
  items: readonly Item[],
  count: number,
  measure: (item: Item) => number,
): Item[] {
  const least: Item[] = []
  const measures: number[] = []
  for (let place = 0; place < items.length; place++) {
    const item = items[place] as Item
    const size = measure(item)
    let at = least.length
    for (; at > 0 && (measures[at - 1] as number) > size; at--) {
      if (at === count) continue
      least[at] = least[at - 1] as Item
      measures[at] = measures[at - 1] as number
    }
    if (at === count) continue
    least[at] = item
    measures[at] = size
  }
  return least
}
