import { type ReactElement, useState } from 'react'
import { Link } from 'wouter'
import { FileButton } from '../form/file-button.tsx'
import { notices } from '../shell/notices.ts'
import { downloadBackup, restoreBackup } from './backups.ts'

export function FileButtons(): ReactElement {
  const [doing, setDoing] = useState<string>()
  const run = async (what: string, failure: string, task: () => Promise<string>): Promise<void> => {
    if (doing) return
    setDoing(what)
    const text = await task().catch((error) => `${failure}:\n${error.message}`)
    // Problems stand on lines of their own, and take longer to read.
    notices.show({ text, isLasting: text.includes('\n') })
    setDoing(undefined)
  }
  return (
    <>
      <Link className="button" href="/import">
        Import
      </Link>
      <button
        type="button"
        aria-disabled={!!doing}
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
      {doing && <progress aria-label={doing} />}
    </>
  )
}
