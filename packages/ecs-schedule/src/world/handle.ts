import type { Entity } from './entity.ts'

/** What a handle becomes in JSON has this key, by which a world knows to refuse it. */
export const JSON_KEY = '$entity'

/** Lets storage, which `Entity` is built on, know a handle without importing that class. */
export const IS_ENTITY = Symbol()

export function isEntity(value: object): value is Entity {
  return IS_ENTITY in value
}
