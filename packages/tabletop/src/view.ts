import type { Entity, FieldAccess, RecordTrait, World } from 'ecs-schedule'
import { memoized } from './memoized.ts'

// biome-ignore lint/suspicious/noExplicitAny: a trait of any fields
type AnyRecord = RecordTrait<any>

/** Some fields of a trait. */
export interface Fields<Data> {
  readonly trait: AnyRecord
  readonly names: readonly (keyof Data & string)[]
  readonly areIntegers: boolean
}

/** Number fields that are read as whole numbers. */
export function integers<Data, const Name extends keyof Data & string>(
  trait: RecordTrait<Data>,
  ...names: Name[]
): Fields<Pick<Data, Name>> {
  return { trait, names, areIntegers: true }
}

/** Fields that hold anything but numbers. */
export function values<Data, const Name extends keyof Data & string>(
  trait: RecordTrait<Data>,
  ...names: Name[]
): Fields<Pick<Data, Name>> {
  return { trait, names, areIntegers: false }
}

type Properties<Groups> = Groups extends readonly [Fields<infer Data>, ...infer Rest]
  ? Data & Properties<Rest>
  : unknown

interface Bound {
  readonly owner: Entity | undefined
  readonly id: number
  readonly fields: readonly FieldAccess[]
  readonly columns: readonly (readonly unknown[])[]
}

function write({ owner, fields }: Bound, at: number, value: unknown): void {
  const field = fields[at] as FieldAccess
  if (owner) field.write(owner, value)
  else field.writeWorld(value)
}

// V8 keeps a column of numbers unboxed only while no code reads both it and other columns.
function integerProperty(at: number): PropertyDescriptor {
  return {
    get(this: Bound): number {
      return ((this.columns[at] as number[])[this.id] as number) | 0
    },
    set(this: Bound, value: number): void {
      if ((this.columns[at] as number[])[this.id] !== value) write(this, at, value | 0)
    },
  }
}

function valueProperty(at: number): PropertyDescriptor {
  return {
    get(this: Bound): unknown {
      return (this.columns[at] as unknown[])[this.id]
    },
    set(this: Bound, value: unknown): void {
      if ((this.columns[at] as unknown[])[this.id] !== value) write(this, at, value)
    },
  }
}

/**
 * A base class whose properties are fields of an entity's traits or, without an entity, of the
 * world's. It keeps no copy: `view.hp -= 3` reads and writes the world.
 */
// biome-ignore lint/suspicious/noExplicitAny: fields of any trait
export function viewOf<const Groups extends readonly Fields<any>[]>(
  ...groups: Groups
): new (
  world: World,
  entity?: Entity,
) => Properties<Groups> {
  const all = groups.flatMap((group) => group.names.map((name) => ({ ...group, name })))
  const accessOf = memoized((world: World) => {
    const fields = all.map(({ trait, name }) => world.field(trait, name) as FieldAccess)
    return { fields, columns: fields.map((field) => field.cells()) }
  })
  class View implements Bound {
    declare owner: Bound['owner']
    declare id: number
    declare fields: Bound['fields']
    declare columns: Bound['columns']

    constructor(world: World, entity?: Entity) {
      const { fields, columns } = accessOf(world)
      this.owner = entity
      this.id = entity?.id() ?? 0
      this.fields = fields
      this.columns = columns
    }
  }
  for (const [at, { name, areIntegers }] of all.entries()) {
    Object.defineProperty(View.prototype, name, (areIntegers ? integerProperty : valueProperty)(at))
  }
  return View as never
}
