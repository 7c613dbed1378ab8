import type { ReactElement } from 'react'
import { packBackup, unpackBackup } from '../../formats/backup.ts'
import { problemText, refuse } from '../../formats/refusal.ts'
import { plural } from '../../formats/words.ts'
import { MOST_ARCHIVE_BYTES } from '../../formats/zip.ts'
import { readAll, restore } from '../../storage/backup.ts'
import { download } from '../download.ts'
import { FileButton } from '../form/file-button.tsx'
import { library } from './use-library.ts'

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
  return (
    <>
      <a className="button" href="#/import">
        Import
      </a>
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
      <FileButton
        accept=".zip"
        onFile={(file) =>
          restoreFrom(file).then(onNews, (error) => onNews(`${file.name}: ${error.message}`))
        }
      >
        Restore
      </FileButton>
    </>
  )
}
