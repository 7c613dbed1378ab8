import type { Entity, FieldAccess, RecordTrait, World } from 'ecs-schedule'

// biome-ignore lint/suspicious/noExplicitAny: a trait of any fields
type AnyRecord = RecordTrait<any>

type View<Name extends string> = Record<Name, number> & { readonly entity: Entity }

interface Bound {
  entity: Entity
  fields: readonly FieldAccess<number>[]
}

/**
 * A base class whose properties are an entity's number fields. It holds no state: `view.hp -= 3`
 * reads and writes the world, at the speed of `world.field`.
 */
export function viewOf<const Name extends string>(
  ...groups: readonly (readonly [AnyRecord, ...Name[]])[]
): new (
  world: World,
  entity: Entity,
) => View<Name> {
  const fields = groups.flatMap(([trait, ...names]) => names.map((name) => ({ trait, name })))
  const byWorld = new WeakMap<World, FieldAccess<number>[]>()

  class Base implements Bound {
    declare entity: Entity
    declare fields: readonly FieldAccess<number>[]

    constructor(world: World, entity: Entity) {
      let accesses = byWorld.get(world)
      if (!accesses) {
        accesses = fields.map(({ trait, name }) => world.field(trait, name) as FieldAccess<number>)
        byWorld.set(world, accesses)
      }
      this.entity = entity
      this.fields = accesses
    }
  }

  for (const [at, { name }] of fields.entries()) {
    Object.defineProperty(Base.prototype, name, {
      get(this: Bound): number {
        return (this.fields[at] as FieldAccess<number>).read(this.entity)
      },
      set(this: Bound, value: number): void {
        ;(this.fields[at] as FieldAccess<number>).write(this.entity, value)
      },
    })
  }
  return Base as never
}
