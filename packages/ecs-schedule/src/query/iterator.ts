import { NO_PAGES, type Pages } from '../storage/pages.ts'
import type { Entity } from '../world/entity.ts'
import type { Filter } from './filter.ts'
import type { Matches } from './matches.ts'

/** Goes through the entities that matched at the start, skipping any that no longer do. */
export class MatchIterator implements Iterator<Entity> {
  private readonly filter: Filter
  private readonly clock: number
  private entities: readonly Entity[] = NO_PAGES
  private index = 0
  /** What comes after `entities`. Pages spare a loop that ends early from listing every match. */
  private readonly pages: Pages<readonly Entity[]> = NO_PAGES
  private nextPage = 0

  constructor(matches: Matches) {
    this.filter = matches.filter
    this.clock = matches.core.clock
    if (matches.needsPages()) this.pages = matches.pages()
    else this.entities = matches.entities()
  }

  next(): IteratorResult<Entity> {
    const { filter } = this
    let value: Entity | undefined
    while (value === undefined && (this.index < this.entities.length || this.turnPage())) {
      const entity = this.entities[this.index++]
      if (filter.core.clock === this.clock || filter.matches(entity)) value = entity
    }
    return { value, done: value === undefined } as IteratorResult<Entity>
  }

  private turnPage(): boolean {
    while (this.nextPage >> 5 < this.pages.length) {
      const group = this.pages[this.nextPage >> 5]
      const at = this.nextPage & 31
      const page = at < group.length ? group[at] : undefined
      this.nextPage += at < group.length ? 1 : 32 - at
      if (page === undefined) continue
      this.entities = page
      this.index = 0
      return true
    }
    return false
  }
}
