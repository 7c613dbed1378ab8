import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { grantorOf } from '../queries/causes.ts'
import { nextDamageOf } from '../queries/damage.ts'
import { defencesAgainst } from '../queries/defences.ts'
import { isSealedBetween } from '../queries/walls.ts'
import type { DamageChange } from '../schema/rolls.ts'
import type { DamageStep, Step } from '../schema/steps.ts'
import { CONDITION, DAMAGE, type DamageType } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { Use } from '../state/use.ts'
import { rollShares, type Share, shareOf } from './damage-dice.ts'
import { applyDamage, heal } from './health.ts'
import { rollChance } from './roll-changes.ts'
import { fire, fireAround } from './triggers.ts'
import { igniteSpaceOf } from './zone-squares.ts'

function causesOf(
  { target, notes }: Use,
  type: DamageType,
  what: DamageChange['what'],
): (string | undefined)[] {
  switch (what) {
    case 'halved':
      return [...(notes?.halvedBy ?? [])]
    case 'blocked':
      return [notes?.decidedBy]
    case 'absorbed':
      return [grantorOf(target, 'absorbs', type)]
    case 'immune':
      return [
        target.status.immune & DAMAGE[type] ? grantorOf(target, 'immune', type) : 'nonmagical',
      ]
    case 'resisted':
      if (target.is(CONDITION.petrified)) return ['petrified']
      return [
        target.status.resistant & DAMAGE[type] ? grantorOf(target, 'resists', type) : 'nonmagical',
      ]
    case 'shared':
      return [shieldOf(target)?.kind.name]
    case 'reduced':
    case 'vulnerable':
      return []
  }
}

function change(use: Use, share: Share, what: DamageChange['what'], amount: number): void {
  share.amount = Math.max(0, Math.floor(amount))
  if (!use.actor.fight.report) return
  const causes = causesOf(use, share.type, what).filter((cause) => cause !== undefined)
  share.defences = [...(share.defences ?? []), { what, causes, to: share.amount }]
}

/** Adjustments first, then resistance, then vulnerability. Returns what is absorbed as healing. */
function defend(use: Use, shares: readonly Share[]): number {
  const { target } = use
  const { absorbs } = target.compiled
  const vulnerable = target.compiled.vulnerable | use.damage.vulnerable
  const { immune, resistant } = defencesAgainst(use)
  let absorbed = 0
  // The whole blow is halved and then rounded, and not each type by itself.
  let fraction = 0
  for (const share of shares) {
    const type = DAMAGE[share.type]
    if (use.damage.factor !== 1) {
      const exact = share.amount * use.damage.factor + fraction
      change(use, share, use.damage.factor > 0 ? 'halved' : 'blocked', exact)
      fraction = exact - share.amount
    }
    const own = Math.min(use.damage.reductionByType?.[share.type] ?? 0, share.amount)
    const softened =
      (absorbs | immune) & type ? 0 : Math.min(use.damage.reduction, share.amount - own)
    if (own + softened > 0) change(use, share, 'reduced', share.amount - own - softened)
    use.damage.reduction -= softened
    if (absorbs & type) absorbed += share.amount
    if ((absorbs | immune) & type) {
      change(use, share, absorbs & type ? 'absorbed' : 'immune', 0)
      continue
    }
    if (resistant & type) change(use, share, 'resisted', share.amount / 2)
    if (vulnerable & type) change(use, share, 'vulnerable', share.amount * 2)
  }
  return absorbed
}

function shieldOf({ causedEffects }: Combatant): Effect | undefined {
  return causedEffects.find(({ kind }) => kind.flags.shields)
}

/** A creature that is wrapped around another passes half of each blow on to it. */
function passOn(use: Use, shares: readonly Share[]): void {
  if (!use.actor.fight.catalogue.flags.shields) return
  const cover = shieldOf(use.target)
  if (!cover) return
  let fraction = 0
  for (const share of shares) {
    const exact = share.amount / 2 + fraction
    change(use, share, 'shared', exact)
    fraction = exact - share.amount
  }
  const copies = shares.map(({ type, amount }) => shareOf(type, amount))
  applyDamage(new Use(use.target, cover.bearer, cover.kind.name), copies)
}

export function resolveDamage(use: Use, step: DamageStep): void {
  const { actor, target } = use
  const shares = rollShares(use, nextDamageOf(use, step))
  if (shares.length === 0) return
  use.damage.types = 0
  for (const { type } of shares) use.damage.types |= DAMAGE[type]
  const types = use.damage.types
  use.damage.reduction = 0
  use.damage.reductionByType = undefined
  use.damage.vulnerable = 0
  use.isNegated = false
  use.damage.total = 0
  for (const { amount } of shares) use.damage.total += amount
  const { notes } = use
  const { factor } = use.damage
  const halvedBy = notes?.halvedBy
  fire('threatened', target, actor, use)
  fireAround('allyThreatened', target, use, actor)
  if (use.isNegated) use.damage.factor = 0
  const absorbed = defend(use, shares)
  use.damage.factor = factor
  if (notes && halvedBy) notes.halvedBy = halvedBy
  passOn(use, shares)
  if (shares.some(({ amount }) => amount > 0)) fireAround('allyDamaged', target, use, actor)
  applyDamage(use, shares)
  if (absorbed > 0) heal(target, absorbed, use.name)
  use.damage.types = types
  if (types & DAMAGE.fire && actor.fight.zones.length > 0) igniteSpaceOf(target)
  fire('exposed', target, actor, use)
}

/** Sets how much of its damage a use deals: all, or half for a reason. */
export function setShare(use: Use, share: number, cause?: string): void {
  use.damage.factor = share
  if (use.notes) use.notes.halvedBy = share < 1 && cause ? [cause] : []
}

/** Halves the damage being answered. */
export function halve({ event, name }: Use): void {
  event.damage.factor /= 2
  if (event.notes) event.notes.halvedBy = [...event.notes.halvedBy, name]
}

/** Lessens the damage being answered. */
export function soften(
  { owner: { fight, entity }, event, name }: Use,
  { dice, type }: Extract<Step, { do: 'soften' }>,
): void {
  const roll = rollDamage(fight.world, dice, false)
  const { reductionByType: before } = event.damage
  if (type) event.damage.reductionByType = { ...before, [type]: (before?.[type] ?? 0) + roll.total }
  else event.damage.reduction += roll.total
  fight.report?.({ kind: 'soften', actor: entity, cause: name, roll })
}

/** Deals a share of the damage among the steps, and does nothing else of them. */
export function dealShare(use: Use, steps: readonly Step[], share: number, cause: string): void {
  for (const step of steps) {
    if (use.target.presence === 'dead') break
    setShare(use, share, cause)
    if (step.do === 'damage') resolveDamage(use, step)
    else if (step.do === 'chance') dealShare(use, rollChance(use, step), share, cause)
  }
  setShare(use, 1)
}

/** The use's actor takes what the target of the blow being answered took. */
export function echo({ actor, name, event }: Use): void {
  const shares = (event.damage.byType ?? []).map(({ type, amount }) => shareOf(type, amount))
  // Of all that seals a space, only a sphere around one creature keeps out every effect.
  const isKeptOut = actor.fight.walls.some(
    (wall) =>
      wall.spec.zone?.shape.form === 'emanation' && isSealedBetween(wall, event.target, actor),
  )
  if (actor.isHere && !isKeptOut) applyDamage(new Use(actor, actor, name), shares)
}
