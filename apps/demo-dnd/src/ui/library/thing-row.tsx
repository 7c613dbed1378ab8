import type { LibraryItem } from '@encounter-lab/lab/files/library-item.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { type ReactElement, type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { downloadEncounter } from '../editor/download-encounter.ts'
import { notices } from '../shell/notices.ts'
import { MonsterEditor } from './monster-editor.tsx'
import { RenameDialog } from './rename-dialog.tsx'
import type { Thing } from './things.ts'

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** A damaged record may have no date. */
const isDate = (time: number): boolean => new Date(time).getTime() === time

function Row({ thing, children }: { thing: Thing; children: ReactNode }): ReactElement {
  const { id, kind, name, about, savedAt, isDeleted, collection } = thing
  const facts = [isDeleted && capitalized(kind), about, isDate(savedAt) && WHEN.format(savedAt)]
  return (
    <li aria-label={name}>
      <p>
        <b>{name}</b> <span className="hint">{facts.filter(Boolean).join(' · ')}</span>{' '}
        {collection.saveStateOf(id) === 'failed' && <mark>Not saved</mark>}
      </p>
      <div className="buttons">{children}</div>
    </li>
  )
}

function bringBack({ collection, id }: Thing): void {
  notices.show(undefined)
  void collection.update(id, { isDeleted: false })
}

function moveToDeleted(thing: Thing): void {
  void thing.collection.update(thing.id, { isDeleted: true })
  notices.show({
    text: `Deleted ${thing.name}.`,
    action: { label: 'Undo', run: () => bringBack(thing) },
  })
}

export function ThingRow({
  thing,
  onUse,
}: {
  thing: Thing
  onUse: (item: LibraryItem) => void
}): ReactElement {
  const [dialog, setDialog] = useState<'rename' | 'edit'>()
  const { id, kind, name, item, rename, copy } = thing
  const close = (): void => setDialog(undefined)
  const buttons = {
    Use: item && item.kind !== 'encounter' && (() => onUse(item)),
    Edit: kind === 'monster' && (() => setDialog('edit')),
    Export: item?.kind === 'encounter' && (() => downloadEncounter(item.data)),
    Rename: rename && (() => setDialog('rename')),
    Copy: copy,
    Delete: () => moveToDeleted(thing),
  }
  return (
    <Row thing={thing}>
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

export function removeForGood(things: readonly Thing[], what: string): void {
  if (!confirm(`Remove ${what} for good? This can’t be undone.`)) return
  notices.show(undefined)
  for (const collection of new Set(things.map((thing) => thing.collection)))
    void collection.remove(
      things.flatMap((thing) => (thing.collection === collection ? thing.id : [])),
    )
}

export function DeletedRow({ thing }: { thing: Thing }): ReactElement {
  return (
    <Row thing={thing}>
      <button type="button" onClick={() => bringBack(thing)}>
        Bring back
      </button>
      <button type="button" onClick={() => removeForGood([thing], thing.name)}>
        Remove for good
      </button>
    </Row>
  )
}
