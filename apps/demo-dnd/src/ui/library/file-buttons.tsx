import { type ReactElement, useState } from 'react'
import { Link } from 'wouter'
import { FileButton } from '../form/file-button.tsx'
import { notices } from '../shell/notices.ts'
import { downloadBackup, restoreBackup } from './backups.ts'
import { importPack } from './pack-files.ts'

export function FileButtons(): ReactElement {
  const [activity, setActivity] = useState<string>()
  const run = async (what: string, failure: string, task: () => Promise<string>): Promise<void> => {
    if (activity) return
    setActivity(what)
    const text = await task().catch((error) => `${failure}:\n${error.message}`)
    // Problems are on lines of their own, and take longer to read.
    notices.show({ text, isPersistent: text.includes('\n') })
    setActivity(undefined)
  }
  return (
    <>
      <Link className="button" href="/import">
        Import
      </Link>
      <FileButton
        accept=".json"
        onFile={(file) => run('Reading…', file.name, () => importPack(file))}
      >
        Import a pack
      </FileButton>
      <button
        type="button"
        aria-disabled={!!activity}
        onClick={() => run('Backing up…', 'No backup was made', downloadBackup)}
      >
        Back up
      </button>
      <FileButton
        accept=".zip"
        onFile={(file) => run('Restoring…', file.name, () => restoreBackup(file))}
      >
        Restore
      </FileButton>
      {activity && <progress aria-label={activity} />}
    </>
  )
}
