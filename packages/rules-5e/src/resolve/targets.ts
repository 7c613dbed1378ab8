import { questionOf } from '../queries/question.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power } from '../state/power.ts'
import type { Use } from '../state/use.ts'
import { decide } from './decide.ts'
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
