import { type DamageRoll, rollDamage } from '../../attack-roll.ts'
import type { Combatant } from '../state/combatant.ts'
import { Use } from '../state/use.ts'
import type { DamagePart, DamageStep } from '../vocabulary/steps.ts'
import { CONDITION, DAMAGE, type DamageType, HINDRANCE } from '../vocabulary/terms.ts'
import { holds } from './facts.ts'
import { heal, wound } from './health.ts'
import { Slant } from './slant.ts'
import { fire } from './triggers.ts'

/** One type's share of a blow, on its way from the dice to the hit points. */
export interface Share {
  readonly type: DamageType
  readonly rolls: DamageRoll[]
  readonly changes: string[]
  amount: number
}

function isResistant(target: Combatant, type: number): boolean {
  return (target.kit.resistant & type) !== 0 || target.is(CONDITION.petrified)
}

/** What a point of this damage comes to, rounding aside. It is negative where it heals. */
export function damageFactor(target: Combatant, name: DamageType): number {
  const type = DAMAGE[name]
  const { absorbs, immune, vulnerable } = target.kit
  if (absorbs & type) return -1
  if (immune & type) return 0
  return (isResistant(target, type) ? 0.5 : 1) * (vulnerable & type ? 2 : 1)
}

function change(share: Share, reason: string, amount: number): void {
  share.changes.push(reason)
  share.amount = Math.max(0, Math.floor(amount))
}

function rollPart(use: Use, part: DamagePart): DamageRoll {
  const roll = use.shared?.get(part) ?? rollDamage(use.actor.fight.world, part.dice, use.critical)
  use.shared?.set(part, roll)
  return roll
}

function rollShares(use: Use, parts: readonly DamagePart[]): Share[] {
  const shares: Share[] = []
  for (const part of parts) {
    if (!holds(part.when, use.actor, use.target, use)) continue
    const roll = rollPart(use, part)
    const known = shares.find(({ type }) => type === part.type)
    if (known) {
      known.rolls.push(roll)
      known.amount += roll.total
    } else {
      shares.push({ type: part.type, rolls: [roll], changes: [], amount: roll.total })
    }
  }
  const [first] = shares
  if (first && use.actor.borne > 0 && !use.firing) {
    const slant = new Slant()
    slant.gather(use.actor, 'damage', undefined, use.target, use)
    for (const { name, amount } of slant.commit(use.actor))
      change(first, name, first.amount + amount)
  }
  return shares
}

/** Adjustments first, then resistance, then vulnerability. Returns what is absorbed as healing. */
function defend(use: Use, shares: readonly Share[]): number {
  const { target } = use
  const { absorbs, immune, vulnerable } = target.kit
  let absorbed = 0
  for (const share of shares) {
    const type = DAMAGE[share.type]
    if (use.share !== 1) change(share, 'halved', share.amount * use.share)
    const softened = Math.min(use.softened, share.amount)
    if (softened > 0) change(share, 'reduced', share.amount - softened)
    use.softened -= softened
    if (absorbs & type) absorbed += share.amount
    if ((absorbs | immune) & type) {
      change(share, absorbs & type ? 'absorbed' : 'immune', 0)
      continue
    }
    if (isResistant(target, type)) change(share, 'resisted', share.amount / 2)
    if (vulnerable & type) change(share, 'vulnerable', share.amount * 2)
  }
  return absorbed
}

/** A creature that is wrapped around another passes half of each blow on to it. */
function passOn(use: Use, shares: readonly Share[]): void {
  const cover = use.target.doings.find(({ kind }) => kind.hindrances & HINDRANCE.shields)
  if (!cover) return
  for (const share of shares) change(share, 'shared', share.amount / 2)
  const copies = shares.map(({ type, amount }) => ({ type, amount, rolls: [], changes: [] }))
  wound(new Use(use.target, cover.bearer, cover.kind.name), copies)
}

export function resolveDamage(use: Use, { parts }: DamageStep): void {
  const { actor, target } = use
  const shares = rollShares(use, parts)
  if (shares.length === 0) return
  use.types = 0
  for (const { type } of shares) use.types |= DAMAGE[type]
  const types = use.types
  use.softened = 0
  fire('threatened', target, actor, use)
  const absorbed = defend(use, shares)
  passOn(use, shares)
  wound(use, shares)
  if (absorbed > 0) heal(target, absorbed, use.name)
  use.types = types
  fire('exposed', target, actor, use)
}
