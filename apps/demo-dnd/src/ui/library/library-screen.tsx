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
import { type LibraryEntry, libraryEntries } from './library-entries.ts'
import { DeletedRow, LibraryRow, removePermanently } from './library-row.tsx'

const HEADINGS: Record<LibraryEntry['kind'], string> = {
  unreadable: 'Can’t be opened',
  encounter: 'Encounters',
  party: 'Parties',
  hero: 'Heroes',
  monster: 'Monsters',
  map: 'Maps',
  pack: 'Packs',
  fight: 'Fights',
}

const PAGE_SIZE = 60

interface SectionProps {
  heading: string
  entries: readonly LibraryEntry[]
  rowOf: (entry: LibraryEntry) => ReactElement
  footerOf?: (shown: readonly LibraryEntry[]) => ReactNode
}

function Section({ heading, entries, rowOf, footerOf }: SectionProps): ReactElement | null {
  const [limit, setLimit] = useState(PAGE_SIZE)
  if (entries.length === 0) return null
  const shown = entries.slice(0, limit)
  return (
    <section className="panel" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>{shown.map(rowOf)}</ul>
      <div className="buttons">
        {entries.length > limit && (
          <button type="button" onClick={() => setLimit(limit + 4 * PAGE_SIZE)}>
            Show more of the {grouped(entries.length)}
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
  const target = useTargetEncounter('“Use” adds to')
  const matches = matcherFor(search)
  const entries = libraryEntries().filter(({ searchText }) => matches(searchText))
  const live = entries.filter(({ isDeleted }) => !isDeleted)
  const failure = records.failure ?? fights.failure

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
        {isLoaded && entries.length === 0 && (
          <p>
            {failure
              ? `The library can’t be read: ${failure}.`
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
          entries={live.filter((entry) => entry.kind === kind)}
          rowOf={(entry) => (
            <LibraryRow key={entry.id} entry={entry} onUse={(item) => target.add([item])} />
          )}
        />
      ))}
      <Section
        heading="Deleted"
        entries={entries.filter(({ isDeleted }) => isDeleted)}
        rowOf={(entry) => <DeletedRow key={entry.id} entry={entry} />}
        footerOf={(shown) =>
          shown.length > 1 && (
            <button
              type="button"
              onClick={() => removePermanently(shown, `the ${plural(shown.length, 'thing')} shown`)}
            >
              Remove these {shown.length} for good
            </button>
          )
        }
      />
    </main>
  )
}
