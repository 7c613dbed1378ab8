import './library.css'
import '../form/form.css'
import { type ReactElement, useState } from 'react'
import type { Item } from '../../formats/library-item.ts'
import { keyOf } from '../../formats/refusal.ts'
import { FIGHT_VERSION } from '../../formats/saved-fight.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { emptyBin, type Shelf, setDeleted } from '../../storage/bin.ts'
import type { Stored } from '../../storage/database.ts'
import { type Kept, RecordSlot } from '../../storage/records.ts'
import { CreatureEditor } from '../build/creature-editor.tsx'
import { FileButtons } from './file-buttons.tsx'
import { ItemRow } from './item-row.tsx'
import { Row, Section } from './rows.tsx'
import { library, useFreshLibrary } from './use-library.ts'

const HEADINGS = {
  encounter: 'Encounters',
  party: 'Parties',
  hero: 'Heroes',
  monster: 'Monsters',
  map: 'Maps',
} as const

export function LibraryScreen(): ReactElement {
  useFreshLibrary()
  const [search, setSearch] = useState('')
  const [news, setNews] = useState<{ text: string; undo?: () => void }>()
  const [edited, setEdited] = useState<{ slot: RecordSlot; sheet: Sheet }>()
  const isFound = ({ name }: { name: unknown }): boolean => keyOf(`${name}`).includes(keyOf(search))
  const bring = (shelf: Shelf, id: string): void =>
    void library.update(() => setDeleted(shelf, id, false)).then(() => setNews(undefined))
  const deleter = (shelf: Shelf, { id, name }: Stored & { name: string }): ReactElement => (
    <button
      type="button"
      onClick={() =>
        library
          .update(() => setDeleted(shelf, id, true))
          .then(
            (isDone) =>
              isDone && setNews({ text: `Deleted ${name}.`, undo: () => bring(shelf, id) }),
          )
      }
    >
      Delete
    </button>
  )
  const rowOf = ({ record }: Kept, item: Item): ReactElement => (
    <ItemRow key={record.id} record={record} item={item}>
      {item.kind === 'monster' && (
        <button
          type="button"
          onClick={() => setEdited({ slot: new RecordSlot(record), sheet: item.data })}
        >
          Edit
        </button>
      )}
      {deleter('records', record)}
    </ItemRow>
  )
  const records = library.records.filter(({ record }) => isFound(record))
  const fights = library.fights.filter(isFound)
  const live = records.filter(({ record }) => !record.isDeleted)
  const deleted = [
    ...records.map(({ record }) => ['records', record] as const),
    ...fights.map((fight) => ['fights', fight] as const),
  ].filter(([, { isDeleted }]) => isDeleted)

  return (
    <main className="page library">
      <div className="buttons">
        <input
          type="search"
          aria-label="Search the library"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <FileButtons onNews={(text) => setNews({ text })} />
      </div>
      <div role="status">
        {library.trouble && <p className="problem">{library.trouble}</p>}
        {library.hasLooked && records.length + fights.length === 0 && (
          <p>
            {search
              ? 'Nothing here has that name.'
              : 'Nothing is here yet. What you build, import and play is kept as you go.'}
          </p>
        )}
        {news && (
          <p className="news">
            {news.text}{' '}
            {news.undo && (
              <button type="button" onClick={news.undo}>
                Undo
              </button>
            )}
          </p>
        )}
      </div>
      <p className="hint">
        Everything here is kept in this browser alone. A backup is one file, and restoring one
        replaces nothing.
      </p>
      <Section
        heading="Can’t be opened"
        rows={live.flatMap(({ record, problem }) =>
          problem ? (
            <Row
              key={record.id}
              name={record.name}
              about={`${problem} It is kept, and goes into backups.`}
            >
              {deleter('records', record)}
            </Row>
          ) : (
            []
          ),
        )}
      />
      {Object.entries(HEADINGS).map(([kind, heading]) => (
        <Section
          key={kind}
          heading={heading}
          rows={live.flatMap((kept) => (kept.item?.kind === kind ? rowOf(kept, kept.item) : []))}
        />
      ))}
      <Section
        heading="Fights"
        rows={fights
          .filter(({ isDeleted }) => !isDeleted)
          .map((fight) => (
            <Row
              key={fight.id}
              name={fight.name}
              about={
                fight.version > FIGHT_VERSION
                  ? 'It is from a newer Encounter Lab, and is kept.'
                  : `${fight.status} in round ${fight.round}, ${new Date(fight.savedAt).toLocaleString()}`
              }
            >
              <a className="button" href={`#/play/${fight.id}`}>
                Open
              </a>
              {deleter('fights', fight)}
            </Row>
          ))}
      />
      <Section
        heading="Deleted"
        rows={deleted.map(([shelf, { id, name }]) => (
          <Row key={id} name={name} about="">
            <button type="button" onClick={() => bring(shelf, id)}>
              Bring back
            </button>
          </Row>
        ))}
      >
        <button
          type="button"
          onClick={() =>
            confirm('Remove everything that is deleted, for good?') &&
            library.update(emptyBin).then(() => setNews(undefined))
          }
        >
          Remove for good
        </button>
      </Section>
      {edited && (
        <CreatureEditor
          sheet={edited.sheet}
          onChange={(sheet) => {
            setEdited({ ...edited, sheet })
            void library.update(() =>
              edited.slot.save({ kind: 'monster', name: sheet.name, data: sheet }),
            )
          }}
          onClose={() => setEdited(undefined)}
        />
      )}
    </main>
  )
}
