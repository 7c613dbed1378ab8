import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'
import { type Check, type Content, contentOf } from '@encounter-lab/content/packs/content.ts'
import { PackError } from '@encounter-lab/content/packs/pack-error.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { throwInputError } from '../files/input-error.ts'
import { conform, pathText } from '../files/json.ts'

export const check: Check = (schema, value, path) => conform(schema, value, path) as typeof value

const withBuiltIn = memoized((packs: readonly Pack[]) => contentOf(packs, check, BUILT_IN))

/** What is in the user's packs comes before ours. */
export function contentWith(packs: readonly Pack[] | undefined): Content {
  return packs?.length ? withBuiltIn(packs) : BUILT_IN
}

/** A fault in a pack becomes an `InputError` that names its place. */
export function reportingPackErrors<Value>(work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    if (error instanceof PackError) throwInputError(pathText(error.path), error.message)
    throw error
  }
}
