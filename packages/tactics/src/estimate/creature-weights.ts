import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { hasUses } from '@encounter-lab/rules-5e/queries/costs.ts'
import { commonOn } from '@encounter-lab/rules-5e/queries/effects.ts'
import { canHeal } from '@encounter-lab/rules-5e/queries/health.ts'
import { isInView } from '@encounter-lab/rules-5e/queries/senses.ts'
import { CONDITION, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { comesSooner } from '@encounter-lab/tabletop/turn-order.ts'
import { type PowerIndex, powerIndexOf } from '../plan/power-index.ts'
import { WEIGHTS } from '../weights.ts'
import { effectEstimateOf } from './effect-estimate.ts'
import type { ExpectedOutcome } from './expected-outcome.ts'
import type { Profile } from './profile.ts'
import { profileOf, threatLeftOf } from './profile.ts'
import type { Situation } from './situation.ts'
import { worthOfConcentration } from './worth.ts'

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value))

/** Dice spread by about a third around their mean. */
function fallChance({ damage, chance }: ExpectedOutcome, hp: number): number {
  if (damage <= 0 || chance === 0) return 0
  const blow = damage / chance
  return chance * clamp(0.5 + (blow - hp + 0.5) / (WEIGHTS.damageSpread * blow + 1), 0, 1)
}

/**
 * What hangs on one creature in a situation: what it is worth to hurt, hamper or help it. The weights
 * are worked out once in a decision, so that weighing each of many options is a few products.
 */
export class CreatureWeights {
  readonly creature: Combatant
  /** The form that the weights are for. */
  readonly compiled: CompiledCreature
  readonly profile: Profile
  readonly powerIndex: PowerIndex
  /** Squares from the one who decides. */
  gap = 0
  /** Behind total cover from there. */
  isHidden = false
  /** By how much an attack on it may beat its static estimate, through a curse, a condition or an ally beside it. */
  attackBound = 1
  /** One of the deciding side is in its reach. Worked out only where that matters. */
  isEngaged = false
  /** The share of an attack’s worth that is left if it can parry. */
  guardFactor = 1
  /** What a point of damage to it counts for, against one to others of its side. */
  priority = 0
  private readonly situation: Situation
  /** The decision that the weights are for. */
  private serial = -1
  private isFoe = false
  private hp = 0

  /** What a round of its damage is worth, and how far hampering it takes that away. */
  private worthOfRound = 0
  private hamperingWeight = 0
  private fellingWeight = 0
  private mobilityWeight = 0
  private concentrationWorth = 0
  /** The damage that its being exposed would add to. */
  private damageAtStake = 0
  private costOfWaking = 0
  /** The damage types that would stop its regeneration. */
  private regenerationStoppers = 0

  constructor(situation: Situation, creature: Combatant) {
    this.situation = situation
    this.creature = creature
    this.compiled = creature.compiled
    this.profile = profileOf(creature)
    this.powerIndex = powerIndexOf(creature)
  }

  current(): this {
    if (this.serial !== this.situation.serial) this.update()
    return this
  }

  weigh(outcome: ExpectedOutcome): number {
    this.current()
    return outcome.otherWorth + (this.isFoe ? this.weighOnFoe(outcome) : this.weighOnAlly(outcome))
  }

  /** What an ally can expect to take in a round. */
  get incoming(): number {
    const { creature, profile, situation } = this
    let share = profile.prefersRange ? WEIGHTS.damageShareAtRange : WEIGHTS.damageShareInFront
    for (let at = 0; at < situation.enemies.length; at++) {
      const foe = situation.enemies[at] as Combatant
      if (gapBetween(foe, creature) > Math.max(1, foe.compiled.reach)) continue
      share = WEIGHTS.damageShareInMelee
      break
    }
    return Math.min(creature.max, (situation.foeThreat / Math.max(1, situation.allies)) * share)
  }

