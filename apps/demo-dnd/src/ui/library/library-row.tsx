import type { LibraryItem } from '@encounter-lab/lab/files/library-item.ts'
import { briefDamageText } from '@encounter-lab/lab/text/gaps.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { type ReactElement, type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { withSpellsResolved } from '../build/bestiary-search.ts'
import { supportText } from '../build/combatant-edits.ts'
import { MainCaveat } from '../creature/as-played.tsx'
import { downloadEncounter } from '../editor/download-encounter.ts'
import { notices } from '../shell/notices.ts'
import type { LibraryEntry } from './library-entries.ts'
import { MonsterEditor } from './monster-editor.tsx'
import { downloadPack } from './pack-files.ts'
import { RenameDialog } from './rename-dialog.tsx'

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** A damaged record may have no date. */
const isDate = (time: number): boolean => new Date(time).getTime() === time

function Row({ entry, children }: { entry: LibraryEntry; children: ReactNode }): ReactElement {
  const { id, kind, name, item, description, savedAt, isDeleted, collection } = entry
  const sheet = item?.kind === 'monster' && withSpellsResolved(item.data)
  const facts = [
    isDeleted && capitalized(kind),
    description,
    sheet && briefDamageText(sheet),
    sheet && supportText(sheet),
    isDate(savedAt) && WHEN.format(savedAt),
  ]
  return (
    <li className="library-row" aria-label={name}>
      <p>
        <b>{name}</b> <span className="hint">{facts.filter(Boolean).join(' · ')}</span>{' '}
        {collection.saveStateOf(id) === 'failed' && <mark>Not saved</mark>}
        {sheet && <MainCaveat sheet={sheet} />}
      </p>
      <div className="buttons">{children}</div>
    </li>
  )
}

function bringBack({ collection, id }: LibraryEntry): void {
  notices.show(undefined)
  void collection.update(id, { isDeleted: false })
}

function moveToDeleted(entry: LibraryEntry): void {
  void entry.collection.update(entry.id, { isDeleted: true })
  notices.show({
    text: `Deleted ${entry.name}.`,
    action: { label: 'Undo', run: () => bringBack(entry) },
  })
}

export function LibraryRow({
  entry,
  onUse,
}: {
  entry: LibraryEntry
  onUse: (item: LibraryItem) => void
}): ReactElement {
  const [dialog, setDialog] = useState<'rename' | 'edit'>()
  const { id, kind, name, item, rename, copy } = entry
  const close = (): void => setDialog(undefined)
  const buttons = {
    Use: item && item.kind !== 'encounter' && (() => onUse(item)),
    Edit: kind === 'monster' && (() => setDialog('edit')),
    Export:
      item?.kind === 'pack'
        ? () => downloadPack(item.data)
        : item?.kind === 'encounter' && (() => downloadEncounter(item.data)),
    Rename: rename && (() => setDialog('rename')),
    Copy: copy,
    Delete: () => moveToDeleted(entry),
  }
  return (
    <Row entry={entry}>
      {(kind === 'encounter' || kind === 'fight') && (
        <Link className="button" href={`/${kind === 'fight' ? 'play' : 'build'}/${id}`}>
          Open
        </Link>
      )}
      {Object.entries(buttons).map(
        ([label, act]) =>
          act && (
            <button key={label} type="button" onClick={() => act()}>
              {label}
            </button>
          ),
      )}
      {dialog === 'rename' && rename && (
        <RenameDialog name={name} onRename={rename} onClose={close} />
      )}
      {dialog === 'edit' && item?.kind === 'monster' && (
        <MonsterEditor id={id} sheet={item.data} onClose={close} />
      )}
    </Row>
  )
}

export function removePermanently(entries: readonly LibraryEntry[], what: string): void {
  if (!confirm(`Remove ${what} for good? This can’t be undone.`)) return
  notices.show(undefined)
  for (const collection of new Set(entries.map((entry) => entry.collection)))
    void collection.remove(
      entries.flatMap((entry) => (entry.collection === collection ? entry.id : [])),
    )
}

export function DeletedRow({ entry }: { entry: LibraryEntry }): ReactElement {
  return (
    <Row entry={entry}>
      <button type="button" onClick={() => bringBack(entry)}>
        Bring back
      </button>
      <button type="button" onClick={() => removePermanently([entry], entry.name)}>
        Remove for good
      </button>
    </Row>
  )
}
