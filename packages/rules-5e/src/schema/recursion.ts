import { z } from 'zod'
import type { EffectSpec } from './effect.ts'
import type { Sheet } from './sheet.ts'
import type { Step } from './steps.ts'
import type { Test } from './test.ts'

/** The parts of the vocabulary that contain themselves, directly or through one another. */
interface Recursive {
  tests: readonly Test[]
  steps: readonly Step[]
  effect: EffectSpec
  sheet: Sheet
}

/** Stands for one of those in an inferred type. The compiler can't infer a type that contains itself. */
interface Reference<Name extends keyof Recursive> {
  readonly $reference: Name
}

type Resolved<Value> =
  Value extends Reference<infer Name>
    ? Recursive[Name]
    : Value extends readonly (infer Item)[]
      ? readonly Resolved<Item>[]
      : Value extends object
        ? { readonly [Key in keyof Value]: Resolved<Value[Key]> }
        : Value

/** The read-only type of the data that a declaration accepts. */
export type Data<Declaration extends z.ZodType> = Resolved<z.output<Declaration>>

/** Each is filled in by the file that declares it. */
export const declarations = {} as Record<keyof Recursive, z.ZodType>

function reference<Name extends keyof Recursive>(name: Name): z.ZodType<Reference<Name>> {
  return z.lazy(() => declarations[name]) as z.ZodType<Reference<Name>>
}

export const tests = reference('tests').meta({ id: 'tests' })
export const steps = reference('steps').meta({ id: 'steps' })
export const innerEffect = reference('effect')
export const innerSheet = reference('sheet')
