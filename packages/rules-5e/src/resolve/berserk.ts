import { gapBetween } from '../board/box.ts'
import { hasMultiattackLeft } from '../queries/costs.ts'
import { outcomeOf } from '../queries/health.ts'
import { whyIllegal } from '../queries/legal.ts'
import { turnAllowance } from '../queries/movement/allowance.ts'
import { approach } from '../queries/movement/routes.ts'
import { choiceToUse, turnQuestion } from '../queries/question.ts'
import { areApart, sees } from '../queries/senses.ts'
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

/** A die picks among those that are equally near. */
function nearestOfAll(actor: Combatant): Combatant | undefined {
  const { fight } = actor
  const others = fight.creatures.filter(
    (one) => one !== actor && one.isHere && !areApart(actor, one),
  )
  const least = Math.min(...others.map((one) => gapBetween(actor, one)))
  const nearest = others.filter((one) => gapBetween(actor, one) === least)
  return nearest[nearest.length > 1 ? fight.die(nearest.length) - 1 : 0]
}

/** Each call gets as close as it can and attacks once. It keeps its target while that is there. */
function attackingWith(actor: Combatant, weapon: string): () => boolean {
  let target: Combatant | undefined
  return () => {
    if (!target?.isHere) target = nearestOfAll(actor)
    if (!target) return false
    const allowance = turnAllowance(actor)
    const to = gapBetween(actor, target) > 1 && approach(actor, allowance, [target], 1)
    if (to) walk(actor, allowance, to)
    return tryToUse(actor, (power) => isAttack(power) && power.name === weapon, target)
  }
}

/** Spends its whole turn on the nearest creature, whoever controls it. */
export function takeBerserkTurn(actor: Combatant, weapon?: string | null): void {
  const attack = weapon ? attackingWith(actor, weapon) : () => attackNearest(actor)
  // What it has to speed itself up, such as a golem's Hasten.
  tryToUse(actor, ({ cost, steps }) => cost === 'bonus' && steps[0]?.do === 'dash')
  const hasAttackLeft = (): boolean =>
    actor.action + actor.hasteActions > 0 || hasMultiattackLeft(actor)
  while (actor.isAble && hasAttackLeft() && !outcomeOf(actor.fight)) if (!attack()) break
  loseActions(actor)
  actor.bonus = 0
  actor.multiattack = null
}
