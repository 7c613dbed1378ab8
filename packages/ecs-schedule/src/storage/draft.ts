import type { Owner } from './seal.ts'
import { arrayBehind } from './typed-array.ts'
import { isPlain, mapValues, type Plain } from './values.ts'

const ORDINARY = { configurable: true, enumerable: true, writable: true }

/** Lets `edit` write to a deep copy of a sealed value, and returns the copy. */
export function editCopy(owner: Owner, sealed: unknown, edit: (draft: never) => unknown): unknown {
  const restorers: (() => void)[] = []

  /** A large part is copied only if it is read. Otherwise the sealed one goes back in its place. */
  function copyOnRead(parent: object, key: string | number, part: unknown): void {
    let value = part
    const set = (given: unknown): void => {
      value = given
      Reflect.defineProperty(parent, key, { ...ORDINARY, value })
    }
    const get = (): unknown => {
      if (value === part) set(copy(part))
      return value
    }
    Object.defineProperty(parent, key, { get, set })
    restorers.push(() => {
      if (Object.getOwnPropertyDescriptor(parent, key)?.get === get) set(value)
    })
  }

  function copyMember(parent: object, key: string | number): void {
    const part = (parent as Plain)[key]
    if (typeof part !== 'object' || part === null) return
    if (owner.shareable?.has(part)) copyOnRead(parent, key, part)
    else (parent as Plain)[key] = copy(part)
  }

  function copy(value: unknown): unknown {
    if (Array.isArray(value)) {
      const list = [...value]
      for (let at = 0; at < list.length; at++)
        if (typeof list[at] === 'object') copyMember(list, at)
      return list
    }
    if (isPlain(value)) {
      const record = mapValues(value, (member) => member)
      for (const key in record) copyMember(record, key)
      return record
    }
    // Keys and members of collections are looked up by identity, so they stay as they are.
    if (value instanceof Map) return new Map([...value].map(([key, part]) => [key, copy(part)]))
    if (value instanceof Set) return new Set(value)
    return arrayBehind(value)?.slice() ?? value
  }

  const draft = copy(sealed)
  edit(draft as never)
  for (const restore of restorers) restore()
  return draft
}
