import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { AttackStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { area, effect, MINUTE } from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import type { CastingOption } from './casting-schema.ts'

export type { CastingOption }

/** What the formulas in a spell's template can name: who casts it, and how high. */
export type Cast = {
  readonly name: string
  /** The name with the level, if it is cast higher. Tells apart what castings of each level leave. */
  readonly title: string
  readonly level: number
  /** Levels above the spell's own. */
  readonly up: number
  readonly dc: number
  readonly bonus: number
  readonly modifier: number
  /** How many dice a cantrip rolls. */
  readonly tier: number
  readonly casterLevel: number
  /** The Beasts that the caster has chosen to turn creatures into. */
  readonly forms: readonly { readonly name: string; readonly cr: number }[]
  /** The creatures of any type that it has chosen, and some strong ones. */
  readonly creatures: readonly (Pick<Sheet, 'name' | 'cr' | 'size'> & { readonly type: string })[]
  readonly asDisguise: boolean
}

/** How a spell works, as a template, and what of its text that leaves out. */
interface Recipe {
  readonly castings: CastingOption[]
  readonly missing?: string
}

export type Recipes = Readonly<Record<string, Recipe>>

type Options = CastingOption | readonly CastingOption[]

/** A function gives a recipe room to name its parts. It is run once, and only its result is kept. */
type Castings = Options | (() => Options)

/** Every clause of the spell that bears on a fight takes effect. */
export const complete = (castings: Castings): Recipe => ({
  castings: [typeof castings === 'function' ? castings() : castings].flat(),
})

export const partial = (missing: string, castings: Castings): Recipe => ({
  ...complete(castings),
  missing,
})

export const BONUS = { cost: 'bonus' } as const

/** For as long as the caster concentrates, up to a minute. */
export const CONCENTRATION_FOR_A_MINUTE = { concentration: true, until: MINUTE } as const

/** The same for longer than any fight lasts. */
export const CONCENTRATION = { concentration: true } as const

export function ranged(range: number, hit: Step[], more?: Partial<AttackStep>): Step {
  return { do: 'attack', bonus: formula('bonus'), range, hit, ...more }
}

export function touch(hit: Step[], reach = 5): Step {
  return { do: 'attack', bonus: formula('bonus'), reach, hit }
}

/** One way for each of the choices. */
export function each<Choice extends string>(
  choices: readonly Choice[],
  way: (choice: Choice) => CastingOption,
): CastingOption[] {
  return choices.map((option) => ({ option, ...way(option) }))
}

/** A zone where the spell is aimed, with `steps` for those who are there as it appears. */
export function zone(
  name: string,
  range: number | undefined,
  spec: ZoneSpec,
  lasting: Partial<EffectSpec>,
  steps: readonly Step[] = [],
  aiming?: Partial<Targeting>,
): CastingOption {
  const onGround = spec.shape.form === 'cube' && spec.shape.breadth ? true : undefined
  return {
    target: area(spec.shape, range, { side: spec.side, onGround, ...aiming }),
    opening: [effect(name, { zone: spec, ...lasting })],
    steps,
  }
}
