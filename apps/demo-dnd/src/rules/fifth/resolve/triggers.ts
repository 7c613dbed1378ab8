import { decide, type Question } from '../decision.ts'
import { lacking } from '../legal.ts'
import type { Combatant } from '../state/combatant.ts'
import { MOMENT } from '../state/kit.ts'
import type { Power } from '../state/power.ts'
import { PRESENT } from '../state/traits.ts'
import { beginUse, Use } from '../state/use.ts'
import type { Moment } from '../vocabulary/effect.ts'
import { holds } from './facts.ts'
import { hasUses, perform, spendUses } from './perform.ts'
import { runOn } from './steps.ts'

/** Bounds a chain of reactions to reactions. */
const DEEPEST_CHAIN = 16

function answer(power: Power, owner: Combatant, other: Combatant, event: Use | undefined): void {
  if (power.cost === 'passive') {
    if (!hasUses(owner, power) || !holds(power.when, owner, other, event)) return
    spendUses(owner, power)
    const use = beginUse(owner, power, other)
    if (event) use.event = event
    runOn(use, power.target, power.steps)
  } else if (!lacking(owner, power) && holds(power.when, owner, other, event)) {
    const question: Question = {
      kind: 'reaction',
      actor: owner,
      powers: [power],
      target: other,
      event,
    }
    const choice = decide(question)
    if (choice.kind === 'use') perform(question, choice)
  }
}

/** Runs the triggers that the effects on `bearer` have for this moment. */
export function fireEffects(
  moment: Moment,
  bearer: Combatant,
  event?: Use,
  from?: Combatant,
): void {
  if ((bearer.moments & MOMENT[moment]) === 0) return
  for (const effect of bearer.effects) {
    if (from && effect.source !== from) continue
    for (const { on, when, target, steps } of effect.spec.triggers ?? []) {
      if (on !== moment || effect.isOver || effect === event?.applied) continue
      if (!holds(when, effect.source, bearer, event)) continue
      const use = new Use(effect.source, bearer, effect.kind.name)
      use.firing = effect
      use.magical = effect.kind.magical
      if (event) use.event = event
      runOn(use, target, steps)
    }
  }
}

/** Lets the effects, traits and reactions of `owner` answer a moment. */
export function fire(moment: Moment, owner: Combatant, other: Combatant, event?: Use): void {
  const bit = MOMENT[moment]
  const { fight, kit } = owner
  if ((fight.catalogue.moments & bit) === 0 || fight.depth === DEEPEST_CHAIN) return
  fight.depth++
  try {
    fireEffects(moment, owner, event)
    if ((kit.moments & bit) === 0) return
    for (const power of kit.triggered) {
      const isThere = owner.presence === PRESENT || moment === 'death' || moment === 'struck'
      if (power.on === moment && isThere) answer(power, owner, other, event)
    }
  } finally {
    fight.depth--
  }
}

/** Tells the other creatures, or for a failed save the allies, of a moment of `subject`. */
export function fireAround(moment: Moment, subject: Combatant, event?: Use): void {
  const { fight } = subject
  if ((fight.catalogue.moments & MOMENT[moment]) === 0) return
  for (const owner of fight.creatures) {
    const hears = moment === 'allyFailsSave' ? owner.sidesWith(subject) : owner !== subject
    if (hears && owner.isHere && subject.isHere) fire(moment, owner, subject, event)
  }
}
