import { Store } from '../../storage/store.ts'

/** A new version never interrupts a fight: it waits until the user asks for it, or closes every tab. */
class Updates extends Store {
  /** There while a new version waits. It reloads the page. */
  install: (() => unknown) | undefined

  async watch(): Promise<void> {
    const { registerSW } = await import('virtual:pwa-register')
    const install = registerSW({
      onNeedRefresh: () => {
        // The files of this version go when any tab installs the new one.
        navigator.serviceWorker.addEventListener('controllerchange', () => location.reload())
        this.install = install
        this.changed()
      },
    })
  }
}

export const updates = new Updates()
