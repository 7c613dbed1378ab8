import { type DamageRoll, rollDamage } from '../../attack-roll.ts'
import { sum } from '../../dice.ts'
import type { Combatant } from '../state/combatant.ts'
import { MOMENT, ROLL } from '../state/kit.ts'
import { DEAD } from '../state/traits.ts'
import { Use } from '../state/use.ts'
import type { DamagePart, DamageStep, Step } from '../vocabulary/steps.ts'
import { DAMAGE, type DamageType, HINDRANCE } from '../vocabulary/terms.ts'
import { holds } from './facts.ts'
import { heal, wound } from './health.ts'
import { type Guard, guardAgainst } from './mundane.ts'
import { Slant } from './slant.ts'
import { fire, fireAround } from './triggers.ts'

/** One type's share of a blow, on its way from the dice to the hit points. */
export interface Share {
  readonly type: DamageType
  readonly rolls: DamageRoll[]
  readonly changes: string[]
  amount: number
}

/** What a point of this damage comes to, rounding aside. It is negative where it heals. */
export function damageFactor(
  { kit: { absorbs, vulnerable } }: Combatant,
  name: DamageType,
  { immune, resistant }: Guard,
): number {
  const type = DAMAGE[name]
  if (absorbs & type) return -1
  if (immune & type) return 0
  return (resistant & type ? 0.5 : 1) * (vulnerable & type ? 2 : 1)
}

function change(share: Share, reason: string, amount: number): void {
  share.changes.push(reason)
  share.amount = Math.max(0, Math.floor(amount))
}

function rollOnce(
  { actor: { fight }, critical }: Use,
  { dice, least, explodes, rerolls }: DamagePart,
): DamageRoll {
  const roll = rollDamage(fight.world, dice, critical)
  if (!least && !explodes && !rerolls) return roll
  const faces = roll.faces.map((face) => Math.max(face, least ?? 0))
  const lowest = [...faces.entries()]
    .sort(([, one], [, other]) => one - other)
    .slice(0, rerolls ?? 0)
  for (const [at, face] of lowest) if (2 * face <= dice.sides) faces[at] = fight.die(dice.sides)
  for (let at = 0; at < faces.length && faces.length < roll.faces.length + (explodes ?? 0); at++) {
    if (faces[at] === dice.sides) faces.push(fight.die(dice.sides))
  }
  return { ...roll, faces, total: Math.max(0, sum(faces) + dice.bonus) }
}

function rollPart(use: Use, part: DamagePart): DamageRoll {
  let roll = use.shared?.get(part) ?? rollOnce(use, part)
  if (use.savage) {
    const second = rollOnce(use, part)
    if (second.total > roll.total) roll = second
    use.savage = false
  }
  use.shared?.set(part, roll)
  return roll
}

function addRoll(shares: Share[], type: DamageType, roll: DamageRoll): void {
  const known = shares.find((share) => share.type === type)
  if (known) {
    known.rolls.push(roll)
    known.amount += roll.total
  } else {
    shares.push({ type, rolls: [roll], changes: [], amount: roll.total })
  }
}

function rollShares(use: Use, { parts, fixed }: DamageStep): Share[] {
  const shares: Share[] = []
  for (const part of parts) {
    if (!holds(part.when, use.actor, use.target, use)) continue
    for (let dart = 0; dart < use.times; dart++) addRoll(shares, part.type, rollPart(use, part))
  }
  const [first] = shares
  if (!first) return shares
  const faces = first.rolls[0]?.faces ?? []
  use.doubles = !!use.power?.target?.onward && new Set(faces).size < faces.length
  for (const { dice, type = first.type } of use.extra ?? []) {
    addRoll(shares, type, rollDamage(use.actor.fight.world, dice, use.critical))
  }
  use.extra = undefined
  if (use.actor.rolls & ROLL.damage && !use.firing && !fixed) {
    const slant = new Slant()
    slant.gather(use.actor, ROLL.damage, undefined, use.target, use)
    for (const { name, amount } of slant.commit(use.actor))
      change(first, `${amount < 0 ? '−' : '+'}${Math.abs(amount)} ${name}`, first.amount + amount)
  }
  return shares
}

/** Adjustments first, then resistance, then vulnerability. Returns what is absorbed as healing. */
function defend(use: Use, shares: readonly Share[]): number {
  const { target } = use
  const { absorbs, vulnerable } = target.kit
  const { immune, resistant } = guardAgainst(use)
  let absorbed = 0
  for (const share of shares) {
    const type = DAMAGE[share.type]
    if (use.share !== 1)
      change(share, use.share > 0 ? 'halved' : 'blocked', share.amount * use.share)
    const softened = Math.min(use.softened, share.amount)
    if (softened > 0) change(share, 'reduced', share.amount - softened)
    use.softened -= softened
    if (absorbs & type) absorbed += share.amount
    if ((absorbs | immune) & type) {
      change(share, absorbs & type ? 'absorbed' : 'immune', 0)
      continue
    }
    if (resistant & type) change(share, 'resisted', share.amount / 2)
    if (vulnerable & type) change(share, 'vulnerable', share.amount * 2)
  }
  return absorbed
}

/** A creature that is wrapped around another passes half of each blow on to it. */
function passOn(use: Use, shares: readonly Share[]): void {
  if ((use.actor.fight.catalogue.hindrances & HINDRANCE.shields) === 0) return
  const cover = use.target.doings.find(({ kind }) => kind.hindrances & HINDRANCE.shields)
  if (!cover) return
  for (const share of shares) change(share, 'shared', share.amount / 2)
  const copies = shares.map(({ type, amount }) => ({ type, amount, rolls: [], changes: [] }))
  wound(new Use(use.target, cover.bearer, cover.kind.name), copies)
}

export function resolveDamage(use: Use, step: DamageStep): void {
  const { actor, target } = use
  const shares = rollShares(use, step)
  if (shares.length === 0) return
  use.types = 0
  for (const { type } of shares) use.types |= DAMAGE[type]
  const types = use.types
  use.softened = 0
  use.negated = false
  use.taken = 0
  for (const { amount } of shares) use.taken += amount
  const { share } = use
  fire(MOMENT.threatened, target, actor, use)
  fireAround(MOMENT.allyThreatened, target, use, actor)
  if (use.negated) use.share = 0
  const absorbed = defend(use, shares)
  use.share = share
  passOn(use, shares)
  wound(use, shares)
  if (absorbed > 0) heal(target, absorbed, use.name)
  use.types = types
  fire(MOMENT.exposed, target, actor, use)
}

/** Deals a share of the damage among the steps, and does nothing else of them. */
export function dealShare(use: Use, steps: readonly Step[], share: number): void {
  use.share = share
  for (const step of steps) {
    if (step.do === 'damage' && use.target.presence !== DEAD) resolveDamage(use, step)
  }
  use.share = 1
}

/** The use's actor takes what the target of the blow being answered took. */
export function echo({ actor, name, event }: Use): void {
  const shares = (event.shares ?? []).map(({ type, amount }) => ({
    type,
    amount,
    rolls: [],
    changes: [],
  }))
  if (actor.isHere) wound(new Use(actor, actor, name), shares)
}