  private update(): void {
    const { creature, situation } = this
    const { actor, ownThreat, ableFoes } = situation
    const { ranged } = this.profile
    const threat = threatLeftOf(creature)
    this.serial = situation.serial
    this.isFoe = actor.opposes(creature)
    this.gap = gapBetween(actor, creature)
    this.isHidden = !isInView(actor, creature)
    this.hp = creature.hp === 0 ? 0 : creature.hp + creature.temporaryHp
    this.priority = this.priorityWith(threat)
    if (!this.isFoe) {
      this.damageAtStake = -1
      return
    }
    const isOut = creature.is(CONDITION.incapacitated)
    const followUp = situation.profile.isMindless ? 0 : this.followUp()
    this.priority *= 1 + WEIGHTS.priorityOfFollowUp * followUp
    this.fellingWeight = WEIGHTS.fellingInRounds * (1 - WEIGHTS.fellingLostToFollowUp * followUp)
    this.concentrationWorth = worthOfConcentration(situation, creature)
    // A foe that is about to fall anyway has few rounds left to lose.
    const remaining = clamp(
      this.hp / (WEIGHTS.focusedShareOfDamage * ownThreat + 1),
      WEIGHTS.leastRoundsLeft,
      1,
    )
    this.isEngaged = (ranged === 0 || situation.profile.onHitBonus > 0) && this.hasFoeInReach()
    const mayGuard =
      creature.reaction > 0 &&
      !isOut &&
      this.powerIndex.guards.some((power) => hasUses(creature, power))
    this.guardFactor = mayGuard && !situation.profile.isMindless ? WEIGHTS.attackOnGuarded : 1
    this.attackBound =
      (creature.effects.length > 0
        ? isOut
          ? WEIGHTS.attackBoundOnIncapacitated
          : WEIGHTS.attackBoundUnderEffect
        : 1) *
      (this.isEngaged ? 1 + situation.profile.onHitBonus : 1) *
      this.guardFactor *
      Math.max(
        WEIGHTS.sharePerD20Point,
        1 -
          WEIGHTS.sharePerD20Point *
            (creature.status.armorClass - creature.sheet.ac - creature.compiled.acBonus),
      )
    this.regenerationStoppers = creature.flags.noRegeneration
      ? 0
      : this.profile.regenerationStoppers
    this.worthOfRound = threat * WEIGHTS.allyHp
    this.hamperingWeight = remaining * (isOut ? WEIGHTS.hamperingIncapacitated : 1)
    this.mobilityWeight =
      remaining *
      (ranged === 0 && !this.isEngaged ? WEIGHTS.slowingDistantMelee : WEIGHTS.slowingOthers)
    this.damageAtStake = Math.min(this.hp, ownThreat / (1 + ableFoes / WEIGHTS.foesThatHalveFocus))
    const hasOtherTarget = ableFoes > (isOut ? 0 : 1) || creature !== situation.enemies[0]
    this.costOfWaking =
      hasOtherTarget && creature.effects.length > 0
        ? WEIGHTS.wakingCostInRounds * this.worthOfRound * this.offenceHeldUntilDamaged()
        : 0
  }

  /** The fierce and the frail come first. */
  private priorityWith(threat: number): number {
    const { creature, situation, isFoe } = this
    const { magic, isHealer } = this.profile
    if (situation.profile.isMindless) return 1
    const usual = isFoe ? situation.threatPerHp : situation.ownThreatPerHp
    const ratio = Math.sqrt(
      (threat * (1 + WEIGHTS.casterPriority * magic + (isHealer ? WEIGHTS.healerPriority : 0))) /
        Math.max(1, creature.hp) /
        usual,
    )
    let priority = isFoe
      ? clamp(
          ratio * (1 + WEIGHTS.focusing * (ratio - 1)),
          WEIGHTS.leastPriority,
          WEIGHTS.mostPriority,
        )
      : clamp(ratio, WEIGHTS.leastVulnerability, WEIGHTS.mostVulnerability)
    if (creature.isSummoned) priority *= WEIGHTS.summonedPriority
    if (!isFoe)
      return creature.causedEffects.length > 0 && commonOn(creature, 'concentration')
        ? priority * WEIGHTS.concentratingVulnerability
        : priority
    const { turn, creatures } = creature.fight
    if (creature.damagedInTurn > Math.max(0, turn.serial - creatures.length))
      priority *= WEIGHTS.focusedPriority
    if (!creature.isAble && situation.ableFoes > 0) priority *= WEIGHTS.heldPriority
    return situation.isRuthless && (isHealer || magic > 0.5)
      ? priority * WEIGHTS.ruthlessCasterPriority
      : priority
  }

