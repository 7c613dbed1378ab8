import type { Trigger } from '../schema/effect.ts'
import type { Step } from '../schema/steps.ts'
import { flatten } from '../schema/walk.ts'
import type { Effect } from '../state/effect.ts'
import { isOverridden } from '../state/status.ts'
import type { Use } from '../state/use.ts'
import { holds } from './facts.ts'

/** The steps that two castings would add up in. What only ends a casting works on each. */
const ADDING_STEPS: readonly Step['do'][] = ['damage', 'extra', 'soften', 'divert', 'chance']

/** A spell does not combine with itself: of those among `effects` that answer an event, only the most potent does, or else the latest. */
export function isTriggerOutdone(
  effect: Effect,
  { on, steps }: Trigger,
  effects: readonly Effect[],
  event: Use | undefined,
): boolean {
  if (isOverridden(effect, effects)) return true
  const { spell, name } = effect.kind
  if (!spell || effects.length < 2 || effect.spec.stacks) return false
  const hasRival = effects.some(
    ({ kind, spec, source, bearer }, at) =>
      kind.name === name &&
      kind.spell?.name === spell.name &&
      (kind.spell.level - spell.level || at - effects.indexOf(effect)) > 0 &&
      spec.triggers?.some((rival) => rival.on === on && holds(rival.when, source, bearer, event)),
  )
  return hasRival && flatten(steps).some((step) => ADDING_STEPS.includes(step.do))
}
