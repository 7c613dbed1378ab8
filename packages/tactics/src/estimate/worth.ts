import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { previewAttack } from '@encounter-lab/rules-5e/queries/attack.ts'
import { hasMultiattackLeft, hasUses } from '@encounter-lab/rules-5e/queries/costs.ts'
import { bestSkill, skillBonus } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { damageFactor, defencesAgainst } from '@encounter-lab/rules-5e/queries/defences.ts'
import {
  ailmentsOf,
  commonOn,
  escapable,
  mundaneHoldsOn,
  spellsOn,
} from '@encounter-lab/rules-5e/queries/effects.ts'
import { formOf } from '@encounter-lab/rules-5e/queries/facts.ts'
import { fallDamage } from '@encounter-lab/rules-5e/queries/ground.ts'
import { isDying, shortOfHalf } from '@encounter-lab/rules-5e/queries/health.ts'
import { grantedAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { highestFor } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import { heightWithin } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import { chanceToTurnRoll } from '@encounter-lab/rules-5e/queries/reactions.ts'
import { zoneHolds } from '@encounter-lab/rules-5e/queries/zones.ts'
import type { MoveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Effect } from '@encounter-lab/rules-5e/state/effect.ts'
import type { Use } from '@encounter-lab/rules-5e/state/use.ts'
import { hitChance } from '@encounter-lab/tabletop/attack-roll.ts'
import { chanceOfAtLeast, NO_EDGE } from '@encounter-lab/tabletop/d20.ts'
import { meanOf, sum } from '@encounter-lab/tabletop/dice.ts'
import { WEIGHTS } from '../weights.ts'
import { effectEstimateOf } from './effect-estimate.ts'
import { expectedOutcomeOf } from './forecast.ts'
import { meanOfParts } from './hazards.ts'
import { expectedDamageOf, profileOf } from './profile.ts'
import type { Situation } from './situation.ts'

/** What it would be worth to its bearer to be rid of an effect. */
function costOfEffect(situation: Situation, { kind, bearer, source }: Effect): number {
  const { offenceLost, extraDamageTaken, ongoingDamage, mobilityLost, rounds } = effectEstimateOf(
    kind,
    bearer,
    source,
  )
  const isFriend = bearer.sidesWith(situation.actor)
  const { threat } = profileOf(bearer)
  const taken =
    extraDamageTaken *
      (isFriend ? situation.weightsOf(bearer).incoming : situation.profile.threat) +
    ongoingDamage
  const eachRound =
    (offenceLost + WEIGHTS.mobilityAsOffence * mobilityLost) *
      threat *
      (isFriend ? 1 : WEIGHTS.allyHp) +
    taken * (isFriend ? WEIGHTS.allyHp : 1)
  return bearer.hp === 0 ? 0 : eachRound * Math.min(rounds, 1 + situation.laterRoundsWeight)
}

function costOfNamed(situation: Situation, { effects }: Combatant, name: string): number {
  const effect = effects.find(({ kind }) => kind.name === name)
  return effect ? costOfEffect(situation, effect) : 0
}

/** What a zone is about to do to its caster's foes. */
function damageToThoseInside(effect: Effect): number {
  const damage = expectedDamageOf(effect.spec.zone?.steps)
  if (damage === 0) return 0
  const { source } = effect
  const inside = source.fight.creatures.filter(
    (one) => one.hp > 0 && source.opposes(one) && zoneHolds(effect, one),
  )
  return sum(inside.map(({ hp }) => Math.min(hp, damage)))
}

/** What would be lost with the creature's concentration. */
export function worthOfConcentration(situation: Situation, creature: Combatant): number {
  if (creature.causedEffects.length === 0 || !commonOn(creature, 'concentration')) return 0
  let worth = 0
  for (const effect of creature.causedEffects) {
    if (!effect.spec.concentration) continue
    const burden = effect.bearer.sidesWith(creature)
      ? -costOfEffect(situation, effect)
      : costOfEffect(situation, effect)
    // Zones, summons and spells that are used again are taken by their level.
    worth +=
      burden === 0
        ? (WEIGHTS.runningSpell + WEIGHTS.runningSpellPerLevel * (effect.kind.spell?.level ?? 1)) *
            (WEIGHTS.runningSpellNow + situation.laterRoundsWeight) +
          damageToThoseInside(effect)
        : Math.abs(burden)
  }
  return worth
}

/** What is at stake in the roll that is being answered: in failing it, or in being hit. */
function valueOfRoll(situation: Situation, event: Use): number {
  const {
    d20: { challenge },
    target,
    firing,
    power,
  } = event
  if (challenge?.concentration) return worthOfConcentration(situation, target)
  if (challenge?.scores.length === 0)
    return WEIGHTS.raising + WEIGHTS.raisingPerFailedSave * target.failures
  if (challenge && firing?.bearer === target && challenge.success)
    return costOfEffect(situation, firing) + expectedDamageOf(challenge.fail)
  const steps = challenge ? challenge.fail : power?.attack?.hit
  if (!steps) return situation.profile.threat / 2
  const use = event.turnedOn(target)
  use.event = use
  const outcome = expectedOutcomeOf(use, steps, situation)
  if (challenge?.half) outcome.damage /= 2
  return Math.abs(situation.weigh(target, outcome))
}

/** By how much advantage or disadvantage would change the chance of the attack that is about to be made. */
function chanceThatEdgeTells(event: Use, edge: 'advantage' | 'disadvantage'): number {
  const attack = event.power?.attack
  if (!attack) return 0
  const odds = previewAttack(event.turnedOn(event.target), attack)
  return Math.abs(hitChance({ ...odds, [edge]: edge }) - hitChance(odds))
}

function worthOfSoftening(situation: Situation, event: Use, by: number): number {
  const { target } = event
  const { types, total, factor } = event.damage
  const { immune, resistant } = defencesAgainst(event)
  const coming = total * factor * (types & immune ? 0 : types & resistant ? 0.5 : 1)
  return (
    situation.weightsOf(target).costOfDamage(coming) -
    situation.weightsOf(target).costOfDamage(Math.max(0, coming - by))
  )
}

/** What the attack would cost its target, less what it would cost the one who takes it instead. */
function worthOfIntercepting(situation: Situation, event: Use): number {
  const attack = event.power?.attack
  if (!attack) return 0
  const costTo = (target: Combatant): number =>
    hitChance(previewAttack(event.turnedOn(target), attack)) *
    situation.weightsOf(target).costOfDamage(expectedDamageOf(attack.hit))
  return costTo(event.target) - costTo(situation.actor)
}

/** What more damage on a hit adds to the blow that it comes with. */
function worthOfExtra(
  situation: Situation,
  { event }: Use,
  { dice, type }: Extract<Step, { do: 'extra' }>,
): number {
  const {
    target,
    d20: { isCritical },
    power,
  } = event
  const { blow } = situation
  blow.chance = 1
  blow.types = 0
  blow.damage =
    expectedDamageOf(power?.attack?.hit) * (isCritical ? WEIGHTS.criticalHitFactor : 1) +
    expectedDamageOf(event.damage.extras)
  const before = situation.weigh(target, blow)
  const [first] = power?.attack?.hit ?? []
  const dealt =
    type ?? (target.compiled.mundane && first?.do === 'damage' ? first.parts[0]?.type : type)
  const factor = dealt ? damageFactor(target, dealt, defencesAgainst(event)) : 1
  blow.damage += meanOf(dice) * (isCritical ? 2 : 1) * factor
  return (
    situation.weigh(target, blow) - before + (type ? 0 : WEIGHTS.extraWeaponDamage * meanOf(dice))
  )
}

function worthOfDispelling(situation: Situation, { target }: Use, level: number): number {
  let worth = 0
  for (const effect of spellsOn(target)) {
    const { spell } = effect.kind
    if (!spell) continue
    const isHostile = !effect.source.sidesWith(situation.actor)
    const size =
      Math.abs(costOfEffect(situation, effect)) || WEIGHTS.runningSpellPerLevel * spell.level
    worth += (isHostile ? size : -size) * (spell.level > level ? WEIGHTS.dispelCheckChance : 1)
  }
  return worth
}

/** A spell that deals damage is taken by that, and any other by its level. */
function worthOfCountering({ allies }: Situation, { actor, power }: Use): number {
  if (!power?.spell) return 0
  const { index, target, spell } = power
  const targets =
    target?.aim === 'area' ? Math.min(allies, WEIGHTS.caughtByCounteredArea) : (target?.count ?? 1)
  const damage = (profileOf(actor).expectedDamages[index] ?? 0) * targets
  return (
    WEIGHTS.allyHp *
    (damage > 0 && !power.concentrates
      ? WEIGHTS.counteringDamage * damage
      : WEIGHTS.counteringPerLevel * spell.level)
  )
}

/** Trading one resource for another pays only once the other has run out. */
function worthOfRegaining(
  { actor }: Situation,
  { pool, amount }: Extract<Step, { do: 'regain' }>,
): number {
  const at = actor.compiled.pools.findIndex(({ name }) => name === pool)
  const uses = actor.compiled.turnPowers.filter(
    ({ poolCosts, spell }) => spell?.slot && poolCosts.at(-1)?.pool === at,
  )
  const isDry = actor.pools[at]?.left === 0
  return isDry && amount > 0
    ? WEIGHTS.regainedSlot *
        Math.max(0, ...uses.map(({ index }) => profileOf(actor).expectedDamages[index] ?? 0))
    : 0
}

/** Of flying up with a creature that it holds, and letting go. */
function worthOfDropping({ actor }: Situation, step: MoveStep): number {
  const held = actor.causedEffects.find(({ kind }) => kind.conditions & CONDITION.grappled)?.bearer
  const height = heightWithin(actor, grantedAllowance(actor, step), highestFor(actor))
  return held && actor.action === 0 && !hasMultiattackLeft(actor)
    ? meanOfParts(held, [fallDamage(height)])
    : 0
}

/** One that fights from afar has Disadvantage while a foe is beside it. */
function worthOfSlippingAway({ actor, enemies, profile }: Situation): number {
  return profile.prefersRange && enemies.some((foe) => gapBetween(actor, foe) <= 1)
    ? profile.threat * WEIGHTS.pointsPerAdvantage * WEIGHTS.sharePerD20Point
    : 0
}

function canSideHeal(situation: Situation): boolean {
  return situation.friends.some(
    (friend) =>
      friend.isAble &&
      situation.weightsOf(friend).powerIndex.cures.some(({ power }) => hasUses(friend, power)),
  )
}

export function worthOfStep(situation: Situation, use: Use, step: Step): number {
  const { actor, target, event } = use
  const { profile, laterRoundsWeight } = situation
  switch (step.do) {
    case 'guard':
    case 'boost':
    case 'reroll':
    case 'setFace':
      return event === use
        ? 0
        : (chanceToTurnRoll(event, step) ?? 0) * valueOfRoll(situation, event)
    case 'edge':
      return chanceThatEdgeTells(event, step.edge) * valueOfRoll(situation, event)
    case 'succeed':
      if (event === use) return 0
      if (!event.d20.challenge) return valueOfRoll(situation, event)
      // So few are to be had that a scratch is not worth one.
      return (
        valueOfRoll(situation, event) -
        WEIGHTS.legendaryResistanceInRounds * profile.threat * laterRoundsWeight
      )
    case 'soften':
      return worthOfSoftening(situation, event, meanOf(step.dice))
    case 'halve':
      return worthOfSoftening(situation, event, event.damage.total / 2)
    case 'divert':
    case 'reflect':
    case 'negate':
      if (event.damage.total > 0) return worthOfSoftening(situation, event, event.damage.total)
      if (event.d20.isAttack) return valueOfRoll(situation, event)
      return worthOfCountering(situation, event)
    case 'intercept':
      return worthOfIntercepting(situation, event)
    case 'extra':
      return worthOfExtra(situation, use, step)
    case 'cure': {
      return sum(ailmentsOf(target, step).map((ailment) => costOfEffect(situation, ailment)))
    }
    case 'slipFree':
      return sum(mundaneHoldsOn(target).map((hold) => costOfEffect(situation, hold)))
    case 'escape': {
      const hold = escapable(actor, target)
      const { dc, save, skills = ['athletics'] } = hold?.spec.escape ?? {}
      const bonus = save ? actor.sheet.saves[save] : skillBonus(actor, bestSkill(actor, skills))
      const chance = dc === undefined ? 1 : chanceOfAtLeast(dc - bonus, NO_EDGE)
      return hold ? chance * costOfEffect(situation, hold) * laterRoundsWeight : 0
    }
    case 'dispel':
      return step.atAim ? 0 : worthOfDispelling(situation, use, step.level)
    case 'extend':
      // An attack would extend it for nothing.
      return actor.action === 0 && !hasMultiattackLeft(actor)
        ? Math.abs(costOfNamed(situation, target, step.name))
        : 0
    case 'unshape':
      return target === actor ? costOfNamed(situation, actor, formOf(actor) ?? '') : 0
    case 'lift':
      return use.power?.steps.length === 1 && actor.sidesWith(target)
        ? costOfNamed(situation, target, step.name)
        : 0
    case 'revive':
      return profileOf(target).threat * (1 + laterRoundsWeight) + WEIGHTS.reviving
    case 'stabilize':
    case 'firstAid':
      return isDying(target)
        ? (step.do === 'stabilize' ? 1 : WEIGHTS.firstAidChance) *
            (canSideHeal(situation) ? WEIGHTS.stabilizingBeforeHealing : 1) *
            (1 + WEIGHTS.stabilizingPerFailedSave * target.failures * target.failures)
        : 0
    case 'preserve':
      return situation.weightsOf(target).worthOfHealing(Math.min(shortOfHalf(target), step.hp / 2))
    case 'fortify':
      return (
        situation.weightsOf(target).worthOfHealing(target.hp === 0 ? step.hp : 0) +
        WEIGHTS.raisedMaximumHp * step.hp * WEIGHTS.allyHp * laterRoundsWeight
      )
    case 'summon': {
      const compiled =
        actor.fight.catalogue.compiledCreatures[
          actor.fight.definitions.summons[step.creature] ?? -1
        ]
      const isPlaced =
        target.presence === 'dead' || actor.opposes(target) || (!!step.range && !use.power?.target)
      return compiled && isPlaced
        ? profileOf({ compiled }).threat *
            (WEIGHTS.summonedDamageNow + WEIGHTS.summonedDamageLater * laterRoundsWeight) +
            WEIGHTS.summonedHp * compiled.sheet.hp * WEIGHTS.allyHp * laterRoundsWeight
        : 0
    }
    case 'breakConcentration':
      return (actor.opposes(target) ? 1 : -1) * worthOfConcentration(situation, target)
    case 'regain':
      return event === use ? worthOfRegaining(situation, step) : 0
    case 'pull':
      return gapBetween(actor, target) > 1 && !profile.prefersRange ? 1 : 0
    case 'flee':
      return situation.enemies.includes(target) && target.reaction > 0 ? WEIGHTS.forcingFlight : 0
    case 'split':
    case 'swapWithAlly':
      return profile.threat
    case 'use':
      return event === use && !step.otherTarget
        ? Math.max(
            0,
            ...actor.compiled
              .named(step.options)
              .map(({ index }) => profile.expectedDamages[index] ?? 0),
          )
        : event === use
          ? 0
          : profile.opportunityDamage
    case 'move':
      if (step.toward === 'up') return worthOfDropping(situation, step)
      if (step.safe && use.power?.cost === 'reaction') return worthOfSlippingAway(situation)
      return event !== use &&
        step.toward === 'target' &&
        !situation.enemies.some((foe) => gapBetween(actor, foe) <= actor.compiled.reach)
        ? 2
        : 0
    // A forecast has counted these.
    case 'attack':
    case 'save':
    case 'damage':
    case 'bleed':
    case 'heal':
    case 'healFully':
    case 'temporaryHp':
    case 'kill':
    case 'drop':
    case 'effect':
    case 'push':
    case 'carry':
    case 'if':
    case 'chance':
    case 'each':
    case 'leave':
    case 'throw':
    case 'landOn':
    case 'check':
    case 'disarm':
    case 'loseAction':
    case 'loseMovement':
    case 'afterwards':
      return 0
    // These come with a step that is weighed, are chosen by other code, or are never a choice.
    case 'drain':
    case 'leech':
    case 'spend':
    case 'climb':
    case 'standUp':
    case 'march':
    case 'defect':
    case 'resetHp':
    case 'vulnerable':
    case 'end':
    case 'moveZone':
    case 'raise':
    case 'fallUp':
    case 'count':
    case 'breakForce':
    case 'dash':
    case 'hide':
    case 'search':
    case 'surge':

    case 'survive':
    case 'keepSlot':
    case 'critical':
    case 'savage':
    case 'echo':
      return 0
  }
}