  /** The share of its hit points that the rest of the deciding side could take before its next turn. */
  private followUp(): number {
    const { creature, situation } = this
    const { friends, actor } = situation
    const { world, active } = creature.fight
    let damage = 0
    for (let at = 0; at < friends.length && damage < this.hp; at++) {
      const friend = friends[at] as Combatant
      if (friend === actor || friend.hp === 0) continue
      const { melee, ranged, range } = situation.weightsOf(friend).profile
      const gap = gapBetween(friend, creature)
      const short = gap - friend.compiled.reach
      const blow =
        short <= 0
          ? melee
          : short * FEET_PER_SQUARE <= friend.speed
            ? WEIGHTS.followUpAfterMove * melee
            : 0
      const most = Math.max(blow, gap <= range ? ranged : 0)
      if (most > 0 && comesSooner(world, active.entity, friend.entity, creature.entity))
        damage += most
    }
    return Math.min(1, damage / Math.max(1, this.hp))
  }

  hasFoeInReach(): boolean {
    const { creature, situation } = this
    for (let at = 0; at < situation.friends.length; at++) {
      const friend = situation.friends[at] as Combatant
      if (friend.hp > 0 && gapBetween(friend, creature) <= creature.compiled.reach) return true
    }
    return false
  }

  /** The share of its damage that the deciding side's effects take away, until it is damaged. */
  private offenceHeldUntilDamaged(): number {
    const { creature, situation } = this
    let most = 0
    for (const { kind, source } of creature.effects) {
      if (!source.sidesWith(situation.actor)) continue
      const { isFragile, offenceLost } = effectEstimateOf(kind, creature, source)
      if (isFragile) most = Math.max(most, Math.min(1, offenceLost))
    }
    return most
  }

  private weighOnFoe(outcome: ExpectedOutcome): number {
    const { hp, priority, worthOfRound } = this
    if (hp === 0) return this.weighOnFallen(outcome)
    const { damage, chance, fragile } = outcome
    const { laterRoundsWeight, ableFoes } = this.situation
    const fall = fallChance(outcome, hp)
    const dealt = chance > 0 ? Math.min(damage, chance * hp) : damage
    // Holding a foe is no use if the party has nobody else to fight meanwhile.
    const lasts =
      this.hamperingWeight * (fragile > 0 && ableFoes <= 1 ? WEIGHTS.holdingTheLastFoe : 1)
    const offenceLost =
      lasts * (outcome.offenceLost + laterRoundsWeight * outcome.offenceLostLater) +
      outcome.mobilityLost * this.mobilityWeight
    const extraDamageTaken =
      (outcome.extraDamageTaken + laterRoundsWeight * outcome.extraDamageTakenLater) *
      this.damageAtStake *
      (fragile > 0 ? WEIGHTS.exposingUntilDamaged : WEIGHTS.exposing)
    const ongoingDamage = Math.min(
      hp,
      outcome.ongoingDamage + laterRoundsWeight * outcome.ongoingDamageLater,
    )
    const control =
      WEIGHTS.hampering * offenceLost * worthOfRound +
      extraDamageTaken +
      ongoingDamage * priority -
      (damage > 0 ? chance * this.costOfWaking : 0)
    const endsConcentration =
      damage > 0 ? Math.max(fall, chance * WEIGHTS.breakingConcentration) : 0
    const stopped =
      outcome.types & this.regenerationStoppers ? chance * this.profile.regeneration : 0
    return (
      (dealt + stopped - outcome.healing) * priority +
      fall * worthOfRound * this.fellingWeight +
      endsConcentration * this.concentrationWorth +
      (1 - fall) * control
    )
  }

