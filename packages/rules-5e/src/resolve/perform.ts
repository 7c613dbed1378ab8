import type { Area } from '../board/area.ts'
import type { Point } from '../board/box.ts'
import { whyUnaffordable } from '../queries/affordable.ts'
import { fullActionFor, isExclusive } from '../queries/costs.ts'
import { commonOn } from '../queries/effects.ts'
import { holds } from '../queries/facts.ts'
import type { Question, UseChoice } from '../queries/question.ts'
import { isHeldSpell, questionOf } from '../queries/question.ts'
import { areaOf, caughtBy, groundUnder } from '../queries/targets.ts'
import type { Step } from '../schema/steps.ts'
import type { Targeting } from '../schema/targeting.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Power } from '../state/power.ts'
import { beginUse, SharedByTargets, Use } from '../state/use.ts'
import { breakConcentration } from './concentration.ts'
import { pay, refundSlot, spendAction, spendReaction, spendUses, usesSpent } from './costs.ts'
import { passesSpellcastingCheck } from './d20-test.ts'
import { decide } from './decide.ts'
import { applyEffect, endEffect } from './effects.ts'
import { giveAwayHiding } from './hiding.ts'
import { runOn, runOnCaught, runSteps } from './steps.ts'
import { askForTarget, declareTarget } from './targets.ts'
import { fire, fireAround } from './triggers.ts'
import { clearWall } from './walls.ts'
import { takeInHand } from './weapons.ts'
import { reachThroughWalls } from './zones.ts'

/** A limb that holds one creature has to let go before it can reach for another. */
function freeLimb(actor: Combatant, { limited }: Power, target: Combatant): void {
  if (!limited?.limit) return
  const held = actor.causedEffects.filter(({ spec }) => spec === limited)
  const [oldest] = held
  if (oldest && held.length >= limited.limit && !held.some(({ bearer }) => bearer === target)) {
    endEffect(oldest, 'letGo', actor.name)
  }
}

function reportFoiled({ fight, entity: actor }: Combatant, { spell }: Power, cause?: string): void {
  fight.report?.({ kind: 'mishap', actor, what: 'foiled', cause, spell: spell?.name })
}

/** Returns false if the spell comes to nothing. */
function cast(use: Use, power: Power): boolean {
  const { actor } = use
  if (power.verbal) giveAwayHiding(actor, power.name)
  if (power.spell?.check && !passesSpellcastingCheck(actor, power.spell.check)) {
    reportFoiled(actor, power, 'failed check')
    return false
  }
  fire('casts', actor, actor, use)
  const hasFailedByItself = use.isNegated
  if (!use.isNegated && !power.spell?.subtle) fireAround('foeCasts', actor, use)
  if (!use.isNegated) return true
  reportFoiled(actor, power, use.notes?.decidedBy)
  if (!hasFailedByItself) refundSlot(actor, power, 'a countered spell')
  return false
}

/** An attack declares its target as it is made, and a harmful spell without one here. */
function reachesTarget(use: Use, { spell, harms, attack, target }: Power): boolean {
  if (!spell || target?.aim !== 'creature') return true
  fire('targetedBySpell', use.target, use.actor, use)
  return !harms || !!attack || declareTarget(use)
}

/** A grapple, a shove or a touch meets the layers of a wall, as a melee attack does. */
function touchesTarget({ actor, target }: Use, { attack, target: targeting }: Power): boolean {
  const isTouch = !attack && targeting?.range === FEET_PER_SQUARE && !targeting.from
  return actor.fight.walls.length === 0 || !isTouch || reachThroughWalls(actor, target)
}

/** Attacks are aimed one by one, as each lands. */
function shootEach(first: Use, power: Power, { count = 1, onward, leaps }: Targeting): void {
  const { actor } = first
  const chosen = [first.target]
  for (let use = first; ; ) {
    if (power.spell) fire('targetedBySpell', use.target, actor, use)
    runSteps(use, power.steps)
    const goesOn = chosen.length < count && actor.isAble && holds(onward, actor, use.target, use)
    const target = goesOn && askForTarget(actor, power, chosen)
    if (!target) return
    use = first.turnedOn(target)
    if (leaps) use.leapsFrom = chosen.at(-1)
    chosen.push(target)
  }
}

/** All else is aimed at once, and rolls its damage once. */
function affectAll(first: Use, power: Power, { count = 1, repeats, leaps }: Targeting): void {
  const chosen = [first.target]
  while (chosen.length < count) {
    const target = askForTarget(first.actor, power, chosen)
    if (!target) break
    chosen.push(target)
  }
  const shared = repeats ? undefined : new SharedByTargets()
  if (shared) shared.targets = chosen
  for (const [at, target] of chosen.entries()) {
    if (chosen.indexOf(target) < at) continue
    const use = first.turnedOn(target)
    use.times = chosen.filter((one) => one === target).length
    use.shared = shared
    if (leaps && at > 0) use.leapsFrom = first.target
    if (reachesTarget(use, power)) runSteps(use, power.steps)
  }
}

