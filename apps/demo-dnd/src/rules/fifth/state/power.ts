import type { Ability, Cost } from '../vocabulary/ability.ts'
import type { EffectSpec, Moment } from '../vocabulary/effect.ts'
import type { AttackStep, Step, Targeting } from '../vocabulary/steps.ts'
import type { Test } from '../vocabulary/test.ts'
import { flatten } from '../vocabulary/walk.ts'

/** One thing that a creature can choose or that fires by itself: an ability, made ready to run. */
export interface Power {
  /** Its place in the creature's list. */
  readonly index: number
  readonly name: string
  /** What others call it by in routines and `use` steps. */
  readonly aliases: readonly string[]
  readonly ability: Ability
  readonly cost: Cost
  readonly on: Moment | undefined
  readonly when: readonly Test[] | undefined
  readonly target: Targeting | undefined
  readonly steps: readonly Step[]
  /** The pools that it takes a use from. */
  readonly pools: readonly number[]
  readonly movement: number
  readonly magical: boolean
  readonly verbal: boolean
  readonly isStandard: boolean
  /** Only takes a standard action, such as Disengage, at another cost. */
  readonly borrowsStandard: boolean
  readonly attack: AttackStep | undefined
  readonly harms: boolean
  readonly concentrates: boolean
  /** What it applies that the user can keep on only so many creatures. */
  readonly limited: EffectSpec | undefined
}

export type Draft = Omit<Power, 'index' | 'attack' | 'harms' | 'concentrates' | 'limited'>

function attackTargeting({ reach = 0, range = 0, longRange = 0 }: AttackStep): Targeting {
  return { aim: 'creature', side: 'foes', range: Math.max(reach, range, longRange) }
}

/** One draft for each variant, or for each trigger of a trait. */
export function draftsOf(ability: Ability, pools: readonly number[], isStandard: boolean): Draft[] {
  const draft = (name: string, steps: readonly Step[]): Draft => ({
    name,
    aliases: [name, ability.name],
    ability,
    cost: ability.cost,
    on: ability.on,
    when: ability.when,
    target: ability.target ?? (steps[0]?.do === 'attack' ? attackTargeting(steps[0]) : undefined),
    steps,
    pools,
    movement: ability.movement ?? 0,
    magical: !!ability.magical,
    verbal: !!ability.verbal,
    isStandard,
    borrowsStandard: false,
  })
  return [
    ...(ability.steps?.length ? [draft(ability.name, ability.steps)] : []),
    ...(ability.variants ?? []).map(({ name, steps }) => draft(name, steps)),
    ...(ability.grants?.triggers ?? []).map(
      ({ on, when, target, steps }): Draft => ({
        ...draft(ability.name, steps),
        aliases: [],
        cost: 'passive',
        on,
        when,
        target,
      }),
    ),
  ]
}

/** An ability that begins by using one of several others becomes one option for each of them. */
export function unfold(outer: Draft, all: readonly Draft[]): Draft[] {
  const [first, ...rest] = outer.steps
  if (first?.do !== 'use' || outer.on) return [outer]
  const inners = all.filter(
    ({ aliases, steps }) =>
      steps[0]?.do !== 'use' && aliases.some((alias) => first.options.includes(alias)),
  )
  return inners.map((inner) => ({
    ...outer,
    name: `${outer.name}: ${inner.name}`,
    when: outer.when || inner.when ? [...(outer.when ?? []), ...(inner.when ?? [])] : undefined,
    target: inner.target,
    steps: [...inner.steps, ...rest],
    pools: [...outer.pools, ...inner.pools],
    magical: inner.magical,
    verbal: inner.verbal,
    borrowsStandard: inner.isStandard,
  }))
}

export function finish(draft: Draft, index: number): Power {
  const steps = flatten(draft.steps)
  const effects = steps.flatMap((step) => (step.do === 'effect' ? [step.effect] : []))
  return {
    index,
    name: draft.name,
    aliases: draft.aliases,
    ability: draft.ability,
    cost: draft.cost,
    on: draft.on,
    when: draft.when,
    target: draft.target,
    steps: draft.steps,
    pools: draft.pools,
    movement: draft.movement,
    magical: draft.magical,
    verbal: draft.verbal,
    isStandard: draft.isStandard,
    borrowsStandard: draft.borrowsStandard,
    attack: draft.steps[0]?.do === 'attack' ? draft.steps[0] : undefined,
    harms: steps.some((step) => step.do === 'attack' || step.do === 'damage'),
    concentrates: effects.some(({ concentration }) => concentration),
    limited: effects.find(({ limit }) => limit !== undefined),
  }
}
