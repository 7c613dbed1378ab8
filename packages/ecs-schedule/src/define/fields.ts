import { type HandleMap, seal } from '../storage/seal.ts'
import { isPlain } from '../storage/values.ts'

export interface Field {
  readonly name: string
  readonly initial: unknown
  /** Holds numbers only. */
  readonly numeric: boolean
  /** If given, a save with any other value is refused. */
  allowed?: readonly unknown[]
}

export function fieldsOf(owner: string, defaults: object, mixed: readonly unknown[] = []): Field[] {
  if (!isPlain(defaults)) throw new TypeError(`${owner} needs a plain object of defaults`)
  for (const name of mixed) {
    if (!Object.hasOwn(defaults, name as string))
      throw new TypeError(`${owner} has no field "${name}"`)
  }
  const handleMap: HandleMap = {
    admit() {
      throw new TypeError(`${owner} can't have an entity as a default: use null`)
    },
  }
  return Object.entries(defaults).map(([name, initial]) => ({
    name,
    initial: seal({ name: owner }, initial, undefined, handleMap),
    numeric: typeof initial === 'number' && !mixed.includes(name),
  }))
}
