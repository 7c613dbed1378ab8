import './library.css'
import '../form/form.css'
import { grouped, plural } from '@encounter-lab/lab/text/words.ts'
import { type ReactElement, type ReactNode, useState } from 'react'
import { fights } from '../../storage/fights.ts'
import { records } from '../../storage/records.ts'
import { useTargetEncounter } from '../editor/target-encounter.tsx'
import { matcherFor } from '../search.ts'
import { useCollection } from '../use-store.ts'
import { FileButtons } from './file-buttons.tsx'
import { DeletedRow, removeForGood, ThingRow } from './thing-row.tsx'
import { allThings, type Thing } from './things.ts'

const HEADINGS: Record<Thing['kind'], string> = {
  unreadable: 'Can’t be opened',
  encounter: 'Encounters',
  party: 'Parties',
  hero: 'Heroes',
  monster: 'Monsters',
  map: 'Maps',
  fight: 'Fights',
}

const PAGE = 60

interface SectionProps {
  heading: string
  things: readonly Thing[]
  rowOf: (thing: Thing) => ReactElement
  footerOf?: (shown: readonly Thing[]) => ReactNode
}

function Section({ heading, things, rowOf, footerOf }: SectionProps): ReactElement | null {
  const [most, setMost] = useState(PAGE)
  if (things.length === 0) return null
  const shown = things.slice(0, most)
  return (
    <section className="panel" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>{shown.map(rowOf)}</ul>
      <div className="buttons">
        {things.length > most && (
          <button type="button" onClick={() => setMost(most + 4 * PAGE)}>
            Show more of the {grouped(things.length)}
          </button>
        )}
        {footerOf?.(shown)}
      </div>
    </section>
  )
}

export function LibraryScreen(): ReactElement {
  const isLoaded = [useCollection(records), useCollection(fights)].every(Boolean)
  const [search, setSearch] = useState('')
  const target = useTargetEncounter('Use adds to')
  const matches = matcherFor(search)
  const things = allThings().filter(({ searchText }) => matches(searchText))
  const live = things.filter(({ isDeleted }) => !isDeleted)
  const trouble = records.trouble ?? fights.trouble

  return (
    <main className="page library">
      <div className="buttons">
        <input
          type="search"
          aria-label="Search the library"
          placeholder="Search"
          value={search}
          onChange={({ target: box }) => setSearch(box.value)}
        />
        <FileButtons />
      </div>
      <p className="hint">
        Everything here is kept in this browser alone. A backup is one file, and restoring one
        replaces nothing.
      </p>
      <div role="status">
        {isLoaded && things.length === 0 && (
          <p>
            {trouble
              ? `The library can’t be read: ${trouble}.`
              : search
                ? 'Nothing here has that name.'
                : 'Nothing is here yet. What you build, import and play is kept as you go.'}
          </p>
        )}
      </div>
      {live.some(({ item }) => item && item.kind !== 'encounter') && (
        <div className="buttons">
          {target.picker}
          {!target.isNew && <span className="hint">A party or a map replaces the one there.</span>}
        </div>
      )}
      {Object.entries(HEADINGS).map(([kind, heading]) => (
        <Section
          key={kind}
          heading={heading}
          things={live.filter((thing) => thing.kind === kind)}
          rowOf={(thing) => (
            <ThingRow key={thing.id} thing={thing} onUse={(item) => target.add([item])} />
          )}
        />
      ))}
      <Section
        heading="Deleted"
        things={things.filter(({ isDeleted }) => isDeleted)}
        rowOf={(thing) => <DeletedRow key={thing.id} thing={thing} />}
        footerOf={(shown) =>
          shown.length > 1 && (
            <button
              type="button"
              onClick={() => removeForGood(shown, `the ${plural(shown.length, 'thing')} shown`)}
            >
              Remove these {shown.length} for good
            </button>
          )
        }
      />
    </main>
  )
}
