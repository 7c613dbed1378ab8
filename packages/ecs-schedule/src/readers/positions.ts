import { idsInWord } from '../storage/bits.ts'
import { NO_PAGES, type Pages, pageAt, pageIndexes, updatePages } from '../storage/pages.ts'
import type { Core } from '../world/core.ts'
import { Entity } from '../world/entity.ts'

/** What a change reader knows of thirty-two ids, of which at least one matched at its last look. */
export interface SeenPage {
  /** Who matched, ascending. */
  readonly entities: readonly Entity[]
  /** The bits of those that have changed since. */
  readonly touched: number
}

export type SeenPages = Pages<SeenPage>

/** As `[who matched, the ids that have changed since]`. */
export function seenToData(position: unknown): unknown {
  const pages = position as SeenPages
  const seen: Entity[] = []
  const touched: number[] = []
  for (const index of pageIndexes(pages)) {
    const page = pageAt(pages, index) as SeenPage
    seen.push(...page.entities)
    touched.push(...idsInWord(page.touched, index))
  }
  return seen.length > 0 ? [seen, touched] : undefined
}

export function seenFromData(core: Core, data: unknown = [[], []]): SeenPages {
  const [seen, touched] = Array.isArray(data) ? data : []
  const isWhole =
    Array.isArray(seen) &&
    Array.isArray(touched) &&
    seen.every((each, at) => each instanceof Entity && each.id() > (seen[at - 1]?.id() ?? 0))
  if (!isWhole) throw new TypeError('its position is damaged')
  // The last one seen may since have died, with a higher id than a loaded world has given out.
  core.reserve((seen.at(-1)?.id() ?? 0) + 1)
  const isTouched = new Set(touched)
  const pages = new Map<number, { entities: Entity[]; touched: number }>()
  for (const entity of seen as Entity[]) {
    const id = entity.id()
    const page = pages.get(id >> 5) ?? { entities: [], touched: 0 }
    page.entities.push(entity)
    if (isTouched.has(id)) page.touched |= 1 << id
    pages.set(id >> 5, page)
  }
  return updatePages<SeenPage>(NO_PAGES, pages.keys(), (index) => pages.get(index))
}
