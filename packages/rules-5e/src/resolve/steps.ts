import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Area } from '../board/area.ts'
import type { Point } from '../board/box.ts'
import { gapBetween } from '../board/box.ts'
import { isOutOfTime } from '../queries/affordable.ts'
import { endingAt } from '../queries/causes.ts'
import { addToHit } from '../queries/damage.ts'
import { holds } from '../queries/facts.ts'
import { barrierAgainst } from '../queries/magic-barriers.ts'
import { areaIfAny } from '../queries/targets.ts'
import { isKeptOff, isOutdone } from '../queries/zones.ts'
import type { Step } from '../schema/steps.ts'
import type { Targeting } from '../schema/targeting.ts'
import { DAMAGE, type DamageType, maskOf } from '../schema/terms.ts'
import { flatten } from '../schema/walk.ts'
import type { Combatant } from '../state/combatant.ts'
import { Counts } from '../state/traits.ts'
import type { Use } from '../state/use.ts'
import { SharedByTargets } from '../state/use.ts'
import { attemptEscape, giveFirstAid, slipFree } from './aid.ts'
import { resolveAttack } from './attack.ts'
import { fleeAsReaction, march, standAsReaction } from './compulsion.ts'
import { breakConcentration } from './concentration.ts'
import { refundSlot } from './costs.ts'
import { makeCheck } from './d20-test.ts'
import { echo, halve, resolveDamage, soften } from './damage.ts'
import { killOutright, leave, revive, stabilize } from './dying.ts'
import { applyEffect, endEffect, extendEffect } from './effects.ts'
import { defect, resetHp, unshape } from './forms.ts'
import { climb } from './ground.ts'
import { bleed, grantTemporaryHp, heal, lowerMaximum } from './health.ts'
import { hide, search } from './hiding.ts'
import { shift, swapWithAlly } from './movement/forced.ts'
import { carry, fallUp, raise } from './movement/lifting.ts'
import { landOn, resolveMove, throwHeld } from './movement/special.ts'
import { followUp } from './perform.ts'
import {
  adjustPool,
  cure,
  dispel,
  fortify,
  gainTemporaryHp,
  healBy,
  healUpToHalf,
} from './remedies.ts'
import { reportNoEffect, reportRemark } from './report.ts'
import { adjustRoll, answered, giveEdge, reroll, rollChance, setFace } from './roll-changes.ts'
import { resolveSave } from './save.ts'
import { split, summon } from './summon.ts'
import { chosenBy, divert, intercept, reflect } from './targets.ts'
import { fire } from './triggers.ts'
import { breakForce, damageWallsIn } from './wall-damage.ts'
import { mayTeleportOut } from './walls.ts'
import { disarm } from './weapons.ts'
import { trySpendStep } from './work.ts'
import { igniteArea } from './zone-squares.ts'
import { moveZone } from './zones.ts'

function loseHp(use: Use, dice: Dice): void {
  const roll = rollDamage(use.actor.fight.world, dice, false)
  bleed(use, roll.total, roll)
}

function makeCritical({ event, name }: Use): void {
  if (event.target.flags.criticalProof) return
  if (!event.d20.isCritical) reportRemark(event.actor, 'critical', name)
  event.d20.isCritical = true
}

function keepSlot({ event: { actor, power }, name }: Use): void {
  if (power?.spell?.slot) refundSlot(actor, power, name)
}

function endFiring({ actor, firing }: Use, step: Step): void {
  if (firing) endEffect(firing, actor.fight.report ? endingAt(firing, step) : 'usedUp')
}

function damageDealt({ damage }: Use, type: DamageType | undefined): number {
  return type ? (damage.byType?.find((share) => share.type === type)?.amount ?? 0) : damage.total
}

function drain(use: Use, { type, feeds, spares }: Extract<Step, { do: 'drain' }>): void {
  const amount = damageDealt(use, type)
  lowerMaximum(use.target, spares ? Math.min(amount, use.target.max - 1) : amount, use.name)
  if (feeds) heal(use.actor, amount, use.name)
}

function lift(
  { actor, target, name: by }: Use,
  { name, mine }: Extract<Step, { do: 'lift' }>,
): void {
  for (const effect of target.effects)
    if (effect.kind.name === name && (!mine || effect.source === actor))
      endEffect(effect, 'removed', by)
}

function extend({ target: { effects } }: Use, name: string): void {
  for (const effect of effects) if (effect.kind.name === name) extendEffect(effect)
}

/** It is no use to one that has given up its movement for this action. */
function dash(creature: Combatant): void {
  if (!creature.flags.moveOrAct || creature.speedMultiple > 0) creature.speedMultiple++
}

