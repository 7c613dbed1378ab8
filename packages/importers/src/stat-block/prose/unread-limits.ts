import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { saveToEnd } from '../clauses/endings.ts'
import { type AbilityBuilder, type Mutable, merge } from './ability-builder.ts'

// Words that were not understood may have been a limit. Without it the ability would be far too strong.

const MAY_END_EFFECT =
  /\b(?:until|ends?|ending|lasts?|for (?:\d|an?\b|one|the)|repeats?|sav(?:e|ing)|check|action|free[sd]?|escapes?|wakes?|rounds?|while)\b/i

const MAY_LIMIT_USE =
  /\b(?:once|twice|can't [^,]* again|only (?:if|when|while|in|be used)|to use this|times|first turn|must (?:move|contain))\b|(?<!if )§ (?:dies|is (?:reduced|destroyed))/i

function canEndSoon(effect: EffectSpec): boolean {
  const { until, triggers = [], tied, bond, zone, hindrances } = effect
  const hasEndingTrigger = JSON.stringify(triggers).includes('"end"')
  const isBrief = until && (until.turns ?? 1) < 10
  return !!(
    isBrief ||
    effect.escape ||
    tied ||
    bond ||
    zone ||
    hasEndingTrigger ||
    hindrances?.includes('swallowed')
  )
}

const hampers = ({ conditions = [], hindrances, triggers, rolls, speed }: EffectSpec): boolean =>
  conditions.some((one) => one !== 'prone' && one !== 'exhaustion') ||
  !!(hindrances || triggers || rolls || speed)

function limitEffects(builder: AbilityBuilder, endsOnDamage: boolean): void {
  const steps = allSteps(builder.ability)
  const save = steps.findLast((step) => step.do === 'save' && step.fail.length > 0)
  const lasting = steps
    .flatMap((step) => (step.do === 'effect' ? [step.effect as Mutable<EffectSpec>] : []))
    .filter((effect) => hampers(effect) && !effect.stacks && !canEndSoon(effect))
  for (const effect of lasting) {
    if (endsOnDamage) merge(effect, { triggers: [{ on: 'damaged', steps: [{ do: 'end' }] }] })
    if (save?.do !== 'save') effect.until = { edge: 'end', of: 'bearer' }
    else merge(effect, { triggers: [{ on: 'turnEnd', steps: saveToEnd(save) }] })
  }
  if (lasting.length > 0)
    builder.noteMissing(
      `How it ends may be in those words, so ${save ? 'the save is repeated each turn' : 'it lasts one turn'}.`,
    )
}

/** `unread` are the words of its text that no rule took. */
export function assumeLimits(builder: AbilityBuilder, unread: readonly string[]): void {
  const { ability, attack, hasTarget, dependsOnUnreadWords } = builder
  if (hasTarget && unread.some((words) => MAY_END_EFFECT.test(words)))
    limitEffects(
      builder,
      unread.some((words) => /\b(?:if|until|when) [a-z ]{1,30} takes (?:any )?damage/i.test(words)),
    )
  const mayBeLimited =
    dependsOnUnreadWords || (!attack && unread.some((words) => MAY_LIMIT_USE.test(words)))
  if (!mayBeLimited || ability.uses || ability.steps.length === 0) return
  ability.uses = { count: 1 }
  builder.noteMissing('Those words may limit its use, so it is used once in a fight.')
}
