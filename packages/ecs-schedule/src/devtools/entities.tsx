import { type ReactElement, useState } from 'react'
import { itemsOf } from '../world/access.ts'
import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import { kindsOf, labelOf, show, titleOf } from './inspect.ts'
import { styles } from './styles.ts'

const PAGE = 100

function EntityRow({ entity }: { entity: Entity }): ReactElement {
  const [open, setOpen] = useState(false)
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary style={{ minHeight: 24 }}>
          {labelOf(entity)} <span style={styles.muted}>{kindsOf(entity)}</span>
        </summary>
        {open &&
          itemsOf(entity).map((item) => (
            <div key={titleOf(item)} style={styles.data}>
              {titleOf(item)}{' '}
              <span style={styles.muted}>
                {item.definition.fields.length > 0 && show(item.data)}
              </span>
            </div>
          ))}
      </details>
    </li>
  )
}

/** Stops at `limit`, so that a huge world costs no more to show than a small one. */
function search({ core }: World, text: string, limit: number): Entity[] {
  const wanted = text.trim().toLowerCase()
  const stores = core.stores.filter(
    (store) => store !== core.alive && store.definition.name.toLowerCase().includes(wanted),
  )
  const found: Entity[] = []
  for (const entity of core.handles) {
    if (found.length === limit) break
    if (!entity) continue
    if (
      stores.some((store) => store.has(entity.slot)) ||
      labelOf(entity).toLowerCase().includes(wanted)
    ) {
      found.push(entity)
    }
  }
  return found
}

export function Entities({ world }: { world: World }): ReactElement {
  const [text, setText] = useState('')
  const [limit, setLimit] = useState(PAGE)
  const found = search(world, text, limit + 1)
  return (
    <div style={styles.pane}>
      <div style={styles.bar}>
        <b>Entities ({world.core.alive.count - 1})</b>
        <input
          type="search"
          aria-label="Filter by name or trait"
          placeholder="Name or trait"
          style={styles.control}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </div>
      <ul aria-label="Entities" style={styles.list}>
        {found.slice(0, limit).map((entity) => (
          // By id, so that a row stays open when the panel turns to a fork.
          <EntityRow key={entity.id()} entity={entity} />
        ))}
      </ul>
      {found.length > limit && (
        <button type="button" style={styles.control} onClick={() => setLimit(limit + PAGE)}>
          Show more
        </button>
      )}
    </div>
  )
}
