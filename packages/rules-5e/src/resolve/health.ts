import { dealDamage } from '@encounter-lab/tabletop/creature.ts'
import { grantorOf } from '../queries/causes.ts'
import { canHeal } from '../queries/health.ts'
import type { HealingRoll } from '../schema/rolls.ts'
import { DAMAGE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { Use } from '../state/use.ts'
import { testConcentration } from './concentration.ts'
import type { Share } from './damage-dice.ts'
import { damageAtZeroHp, die, dropToZero, isWardedFromDeath, wakeFromZeroHp } from './dying.ts'
import { endSpentForm } from './forms.ts'
import { reportNoEffect } from './report.ts'
import { fire } from './triggers.ts'

function tally({ actor, target }: Use, shares: readonly Share[], total: number): void {
  const { watched } = target.compiled
  const { serial } = target.fight.turn
  if (watched !== 0) {
    if (target.damagedInTurn !== serial) target.damageTaken = 0
    target.damagedInTurn = serial
    for (const { type, amount } of shares) if (watched & DAMAGE[type]) target.damageTaken += amount
  }
  const stomach = actor.effectWith('swallowed')
  if (stomach?.source === target) stomach.tally += total
}

/** Takes a blow, which has been through every defence, off the use's target. */
export function applyDamage(use: Use, shares: readonly Share[]): void {
  const { actor, target } = use
  let total = 0
  use.damage.types = 0
  for (const { type, amount } of shares) {
    total += amount
    if (amount > 0) use.damage.types |= DAMAGE[type]
  }
  use.damage.total = total
  use.damage.byType = shares
  use.damage.wasBloodied = target.isBloodied
  const temporary = Math.min(total, target.temporaryHp)
  target.temporaryHp -= temporary
  const hp = dealDamage(target.entity, total - temporary)
  use.damage.hasDroppedTarget = hp.from > 0 && hp.to === 0
  const cause = use.name
  target.fight.reportDamage?.({
    kind: 'damage',
    actor: target.entity,
    by: actor.entity.id(),
    cause,
    onMiss: use.notes?.onMiss,
    shares,
    total,
    temporary,
    temporaryLeft: target.temporaryHp,
    hp,
  })
  if (total === 0) return

  tally(use, shares, total)
  const excess = total - temporary - hp.from
  const isFormSpent = temporary > 0 && target.temporaryHp === 0
  // It meets 0 hit points with its own traits. A fall has to wait until the blow is settled.
  if (isFormSpent && !target.isAloft) endSpentForm(target)
  if (use.damage.hasDroppedTarget) dropToZero(use, excess)
  else if (hp.from === 0) damageAtZeroHp(use, excess)
  if (isFormSpent && target.temporaryHp === 0) endSpentForm(target)
  testConcentration(target, total)
  fire('damaged', target, actor, use)
  if (actor !== target) fire('wounds', actor, target, use)
}

export function setHp(
  creature: Combatant,
  to: number,
  cause: string,
  amount?: number,
  roll?: HealingRoll,
): void {
  const hp = { from: creature.hp, to }
  creature.hp = to
  creature.fight.report?.({
    kind: 'hp',
    actor: creature.entity,
    cause,
    of: 'current',
    hp,
    amount,
    roll,
  })
}

/** A loss of hit points that is not damage, so that nothing resists or answers it. */
export function bleed(use: Use, amount: number, roll?: HealingRoll): void {
  const { target } = use
  if (target.hp === 0) {
    reportNoEffect(target, use.name, 'noHp', undefined, roll)
    return
  }
  setHp(target, Math.max(0, target.hp - amount), use.name, amount, roll)
  use.damage.hasDroppedTarget = target.hp === 0
  use.damage.types = 0
  use.damage.total = 0
  if (use.damage.hasDroppedTarget) dropToZero(use, 0)
}

/** A fixed amount that is simply not needed goes unsaid, or Regeneration would fill the log. */
function reportNoHealing(creature: Combatant, cause: string, roll: HealingRoll | undefined): void {
  const isHurt = creature.hp < creature.max
  if (isHurt && creature.flags.noHealing)
    reportNoEffect(
      creature,
      cause,
      'prevented',
      grantorOf(creature, 'hindrances', 'noHealing'),
      roll,
    )
  else if (roll?.faces.length) {
    const why = creature.presence !== 'present' ? 'absent' : isHurt ? 'nothing' : 'unhurt'
    reportNoEffect(creature, cause, why, undefined, roll)
  }
}

export function heal(
  creature: Combatant,
  amount: number,
  cause: string,
  roll?: HealingRoll,
  by?: Use,
): void {
  const from = creature.hp
  if (!canHeal(creature) || amount <= 0 || from === creature.max) {
    if (creature.fight.report) reportNoHealing(creature, cause, roll)
    return
  }
  setHp(creature, Math.min(creature.max, from + amount), cause, amount, roll)
  if (by) by.hasHealed = true
  if (from === 0) wakeFromZeroHp(creature)
  fire('healed', creature, creature, by)
}

/** They never add up: the creature keeps the larger amount. */
export function grantTemporaryHp(
  creature: Combatant,
  amount: number,
  cause: string,
  roll?: HealingRoll,
): void {
  const { fight, entity: actor, temporaryHp: from } = creature
  if (creature.flags.noTemporaryHp) {
    reportNoEffect(
      creature,
      cause,
      'prevented',
      fight.report && grantorOf(creature, 'hindrances', 'noTemporaryHp'),
      roll,
    )
  } else if (amount <= from) {
    reportNoEffect(creature, cause, amount > 0 ? 'hasMore' : 'nothing', undefined, roll)
  } else {
    creature.temporaryHp = amount
    fight.report?.({
      kind: 'hp',
      actor,
      cause,
      of: 'temporary',
      hp: { from, to: amount },
      amount,
      roll,
    })
  }
}

export function lowerMaximum(creature: Combatant, amount: number, cause: string): void {
  const { fight, entity: actor } = creature
  if (amount === 0 || creature.presence !== 'present') return
  if (creature.flags.steadfast) {
    fight.report?.({
      kind: 'immune',
      actor,
      effect: 'a lower maximum HP',
      by: grantorOf(creature, 'benefits', 'steadfast'),
    })
    return
  }
  const isFatal = amount >= creature.max
  if (isFatal && isWardedFromDeath(new Use(creature, creature, cause))) return
  creature.maximumLost += Math.min(amount, creature.max)
  changeMaximum(creature, Math.max(0, creature.max - amount), cause)
}

export function changeMaximum(creature: Combatant, to: number, cause: string): void {
  const hp = { from: creature.max, to }
  creature.max = to
  creature.fight.report?.({ kind: 'hp', actor: creature.entity, cause, of: 'maximum', hp })
  if (creature.hp > to) setHp(creature, to, cause)
  if (to === 0) die(creature, 'no maximum HP left')
}
