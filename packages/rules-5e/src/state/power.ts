import type { Ability, SpellCast } from '../schema/ability.ts'
import type { EffectSpec } from '../schema/effect.ts'
import type { Cost, TriggerEvent } from '../schema/kinds.ts'
import type { Sheet } from '../schema/sheet.ts'
import type { AttackStep, Step } from '../schema/steps.ts'
import type { Targeting } from '../schema/targeting.ts'
import { maskOf, modifierOf, SCORES, TAG } from '../schema/terms.ts'
import type { Test } from '../schema/test.ts'
import type { usagesOf } from '../schema/walk.ts'
import { attackTargeting, stepsOf } from '../schema/walk.ts'

/** A draw on one of the creature's pools. */
export interface PoolCost {
  readonly pool: number
  readonly amount: number
  readonly perTurn: boolean
}

/** How a choice names a power. The slot level and the Metamagic option are parameters of a spell. */
export interface PowerChoice {
  readonly power: string
  /** The lowest that can cast it, unless given. */
  readonly slot?: number | undefined
  readonly metamagic?: string | undefined
}

/** One thing that a creature can choose or that fires by itself: an ability, made ready to run. */
export interface Power {
  /** Unique in its creature. Traits refer to it by this. */
  readonly id: string
  readonly choice: PowerChoice
  /** Its place in the creature's list, for tables that are never saved. */
  readonly index: number
  readonly name: string
  /** What others call it by in Multiattacks and `use` steps. */
  readonly aliases: readonly string[]
  readonly ability: Ability
  readonly cost: Cost
  readonly on: TriggerEvent | undefined
  readonly when: readonly Test[] | undefined
  readonly target: Targeting | undefined
  readonly opening: readonly Step[]
  readonly steps: readonly Step[]
  readonly closing: readonly Step[]
  readonly poolCosts: readonly PoolCost[]
  readonly points: number
  readonly movement: number
  readonly magical: boolean
  readonly verbal: boolean
  readonly replacesAttack: boolean
  readonly usesObject: boolean
  readonly usesItem: boolean
  readonly spell: SpellCast | undefined
  /** The spell that it casts or continues. */
  readonly ofSpell: SpellCast | undefined
  readonly isStandard: boolean
  /** Only takes a standard action, such as Disengage, at another cost. */
  readonly borrowsStandard: boolean
  /** Begins by using another of the creature's abilities. */
  readonly isBorrowed: boolean
  readonly attack: AttackStep | undefined
  /** The object that it is made with, as the ability that stands for that. */
  readonly weapon: Ability | undefined
  readonly tags: number
  /** An attack that needs nothing but its action. */
  readonly isPlainAttack: boolean
  readonly harms: boolean
  readonly concentrates: boolean
  /** How many hands it needs. */
  readonly hands: number
  /** It gives a creature another stat block. */
  readonly changesForm: boolean
  /** What it applies that the user can keep on only so many creatures. */
  readonly limited: EffectSpec | undefined
}

export interface PowerSource {
  readonly usage: ReturnType<typeof usagesOf>[number]
  readonly ability: Ability
  readonly aliases: readonly string[]
  readonly poolCosts: readonly PoolCost[]
  readonly isStandard: boolean
  readonly borrowsStandard: boolean
  readonly isBorrowed?: true
}

