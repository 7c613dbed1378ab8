// Content keeps track of things with effects that do nothing. This finds what they stand for.

import type { Ability, Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { COMMON_EFFECTS } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { flatten, stepsOf, usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Context } from './context.ts'
import { type Clause, isSame, phrase } from './sentences.ts'

const MARKER_FIELDS = ['name', 'quiet', 'stacks', 'until', 'needsSource', 'concentration', 'tied']

export function isMarker(effect: EffectSpec): boolean {
  return Object.entries(effect).every(
    ([field, value]) => value === undefined || MARKER_FIELDS.includes(field),
  )
}

/** The name of the ability that a marker makes its bearer immune to. */
export function immunityOf({ name }: EffectSpec): string | undefined {
  return /^Immune to (.+)/.exec(name)?.[1]
}

/** "Moonbeam (level 3)" is "Moonbeam". */
export function plainName(name: string): string {
  return name.replace(/(?: \(|: ).*/, '')
}

/** Whether the name can follow "is", as "Raging" can. */
export function isAdjective(name: string): boolean {
  return /^\w+(?:ing|ed|less)$/.test(name)
}

function effectNamed(steps: readonly Step[], name: string): EffectSpec | undefined {
  return steps
    .flatMap((step) => (step.do === 'effect' ? [step.effect] : []))
    .find((effect) => effect.name === name)
}

function nameIn(test: Test): string {
  return test.is === 'under' && test.names.length === 1 ? (test.names[0] as string) : ''
}

function usageApplying(ability: Ability, name: string): Usage | undefined {
  return usagesOf(ability).find((usage) => effectNamed(stepsOf(usage), name))
}

/** The way to use the ability that needs this marker. */
export function unlockedBy({ name }: EffectSpec, ability: Ability): string | undefined {
  const usage = usagesOf(ability).find(({ when = [], target }) =>
    [...when, ...(target?.when ?? [])].some((test) => !test.not && nameIn(test) === name),
  )
  const isSpent = usage && stepsOf(usage).some((step) => step.do === 'lift' && step.name === name)
  return usage && phrase(usage.name, isSpent && 'once')
}

export function isMarkerName(name: string, { ability, steps }: Context): boolean {
  const effect = effectNamed([...steps, ...usagesOf(ability).flatMap(stepsOf)], name)
  return !!effect && isMarker(effect)
}

/** Whether the test keeps the steps from happening twice in a turn, by a marker that they leave. */
export function isOncePerTurn(test: Test, steps: readonly Step[]): boolean {
  const effect = test.not && effectNamed(flatten(steps), nameIn(test))
  return !!effect && isMarker(effect) && effect.until?.of === 'current'
}

/** Whether the marker only keeps the ability from taking the same target again. */
export function isTargetGuard({ name }: EffectSpec, { aim }: Context): boolean {
  return !!aim?.when?.some((test) => test.not && nameIn(test) === name)
}

/** What each use does, where markers count the uses. Otherwise there is just one stage. */
export function stagesOf(steps: readonly Step[]): (readonly Step[])[] {
  const [step] = steps
  if (steps.length > 1 || step?.do !== 'if' || !step.otherwise) return [steps]
  const [test, ...others] = step.when
  const marker = test?.self && !test.not && effectNamed(step.otherwise, nameIn(test))
  if (!marker || others.length > 0 || !isMarker(marker) || marker.until) return [steps]
  const first = step.otherwise.filter((one) => one.do !== 'effect' || one.effect !== marker)
  return [first, ...stagesOf(step.steps)]
}

/** Whether an earlier test, or an effect's own description, says all that this one does. */
export function isImplied(
  test: Test,
  steps: readonly Step[],
  { ability, known = [] }: Context,
): boolean {
  const name = nameIn(test)
  if (!name) return false
  if (known.some((one) => isSame(one, test))) return true
  if (!test.not)
    return (
      name === COMMON_EFFECTS.concentration.name &&
      steps.every((step) => step.do === 'effect' && step.effect.concentration)
    )
  const effect = effectNamed(usagesOf(ability).flatMap(stepsOf), name)
  if (!effect) return false
  const isRenewal = effect.quiet && !isMarker(effect) && !!effectNamed(steps, name)
  return isRenewal || !!immunityOf(effect) || !!effect.hindrances?.includes('noRegeneration')
}

/** What it means that a creature has the effect or the trait of this name. */
export function underClause(name: string, subject: string, context: Context): Clause {
  if (name === COMMON_EFFECTS.concentration.name) return { subject, predicate: 'is concentrating' }
  if (name.endsWith(' form')) return { subject, predicate: `is in ${name}` }
  const usage = usageApplying(context.ability, name)
  const effect = effectNamed(usage ? stepsOf(usage) : context.steps, name)
  if (effect && usage && isMarker(effect)) {
    const cause = usage.spell?.name ?? plainName(usage.name)
    const isOwn = subject === context.owner
    if (effect.until?.of === 'current')
      return { subject, predicate: `has ${isOwn ? 'used' : 'been affected by'} ${cause} this turn` }
    if (
      ![...(usage.opening ?? []), ...(usage.steps ?? [])].some((step) => effectNamed([step], name))
    )
      return { subject: cause, predicate: 'allows it' }
    return isOwn
      ? { subject: cause, predicate: 'is active' }
      : { subject, predicate: `is affected by ${cause}` }
  }
  if (effectNamed(context.steps, name))
    return { subject, predicate: `is already ${isAdjective(name) ? name : 'under this effect'}` }

  if (isAdjective(name)) return { subject, predicate: `is ${name}` }
  return effect && subject === context.owner
    ? { subject: plainName(name), predicate: 'is active' }
    : { subject, predicate: `has ${plainName(name)}` }
}
