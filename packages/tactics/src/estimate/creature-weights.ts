import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { commonOn } from '@encounter-lab/rules-5e/queries/effects.ts'
import { canHeal } from '@encounter-lab/rules-5e/queries/health.ts'
import { isInView } from '@encounter-lab/rules-5e/queries/senses.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { type PowerIndex, powerIndexOf } from '../plan/power-index.ts'
import { effectEstimateOf } from './effect-estimate.ts'
import type { ExpectedOutcome } from './expected-outcome.ts'
import type { Profile } from './profile.ts'
import { profileOf } from './profile.ts'
import type { Situation } from './situation.ts'

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value))

/** Dice spread by about a third around their mean. */
function fallChance({ damage, chance }: ExpectedOutcome, hp: number): number {
  if (damage <= 0 || chance === 0) return 0
  const blow = damage / chance
  return chance * clamp(0.5 + (blow - hp + 0.5) / (0.8 * blow + 1), 0, 1)
}

/**
 * What hangs on one creature in a situation: what it is worth to hurt, hamper or help it. The weights
 * are worked out once in a decision, so that weighing each of many options is a few products.
 */
export class CreatureWeights {
  readonly creature: Combatant
  readonly profile: Profile
  readonly powerIndex: PowerIndex
  /** Squares from the one who decides. */
  gap = 0
  /** Behind total cover from there. */
  isHidden = false
  /** By how much an attack on it may beat its static estimate, through a curse, a condition or an ally beside it. */
  opening = 1
  private readonly situation: Situation
  /** The decision that the weights are for. */
  private serial = -1
  private isFoe = false
  private hp = 0
  /** What a point of damage to a foe is worth. */
  private priority = 0
  /** What a round of its damage is worth, and how far hampering it takes that away. */
  private round = 0
  private hampered = 0
  private mobilityWeight = 0
  /** The damage that its being exposed would add to. */
  private focus = 0
  private waking = 0
  /** The damage types that would stop its regeneration. */
  private regenerationStoppers = 0

  constructor(situation: Situation, creature: Combatant) {
    this.situation = situation
    this.creature = creature
    this.profile = profileOf(creature)
    this.powerIndex = powerIndexOf(creature)
  }

  current(): this {
    if (this.serial !== this.situation.serial) this.update()
    return this
  }

  weigh(outcome: ExpectedOutcome): number {
    this.current()
    return outcome.aside + (this.isFoe ? this.weighOnFoe(outcome) : this.weighOnAlly(outcome))
  }

  /** What an ally can expect to take in a round. */
  get incoming(): number {
    const { creature, profile, situation } = this
    let share = profile.prefersRange ? 0.6 : 1.1
    for (let at = 0; at < situation.enemies.length; at++) {
      const foe = situation.enemies[at] as Combatant
      if (gapBetween(foe, creature) > Math.max(1, foe.compiled.reach)) continue
      share = 1.6
      break
    }
    return Math.min(creature.max / 2, (situation.foeThreat / Math.max(1, situation.allies)) * share)
  }

  private update(): void {
    const { creature, situation } = this
    const { actor, allyHpWeight, ownThreat, ableFoes } = situation
    const { threat, ranged, magic, isHealer } = this.profile
    this.serial = situation.serial
    this.isFoe = actor.opposes(creature)
    this.gap = gapBetween(actor, creature)
    this.isHidden = !isInView(actor, creature)
    this.hp = creature.hp === 0 ? 0 : creature.hp + creature.temporaryHp
    if (!this.isFoe) {
      this.focus = -1
      return
    }
    // The fierce and the frail come first.
    let priority = clamp(
      Math.sqrt(threat / Math.max(1, creature.hp) / situation.threatPerHp),
      0.6,
      2,
    )
    if (creature.isSummoned) priority *= 0.7
    if (creature.causedEffects.length > 0 && commonOn(creature, 'concentration')) priority *= 1.15
    if (situation.isRuthless && (isHealer || magic > 0.5)) priority *= 1.35
    const isOut = creature.is(CONDITION.incapacitated)
    // A foe that is about to fall anyway has few rounds left to lose.
    const remaining = clamp(this.hp / (0.35 * ownThreat + 1), 0.45, 1)
    const isEngaged = (ranged === 0 || situation.profile.rider > 0) && this.hasFoeInReach()
    this.opening =
      (creature.effects.length > 0 ? (isOut ? 2 : 1.3) : 1) *
      (isEngaged ? 1 + situation.profile.rider : 1)
    this.regenerationStoppers = creature.flags.noRegeneration
      ? 0
      : this.profile.regenerationStoppers
    this.priority = priority
    this.round = threat * allyHpWeight
    this.hampered = remaining * (isOut ? 0.15 : 1)
    this.mobilityWeight = remaining * (ranged === 0 && !isEngaged ? 0.4 : 0.03)
    this.focus = Math.min(this.hp, ownThreat / (1 + ableFoes / 3))
    this.waking = isOut && ableFoes > 0 && this.wakesFromDamage() ? 1.5 * this.round : 0
  }