/** An ability that begins by using one of several others becomes one option for each of them. */
export function expandBorrowed(outer: PowerSource, all: readonly PowerSource[]): PowerSource[] {
  const { name, on, when, steps: [first, ...rest] = [] } = outer.usage
  if (first?.do !== 'use' || on) return [outer]
  const inners = all.filter(
    ({ aliases, usage }) =>
      usage.steps?.[0]?.do !== 'use' && aliases.some((alias) => first.options.includes(alias)),
  )
  return inners.map(({ usage, ability, poolCosts, isStandard }) => ({
    ...outer,
    usage: {
      ...usage,
      name: `${name}: ${usage.name}`,
      parameters: usage.parameters && {
        ...usage.parameters,
        name: `${name}: ${usage.parameters.name}`,
      },
      cost: outer.usage.cost,
      points: outer.usage.points,
      withWeapon: ability.weapon ? ability.name : usage.withWeapon,
      when: when || usage.when ? [...(when ?? []), ...(usage.when ?? [])] : undefined,
      steps: [...(usage.steps ?? []), ...rest],
    },
    poolCosts: [...outer.poolCosts, ...poolCosts],
    borrowsStandard: isStandard,
    isBorrowed: true,
  }))
}

/** A stat block doesn't say which score an attack uses, but its bonus mostly tells. */
function usesStrength({ bonus, reach }: AttackStep, { scores, proficiency }: Sheet): boolean {
  const fitting = SCORES.filter((score) => bonus === proficiency + modifierOf(scores[score]))
  if (fitting.includes('str')) return !!reach || !fitting.includes('dex')
  return !!reach && fitting.every((score) => score === 'con')
}

function tagsOf(attack: AttackStep | undefined, isMagical: boolean, sheet: Sheet): number {
  if (attack?.tags) return maskOf(TAG, attack.tags)
  if (!attack || isMagical) return 0
  return (
    TAG.weapon |
    (attack.reach ? TAG.handheld : 0) |
    (usesStrength(attack, sheet) ? TAG.strength : 0)
  )
}

export function compilePower(
  { usage, ...source }: PowerSource,
  index: number,
  idFor: (name: string) => string,
  sheet: Sheet,
): Power {
  const id = idFor(usage.name)
  const { name: chosenAs = id, slot, metamagic } = usage.parameters ?? {}
  const { steps = [], opening = [] } = usage
  const all = stepsOf(usage)
  const effects = all.flatMap((step) => (step.do === 'effect' ? [step.effect] : []))
  const attack = steps[0]?.do === 'attack' ? steps[0] : undefined
  const weapon = source.ability.weapon
    ? source.ability
    : sheet.abilities.find(({ name, weapon }) => weapon && name === usage.withWeapon)
  return {
    id,
    choice: { power: chosenAs, slot, metamagic },
    index,
    name: usage.name,
    aliases: source.aliases,
    ability: source.ability,
    cost: usage.cost,
    on: usage.on,
    when: usage.when,
    target: usage.target ?? (attack && attackTargeting(attack)),
    opening,
    steps,
    closing: usage.closing ?? [],
    poolCosts: source.poolCosts,
    points: usage.points ?? 1,
    movement: usage.movement ?? 0,
    magical: !!usage.magical,
    verbal: !!usage.verbal,
    replacesAttack: !!usage.replacesAttack,
    usesObject: !!usage.usesObject,
    usesItem: !!usage.usesItem,
    spell: usage.spell,
    ofSpell: usage.spell ?? usage.continues,
    isStandard: source.isStandard,
    borrowsStandard: source.borrowsStandard,
    isBorrowed: !!source.isBorrowed,
    attack,
    weapon,
    tags: tagsOf(attack, !!usage.magical, sheet),
    isPlainAttack:
      !!attack &&
      source.poolCosts.length === 0 &&
      !usage.movement &&
      !usage.when &&
      !usage.target?.from &&
      !usage.spell?.quickened,
    harms: all.some((step) => step.do === 'attack' || step.do === 'damage'),
    // Only a casting starts a new concentration: moving a curse on keeps the old one.
    concentrates:
      effects.some(({ concentration }) => concentration) &&
      (!!usage.spell || !source.ability.variants),
    hands:
      (attack && weapon?.weapon?.hands) || (effects.some(({ takesHand }) => takesHand) ? 1 : 0),
    changesForm: effects.some(({ form }) => form?.creature),
    limited: effects.find(({ limit }) => limit !== undefined),
  }
}
