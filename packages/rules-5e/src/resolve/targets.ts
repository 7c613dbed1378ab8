import type { Area } from '../board/area.ts'
import { questionOf } from '../queries/question.ts'
import { caughtBy } from '../queries/targets.ts'
import { PERSON } from '../schema/setup.ts'
import type { Targeting } from '../schema/targeting.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power } from '../state/power.ts'
import type { Use } from '../state/use.ts'
import { decide } from './decide.ts'
import { askForPlace } from './places.ts'
import { reportMishap } from './report.ts'
import { answered } from './roll-changes.ts'
import { fire } from './triggers.ts'

/** Asks for one more target of a power that takes several, or for one in place of those `refused`. */
export function askForTarget(
  actor: Combatant,
  power: Power,
  chosen: readonly Combatant[],
  refused?: readonly Combatant[],
): Combatant | undefined {
  const question = questionOf('target', actor, [power])
  question.chosen = chosen
  question.refused = refused
  const choice = decide(question)
  return choice.kind === 'use' ? actor.fight.creatureAt(choice.target) : undefined
}

/** Lets the target of an attack or a harmful spell answer, which may change the target. Returns false if none is left. */
export function declareTarget(use: Use, refused: readonly Combatant[] = []): boolean {
  const { actor, target, power } = use
  if (!target.status.triggers.has('targeted')) return true
  fire('targeted', target, actor, use)
  if (!use.isNegated) return true

  reportMishap(actor, 'foiled', use.notes?.decidedBy)
  const mayChooseAgain =
    use.isDiverted && !use.isOpportunityAttack && power?.target?.aim === 'creature'
  const other = mayChooseAgain && askForTarget(actor, power, [], [...refused, target])
  if (!other) return false
  use.target = other
  use.isNegated = false
  use.isDiverted = false
  return declareTarget(use, [...refused, target])
}

export function divert(use: Use): void {
  const event = answered(use)
  event.isNegated = true
  event.isDiverted = true
}

export function reflect({ owner, event, name }: Use): void {
  reportMishap(owner, 'reflects', name)
  event.target = event.actor
}

export function intercept({ owner, event, name }: Use): void {
  reportMishap(owner, 'intercepts', name)
  event.target = owner
}

/** Whom an area takes in. Where there are more than it can take, a person picks them, and a pass leaves the rest as usual. */
export function chosenBy({ actor, name }: Use, targeting: Targeting, area?: Area): Combatant[] {
  const { count } = targeting
  if (count === undefined || actor.tactic !== PERSON) return caughtBy(actor, targeting, area)
  const left = caughtBy(actor, { ...targeting, count: Number.POSITIVE_INFINITY }, area)
  const chosen: Combatant[] = []
  while (chosen.length < count && chosen.length + left.length > count) {
    const one = askForPlace(actor, { cause: name }, () => left)
    if (!one) break
    chosen.push(...left.splice(left.indexOf(one), 1))
  }
  return [...chosen, ...left].slice(0, count)
}
