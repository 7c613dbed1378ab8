import { findItems } from '../../storage/items.ts'
import { notices } from '../shell/notices.ts'
import { encounterItem } from './encounter-editor.ts'
import './editor.css'
import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { type ReactElement, type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { navigate } from 'wouter/use-hash-location'
import { records } from '../../storage/records.ts'
import { FifthGame } from '../fifth/fifth-game.ts'
import { SelectField, TextField } from '../form/fields.tsx'
import { addFight } from '../play/open-fight.ts'
import { seedFromAddress } from '../play/seed.ts'
import { useEditor } from './editor-context.ts'
import { newPath } from './encounter-path.ts'
import { ShareDialog } from './share-dialog.tsx'

export type Screen = 'build' | 'simulate'

const SAVE_STATES = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' }

/**
 * What Build and Simulate have in common: the encounter's name, and all that can be done with the
 * whole of it.
 */
export function EditorPage({
  screen,
  children,
}: {
  screen: Screen
  children: ReactNode
}): ReactElement {
  const editor = useEditor()
  const [isSharing, setSharing] = useState(false)
  const { id, file, encounter, editError } = editor
  const saveState = records.saveStateOf(id)
  const save = (): void => {
    const [duplicate] = findItems([encounterItem(file)])
    if (duplicate) navigate(`/${screen}/${duplicate}`, { replace: true })
    else editor.save()
  }
  return (
    <main className={`page editor-page ${screen}`}>
      <div className="editor-bar fields">
        <TextField
          label="Encounter"
          value={file.name}
          onChange={(name) => name && editor.edit({ name })}
        />
        {(['undo', 'redo'] as const).map((direction) => (
          <button
            key={direction}
            type="button"
            data-repeatable
            aria-disabled={!editor.canUndoOrRedo(direction)}
            onClick={() => {
              notices.show(undefined)
              editor.undoOrRedo(direction)
            }}
          >
            {direction === 'undo' ? 'Undo' : 'Redo'}
          </button>
        ))}
        <span className="save-state" data-state={saveState}>
          {saveState ? (
            SAVE_STATES[saveState]
          ) : (
            <button type="button" onClick={save}>
              Save
            </button>
          )}
        </span>
        {file.foes.length === 0 && (
          <SelectField
            label="Start from an example"
            value={undefined}
            placeholder="Pick…"
            options={READY_MADE.map(({ slug }) => slug)}
            textOf={(slug) => READY_MADE.find((one) => one.slug === slug)?.name ?? ''}
            onChange={(slug) => navigate(`/${screen}/${newPath(`example/${slug}`)}`)}
          />
        )}
        <span className="buttons">
          <button type="button" onClick={() => navigate(`/build/${newPath()}`)}>
            New
          </button>
          <Link className="button" href="/import">
            Import
          </Link>
          <button type="button" onClick={() => setSharing(true)}>
            Share
          </button>
          <button
            type="button"
            disabled={!encounter}
            onClick={() =>
              encounter &&
              navigate(addFight(FifthGame.begin(encounter.setup, { seed: seedFromAddress().seed })))
            }
          >
            Play it
          </button>
        </span>
        {editError && (
          <p role="alert" className="problem wide">
            {editError}
          </p>
        )}
      </div>
      {children}
      {isSharing && <ShareDialog file={file} onClose={() => setSharing(false)} />}
    </main>
  )
}
