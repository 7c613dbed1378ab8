import { gapBetween } from '../board/box.ts'
import { hasMultiattackLeft } from '../queries/costs.ts'
import { outcomeOf } from '../queries/health.ts'
import { whyIllegal } from '../queries/legal.ts'
import { turnAllowance } from '../queries/movement/allowance.ts'
import { approach } from '../queries/movement/routes.ts'
import { choiceToUse, turnQuestion } from '../queries/question.ts'
import { sees } from '../queries/senses.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power } from '../state/power.ts'
import { loseActions } from './costs.ts'
import { walk } from './movement/walk.ts'
import { perform } from './perform.ts'

function nearestInSight(actor: Combatant): Combatant | undefined {
  return actor.fight.creatures
    .filter((other) => other !== actor && other.isHere && sees(actor, other))
    .sort((one, other) => gapBetween(actor, one) - gapBetween(actor, other))[0]
}

/** Uses the first power of the kind that it can. Returns false if there is none. */
function tryToUse(actor: Combatant, suits: (power: Power) => boolean, target?: Combatant): boolean {
  const question = turnQuestion(actor)
  const choice = question.powers
    .filter(suits)
    .map((power) => choiceToUse(power, target?.index))
    .find((one) => !whyIllegal(question, one))
  if (choice) perform(question, choice)
  return !!choice
}

function isAttack({ attack, cost, isStandard }: Power): boolean {
  return !!attack && cost === 'action' && !isStandard
}

/** Returns false if it can't get an attack in. */
function attackNearest(actor: Combatant): boolean {
  const target = nearestInSight(actor)
  if (!target) return false
  if (tryToUse(actor, isAttack, target)) return true
  const allowance = turnAllowance(actor)
  const to = approach(actor, allowance, [target], actor.compiled.reach)
  if (to) walk(actor, allowance, to)
  return tryToUse(actor, isAttack, target)
}

/** Spends its whole turn on the nearest creature that it sees, whoever controls it. */
export function takeBerserkTurn(actor: Combatant): void {
  // What it has to speed itself up, such as a golem's Hasten.
  tryToUse(actor, ({ cost, steps }) => cost === 'bonus' && steps[0]?.do === 'dash')
  const hasAttackLeft = (): boolean =>
    actor.action + actor.hasteActions > 0 || hasMultiattackLeft(actor)
  while (actor.isAble && hasAttackLeft() && !outcomeOf(actor.fight))
    if (!attackNearest(actor)) break
  loseActions(actor)
  actor.bonus = 0
  actor.multiattack = null
}
