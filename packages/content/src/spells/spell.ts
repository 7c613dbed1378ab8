import type { Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { AttackStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { area, effect, MINUTE } from '../builders.ts'

/** One casting of a spell: who casts it, and how high. */
export interface Cast {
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
  /** The Beasts that the caster has chosen to turn creatures into. */
  readonly forms?: readonly string[] | undefined
  /** The caster's weapons, as it attacks with them by its spellcasting score. */
  readonly weapons?: readonly { readonly name: string; readonly attack: AttackStep }[] | undefined
}

/** One way to cast a spell. It takes an action, unless it says otherwise. */
export interface CastingOption extends Omit<Partial<Usage>, 'verbal'> {
  readonly option?: string

  /** No casting, but something that the running spell lets its caster do. */
  readonly later?: string
}

type Castings = (cast: Cast) => CastingOption | readonly CastingOption[]

/** How a spell works, and what of its text that leaves out. */
interface Recipe {
  readonly castings: Castings
  readonly missing: string | undefined
}

export type Recipes = Readonly<Record<string, Recipe>>

/** Every clause of the spell that bears on a fight takes effect. */
export const complete = (castings: Castings): Recipe => ({ castings, missing: undefined })

export const partial = (missing: string, castings: Castings): Recipe => ({ castings, missing })

export const BONUS = { cost: 'bonus' } as const

/** For as long as the caster concentrates, up to a minute. */
export const CONCENTRATION_FOR_A_MINUTE = { concentration: true, until: MINUTE } as const

/** The same for longer than any fight lasts. */
export const CONCENTRATION = { concentration: true } as const

export function ranged(
  { bonus }: Cast,
  range: number,
  hit: Step[],
  more?: Partial<AttackStep>,
): Step {
  return { do: 'attack', bonus, range, hit, ...more }
}

export function touch({ bonus }: Cast, hit: Step[], reach = 5): Step {
  return { do: 'attack', bonus, reach, hit }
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
