import type { Entity, FieldAccess, RecordTrait, World } from 'ecs-schedule'
import { memoized } from './memoized.ts'

// biome-ignore lint/suspicious/noExplicitAny: a trait of any fields
type AnyRecord = RecordTrait<any>

type View<Name extends string> = Record<Name, number> & { readonly entity: Entity }

interface Columns {
  readonly fields: readonly FieldAccess<number>[]
  readonly cells: readonly (readonly number[])[]
}

interface Bound extends Columns {
  readonly entity: Entity
  readonly row: number
}

/**
 * A base class whose properties are an entity's whole-number fields. It holds no state: `view.hp -= 3`
 * reads and writes the world. Reads are not checked, so they mean nothing once the entity is dead.
 * All views share one getter, which V8 keeps quick for up to four classes.
 */
export function viewOf<const Name extends string>(
  ...groups: readonly (readonly [AnyRecord, ...Name[]])[]
): new (
  world: World,
  entity: Entity,
) => View<Name> {
  const names = groups.flatMap(([trait, ...own]) => own.map((name) => ({ trait, name })))
  const columnsOf = memoized((world: World): Columns => {
    const fields = names.map(({ trait, name }) => world.field(trait, name) as FieldAccess<number>)
    return { fields, cells: fields.map((field) => field.cells()) }
  })

  class Base implements Bound {
    declare entity: Entity
    declare row: number
    declare fields: Columns['fields']
    declare cells: Columns['cells']

    constructor(world: World, entity: Entity) {
      const { fields, cells } = columnsOf(world)
      this.entity = entity
      this.row = entity.id()
      this.fields = fields
      this.cells = cells
    }
  }

  for (const [at, { name }] of names.entries()) {
    const write = (view: Bound, value: number): void => view.fields[at]?.write(view.entity, value)
    Object.defineProperty(Base.prototype, name, {
      // Short enough for the compiler to inline it everywhere.
      get(this: Bound): number {
        return ((this.cells[at] as readonly number[])[this.row] as number) | 0
      },
      set(this: Bound, value: number): void {
        if ((this.cells[at] as readonly number[])[this.row] !== value) write(this, value)
      },
    })
  }
  return Base as never
}
