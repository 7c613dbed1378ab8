/** State that tells its listeners of each change. */
export class Store {
  private changes = 0
  private readonly listeners = new Set<() => void>()

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  readonly version = (): number => this.changes

  protected changed(): void {
    this.changes++
    for (const listener of this.listeners) listener()
  }
}
