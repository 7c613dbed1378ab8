import type { ReactElement } from 'react'
import { packBackup, unpackBackup } from '../../formats/backup.ts'
import { parseDraft } from '../../formats/encounter/read.ts'
import {
  isArchive,
  MOST_ENCOUNTER_ARCHIVE_BYTES,
  readEncounterArchive,
} from '../../formats/maps/archive.ts'
import { problemText, refuse } from '../../formats/refusal.ts'
import { textOf } from '../../formats/text.ts'
import { plural } from '../../formats/words.ts'
import { MOST_ARCHIVE_BYTES } from '../../formats/zip.ts'
import { readAll, restore } from '../../storage/backup.ts'
import { holdPicture } from '../../storage/pictures.ts'
import { download } from '../download.ts'
import { FileButton } from '../form/file-button.tsx'
import { workbench } from '../workbench/workbench.ts'
import { library } from './use-library.ts'

async function openEncounter(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.slice(0, MOST_ENCOUNTER_ARCHIVE_BYTES + 1).arrayBuffer())
  const { file: draft, pictures } = isArchive(bytes)
    ? readEncounterArchive(bytes)
    : { file: parseDraft(textOf(bytes)), pictures: [] }
  for (const picture of pictures) holdPicture(picture)
  workbench.adopt(draft)
  workbench.keep(draft)
  location.assign('#/build')
}

async function restoreFrom(file: File): Promise<string> {
  if (file.size > MOST_ARCHIVE_BYTES) refuse('', 'This is past the limit of 2 GB for a backup.')
  const { backup, problems } = unpackBackup(new Uint8Array(await file.arrayBuffer()))
  const { added, skipped } = await restore(backup)
  await library.update()
  return [
    `Restored ${plural(added, 'thing')}${skipped > 0 ? `, and skipped ${skipped} that you have already` : ''}.`,
    ...problems.map(problemText),
  ].join('\n')
}

export function FileButtons({ onNews }: { onNews: (text: string) => void }): ReactElement {
  const attempt = (file: File, read: (file: File) => Promise<unknown>): void =>
    void read(file).then(
      (text) => typeof text === 'string' && onNews(text),
      (error) => onNews(`${file.name}: ${error.message}`),
    )
  return (
    <>
      <FileButton accept=".json,.zip" onFile={(file) => attempt(file, openEncounter)}>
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
    </>
  )
}
