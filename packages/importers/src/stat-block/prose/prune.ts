import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'

/** These stay even when they are empty. */
const REQUIRED = new Set(['hit', 'fail', 'steps', 'spells', 'form'])

/** A curse that has no effect until after the fight. */
function isEmptyCurse({ name, until: _, needsSource: __, ...rest }: EffectSpec): boolean {
  return name.startsWith('Curse of') && Object.keys(rest).length === 0
}

/** A trigger of which nothing more was understood. */
function isIdleTrigger(item: unknown): boolean {
  const { on, steps } = (item ?? {}) as Partial<Trigger>
  return typeof on === 'string' && steps?.length === 0
}
const isImmunity = (step: Step): boolean =>
  step.do === 'effect' && step.effect.name.startsWith('Immune to ')

/** Replaces a branch that has no test with its steps, and drops steps that do nothing. */
function simplifyStep(item: unknown): unknown[] {
  const step = item as Step | undefined
  if (step?.do === 'effect' && isEmptyCurse(step.effect)) return []
  if (
    step?.do === 'save' &&
    step.fail.length === 0 &&
    !step.badFail &&
    (step.success ?? []).every(isImmunity)
  )
    return []
  if (step?.do === 'afterwards' && step.steps.length === 0) return []
  if (isIdleTrigger(item)) return []
  if (step?.do !== 'if') return [item]
  if (step.steps.length === 0 && !step.otherwise) return []
  return step.when ? [step] : [...step.steps]
}

function prune(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(prune).flatMap(simplifyStep)
  if (typeof value !== 'object' || value === null) return value
  const pruned: Record<string, unknown> = {}
  for (const key in value) {
    const inner = prune((value as typeof pruned)[key])
    const isRequired = REQUIRED.has(key) || (key === 'conditions' && 'curses' in value)
    const isEmpty = Array.isArray(inner) && inner.length === 0 && !isRequired
    const grantsNothing = key === 'grants' && Object.keys(inner ?? {}).length === 0
    if (inner !== undefined && !isEmpty && !grantsNothing) pruned[key] = inner
  }
  return pruned
}

/** A reaction that only raises AC is offered only when that would turn the hit into a miss. */
function onlyWhenItTurnsHitToMiss(ability: Ability): Ability {
  const [first, ...rest] = ability.steps ?? []
  if (first?.do !== 'guard' || rest.some((step) => step.do !== 'if')) return ability
  return { ...ability, when: [...(ability.when ?? []), { is: 'close', by: first.by }] }
}

/** Drops the empty lists and branches that reading leaves behind. */
export function pruneAbility(draft: Ability): Ability {
  const { steps, ...rest } = onlyWhenItTurnsHitToMiss(prune(draft) as Ability)
  return steps?.length ? { ...rest, steps } : rest
}
