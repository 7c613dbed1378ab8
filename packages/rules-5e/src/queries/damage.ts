import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import type { TriggerEvent } from '../schema/kinds.ts'
import type { DamagePart, DamageStep, Step } from '../schema/steps.ts'
import type { Combatant } from '../state/combatant.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { Power } from '../state/power.ts'
import type { Use } from '../state/use.ts'
import { isTriggerOutdone } from './combining.ts'
import { hasUses } from './costs.ts'
import { damageFactor, defencesAgainst, withBestType } from './defences.ts'
import { holds } from './facts.ts'
import type { DamageDefences } from './mundane-defences.ts'
import { RollModifiers } from './roll-modifiers.ts'

export type ExtraDamage = Extract<Step, { do: 'extra' }> & { readonly name?: string }

/** One blow before any die is rolled. The roll, the preview and the tactics all read this. */
export interface Damage {
  readonly parts: readonly DamagePart[]
  /** What triggers have added to the hit. One without a type has that of the first part. */
  readonly extras: readonly ExtraDamage[]
  /** What the dealer's effects, such as Rage, add to the first part or take from it. */
  readonly modifiers: RollModifiers | undefined
  /** The feature that has the first part rolled twice, for the better roll. */
  readonly rolledTwiceBy: string | undefined
}

const NO_EXTRAS: readonly ExtraDamage[] = []

export function plainDamage(parts: readonly DamagePart[]): Damage {
  return { parts, extras: NO_EXTRAS, modifiers: undefined, rolledTwiceBy: undefined }
}

function isVariable({ when, or }: DamagePart): boolean {
  return when !== undefined || or !== undefined
}

/** The least face of a hit's first part goes for its other parts too. */
function withLeast(parts: readonly DamagePart[]): readonly DamagePart[] {
  const least = parts[0]?.least
  return least && parts.length > 1
    ? parts.map((part) => ({ ...part, least: part.least ?? least }))
    : parts
}

/** Takes what the use holds for its next blow, which no later one gets. */
export function nextDamageOf(use: Use, step: DamageStep): Damage {
  const { actor, target } = use
  const { extras = NO_EXTRAS, rolledTwiceBy } = use.damage
  const parts = step.parts.some(isVariable)
    ? step.parts
        .filter(({ when }) => holds(when, actor, target, use))
        .map((part) => withBestType(part, target, defencesAgainst(use)))
    : step.parts
  if (parts.length === 0) return plainDamage(parts)

  use.damage.extras = undefined
  use.damage.rolledTwiceBy = undefined
  const isModified = actor.status.rolls & ROLL.damage && actor !== target && !step.fixed
  const modifiers = isModified ? new RollModifiers() : undefined
  modifiers?.gather(actor, ROLL.damage, undefined, target, use)
  return { parts: use.d20.isAttack ? withLeast(parts) : parts, extras, modifiers, rolledTwiceBy }
}

/** Carries out a step that adds to the damage of the hit `event`. Any other is ignored. */
export function addToHit(event: Use, step: Step, name: string): void {
  if (step.do === 'savage') event.damage.rolledTwiceBy = name
  if (step.do !== 'extra') return
  const extra = step.or ? withBestType(step, event.target, defencesAgainst(event)) : step
  event.damage.extras = [
    ...(event.damage.extras ?? []),
    event.actor.fight.report ? { ...extra, name } : extra,
  ]
}

/** Costs neither a reaction, a bonus action nor anything that stays spent. */
export function isFreeOfCost({ cost, poolCosts }: Power): boolean {
  return (cost === 'free' || cost === 'passive') && poolCosts.every(({ perTurn }) => perTurn)
}

function addFromEffects(use: Use, bearer: Combatant, on: TriggerEvent): void {
  if (!bearer.status.triggers.has(on)) return
  for (const effect of bearer.effects) {
    const { spec, source } = effect
    for (const trigger of spec.triggers ?? []) {
      if (trigger.on !== on || !holds(trigger.when, source, bearer, use)) continue
      if (isTriggerOutdone(effect, trigger, bearer.effects, use)) continue
      for (const step of trigger.steps) addToHit(use, step, spec.name)
    }
  }
}

/** Adds to a use what triggers would add to its hit for nothing, such as Sneak Attack and Hex. */
export function expectFreeExtras(use: Use): void {
  const { actor, target } = use
  addFromEffects(use, target, 'hit')
  addFromEffects(use, actor, 'hits')
  for (const [power] of actor.compiled.answersTo('hits')) {
    if (!power || !isFreeOfCost(power) || !hasUses(actor, power)) continue
    if (holds(power.when, actor, target, use))
      for (const step of power.steps) addToHit(use, step, power.name)
  }
}

/** The better of two rolls beats the mean by this many standard deviations. */
const BETTER_OF_TWO = 0.57

function meanOfDice({ dice, least = 0, explodes, rerolls = 0 }: DamagePart): number {
  const { count, sides } = dice
  const raised = (least * (least - 1)) / 2 / sides
  const rolled = count * (explodes ? sides / (sides - 1) : 1)
  return rolled * ((sides + 1) / 2 + raised) + (Math.min(rerolls, count / 2) * sides) / 4
}

/** The mean after defences. `criticals` is the share of these blows that are critical hits. */
export function meanDamage(
  { parts, extras, modifiers, rolledTwiceBy }: Damage,
  target: Combatant,
  defences: DamageDefences,
  criticals: number,
): number {
  const first = parts[0]
  if (!first) return 0
  let total = 0
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] as DamagePart
    let mean = meanOfDice(part) * (1 + criticals) + part.dice.bonus
    if (at === 0 && modifiers) mean += modifiers.expectedBonus
    if (at === 0 && rolledTwiceBy !== undefined) {
      const { count, sides } = part.dice
      mean += BETTER_OF_TWO * Math.sqrt((count * (1 + criticals) * (sides * sides - 1)) / 12)
    }
    total += Math.max(0, mean) * damageFactor(target, part.type, defences)
  }
  for (let at = 0; at < extras.length; at++) {
    const { dice, type = first.type } = extras[at] as ExtraDamage
    const rolled = first.least
      ? meanOfDice({ dice, type, least: first.least })
      : meanOf(dice) - dice.bonus
    const mean = rolled * (1 + criticals) + dice.bonus
    total += mean * damageFactor(target, type, defences)
  }
  return total
}
