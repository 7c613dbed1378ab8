import { dealDamage } from '../../creature.ts'
import type { Combatant } from '../state/combatant.ts'
import { MOMENT } from '../state/kit.ts'
import { PRESENT } from '../state/traits.ts'
import type { Use } from '../state/use.ts'
import { DAMAGE, HINDRANCE, KNACK } from '../vocabulary/terms.ts'
import { testConcentration } from './concentration.ts'
import type { Share } from './damage.ts'
import { die, dropToZero, rouse, woundWhileDown } from './dying.ts'
import { fire } from './triggers.ts'

function tally({ actor, target }: Use, shares: readonly Share[], total: number): void {
  const { watched } = target.kit
  const { serial } = target.fight.turn
  if (watched !== 0) {
    if (target.tookIn !== serial) target.took = 0
    target.tookIn = serial
    for (const { type, amount } of shares) if (watched & DAMAGE[type]) target.took += amount
  }
  const stomach = actor.hinderedBy(HINDRANCE.swallowed)
  if (stomach?.source === target) stomach.tally += total
}

/** Takes a blow, which has been through every defence, off the use's target. */
export function wound(use: Use, shares: readonly Share[]): void {
  const { actor, target } = use
  let total = 0
  use.types = 0
  for (const { type, amount } of shares) {
    total += amount
    if (amount > 0) use.types |= DAMAGE[type]
  }
  use.taken = total
  use.shares = shares
  use.wasBloodied = target.isBloodied
  const temporary = Math.min(total, target.temporaryHp)
  target.temporaryHp -= temporary
  const hp = dealDamage(target.entity, total - temporary)
  target.setHp(hp.to)
  use.dropped = hp.from > 0 && hp.to === 0
  const cause = use.name
  target.fight.report?.({
    kind: 'damage',
    actor: target.entity,
    by: actor.entity.id(),
    cause,
    shares,
    total,
    temporary,
    hp,
  })
  if (total === 0) return

  tally(use, shares, total)
  const excess = total - temporary - hp.from
  if (use.dropped) dropToZero(use, excess)
  else if (hp.from === 0) woundWhileDown(use, excess)
  testConcentration(target, total)
  fire(MOMENT.damaged, target, actor, use)
  if (actor !== target) fire(MOMENT.wounds, actor, target, use)
}

export function setHp(creature: Combatant, to: number, cause: string): void {
  const hp = { from: creature.hp, to }
  creature.setHp(to)
  creature.fight.report?.({ kind: 'hp', actor: creature.entity, cause, of: 'current', hp })
}

/** A loss of hit points that is not damage, so that nothing resists or answers it. */
export function bleed(use: Use, amount: number): void {
  const { target } = use
  if (target.hp === 0) return
  setHp(target, Math.max(0, target.hp - amount), use.name)
  use.dropped = target.hp === 0
  use.types = 0
  use.taken = 0
  if (use.dropped) dropToZero(use, 0)
}

export function canHeal(creature: Combatant): boolean {
  return creature.presence === PRESENT && !creature.suffers(HINDRANCE.noHealing)
}

export function heal(creature: Combatant, amount: number, cause: string): void {
  const from = creature.hp
  if (!canHeal(creature) || amount <= 0 || from === creature.max) return
  setHp(creature, Math.min(creature.max, from + amount), cause)
  if (from === 0) rouse(creature)
  fire(MOMENT.healed, creature, creature)
}

/** They never add up: the creature keeps the larger amount. */
export function grantTemporaryHp(creature: Combatant, amount: number, cause: string): void {
  const hp = { from: creature.temporaryHp, to: amount }
  if (amount <= hp.from || creature.suffers(HINDRANCE.noTemporaryHp)) return
  creature.temporaryHp = amount
  creature.fight.report?.({ kind: 'hp', actor: creature.entity, cause, of: 'temporary', hp })
}

export function lowerMaximum(creature: Combatant, amount: number, cause: string): void {
  if (amount === 0 || creature.presence !== PRESENT || creature.enjoys(KNACK.steadfast)) return
  const hp = { from: creature.max, to: Math.max(0, creature.max - amount) }
  creature.max = hp.to
  creature.setHp(Math.min(creature.hp, hp.to))
  creature.fight.report?.({ kind: 'hp', actor: creature.entity, cause, of: 'maximum', hp })
  if (hp.to === 0) die(creature)
}

export function raiseMaximum(creature: Combatant, amount: number, cause: string): void {
  const hp = { from: creature.max, to: creature.max + amount }
  creature.max = hp.to
  creature.fight.report?.({ kind: 'hp', actor: creature.entity, cause, of: 'maximum', hp })
}
