import type { ReactElement } from 'react'
import { unpackBackup } from '../../formats/backup.ts'
import { problemText, refuse } from '../../formats/refusal.ts'
import { plural } from '../../formats/words.ts'
import { MOST_ARCHIVE_BYTES } from '../../formats/zip.ts'
import { restore } from '../../storage/backup.ts'
import { FileButton } from '../form/file-button.tsx'
import { downloadBackup } from './download-backup.ts'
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
      <button type="button" onClick={() => library.update(downloadBackup)}>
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
