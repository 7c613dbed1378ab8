import type { Listed } from '../../formats/encounter/schema.ts'
import { problemText } from '../../formats/refusal.ts'
import type { Side } from '../../rules/creature.ts'
import './workbench.css'
import { type ReactElement, type ReactNode, useEffect, useState } from 'react'
import { READY_MADE } from '../../content/ready-made/list.ts'
import { draftSchema, type EncounterFile } from '../../formats/encounter/schema.ts'
import { conform } from '../../formats/json.ts'
import type { Problem } from '../../formats/refusal.ts'
import { unpackEncounter } from '../../formats/share-link.ts'
import { MOST_RUNS } from '../../simulate/pool.ts'
import { FifthGame } from '../fifth/fifth-game.ts'
import { PickField, TextField } from '../form/fields.tsx'
import { seedFromAddress } from '../play/seed.ts'
import { replaceAddress, useAddress } from '../shell/address.ts'
import type { Table } from '../shell/table.ts'
import { useStore } from '../store.ts'
import { ShareDialog } from './share-dialog.tsx'
import { blankEncounter, workbench } from './workbench.ts'

export function nameOfListed({ name, monster, class: hero }: Listed): string {
  return name ?? monster ?? hero ?? ''
}

/** Names the combatant, where a file would give its place in a list. */
function problemIn(file: EncounterFile, { where, message }: Problem): string {
  const [, side, at] = /^(party|foes)(?:\[(\d+)\])?/.exec(where) ?? []
  if (side && !at && file[side as Side].length === 0)
    return side === 'party' ? 'Add someone to the party.' : 'Add some foes.'
  const listed = side && file[side as Side][Number(at)]
  return listed ? `${nameOfListed(listed)}: ${message}` : problemText({ where, message })
}

export function Problems(): ReactElement | null {
  const { file, problems } = workbench
  const isOnlyUnfinished = problems.length === 1 && file?.foes.length === 0
  return file && problems.length > 0 ? (
    <p className={isOnlyUnfinished ? 'hint' : 'problem'}>
      {problems.map((problem) => problemIn(file, problem)).join('\n')}
    </p>
  ) : null
}

async function openLink([packed = '', seed, runs]: readonly string[]): Promise<void> {
  const whole = (text: string | undefined, least: number, most: number, usual: number): number =>
    /^\d+$/.test(text ?? '') ? Math.max(least, Math.min(most, Number(text))) : usual
  workbench.set({
    seed: whole(seed, 0, Number.MAX_SAFE_INTEGER, 1),
    runs: whole(runs, 1, MOST_RUNS, 10_000),
  })
  await workbench.load(async () => [await unpackEncounter(packed)])
}

/** Puts on the bench what the address names, and names it in the address once it is saved. */
function useBenchAddress(): void {
  const { hash, screen, details } = useAddress()
  const path = details.join('/')
  useEffect(() => {
    if (screen === 'shared') void openLink(path.split('/'))
    else void (path ? workbench.open(path) : workbench.resume())
  }, [screen, path])
  const { id } = workbench
  useEffect(() => {
    if (id && id === workbench.id && location.hash === hash)
      replaceAddress(`#/${screen === 'shared' ? 'simulate' : screen}/${id}`)
  })
}

/** Takes up a copy of a ready-made encounter. The one on the bench stays in the library. */
function Examples(): ReactElement {
  const { screen } = useAddress()
  return (
    <PickField
      label="Start from an example"
      value={undefined}
      usual="Pick…"
      options={READY_MADE.map(({ name }) => name)}
      onChange={(picked) => {
        workbench.adopt(conform(draftSchema, READY_MADE.find(({ name }) => name === picked)?.file))
        location.assign(`#/${screen}`)
      }}
    />
  )
}

/** What Build and Simulate have in common: the encounter's name, and all that can be done with the whole of it. */
export function BenchPage({
  table,
  className,
  children,
}: {
  table: Table
  className: string
  children: (file: EncounterFile) => ReactNode
}): ReactElement {
  useStore(workbench)
  useBenchAddress()
  const [isSharing, setSharing] = useState(false)
  const { file, encounter, notice, earlier, undone, id } = workbench
  const startAnew = (): void => {
    workbench.adopt(blankEncounter())
    location.assign('#/build')
  }
  return (
    <main className={`page bench ${className}`}>
      <div role="alert">{notice && <p className="problem">{notice}</p>}</div>
      <div className="bench-bar fields">
        {file && (
          <TextField
            label="Encounter"
            value={file.name}
            onChange={(name) => name && workbench.edit({ name })}
          />
        )}
        {file && (
          <>
            <button
              type="button"
              aria-disabled={earlier.length === 0}
              onClick={() => workbench.undo()}
            >
              Undo
            </button>
            <button
              type="button"
              aria-disabled={undone.length === 0}
              onClick={() => workbench.redo()}
            >
              Redo
            </button>
            {id ? (
              <span className="hint">Saved</span>
            ) : (
              <button type="button" onClick={() => workbench.keep(file)}>
                Save
              </button>
            )}
          </>
        )}
        {file?.foes.length === 0 && <Examples />}
        <span className="buttons">
          <button type="button" onClick={startAnew}>
            New
          </button>
          <a className="button" href="#/import">
            Import
          </a>
          <button type="button" disabled={!file} onClick={() => setSharing(true)}>
            Share
          </button>
          <button
            type="button"
            disabled={!encounter}
            onClick={() =>
              encounter && table.play(FifthGame.begin(encounter.setup, seedFromAddress().seed))
            }
          >
            Play it
          </button>
        </span>
      </div>
      {file && children(file)}
      {file && isSharing && <ShareDialog file={file} onClose={() => setSharing(false)} />}
    </main>
  )
}
