import { databaseEvents, type StoredRecord } from '../../storage/database.ts'
import { fights } from '../../storage/fights.ts'
import { records } from '../../storage/records.ts'
import { commitTyping } from '../form/use-uncommitted-text.ts'
import { notices } from './notices.ts'

const BLOCKED = {
  text: 'An older Encounter Lab is open in another tab. Close that tab to go on here.',
  isPersistent: true,
}

/**
 * Without it, a browser that is short of room may empty the library. Some ask the user, so this
 * waits until there is something to lose.
 */
function askToPersistOnceUsed(): void {
  const ask = (): void => {
    if (records.all().length === 0 && fights.all().every(({ isUntouched }) => isUntouched)) return
    for (const stop of stops) stop()
    navigator.storage?.persist?.().catch(() => undefined)
  }
  const stops = [records.subscribe(ask), fights.subscribe(ask)]
}

async function keepOutdatedChange(record: StoredRecord): Promise<void> {
  const copy = (await import('../../storage/items.ts')).saveAsCopy(record)
  const text = `${record.name} was changed in another tab first.`
  notices.show({
    text: copy ? `${text} Your version is in the Library, as ${copy}.` : text,
    isPersistent: true,
  })
}

export function followBrowserEvents(): void {
  records.onConflict = keepOutdatedChange
  askToPersistOnceUsed()
  for (const leaving of ['popstate', 'beforeunload', 'pagehide'])
    addEventListener(leaving, commitTyping, true)
  // Asking also gives the text that was just committed the time to be written.
  addEventListener('beforeunload', (event) => {
    if (records.hasUnsavedChanges || fights.hasUnsavedChanges) event.preventDefault()
  })
  // A tab that the browser has frozen hears nothing from the others.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void Promise.all([records.refresh(), fights.refresh()])
  })
  databaseEvents.addEventListener('blocked', () => notices.show(BLOCKED))
  databaseEvents.addEventListener('opened', () => {
    if (notices.current === BLOCKED) notices.show(undefined)
  })
}
