/**
 * A sparse list that is never written to. A changed copy shares all but the changed pages and their
 * groups of 32, so it costs what changed.
 */
export type Pages<Page> = readonly (readonly (Page | undefined)[])[]

export const NO_PAGES: readonly never[] = []

function groupAt<Page>(pages: Pages<Page>, index: number): readonly (Page | undefined)[] {
  return index < pages.length ? pages[index] : NO_PAGES
}

function memberAt<Page>(group: readonly (Page | undefined)[], index: number): Page | undefined {
  return index < group.length ? group[index] : undefined
}

export function pageAt<Page>(pages: Pages<Page>, index: number): Page | undefined {
  return memberAt(groupAt(pages, index >> 5), index & 31)
}

/** `make` returns the old page to keep it. If it keeps them all, the result is `base` itself. */
export function updatePages<Page>(
  base: Pages<Page>,
  indexes: Iterable<number>,
  make: (index: number, old: Page | undefined) => Page | undefined,
): Pages<Page> {
  let pages = base as (Page | undefined)[][]
  for (const index of indexes) {
    const old = pageAt(pages, index)
    const page = make(index, old)
    if (page === old) continue
    const at = index >> 5
    if (pages === base) pages = pages.slice()
    while (pages.length <= at) pages.push(NO_PAGES as never)
    if (pages[at] === groupAt(base, at)) pages[at] = pages[at].slice()
    const group = pages[at]
    while (group.length <= (index & 31)) group.push(undefined)
    group[index & 31] = page
    while (group.length > 0 && group[group.length - 1] === undefined) group.pop()
  }
  return pages
}

/** The indexes at which the two don't share a page, ascending. */
export function differingPages<Page>(one: Pages<Page>, other: Pages<Page>): number[] {
  const indexes: number[] = []
  if (one === other) return indexes
  for (let at = 0; at < Math.max(one.length, other.length); at++) {
    const left = groupAt(one, at)
    const right = groupAt(other, at)
    if (left === right) continue
    for (let index = 0; index < Math.max(left.length, right.length); index++) {
      if (memberAt(left, index) !== memberAt(right, index)) indexes.push((at << 5) + index)
    }
  }
  return indexes
}

/** The indexes that have a page, ascending. */
export function pageIndexes(pages: Pages<unknown>): number[] {
  return differingPages(pages, NO_PAGES)
}

export function indexesBelow(count: number): number[] {
  const indexes: number[] = []
  for (let index = 0; index < count; index++) indexes.push(index)
  return indexes
}