  private hasFoeInReach(): boolean {
    const { creature, situation } = this
    for (let at = 0; at < situation.friends.length; at++) {
      const friend = situation.friends[at] as Combatant
      if (friend.hp > 0 && gapBetween(friend, creature) <= creature.compiled.reach) return true
    }
    return false
  }

  private wakesFromDamage(): boolean {
    const { creature, situation } = this
    return creature.effects.some(
      ({ kind, source }) =>
        source.sidesWith(situation.actor) && effectEstimateOf(kind, creature, source).isFragile,
    )
  }

  private weighOnFoe(outcome: ExpectedOutcome): number {
    const { hp, priority, round } = this
    if (hp === 0) return this.weighOnFallen(outcome)
    const { damage, chance, fragile } = outcome
    const { laterRoundsWeight, ableFoes } = this.situation
    const fall = fallChance(outcome, hp)
    const dealt = chance > 0 ? Math.min(damage, chance * hp) : damage
    // Holding a foe is no use if the party has nobody else to fight meanwhile.
    const lasts = this.hampered * (fragile > 0 && ableFoes <= 1 ? 0.1 : 1)
    const offenceLost =
      lasts * (outcome.offenceLost + laterRoundsWeight * outcome.offenceLostLater) +
      outcome.mobilityLost * this.mobilityWeight
    const extraDamageTaken =
      (outcome.extraDamageTaken + laterRoundsWeight * outcome.extraDamageTakenLater) *
      this.focus *
      (fragile > 0 ? 0.3 : 0.8)
    const ongoingDamage = Math.min(
      hp,
      outcome.ongoingDamage + laterRoundsWeight * outcome.ongoingDamageLater,
    )
    const control =
      offenceLost * round +
      extraDamageTaken +
      ongoingDamage * priority -
      (damage > 0 ? chance * this.waking : 0)
    const stopped =
      outcome.types & this.regenerationStoppers ? chance * this.profile.regeneration : 0
    return (
      (dealt + stopped - outcome.healing) * priority + fall * round * 1.5 + (1 - fall) * control
    )
  }

  private weighOnFallen({ damage, chance, types }: ExpectedOutcome): number {
    const { creature, situation } = this
    if (damage <= 0) return 0
    if (!creature.isBeaten)
      return types & this.regenerationStoppers
        ? chance * (this.profile.regeneration + 2 * this.round)
        : 0
    if (!situation.isRuthless || !creature.makesDeathSaves) return 0
    return (
      chance *
      (this.profile.threat * (0.6 + 0.5 * creature.failures) + situation.profile.threat * 0.9)
    )
  }

  /** What it would cost for an ally to take this much. */
  costOfDamage(damage: number): number {
    const { allyHpWeight, laterRoundsWeight } = this.situation
    const hp = this.creature.hp + this.creature.temporaryHp
    return (
      Math.min(damage, hp) * allyHpWeight +
      (damage >= hp ? this.profile.threat * (1 + laterRoundsWeight) : 0)
    )
  }

  worthOfHealing(amount: number): number {
    const { creature } = this
    if (amount <= 0 || !canHeal(creature)) return 0
    const { hp, max } = creature
    const { allyHpWeight, laterRoundsWeight } = this.situation
    const gained = Math.min(amount, max - hp) * allyHpWeight
    if (hp === 0)
      return (
        this.profile.threat * (1.1 + laterRoundsWeight) + gained * 0.4 + 4 + 4 * creature.failures
      )
    if (hp * 2 > max) return 0
    return gained * (hp < 1.5 * this.incoming ? 0.75 : 0.45) * (0.4 + 0.6 * laterRoundsWeight)
  }

  private weighOnAlly(outcome: ExpectedOutcome): number {
    const { creature, situation } = this
    const { damage, chance, resists } = outcome
    const { allyHpWeight, laterRoundsWeight } = situation
    const { threat } = this.profile
    const mended = outcome.healing + Math.max(0, -damage)
    const healing = mended > 0 ? this.worthOfHealing(mended) : 0
    if (this.hp === 0) return damage > 0 ? -20 - threat : healing
    const harm =
      damage > 0
        ? 1.2 * damage * allyHpWeight + fallChance(outcome, this.hp) * threat * 2 + chance
        : 0
    const warded =
      resists === 0 ? 0 : situation.shareOf(resists) * 0.5 * (1 + 2 * laterRoundsWeight)
    const extraDamageTaken =
      outcome.extraDamageTaken + laterRoundsWeight * outcome.extraDamageTakenLater - warded
    if (extraDamageTaken !== 0 && this.focus < 0) this.focus = this.incoming
    const taken = extraDamageTaken * this.focus
    const cushion =
      Math.max(0, outcome.temporary - creature.temporaryHp) * 0.5 * (0.3 + 0.7 * laterRoundsWeight)
    const ongoingDamage = outcome.ongoingDamage + laterRoundsWeight * outcome.ongoingDamageLater
    const mobilityLost = creature === situation.actor ? 0 : outcome.mobilityLost * 0.15
    const offenceLost =
      outcome.offenceLost + laterRoundsWeight * outcome.offenceLostLater + mobilityLost
    return healing - harm - offenceLost * threat + (cushion - ongoingDamage - taken) * allyHpWeight
  }
}
