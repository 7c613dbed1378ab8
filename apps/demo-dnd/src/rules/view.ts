import type { Entity, FieldAccess, RecordTrait, World } from 'ecs-schedule'
import { memoized } from './memoized.ts'

// biome-ignore lint/suspicious/noExplicitAny: a trait of any fields
type AnyRecord = RecordTrait<any>

type View<Name extends string> = Record<Name, number> & {
  readonly entity: Entity
  /** Catches up with writes that went past the view, and with a restore. */
  reload(): void
}

interface Columns {
  readonly fields: readonly FieldAccess<number>[]
  readonly cells: readonly (readonly number[])[]
}

interface Bound extends Columns {
  readonly entity: Entity
  readonly values: number[]
}

function write({ values, fields, entity }: Bound, at: number, value: number): void {
  values[at] = value | 0
  ;(fields[at] as FieldAccess<number>).writeCell(entity, value)
}

/**
 * A base class whose properties are an entity's whole-number fields. `view.hp -= 3` writes to the
 * world at once, but reads come from a copy that lies together in memory, as columns do not.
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
    declare values: number[]
    declare fields: Columns['fields']
    declare cells: Columns['cells']

    constructor(world: World, entity: Entity) {
      const { fields, cells } = columnsOf(world)
      this.entity = entity
      this.values = cells.map(() => 0)
      this.fields = fields
      this.cells = cells
      this.reload()
    }

    reload(): void {
      const { cells, values } = this
      const row = this.entity.id()
      for (let at = 0; at < values.length; at++)
        values[at] = ((cells[at] as readonly number[])[row] as number) | 0
    }
  }

  for (const [at, { name }] of names.entries()) {
    Object.defineProperty(Base.prototype, name, {
      get(this: Bound): number {
        return this.values[at] as number
      },
      set(this: Bound, value: number): void {
        if (this.values[at] !== value) write(this, at, value)
      },
    })
  }
  return Base as never
}
