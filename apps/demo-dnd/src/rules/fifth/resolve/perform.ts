import { decide, type Question, type UseChoice } from '../decision.ts'
import { routineStep } from '../legal.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power } from '../state/power.ts'
import { beginUse, type Use } from '../state/use.ts'
import type { Step } from '../vocabulary/steps.ts'
import { HINDRANCE } from '../vocabulary/terms.ts'
import { breakConcentration } from './concentration.ts'
import { endEffect } from './effects.ts'
import { runOn } from './steps.ts'

export function hasUses(owner: Combatant, { pools }: Power): boolean {
  for (const pool of pools) if (!owner.pools[pool]?.left) return false
  return true
}

export function spendUses(owner: Combatant, { pools }: Power): void {
  for (const pool of pools) {
    const uses = owner.pools[pool]
    if (uses) uses.left--
  }
}

export function spendAction(actor: Combatant): void {
  actor.action--
  actor.routine = 0
  if (actor.suffers(HINDRANCE.actionOrBonus)) actor.bonus = 0
  if (actor.suffers(HINDRANCE.moveOrAct)) actor.strides = 0
}

function pay({ kind, actor, cost: fixedCost }: Question, power: Power): void {
  spendUses(actor, power)
  if (kind === 'followUp') return
  actor.moved += power.movement
  const cost = fixedCost ?? power.cost
  if (cost === 'reaction') actor.reaction--
  else if (cost === 'legendary') actor.legendary--
  else if (cost === 'bonus') {
    actor.bonus--
    if (actor.suffers(HINDRANCE.actionOrBonus)) actor.action = 0
  } else if (cost === 'action') {
    const continued = actor.routine > 0 ? routineStep(actor, power, actor.routine) : undefined
    if (continued === undefined) spendAction(actor)
    actor.routine = continued ?? routineStep(actor, power, 0) ?? 0
  }
}

/** A limb that holds one creature has to let go before it can reach for another. */
function freeLimb(actor: Combatant, { limited }: Power, target: Combatant): void {
  if (!limited?.limit || actor.caused === 0) return
  const held = actor.doings.filter(({ spec }) => spec === limited)
  const [oldest] = held
  if (oldest && held.length >= limited.limit && !held.some(({ bearer }) => bearer === target)) {
    endEffect(oldest)
  }
}

/** Pays for a legal choice and carries it out. */
export function perform(question: Question, choice: UseChoice): void {
  const { actor, event } = question
  const { fight } = actor
  const power = actor.kit.powers[choice.power] as Power
  const target = fight.creatures[choice.target ?? -1] ?? question.target ?? actor
  pay(question, power)
  fight.report?.({
    kind: 'use',
    actor: actor.entity,
    target: (power.on || power.target?.aim === 'area' ? actor : target).entity,
    ability: power.name,
    cost: question.kind === 'followUp' ? 'free' : (question.cost ?? power.cost),
    ...(choice.aim && { at: choice.aim }),
  })
  if (power.concentrates) breakConcentration(actor)
  freeLimb(actor, power, target)
  const use = beginUse(actor, power, target)
  use.spares = !!choice.spare
  if (event) use.event = event
  runOn(use, power.target, power.steps, choice.aim)
}

export function followUp(use: Use, step: Extract<Step, { do: 'use' }>): void {
  const { actor } = use
  if (!actor.isAble) return
  const powers = actor.kit.named(step.options)
  const target = step.sameTarget && use.target
  const question: Question = { kind: 'followUp', actor, powers, target }
  const choice = decide(question)
  if (choice.kind === 'use') perform(question, choice)
}