function loseMovement(creature: Combatant, feet: number): void {
  const left = creature.speed * creature.speedMultiple - creature.feetMoved
  creature.feetMoved += Math.max(0, Math.min(feet, left))
}

function rollCheck(
  use: Use,
  { skill, dc, fail, success = [] }: Extract<Step, { do: 'check' }>,
): void {
  runSteps(use, makeCheck(use.target, skill, dc, undefined, use.actor) < dc ? fail : success)
}

function restartTime({ actor, name }: Use): void {
  const stop = actor.effectWith('stopsTime')
  if (stop) endEffect(stop, 'removed', name)
}

function count(use: Use, { name, times, steps }: Extract<Step, { do: 'count' }>): void {
  if (!use.firing || use.firing.isOver) return
  const { entity } = use.firing
  const names = [...(entity.get(Counts)?.names ?? []), name]
  entity.add(Counts)
  entity.write(Counts, 'names', names)
  if (names.filter((one) => one === name).length === times) runSteps(use, steps)
}

/** The steps that still have a point once their target is dead. */
const PAST_DEATH: ReadonlySet<Step['do']> = new Set([
  'if',
  'each',
  'drain',
  'summon',
  'move',
  'use',
  'leech',
  'revive',
  'afterwards',
  'kill',
  'lift',
  'end',
])

// biome-ignore format: one line for each word of the vocabulary
function runStep(use: Use, step: Step): unknown {
  const { actor, target, event } = use
  switch (step.do) {
    case 'attack': return resolveAttack(use, step)
    case 'save': return resolveSave(use, step)
    case 'damage': return resolveDamage(use, step)
    case 'effect': return applyEffect(use, step.effect)
    case 'if': return runSteps(use, (holds(step.when, actor, target, event) ? step.steps : step.otherwise) ?? [])
    case 'each': return use.isDiverted || runOn(use, step.target, step.steps)
    case 'chance': return runSteps(use, rollChance(use, step))
    case 'use': return followUp(use, step)
    case 'move': return resolveMove(use, step)
    case 'push': case 'pull': return shift(use, step)
    case 'raise': return raise(target, step.feet, actor, step.range)
    case 'carry': return carry(use, step)
    case 'fallUp': return fallUp(use, step.name)
    case 'count': return count(use, step)
    case 'slipFree': return slipFree(use)
    case 'heal': return healBy(use, step)
    case 'temporaryHp': return gainTemporaryHp(use, step)
    case 'bleed': return loseHp(use, step.dice)
    case 'drain': return drain(use, step)
    case 'drop': return bleed(use, target.hp)
    case 'kill': return killOutright(use, step.destroysBody)
    case 'revive': return revive(target)
    case 'fortify': return fortify(use, step.hp)
    case 'preserve': return healUpToHalf(use, step.hp)
    case 'leech': return (step.temporary ? grantTemporaryHp : heal)(actor, Math.floor(damageDealt(use, step.type) * step.share), use.name)
    case 'cure': return cure(use, step)
    case 'dispel': return dispel(use, step)
    case 'regain': return adjustPool(use, step.pool, step.amount * (step.per ? actor.left(step.per) : 1))
    case 'spend': return adjustPool(step.ofTarget ? { actor: target, name: use.name } : use, step.pool, -step.amount)
    case 'resetHp': return resetHp(use, step)
    case 'leave': return (!use.magical || actor !== target || mayTeleportOut(target)) && leave(target, use.name)
    case 'breakForce': return breakForce(use)
    case 'defect': return defect(use)
    case 'disarm': return disarm(target)
    case 'climb': return climb(actor)
    case 'loseAction': target.action = 0; return
    case 'loseMovement': return loseMovement(target, step.feet)
    case 'throw': return throwHeld(use, step)
    case 'landOn': return landOn(use, step.steps)
    case 'check': return rollCheck(use, step)
    case 'extend': return extend(use, step.name)
    case 'divert': return divert(use)
    case 'intercept': return intercept(use)
    case 'reflect': return reflect(use)
    case 'vulnerable': event.damage.vulnerable |= maskOf(DAMAGE, step.types); return
    case 'moveZone': return moveZone(use, step.name)
    case 'flee': return fleeAsReaction(target, actor, use.name)
    case 'unshape': return unshape(use)
    case 'surge': return actor.surgeActions++
    case 'echo': return echo(use)
    case 'healFully': return heal(target, target.max - target.hp, use.name, undefined, use)
    case 'standUp': return standAsReaction(target)
    case 'march': return march(target, step.toward)
    case 'stabilize': return stabilize(target)
    case 'breakConcentration': return breakConcentration(target, 'removed', use.name)
    case 'end': return endFiring(use, step)
    case 'lift': return lift(use, step)
    case 'summon': return summon(use, step)
    case 'split': return split(actor)
    case 'dash': return dash(target)
    case 'hide': return hide(actor)
    case 'search': return search(actor)
    case 'escape': return attemptEscape(actor, target)
    case 'firstAid': return giveFirstAid(actor, target)
    case 'guard': case 'boost': return adjustRoll(use, step)
    case 'reroll': return reroll(use, step)
    case 'setFace': return setFace(use, step.face)
    case 'edge': return giveEdge(use, step.edge)
    case 'negate': answered(use).isNegated = true; return
    case 'halve': return halve(use)
    case 'critical': return makeCritical(use)
    case 'savage': case 'extra': return addToHit(event, step, use.name)
    case 'afterwards': event.damage.laterSteps = [...(event.damage.laterSteps ?? []), { use, steps: step.steps }]; return
    case 'succeed': answered(use).d20.addedByReactions = Number.POSITIVE_INFINITY; return
    case 'soften': return soften(use, step)
    case 'survive': answered(use).damage.isSurvived = true; return
    case 'keepSlot': return keepSlot(use)
    case 'swapWithAlly': event.target = swapWithAlly(use) ?? event.target; return
    default: return step satisfies never
  }
}