/** All the areas are laid first, so that the damage is rolled once and falls on each creature once. */
function affectAreas(first: Use, power: Power, targeting: Targeting, firstAim: Point): void {
  const { actor } = first
  const caught = new Set<Combatant>()
  const areas: Area[] = []
  const aims: Point[] = []
  for (let aim: Point | undefined = firstAim; aim; ) {
    const area = areaOf(actor, targeting, aim)
    for (const one of caughtBy(actor, targeting, area)) caught.add(one)
    areas.push(area)
    if (aims.push(aim) === targeting.areas) break
    const question = questionOf('target', actor, [power])
    question.chosen = [...caught]
    question.aims = aims
    const choice = decide(question)
    aim = choice.kind === 'use' ? choice.aim : undefined
    if (aim) announce(question, power, actor, aim)
  }
  runOnCaught(first, power.steps, [...caught], areas)
}

function announce(
  question: Question,
  power: Power,
  target: Combatant,
  aim: Point | undefined,
): void {
  const { actor } = question
  const cost =
    question.kind === 'followUp' || question.aims ? 'free' : (question.cost ?? power.cost)
  actor.fight.report?.({
    kind: 'use',
    actor: actor.entity,
    target: ((power.on && !power.harms) || power.target?.aim === 'area' ? actor : target).entity,
    ability: power.name,
    cost,
    occasion: question.cost && (question.isOpportunity ? 'opportunity' : 'readied'),
    spent: [
      ...(isHeldSpell(question, power) || question.aims ? [] : usesSpent(actor, power)),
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
  const heldSpell = isHeldSpell(question, power) && commonOn(actor, 'heldSpell')
  if (heldSpell) spendReaction(actor)
  else pay(question, power)
  announce(question, power, target, choice.aim)
  if (heldSpell) endEffect(heldSpell, 'usedUp')
  if (power.concentrates) breakConcentration(actor, 'replaced', power.name)
  if (power.limited && targeting?.aim === 'creature') freeLimb(actor, power, target)
  if (power.hands > 0 || power.weapon) takeInHand(actor, power)
  const use = beginUse(actor, power, target)
  use.spares = !!choice.spare
  use.isOpportunityAttack = !!question.isOpportunity
  if (event) use.event = event
  if (power.spell && !heldSpell && !cast(use, power)) {
    // The rest of the ability is no part of the spell.
    runSteps(use.turnedOn(actor), power.closing)
    return
  }
  if (power.attack && choice.target === undefined && !question.target) use.aim = choice.aim
  let raised: Effect | undefined
  if (power.opening.length > 0) {
    use.aim = choice.aim ?? { x: target.x, y: target.y, z: target.z }
    const opening = use.turnedOn(actor)
    opening.aimedAt = target
    runSteps(opening, power.opening)
    if (opening.applied?.spec.zone?.steps) use.zone = opening.applied
    if (opening.applied?.spec.zone?.wall) raised = opening.applied
  }
  if (targeting?.areas && choice.aim) affectAreas(use, power, targeting, choice.aim)
  else if (targeting?.aim !== 'creature' || (targeting.count ?? 1) === 1) {
    if (touchesTarget(use, power) && reachesTarget(use, power))
      runOn(use, targeting, power.steps, choice.aim)
  } else if (power.attack) shootEach(use, power, targeting)
  else affectAll(use, power, targeting)
  if (raised) clearWall(raised)
  if (power.harms && power.target && !power.spell && !power.attack)
    giveAwayHiding(actor, power.name)
  if (power.spell || (power.harms && power.target)) actor.runLength = 0
  if (power.closing.length > 0) runSteps(use.turnedOn(actor), power.closing)
  if (!heldSpell) fire(power.spell ? 'hasCast' : 'hasUsed', actor, actor, use)
}

/** A spell is cast now, and held by concentration until it is released. */
export function ready(actor: Combatant, power: Power): void {
  spendAction(actor, fullActionFor(actor, power))
  actor.fight.report?.({ kind: 'ready', actor: actor.entity, ability: power.name })
  if (power.spell) {
    spendUses(actor, power)
    if (isExclusive(power)) actor.slotSpentInTurn = actor.fight.turn.serial
    breakConcentration(actor, 'replaced', power.name)
    const use = beginUse(actor, power, actor)
    if (!cast(use, power)) return
    applyEffect(new Use(actor, actor, power.name), actor.fight.definitions.common.heldSpell)
    fire('hasCast', actor, actor, use)
  }
  actor.readied = power.id
}

export function followUp(use: Use, step: Extract<Step, { do: 'use' }>): void {
  const { actor } = use
  const powers = actor.compiled
    .named(step.options)
    .filter((power) => !whyUnaffordable(actor, power, true))
  if (powers.length === 0) return
  const question = questionOf('followUp', actor, powers, step.sameTarget && use.target)
  question.chosen = step.otherTarget && [use.target]
  const choice = decide(question)
  if (choice.kind === 'use') perform(question, choice)
}
