import type { Adjustment } from '@encounter-lab/tabletop/attack-roll.ts'
import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { Damage } from '../queries/damage.ts'
import type { DamageChange, ExplainedRoll, ReplacedFace } from '../schema/rolls.ts'
import type { DamagePart } from '../schema/steps.ts'
import type { DamageType } from '../schema/terms.ts'
import type { Use } from '../state/use.ts'
import { rollModifierDice } from './d20-test.ts'

/** One type's share of a blow, on its way from the dice to the hit points. */
export interface Share {
  readonly type: DamageType
  readonly rolls: ExplainedRoll[]
  /** These two are filled only if anyone listens. */
  adjustments: readonly Adjustment[] | undefined
  defences: DamageChange[] | undefined
  amount: number
}

export function shareOf(type: DamageType, amount: number, rolls: ExplainedRoll[] = []): Share {
  return { type, rolls, adjustments: undefined, defences: undefined, amount }
}

function rollOnce(
  { actor: { fight }, d20 }: Use,
  { dice, least, explodes, rerolls }: DamagePart,
): ExplainedRoll {
  const roll = rollDamage(fight.world, dice, d20.isCritical)
  if (!least && !explodes && !rerolls) return roll
  const replaced: ReplacedFace[] | undefined = fight.report && []
  const faces = roll.faces.map((face, at) => {
    if (face >= (least ?? 0)) return face
    replaced?.push({ at, face, how: 'raised' })
    return least ?? 0
  })
  const lowest = [...faces.entries()]
    .sort(([, one], [, other]) => one - other)
    .slice(0, rerolls ?? 0)
  for (const [at, face] of lowest) {
    if (2 * face > dice.sides) continue
    replaced?.push({ at, face, how: 'rerolled' })
    faces[at] = fight.die(dice.sides)
  }
  for (let at = 0; at < faces.length && faces.length < roll.faces.length + (explodes ?? 0); at++) {
    if (faces[at] === dice.sides) faces.push(fight.die(dice.sides))
  }
  const changed = { ...roll, faces, total: Math.max(0, sum(faces) + dice.bonus) }
  return replaced ? { ...changed, replaced, added: faces.length - roll.faces.length } : changed
}

function rollPart(use: Use, part: DamagePart, by: string | undefined): ExplainedRoll {
  const { report } = use.actor.fight
  const earlier = use.shared?.rolls.get(part)
  const first =
    earlier && report ? { ...earlier, isShared: true } : (earlier ?? rollOnce(use, part))
  const second = by === undefined ? first : rollOnce(use, part)
  const roll = second.total > first.total ? second : first
  use.shared?.rolls.set(part, roll)
  if (!report) return roll
  const discarded = by === undefined ? undefined : { by, roll: roll === first ? second : first }
  return { ...roll, when: part.when, discarded }
}

function addRoll(shares: Share[], type: DamageType, roll: ExplainedRoll): void {
  const known = shares.find((share) => share.type === type)
  if (known) {
    known.rolls.push(roll)
    known.amount += roll.total
  } else {
    shares.push(shareOf(type, roll.total, [roll]))
  }
}

export function rollShares(use: Use, { parts, extras, modifiers, rolledTwiceBy }: Damage): Share[] {
  const { report } = use.actor.fight
  const shares: Share[] = []
  for (const part of parts) {
    for (let dart = 0; dart < use.times; dart++)
      addRoll(
        shares,
        part.type,
        rollPart(use, part, shares.length === 0 ? rolledTwiceBy : undefined),
      )
  }
  const [first] = shares
  if (!first) return shares
  const faces = first.rolls[0]?.faces ?? []
  use.damage.hasDoubles = !!use.power?.target?.onward && new Set(faces).size < faces.length
  for (const { dice, type = first.type, name } of extras) {
    const roll = rollOnce(use, { dice, type, least: parts[0]?.least })
    addRoll(shares, type, report ? { ...roll, name } : roll)
  }
  if (modifiers) {
    const total = sum(shares.map(({ amount }) => amount))
    modifiers.bonus = total
    first.adjustments = rollModifierDice(modifiers, use.actor, true)
    first.amount += modifiers.bonus - total
    carryPenalty(shares)
  }
  return shares
}

/** What a penalty can't take from one type of damage comes off the next. */
function carryPenalty(shares: readonly Share[]): void {
  for (const [at, share] of shares.entries()) {
    const next = shares[at + 1]
    if (share.amount >= 0 || !next) return
    const carried = { name: 'carried over', amount: share.amount }
    share.adjustments = [...(share.adjustments ?? []), { ...carried, amount: -share.amount }]
    next.adjustments = [carried]
    next.amount += share.amount
    share.amount = 0
  }
}
