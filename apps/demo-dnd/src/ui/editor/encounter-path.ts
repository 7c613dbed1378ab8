import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { draftSchema, type EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import { unpackEncounter } from '@encounter-lab/lab/files/share-link.ts'
import { newId } from '../../storage/database.ts'
import { itemsOfKind, parseRecord } from '../../storage/items.ts'
import { tabState } from '../../storage/preferences.ts'
import { records } from '../../storage/records.ts'
import { EncounterEditor } from './encounter-editor.ts'

// The part of an address that names an encounter is its id. Until it has a record, the id is followed
// by what it starts from: `new`, `example/SLUG` or `shared/LINK`.

export function newPath(origin = 'new'): string {
  return `${newId()}/${origin}`
}

export function idIn(path: string): string {
  return path.split('/')[0] ?? ''
}

export function blankEncounter(): EncounterFile {
  const party = ['Fighter', 'Cleric', 'Rogue', 'Wizard'].map((name) => ({ class: name, level: 3 }))
  return conform(draftSchema, { name: 'New encounter', party, foes: [] })
}

/** A link of version 1 has its seed and number of fights after it. */
async function sharedEncounter([packed = '', seed, runs]: string[]): Promise<EncounterFile> {
  const file = await unpackEncounter(packed)
  const simulation = seed && runs && { seed: Number(seed), runs: Number(runs) }
  return simulation ? conform(draftSchema, { ...file, simulation }) : file
}

async function startOf(path: string): Promise<EncounterFile> {
  const [id = '', origin, ...details] = path.split('/')
  const record = records.get(id)
  if (record) {
    const { item, problem = 'It is no encounter.' } = parseRecord(record)
    return item?.kind === 'encounter' ? item.data : throwInputError('', problem)
  }
  if (origin === 'new') return blankEncounter()
  if (origin === 'shared') return sharedEncounter(details)
  const example = origin === 'example' && READY_MADE.find(({ slug }) => slug === details[0])
  return example
    ? conform(draftSchema, example.file)
    : throwInputError('', 'It is not in this browser.')
}

/** Rejects with the reason, in words for the user. */
export async function editorAt(path: string): Promise<EncounterEditor> {
  await records.load()
  return new EncounterEditor(idIn(path), await startOf(path))
}

export function rememberOpenPath(path: string): void {
  tabState.set('encounter', path)
}

/** Of the encounter that this tab last had in Build or Simulate, unless it was removed permanently. */
export function openPath(): string | undefined {
  const path = tabState.get('encounter') ?? ''
  if (records.get(idIn(path))) return idIn(path)
  return path.includes('/') ? path : undefined
}

export function resumedPath(): string {
  return openPath() ?? itemsOfKind('encounter')[0]?.id ?? newPath()
}