  private weighOnFallen({ damage, chance, types }: ExpectedOutcome): number {
    const { creature, situation } = this
    if (damage <= 0) return 0
    if (!creature.isBeaten)
      return types & this.regenerationStoppers
        ? chance *
            (this.profile.regeneration + WEIGHTS.stoppingRegenerationInRounds * this.worthOfRound)
        : 0
    if (!situation.isRuthless || !creature.makesDeathSaves) return 0
    return (
      chance *
      (this.profile.threat *
        (WEIGHTS.finishingDying + WEIGHTS.finishingPerFailedSave * creature.failures) +
        situation.profile.threat * WEIGHTS.finishingOverAttacking)
    )
  }

  /** What it would cost for an ally to take this much. */
  costOfDamage(damage: number): number {
    const { laterRoundsWeight } = this.situation
    const hp = this.creature.hp + this.creature.temporaryHp
    return (
      Math.min(damage, hp) * WEIGHTS.allyHp +
      (damage >= hp ? this.profile.threat * (1 + laterRoundsWeight) : 0)
    )
  }

  worthOfHealing(amount: number): number {
    const { creature } = this
    if (amount <= 0 || !canHeal(creature)) return 0
    const { hp, max } = creature
    const { laterRoundsWeight } = this.situation
    const gained = Math.min(amount, max - hp) * WEIGHTS.allyHp
    if (hp === 0)
      return (
        this.profile.threat * (WEIGHTS.raisingInRounds + laterRoundsWeight) +
        gained * WEIGHTS.healingFromZero +
        WEIGHTS.raising +
        WEIGHTS.raisingPerFailedSave * creature.failures * creature.failures
      )
    if (hp * 2 > max) return WEIGHTS.healingUnbloodied * gained
    return (
      gained *
      (hp < WEIGHTS.roundsToLiveInDanger * this.incoming
        ? WEIGHTS.healingInDanger
        : WEIGHTS.healingBloodied) *
      (WEIGHTS.healingNow + WEIGHTS.healingLater * laterRoundsWeight)
    )
  }

  private weighOnAlly(outcome: ExpectedOutcome): number {
    const { creature, situation } = this
    const { damage, chance, resists } = outcome
    const { laterRoundsWeight } = situation
    const { threat } = this.profile
    const healed = outcome.healing + Math.max(0, -damage)
    const healing = healed > 0 ? this.worthOfHealing(healed) : 0
    if (this.hp === 0) return damage > 0 ? -WEIGHTS.harmingDyingAlly - threat : healing
    const harm =
      damage > 0
        ? WEIGHTS.harmingAlly * damage * WEIGHTS.allyHp +
          fallChance(outcome, this.hp) * threat * WEIGHTS.fellingAllyInRounds +
          chance
        : 0
    const resisted = resists === 0 ? 0 : situation.shareOf(resists) / 2
    const overflown =
      outcome.givesFlight && this.profile.prefersRange
        ? WEIGHTS.flying * situation.shareOnGround(creature)
        : 0
    const avoided = (resisted + overflown) * (1 + 2 * laterRoundsWeight)
    const extraDamageTaken =
      outcome.extraDamageTaken + laterRoundsWeight * outcome.extraDamageTakenLater - avoided
    if (extraDamageTaken !== 0 && this.damageAtStake < 0) this.damageAtStake = this.incoming
    const taken = WEIGHTS.protectingAlly * extraDamageTaken * this.damageAtStake
    const temporaryHpGained =
      Math.max(0, outcome.temporary - creature.temporaryHp) *
      WEIGHTS.temporaryHp *
      (WEIGHTS.temporaryHpNow + WEIGHTS.temporaryHpLater * laterRoundsWeight)
    const ongoingDamage = outcome.ongoingDamage + laterRoundsWeight * outcome.ongoingDamageLater
    const mobilityLost =
      creature === situation.actor ? 0 : outcome.mobilityLost * WEIGHTS.slowingAlly
    const offenceLost =
      outcome.offenceLost + laterRoundsWeight * outcome.offenceLostLater + mobilityLost
    return (
      healing -
      harm -
      WEIGHTS.helpingAlly * offenceLost * threat +
      (temporaryHpGained - ongoingDamage - taken) * WEIGHTS.allyHp * this.priority
    )
  }
}
