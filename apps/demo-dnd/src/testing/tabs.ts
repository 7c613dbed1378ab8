import { IDBFactory } from 'fake-indexeddb'
import { onTestFinished, vi } from 'vitest'

export type Tab = Awaited<ReturnType<typeof modules>>

const modules = async () => ({
  ...(await import('../storage/backup.ts')),
  ...(await import('../storage/database.ts')),
  ...(await import('../storage/fights.ts')),
  ...(await import('../storage/items.ts')),
  ...(await import('../storage/pictures.ts')),
  ...(await import('../storage/records.ts')),
  ...(await import('../storage/restore.ts')),
})

/** Empty storage, with channels that reach only the tabs opened on it. */
export function newProfile(): void {
  const channels = new Set<BroadcastChannel>()
  const profile = crypto.randomUUID()
  vi.stubGlobal('indexedDB', new IDBFactory())
  vi.stubGlobal(
    'BroadcastChannel',
    class extends BroadcastChannel {
      constructor(name: string) {
        super(`${profile}/${name}`)
        channels.add(this)
      }
    },
  )
  onTestFinished(() => {
    for (const channel of channels) channel.onmessage = null
    vi.unstubAllGlobals()
    vi.restoreAllMocks()
  })
}

/** The profile's storage, with a memory of its own. */
export async function newTab(): Promise<Tab> {
  vi.resetModules()
  const tab = await modules()
  await Promise.all([tab.records.load(), tab.fights.load()])
  return tab
}

/** Resolves once the tab's writes have been tried. */
export async function written({ records, fights }: Tab): Promise<void> {
  await Promise.all([records.refresh([]), fights.refresh([])])
}

/** Until the returned function is called, each write to these stores fails for lack of room. */
export function fillStorage(...stores: string[]): () => void {
  const { put } = IDBObjectStore.prototype
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    ...given
  ) {
    if (stores.includes(this.name)) throw new DOMException('', 'QuotaExceededError')
    return put.apply(this, given)
  })
  return () => spy.mockRestore()
}
