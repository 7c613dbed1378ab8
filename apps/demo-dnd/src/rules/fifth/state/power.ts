import type { Ability, Cost, SpellCast, Usage } from '../vocabulary/ability.ts'
import type { EffectSpec, Moment } from '../vocabulary/effect.ts'
import type { AttackStep, Step, Targeting } from '../vocabulary/steps.ts'
import { maskOf, TAG } from '../vocabulary/terms.ts'
import type { Test } from '../vocabulary/test.ts'
import { stepsOf } from '../vocabulary/walk.ts'

/** A draw on one of the creature's pools. */
export interface Draw {
  readonly pool: number
  readonly amount: number
  readonly perTurn: boolean
}

/** One thing that a creature can choose or that fires by itself: an ability, made ready to run. */
export interface Power {
  /** Unique in its creature. Choices and saves refer to it by this. */
  readonly id: string
  /** Its place in the creature's list, for tables that are never saved. */
  readonly index: number
  readonly name: string
  /** What others call it by in routines and `use` steps. */
  readonly aliases: readonly string[]
  readonly ability: Ability
  readonly cost: Cost
  readonly on: Moment | undefined
  readonly when: readonly Test[] | undefined
  readonly target: Targeting | undefined
  readonly opening: readonly Step[]
  readonly steps: readonly Step[]
  readonly closing: readonly Step[]
  readonly draws: readonly Draw[]
  readonly points: number
  readonly movement: number
  readonly magical: boolean
  readonly verbal: boolean
  readonly spell: SpellCast | undefined
  readonly isStandard: boolean
  /** Only takes a standard action, such as Disengage, at another cost. */
  readonly borrowsStandard: boolean
  /** Begins by using another of the creature's abilities. */
  readonly isBorrowed: boolean
  readonly attack: AttackStep | undefined
  readonly tags: number
  /** An attack that needs nothing but its action. */
  readonly isBare: boolean
  readonly harms: boolean
  readonly concentrates: boolean
  /** What it applies that the user can keep on only so many creatures. */
  readonly limited: EffectSpec | undefined
}

export interface Draft {
  readonly usage: Usage
  readonly ability: Ability
  readonly aliases: readonly string[]
  readonly draws: readonly Draw[]
  readonly isStandard: boolean
  readonly borrowsStandard: boolean
  readonly isBorrowed?: true
}

/** An ability that begins by using one of several others becomes one option for each of them. */
export function unfold(outer: Draft, all: readonly Draft[]): Draft[] {
  const { name, on, when, steps: [first, ...rest] = [] } = outer.usage
  if (first?.do !== 'use' || on) return [outer]
  const inners = all.filter(
    ({ aliases, usage }) =>
      usage.steps?.[0]?.do !== 'use' && aliases.some((alias) => first.options.includes(alias)),
  )
  return inners.map(({ usage, draws, isStandard }) => ({
    ...outer,
    usage: {
      ...usage,
      name: `${name}: ${usage.name}`,
      cost: outer.usage.cost,
      points: outer.usage.points,
      when: when || usage.when ? [...(when ?? []), ...(usage.when ?? [])] : undefined,
      steps: [...(usage.steps ?? []), ...rest],
    },
    draws: [...outer.draws, ...draws],
    borrowsStandard: isStandard,
    isBorrowed: true,
  }))
}

function attackTargeting({ reach = 0, range = 0, longRange = 0 }: AttackStep): Targeting {
  return { aim: 'creature', side: 'foes', range: Math.max(reach, range, longRange) }
}

function tagsOf(attack: AttackStep | undefined, isMagical: boolean): number {
  if (attack?.tags) return maskOf(TAG, attack.tags)
  if (!attack || isMagical) return 0
  return TAG.weapon | (attack.reach ? TAG.strength | TAG.handheld : 0)
}

export function finish({ usage, ...draft }: Draft, index: number, id: string): Power {
  const { steps = [], opening = [] } = usage
  const all = stepsOf(usage)
  const effects = all.flatMap((step) => (step.do === 'effect' ? [step.effect] : []))
  const attack = steps[0]?.do === 'attack' ? steps[0] : undefined
  return {
    id,
    index,
    name: usage.name,
    aliases: draft.aliases,
    ability: draft.ability,
    cost: usage.cost,
    on: usage.on,
    when: usage.when,
    target: usage.target ?? (attack && attackTargeting(attack)),
    opening,
    steps,
    closing: usage.closing ?? [],
    draws: draft.draws,
    points: usage.points ?? 1,
    movement: usage.movement ?? 0,
    magical: !!usage.magical,
    verbal: !!usage.verbal,
    spell: usage.spell,
    isStandard: draft.isStandard,
    borrowsStandard: draft.borrowsStandard,
    isBorrowed: !!draft.isBorrowed,
    attack,
    tags: tagsOf(attack, !!usage.magical),
    isBare:
      !!attack &&
      draft.draws.length === 0 &&
      !usage.movement &&
      !usage.when &&
      !usage.target?.from &&
      !usage.spell?.quickened,
    harms: all.some((step) => step.do === 'attack' || step.do === 'damage'),
    // Only a casting starts a new concentration: moving a curse on keeps the old one.
    concentrates:
      effects.some(({ concentration }) => concentration) &&
      (!!usage.spell || !draft.ability.variants),
    limited: effects.find(({ limit }) => limit !== undefined),
  }
}
