import type { Point } from '../board/box.ts'
import { holds } from '../queries/facts.ts'
import { whyUnaffordable } from '../queries/legal.ts'
import type { Question, UseChoice } from '../queries/question.ts'
import { questionOf } from '../queries/question.ts'
import { areaOf, groundUnder } from '../queries/targets.ts'
import type { Step } from '../schema/steps.ts'
import type { Targeting } from '../schema/targeting.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power } from '../state/power.ts'
import { beginUse, SharedByTargets, type Use } from '../state/use.ts'
import { breakConcentration } from './concentration.ts'
import { pay, refundSlot, usesSpent } from './costs.ts'
import { decide } from './decide.ts'
import { endEffect } from './effects.ts'
import { reportMishap } from './report.ts'
import { runOn, runSteps } from './steps.ts'
import { DEEPEST_CHAIN, fire, fireAround } from './triggers.ts'

/** A limb that holds one creature has to let go before it can reach for another. */
function freeLimb(actor: Combatant, { limited }: Power, target: Combatant): void {
  if (!limited?.limit) return
  const held = actor.causedEffects.filter(({ spec }) => spec === limited)
  const [oldest] = held
  if (oldest && held.length >= limited.limit && !held.some(({ bearer }) => bearer === target)) {
    endEffect(oldest, 'letGo', actor.name)
  }
}

/** Returns false if the spell comes to nothing. */
function cast(use: Use, power: Power): boolean {
  const { actor, target } = use
  fire('casts', actor, actor, use)
  if (!use.isNegated && !power.spell?.subtle) fireAround('foeCasts', actor, use)
  const isCountered = use.isNegated
  if (!isCountered && power.harms && !power.attack && power.target?.aim === 'creature')
    fire('targeted', target, actor, use)
  if (use.isNegated) reportMishap(actor, 'foiled', use.notes?.decidedBy)
  if (isCountered) refundSlot(actor, power)
  return !use.isNegated
}

/** Asks for one more target of a power that takes several. */
function nextTarget(
  actor: Combatant,
  power: Power,
  chosen: readonly Combatant[],
): Combatant | undefined {
  const question = questionOf('target', actor, [power])
  question.chosen = chosen
  const choice = decide(question)
  return choice.kind === 'use' ? actor.fight.creatureAt(choice.target) : undefined
}

/** Attacks are aimed one by one, as each lands. */
function shootEach(first: Use, power: Power, { count = 1, onward }: Targeting): void {
  const { actor } = first
  const chosen = [first.target]
  for (let use = first; ; ) {
    runSteps(use, power.steps)
    const goesOn = chosen.length < count && actor.isAble && holds(onward, actor, use.target, use)
    const target = goesOn && nextTarget(actor, power, chosen)
    if (!target) return
    chosen.push(target)
    use = first.turnedOn(target)
  }
}

/** All else is aimed at once, and rolls its damage once. */
function affectAll(first: Use, power: Power, { count = 1, repeats }: Targeting): void {
  const chosen = [first.target]
  while (chosen.length < count) {
    const target = nextTarget(first.actor, power, chosen)
    if (!target) break
    chosen.push(target)
  }
  const shared = repeats ? undefined : new SharedByTargets()
  for (const [at, target] of chosen.entries()) {
    if (chosen.indexOf(target) < at) continue
    const use = first.turnedOn(target)
    use.times = chosen.filter((one) => one === target).length
    use.shared = shared
    runSteps(use, power.steps)
  }
}

function announce(
  question: Question,
  power: Power,
  target: Combatant,
  aim: Point | undefined,
): void {
  const { actor } = question
  const cost = question.kind === 'followUp' ? 'free' : (question.cost ?? power.cost)
  actor.fight.report?.({
    kind: 'use',
    actor: actor.entity,
    target: ((power.on && !power.harms) || power.target?.aim === 'area' ? actor : target).entity,
    ability: power.name,
    cost,
    occasion: question.cost && (question.isOpportunity ? 'opportunity' : 'readied'),
    spent: [
      ...usesSpent(actor, power),
      ...(cost === 'legendary'
        ? [{ name: 'legendary actions', from: actor.legendary + power.points, to: actor.legendary }]
        : []),
    ],
    ...(aim && { at: { x: aim.x, y: aim.y, z: aim.z } }),
    ...(power.target?.aim === 'area' && {
      covers: groundUnder(actor, areaOf(actor, power.target, aim, target)),
    }),
  })
}

/** Pays for a legal choice and carries it out. */
export function perform(question: Question, choice: UseChoice): void {
  const { actor, event } = question
  const power = actor.compiled.powerFor(choice) as Power
  const targeting = power.target
  const target =
    actor.fight.creatureAt(choice.target) ??
    (targeting?.aim === 'self' ? actor : question.target) ??
    actor
  pay(question, power)
  announce(question, power, target, choice.aim)
  if (power.concentrates) breakConcentration(actor, 'replaced', power.name)
  if (power.limited) freeLimb(actor, power, target)
  const use = beginUse(actor, power, target)
  use.spares = !!choice.spare
  use.isOpportunityAttack = !!question.isOpportunity
  if (event) use.event = event
  if (power.spell && !cast(use, power)) return
  if (power.opening.length > 0) {
    use.aim = choice.aim ?? { x: target.x, y: target.y, z: target.z }
    runSteps(use.turnedOn(actor), power.opening)
  }
  if (targeting?.aim !== 'creature' || (targeting.count ?? 1) === 1)
    runOn(use, targeting, power.steps, choice.aim)
  else if (power.attack) shootEach(use, power, targeting)
  else affectAll(use, power, targeting)
  if (power.spell || (power.harms && power.target)) actor.runLength = 0
  if (power.closing.length > 0) runSteps(use.turnedOn(actor), power.closing)
}

export function followUp(use: Use, step: Extract<Step, { do: 'use' }>): void {
  const { actor } = use
  const powers = actor.compiled
    .named(step.options)
    .filter((power) => !whyUnaffordable(actor, power, true))
  const { fight } = actor
  if (powers.length === 0 || fight.depth === DEEPEST_CHAIN) return
  const question = questionOf('followUp', actor, powers, step.sameTarget && use.target)
  question.chosen = step.otherTarget && [use.target]
  const choice = decide(question)
  if (choice.kind !== 'use') return
  fight.depth++
  try {
    perform(question, choice)
  } finally {
    fight.depth--
  }
}
