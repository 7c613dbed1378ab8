import type { Point } from '@encounter-lab/rules-5e/board/box.ts'
import { whyUnaffordable } from '@encounter-lab/rules-5e/queries/affordable.ts'
import {
  actionFor,
  continuedMultiattack,
  startedMultiattack,
} from '@encounter-lab/rules-5e/queries/costs.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import type { Decision, Question, UseChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Transition } from '@encounter-lab/rules-5e/state/multiattack.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import type { Evaluator } from '../estimate/expected-outcome.ts'
import { worthOf } from '../estimate/forecast.ts'
import { isHeldBack } from './reserve.ts'

export interface Option {
  readonly power: Power
  value: number
  readonly target: Combatant | undefined
  readonly aim: Point | undefined
  /** How near the user has to come to the target first, in squares, if it has to. */
  readonly nearTo: number | undefined
  /** Where it has to stand, if not just near the target. */
  readonly stand: Point | undefined
  /** What has been taken off its value for the walk. */
  walkCost: number
}

export function optionOf(
  power: Power,
  value: number,
  target?: Combatant,
  aim?: Point,
  nearTo?: number,
  stand?: Point,
): Option {
  return { power, value, target, aim, nearTo, stand, walkCost: 0 }
}

export function choiceOf({ power, target, aim }: Option, next?: Option): UseChoice & Decision {
  const isAimed = power.target?.aim === 'creature' || power.target?.aim === 'corpse'
  return {
    kind: 'use',
    power: power.choice.power,
    slot: power.choice.slot,
    metamagic: power.choice.metamagic,
    target: isAimed ? target?.index : undefined,
    aim,
    next: next && choiceOf(next),
  }
}

export function walkTo(to: Point, next?: Option): Decision {
  return { kind: 'move', to, next: next && choiceOf(next) }
}

export function valueOn(
  actor: Combatant,
  power: Power,
  target: Combatant,
  evaluator: Evaluator,
  ideally = false,
): number {
  return worthOf(beginUse(actor, power, target), power.steps, evaluator, ideally)
}

/** Those that a power could be aimed at with any sense. */
export function candidatesFor(
  actor: Combatant,
  { aim, side }: Targeting,
  enemies: readonly Combatant[],
): readonly Combatant[] {
  return aim === 'creature' && side === 'foes' ? enemies : actor.fight.creatures
}

/** Whether a question lets the creature use a power, and the creature lets itself. */
export function isAvailable({ actor, kind, cost }: Question, power: Power): boolean {
  return (
    // No tactic arranges cubes one by one.
    (kind === 'target' && !power.target?.adjoining) ||
    (kind !== 'target' &&
      !whyUnaffordable(actor, power, kind === 'followUp' || !!cost) &&
      !isHeldBack(actor, power))
  )
}

/** What the rest of a Multiattack adds after a use, if each next use is the best on offer now. */
export function restOfMultiattack(
  actor: Combatant,
  first: Power,
  values: readonly number[],
): number {
  const continued = continuedMultiattack(actor, first)
  if (!continued && actionFor(actor, first) === 'haste') return 0
  let total = 0
  let state = continued ?? startedMultiattack(actor, first)
  let once = first.poolCosts.length > 0 ? [first] : undefined
  while (state !== undefined) {
    let best: Transition | undefined
    let most = 1e-9
    for (const next of state.next) {
      const value = values[next.power.index] ?? 0
      if (value <= most || once?.includes(next.power) || !holds(next.when, actor, actor)) continue
      best = next
      most = value
    }
    if (best?.power.poolCosts.length) once = [...(once ?? []), best.power]
    total += best ? most : 0
    state = best?.to
  }
  return total
}
