import { problemText } from '@encounter-lab/lab/files/input-error.ts'
import { plural } from '@encounter-lab/lab/text/words.ts'
import { type Remote, wrap } from 'comlink'
import { fights } from '../../storage/fights.ts'
import { records } from '../../storage/records.ts'
import type { Restored } from '../../storage/restore.ts'
import { download } from '../download.ts'
import type { Backups } from '../workers/backup.worker.ts'
import { failureOf } from '../workers/failure.ts'

let worker: { backups: Remote<Backups>; failure: Promise<never> } | undefined

/**
 * Starts once this tab's own writes have been tried. The worker stays, since its blob may not
 * outlive it.
 */
async function inWorker<Result>(
  task: (backups: Remote<Backups>) => Promise<Result>,
): Promise<Result> {
  if (!worker) {
    const started = new Worker(new URL('../workers/backup.worker.ts', import.meta.url), {
      type: 'module',
    })
    worker = { backups: wrap<Backups>(started), failure: failureOf(started) }
  }
  await Promise.all([records.refresh([]), fights.refresh([])])
  return Promise.race([task(worker.backups), worker.failure])
}

/** Resolves with what to tell the user. */
export async function downloadBackup(): Promise<string> {
  download('Encounter Lab backup.zip', await inWorker(({ backUp }) => backUp()), 'application/zip')
  return records.hasFailedChanges || fights.hasFailedChanges
    ? 'The backup is made, without the changes that are not saved.'
    : 'The backup is made.'
}

function restoredText({ added, addedAsCopy, broughtBack, skipped, problems }: Restored): string {
  return [
    `Restored ${plural(added + addedAsCopy + broughtBack, 'thing')}.`,
    broughtBack > 0 && `${broughtBack} came back from Deleted.`,
    addedAsCopy > 0 &&
      `${addedAsCopy} had changed since the backup, so you now have both versions.`,
    skipped > 0 && `Skipped ${skipped} that you have already.`,
    ...problems.map((problem) => `\n${problemText(problem)}`),
  ]
    .filter(Boolean)
    .join(' ')
}

/** Resolves with what to tell the user. */
export async function restoreBackup(file: File): Promise<string> {
  const restored = await inWorker(({ restore }) => restore(file))
  await Promise.all([records.refreshEveryTab(), fights.refreshEveryTab()])
  return restoredText(restored)
}