export function runSteps(use: Use, steps: readonly Step[]): void {
  const { fight } = use.actor
  const barrier =
    use.magical &&
    (fight.walls.length > 0 || fight.catalogue.flags.noMagic) &&
    steps[0]?.do !== 'breakConcentration' &&
    barrierAgainst(use)
  if (barrier) {
    if (steps.length > 0 && !use.firing)
      reportNoEffect(use.target, use.name, 'prevented', barrier.kind.name)
    return
  }
  if (steps.length > 0 && isOutOfTime(use.target) && use.actor === fight.active) restartTime(use)
  fight.depth++
  for (let at = 0; at < steps.length && trySpendStep(use.actor); at++) {
    const step = steps[at] as Step
    if (
      use.target.presence !== 'dead' ||
      PAST_DEATH.has(step.do) ||
      (step.do === 'effect' && step.effect.onCorpse)
    )
      runStep(use, step)
  }
  fight.depth--
}

const pushes = memoized((steps: readonly Step[]) =>
  flatten(steps).some((step) => step.do === 'push'),
)

/** The damage is rolled once for all. Cover counts from the first area that lies over a creature. */
export function runOnCaught(
  use: Use,
  steps: readonly Step[],
  caught: Combatant[],
  areas: readonly Area[],
): void {
  const { actor } = use
  const { fight } = actor
  const shared = new SharedByTargets()
  // Those at the back make room for those in front.
  if (caught.length > 1 && pushes(steps))
    caught.sort((one, other) => gapBetween(actor, other) - gapBetween(actor, one))
  shared.targets = caught
  for (const target of caught) {
    if (use.zone && (isOutdone(use.zone, target) || isKeptOff(use.zone, target))) continue
    const one = use.turnedOn(target)
    one.area =
      areas.length > 1 ? areas.find((area) => area.catches(target, fight.sightlines)) : areas[0]
    one.shared = shared
    if (use.power?.spell) fire('targetedBySpell', target, actor, one)
    runSteps(one, steps)
  }
  if (fight.zones.length > 0) for (const area of areas) igniteArea(use, area, steps)
  if (fight.walls.length > 0) damageWallsIn(use, areas, steps, shared)
}

/** Runs the steps on whoever the targeting takes, which for a single creature is the use's target. */
export function runOn(
  use: Use,
  targeting: Targeting | undefined,
  steps: readonly Step[],
  aim?: Point,
): void {
  const { actor } = use
  if (targeting?.aim === 'self') {
    const own = use.target === actor ? use : use.turnedOn(actor)
    own.applied = use.applied
    runSteps(own, steps)
  } else if (targeting?.aim === 'other') {
    const { event, target } = use
    runSteps(use.turnedOn(event.actor === target ? event.target : event.actor), steps)
  } else if (targeting?.aim === 'area' || targeting?.aim === 'all') {
    const area = areaIfAny(use, targeting, aim)
    const caught = chosenBy(use, targeting, area)
    // A line to a creature reaches it even where a wall hides its middle.
    if (targeting.toTarget && !caught.includes(use.target)) caught.push(use.target)
    runOnCaught(use, steps, caught, area ? [area] : [])
  } else {
    runSteps(use, steps)
  }
}
