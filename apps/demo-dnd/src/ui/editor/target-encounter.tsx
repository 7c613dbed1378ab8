import type { LibraryItem } from '@encounter-lab/lab/files/library-item.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { type ReactElement, useCallback, useState } from 'react'
import { navigate } from 'wouter/use-hash-location'
import { itemsOfKind } from '../../storage/items.ts'
import { records } from '../../storage/records.ts'
import { withItem } from '../build/with-item.ts'
import { SelectField } from '../form/fields.tsx'
import { notices } from '../shell/notices.ts'
import { useJob } from '../use-job.ts'
import { useCollection } from '../use-store.ts'
import { editorAt, idIn, newPath, openPath } from './encounter-path.ts'

const NEW = 'new'

/** As one edit, so that one Undo takes it all back. */
async function addTo(path: string, items: readonly LibraryItem[]): Promise<void> {
  const editor = await editorAt(path === NEW ? newPath() : path)
  const file = { ...editor.file }
  for (const item of items) Object.assign(file, withItem(file, item))
  editor.edit(file)
  if (editor.editError) {
    notices.show({ text: editor.editError })
    return
  }
  editor.save()
  navigate(`/build/${editor.id}`)
  const replaced = items.flatMap(({ kind }) => (kind === 'party' || kind === 'map' ? kind : []))
  if (replaced.length === 0 || path === NEW) return
  const added = editor.file
  notices.show({
    text: `${added.name} has a new ${listText(replaced)}.`,
    action: {
      label: 'Bring back the old',
      run() {
        if (editor.file === added) editor.undoOrRedo('undo')
        else notices.show({ text: `${added.name} has been edited since. Use Undo in Build.` })
      },
    },
  })
}

/** Encounters of the same name are told apart by when they were saved. */
function storedNames(): [id: string, name: string][] {
  const all = itemsOfKind('encounter')
  return all.map(({ id, name }) => {
    const isShared = all.some((other) => other.id !== id && other.name === name)
    const saved = new Date(records.get(id)?.savedAt ?? 0).toLocaleString()
    return [id, isShared ? `${name} (${saved})` : name]
  })
}

interface Target {
  /** Names the encounter, and lets the user choose another. */
  readonly picker: ReactElement
  readonly isNew: boolean
  add(items: readonly LibraryItem[]): Promise<void>
}

/** Where items from the library go: the encounter that this tab has open, or else a new one. */
export function useTargetEncounter(label: string): Target {
  const isLoaded = useCollection(records)
  const [chosen, setChosen] = useState<string>()
  const open = isLoaded ? openPath() : undefined
  const isUnsaved = !!open && !records.get(idIn(open))
  const readName = useCallback(async () => open && (await editorAt(open)).file.name, [open])
  const { value: unsavedName } = useJob(isUnsaved ? readName : undefined)
  const names = new Map([
    [NEW, 'A new encounter'],
    ...(open && unsavedName ? [[open, `${unsavedName} (open in Build)`] as const] : []),
    ...storedNames(),
  ])
  const path = [chosen, open].find((one) => one && names.has(one)) ?? NEW
  return {
    isNew: path === NEW,
    add: (items) => addTo(path, items),
    picker: (
      <SelectField
        label={label}
        value={path}
        options={[...names.keys()]}
        textOf={(one) => names.get(one) ?? ''}
        onChange={setChosen}
      />
    ),
  }
}
