import type { Entity } from './entity.ts'

/** Gives each handle of a world a string of its own. No restore or save reaches them. */
export class EntityKeys {
  private readonly keys = new WeakMap<Entity, string>()
  /** Keeps the keys of two worlds apart, with no counter that they share. */
  private readonly suffix = crypto.getRandomValues(new Uint32Array(1))[0].toString(36)
  private count = 0

  of(entity: Entity): string {
    if (!this.keys.has(entity)) this.keys.set(entity, `${++this.count}-${this.suffix}`)
    return this.keys.get(entity) as string
  }
}
