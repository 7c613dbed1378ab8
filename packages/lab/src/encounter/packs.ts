import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'
import { type Check, type Content, contentOf } from '@encounter-lab/content/packs/content.ts'
import { PackError } from '@encounter-lab/content/packs/pack-error.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { throwInputError } from '../files/input-error.ts'
import { conform, pathText } from '../files/json.ts'
import { checkReferences } from './pack-references.ts'

export const check: Check = (schema, value, path) => conform(schema, value, path) as typeof value

const withBuiltIn = memoized((packs: readonly Pack[]) => {
  const content = contentOf(packs, check, BUILT_IN)
  for (const [at, pack] of packs.entries()) checkReferences(pack, content, `packs[${at}]`)
  return content
})

/** What is in the user's packs comes before ours. Throws an `InputError`. */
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
