import type { Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { AttackStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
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
}

/** One way to cast a spell. It takes an action, unless it says otherwise. */
export interface CastingOption extends Omit<Partial<Usage>, 'verbal'> {
  readonly option?: string

  /** No casting, but something that the running spell lets its caster do. */
  readonly later?: string
}

type Recipe = (cast: Cast) => CastingOption | readonly CastingOption[]

export type Recipes = Readonly<Record<string, Recipe>>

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
): CastingOption {
  return {
    target: area(spec.shape, range, { side: spec.side }),
    opening: [effect(name, { zone: spec, ...lasting })],
    steps,
  }
}
