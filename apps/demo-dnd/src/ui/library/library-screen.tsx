import { crText } from '../../formats/describe/creature.ts'
import { parseDraft } from '../../formats/encounter/read.ts'
import { headcount } from '../../formats/encounter/variants.ts'
import { keyOf, problemText } from '../../formats/refusal.ts'
import { FIGHT_VERSION } from '../../formats/saved-fight.ts'
import { MOST_TEXT_BYTES, textOf } from '../../formats/text.ts'
import { grouped, plural } from '../../formats/words.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import './library.css'
import '../form/form.css'
import { type ReactElement, type ReactNode, useState } from 'react'
import { packBackup, unpackBackup } from '../../formats/backup.ts'
import type { Item } from '../../formats/library-item.ts'
import { readAll, restore } from '../../storage/backup.ts'
import { emptyBin, type Shelf, setDeleted } from '../../storage/bin.ts'
import type { Stored } from '../../storage/database.ts'
import { type Kept, RecordSlot } from '../../storage/records.ts'
import { CreatureEditor } from '../build/creature-editor.tsx'
import { withItem } from '../build/with-item.ts'
import { download } from '../download.ts'
import { FileButton } from '../form/file-button.tsx'
import { downloadEncounter } from '../workbench/share-dialog.tsx'
import { workbench } from '../workbench/workbench.ts'
import { library, useFreshLibrary } from './use-library.ts'

const HEADINGS = {
  encounter: 'Encounters',
  party: 'Parties',
  hero: 'Heroes',
  monster: 'Monsters',
  map: 'Maps',
} as const

/** Of each kind. A search finds the rest. */
const MOST_LISTED = 60

const copyName = (name: string): string => `${name.slice(0, 90)} (copy)`

function aboutOf(item: Item): string {
  switch (item.kind) {
    case 'encounter':
      return `${headcount(item.data.party)} against ${headcount(item.data.foes)}`
    case 'party':
      return item.data.party
        .map((listed) => listed.name ?? listed.class ?? listed.monster)
        .join(', ')
    case 'hero':
      return `${item.data.class ?? item.data.monster} ${item.data.level ?? ''}`
    case 'monster':
      return `CR ${crText(item.data.cr)}, ${item.data.hp} HP`
    case 'map':
      return `${item.data.rows?.[0]?.length ?? item.data.width ?? '–'} × ${item.data.rows?.length ?? item.data.height ?? '–'}`
  }
}

function Row({
  name,
  about,
  children,
}: {
  name: unknown
  about: string
  children: ReactNode
}): ReactElement {
  return (
    <li>
      <p>
        <b>{typeof name === 'string' ? name : 'Unnamed'}</b> <span className="hint">{about}</span>
      </p>
      <span className="buttons">{children}</span>
    </li>
  )
}

function Section({
  heading,
  rows,
  children,
}: {
  heading: string
  rows: readonly ReactElement[]
  children?: ReactNode
}): ReactElement | null {
  if (rows.length === 0) return null
  return (
    <section className="panel" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>{rows.slice(0, MOST_LISTED)}</ul>
      {rows.length > MOST_LISTED && (
        <p className="hint">Search to find the other {grouped(rows.length - MOST_LISTED)}.</p>
      )}
      {children}
    </section>
  )
}

async function addToEncounter(item: Item): Promise<void> {
  await workbench.resume()
  if (workbench.file) workbench.edit(withItem(workbench.file, item))
  location.assign('#/build')
}

async function openEncounter(file: File): Promise<void> {
  const draft = parseDraft(
    textOf(new Uint8Array(await file.slice(0, MOST_TEXT_BYTES + 1).arrayBuffer())),
  )
  workbench.adopt(draft)
  workbench.keep(draft)
  location.assign('#/build')
}

async function restoreFrom(file: File): Promise<string> {
  const { backup, problems } = unpackBackup(new Uint8Array(await file.arrayBuffer()))
  const { added, skipped } = await restore(backup)
  await library.update()
  return [
    `Restored ${plural(added, 'thing')}${skipped > 0 ? `, and skipped ${skipped} that you have already` : ''}.`,
    ...problems.map(problemText),
  ].join('\n')
}

export function LibraryScreen(): ReactElement {
  useFreshLibrary()
  const [search, setSearch] = useState('')
  const [news, setNews] = useState<{ text: string; undo?: () => void }>()
  const [edited, setEdited] = useState<{ slot: RecordSlot; sheet: Sheet }>()
  const isFound = ({ name }: { name: unknown }): boolean => keyOf(`${name}`).includes(keyOf(search))
  const attempt = (file: File, read: (file: File) => Promise<unknown>): void =>
    void read(file).then(
      (text) => typeof text === 'string' && setNews({ text }),
      (error) => setNews({ text: `${file.name}: ${error.message}` }),
    )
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
    <Row key={record.id} name={item.name} about={aboutOf(item)}>
      {item.kind === 'encounter' ? (
        <>
          <a className="button" href={`#/build/${record.id}`}>
            Open
          </a>
          <button
            type="button"
            onClick={() =>
              library.add({
                ...item,
                name: copyName(item.name),
                data: { ...item.data, name: copyName(item.name) },
              })
            }
          >
            Copy
          </button>
          <button type="button" onClick={() => downloadEncounter(item.data)}>
            Export
          </button>
        </>
      ) : (
        <button type="button" onClick={() => addToEncounter(item)}>
          Use
        </button>
      )}
      {item.kind === 'monster' && (
        <button
          type="button"
          onClick={() => setEdited({ slot: new RecordSlot(record), sheet: item.data })}
        >
          Edit
        </button>
      )}
      {deleter('records', record)}
    </Row>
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
        <FileButton accept=".json" onFile={(file) => attempt(file, openEncounter)}>
          Open an encounter file
        </FileButton>
        <button
          type="button"
          onClick={() =>
            library.update(async () =>
              download('Encounter Lab backup.zip', packBackup(await readAll()), 'application/zip'),
            )
          }
        >
          Back up
        </button>
        <FileButton accept=".zip" onFile={(file) => attempt(file, restoreFrom)}>
          Restore
        </FileButton>
      </div>
      <div role="status">
        {library.trouble && <p className="problem">{library.trouble}</p>}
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
