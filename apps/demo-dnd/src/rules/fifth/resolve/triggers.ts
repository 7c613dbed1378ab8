import { decide, type Question } from '../decision.ts'
import { lacking } from '../legal.ts'
import type { Combatant } from '../state/combatant.ts'
import { MOMENT } from '../state/kit.ts'
import type { Power } from '../state/power.ts'
import { PRESENT } from '../state/traits.ts'
import { beginUse, Use } from '../state/use.ts'
import type { Moment } from '../vocabulary/effect.ts'
import { maskOf } from '../vocabulary/terms.ts'
import { hasUses, spendUses } from './expense.ts'
import { holds } from './facts.ts'
import { perform } from './perform.ts'
import { runOn } from './steps.ts'

/** Bounds a chain of reactions to reactions. */
const DEEPEST_CHAIN = 16

function answer(
  choices: readonly Power[],
  owner: Combatant,
  other: Combatant,
  event: Use | undefined,
): void {
  const [first] = choices as [Power]
  if (first.cost === 'passive') {
    if (!hasUses(owner, first) || !holds(first.when, owner, other, event)) return
    spendUses(owner, first)
    const use = beginUse(owner, first, other)
    if (event) use.event = event
    runOn(use, first.target, first.steps)
    return
  }
  const powers = choices.filter(
    (power) => !lacking(owner, power) && holds(power.when, owner, other, event),
  )
  if (powers.length === 0) return
  const question: Question = { kind: 'reaction', actor: owner, powers, target: other, event }
  const choice = decide(question)
  if (choice.kind === 'use') perform(question, choice)
}

/** Once a failed roll is mended, or a hit is turned, there is nothing left to answer. */
const CONTESTS = maskOf(MOMENT, [
  'hit',
  'allyHit',
  'misses',
  'failsSave',
  'allyFailsSave',
  'failsCheck',
  'foeCasts',
])

function isSettled(moment: Moment, event: Use | undefined): boolean {
  if (!event || (CONTESTS & MOMENT[moment]) === 0) return false
  return event.negated || (moment !== 'foeCasts' && event.swing >= event.margin)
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
      if (on !== moment || effect.isOver || effect === event?.applied || isSettled(moment, event))
        continue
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
    for (const choices of kit.triggered[moment] ?? []) {
      const isThere = owner.presence === PRESENT || moment === 'death' || moment === 'struck'
      if (isThere && !isSettled(moment, event)) answer(choices, owner, other, event)
    }
  } finally {
    fight.depth--
  }
}

function hears(moment: Moment, owner: Combatant, subject: Combatant): boolean {
  if (moment.startsWith('ally')) return owner.sidesWith(subject)
  return moment.startsWith('foe') ? owner.opposes(subject) : owner !== subject
}

/** Tells the allies of `subject`, its foes or all others of a moment, as the moment's name says. */
export function fireAround(moment: Moment, subject: Combatant, event?: Use, other = subject): void {
  const { fight } = subject
  const bit = MOMENT[moment]
  if ((fight.catalogue.moments & bit) === 0) return
  for (const owner of fight.creatures) {
    const listens = ((owner.kit.moments | owner.moments) & bit) !== 0
    if (listens && hears(moment, owner, subject) && owner.isHere && subject.isHere)
      fire(moment, owner, other, event)
  }
}
