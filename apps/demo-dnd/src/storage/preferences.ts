/**
 * Small values by name. A browser that allows no storage throws on any access, and they then last
 * as long as the page.
 */
class WebStorageValues {
  private readonly area: 'localStorage' | 'sessionStorage'
  private readonly unstored = new Map<string, string>()

  constructor(area: WebStorageValues['area']) {
    this.area = area
  }

  get(name: string): string | undefined {
    try {
      return (
        this.unstored.get(name) ??
        globalThis[this.area].getItem(`encounter-lab/${name}`) ??
        undefined
      )
    } catch {
      return undefined
    }
  }

  set(name: string, value: string): void {
    try {
      globalThis[this.area].setItem(`encounter-lab/${name}`, value)
      this.unstored.delete(name)
    } catch {
      this.unstored.set(name, value)
    }
  }
}

export const preferences = new WebStorageValues('localStorage')

/** What this tab alone has open. It outlasts a reload. */
export const tabState = new WebStorageValues('sessionStorage')
