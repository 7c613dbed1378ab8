import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Shape } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { FEET_PER_SQUARE, maskOf, TAG } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { flatten } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { ExpectedOutcome } from '../estimate/expected-outcome.ts'
import { offeredPush } from '../estimate/forecast.ts'
import { needsEffect, preconditionOf } from '../estimate/preconditions.ts'
import { expectedDamageOf, profileOf, rangeOf } from '../estimate/profile.ts'
import { staticEstimateOf } from '../estimate/static-estimate.ts'
import { WEIGHTS } from '../weights.ts'
import { sealOf } from './walls.ts'

/** Enough to keep a resource from being spent on very little, and to prefer the lower slot. */
function priceOf(compiled: CompiledCreature, { poolCosts, spell, steps }: Power): number {
  let price = spell?.slot ? WEIGHTS.pricePerSlotLevel * spell.level : 0
  for (const { pool, amount } of poolCosts) {
    const { count = 1, recharge, perTurn } = compiled.pools[pool] ?? {}
    if (recharge) price += WEIGHTS.priceOfRecharge * expectedDamageOf(steps)
    else if (!perTurn)
      price += Math.min(amount, (WEIGHTS.priceOfWholePool * amount) / count + WEIGHTS.priceOfAnyUse)
  }
  return price
}

/** The powers that a running spell or a shape opens up. */
function unlockedBy({ turnPowers }: CompiledCreature, power: Power): Power[] {
  const [first] = power.opening.length > 0 ? power.opening : power.steps
  if (first?.do !== 'effect') return []
  const { name } = first.effect
  return turnPowers.filter(
    (other) =>
      other.ability === power.ability &&
      other.index !== power.index &&
      other.steps[0]?.do !== 'breakConcentration' &&
      (other.target?.from === name || needsEffect(other, name)),
  )
}

/** What the best of those adds in a round. */
function unlockedDamageOf(compiled: CompiledCreature, unlocked: readonly Power[]): number {
  const { melee, ranged } = profileOf({ compiled })
  return Math.max(
    0,
    ...unlocked.map((power) => {
      const { cost, target } = power
      const expectedDamage =
        sum(sharesOf(compiled, power).map(({ steps, times }) => times * expectedDamageOf(steps))) *
        (target?.aim === 'area' ? WEIGHTS.creaturesInRepeatedArea : 1)
      return cost === 'action'
        ? expectedDamage - Math.max(melee, ranged)
        : expectedDamage * WEIGHTS.repeatedBonusAction
    }),
  )
}

/** Of the free attack that an attack with this weapon allows, as Nick does. */
function followUpDamageOf(compiled: CompiledCreature, { ability, tags }: Power): number {
  const follows = (test: Test): boolean =>
    test.is === 'swung' &&
    !!test.names?.includes(ability.name) &&
    (tags & maskOf(TAG, test.tags)) !== 0
  const { expectedDamages } = profileOf({ compiled })
  const followUps = compiled.turnPowers.filter(
    ({ cost, when }) => cost === 'free' && when?.some(follows),
  )
  return Math.max(0, ...followUps.map(({ index }) => expectedDamages[index] ?? 0))
}

/** The effect with which a power takes its user underground, or to the Ethereal Plane. */
export function withdrawalBy({ steps: [first] }: Power): EffectSpec | undefined {
  const effect = first?.do === 'effect' ? first.effect : undefined
  return effect?.benefits?.some((one) => one === 'underground' || one === 'ethereal')
    ? effect
    : undefined
}

/** Moves, Disengage and dropping a wall are chosen by the movement code, and not weighed here. */
function isMovement(power: Power, { powers }: CompiledCreature): boolean {
  const {
    steps: [first, second],
    isStandard,
    borrowsStandard,
  } = power
  if (first?.do === 'breakConcentration' && power.cost === 'free') return true
  if (isStandard) return !power.target && first?.do !== 'escape'
  if (first?.do === 'effect')
    return !!(first.effect.benefits?.includes('disengaged') || withdrawalBy(power))
  if (first?.do === 'lift') return powers.some((one) => withdrawalBy(one)?.name === first.name)
  return (
    (borrowsStandard && !power.target) || first?.do === 'dash' || (first?.do === 'move' && !second)
  )
}

/** Steps whose worth can be told from the sheets, as long as nothing unusual is on the target. */
const STATICALLY_ESTIMATED: readonly Step['do'][] = [
  'attack',
  'save',
  'damage',
  'effect',
  'heal',
  'temporaryHp',
  'preserve',
]

function isPlain(step: Step): boolean {
  switch (step.do) {
    case 'save':
      return (
        !step.advantageWhen && !step.disadvantageWhen && !step.success && step.fail.every(isPlain)
      )
    case 'damage':
      return step.parts.every(({ when }) => !when)
    default:
      return step.do === 'effect' || step.do === 'push'
  }
}

/** Steps that a power brings on each creature, and how often. */
export interface RepeatedSteps {
  readonly steps: readonly Step[]
  readonly times: number
}

/** With what a zone goes on to do to those who are in it. */
function sharesOf(compiled: CompiledCreature, { steps, opening: [first] }: Power): RepeatedSteps[] {
  const share = (own: readonly Step[] | undefined, times: number): RepeatedSteps[] =>
    own?.length ? [{ steps: own, times }] : []
  if (first?.do === 'moveZone' && steps.length === 0) {
    const laying = compiled.powers.flatMap(({ opening: [step] }) =>
      step?.do === 'effect' && step.effect.name === first.name ? step.effect : [],
    )
    return share(laying[0]?.zone?.steps, 1)
  }
  const zone = first?.do === 'effect' ? first.effect.zone : undefined
  if (!zone) return share(steps, 1)
  const repeats = zone.on?.includes('stride')
    ? WEIGHTS.squaresWalkedInZone
    : zone.shape.form === 'emanation'
      ? WEIGHTS.emanationRepeats
      : zone.difficult
        ? WEIGHTS.difficultZoneRepeats
        : WEIGHTS.zoneRepeats
  return [
    ...share(steps, 1),
    ...share(zone.inside && [{ do: 'effect', effect: zone.inside }], WEIGHTS.staysInZoneChance),
    ...share(
      zone.on?.join() === 'cross' ? undefined : zone.steps,
      repeats + (steps.length === 0 && !zone.on?.includes('end') ? WEIGHTS.delayedZoneRepeats : 0),
    ),
  ]
}

function worthFactorOf({ closing, opening: [first], target }: Power): number {
  if (closing[0]?.do === 'use') return WEIGHTS.castingTwice
  if (target?.aim !== 'area') return 1
  return first?.do === 'effect' && first.effect.zone ? WEIGHTS.lastingArea : WEIGHTS.spreadDamage
}

function acrossOf(shape: Shape | undefined): number {
  if (!shape) return 0
  const squares = shape.size / FEET_PER_SQUARE
  if (shape.form === 'emanation') return 2 * squares + 2
  return shape.form === 'sphere' || shape.form === 'cylinder' || shape.form === 'ring'
    ? 2 * squares
    : squares
}

export type TargetKind = 'foes' | 'allies' | 'anyone' | 'area' | 'self'

function targetKindOf({ target }: Power): TargetKind {
  if (target?.aim === 'area' || target?.aim === 'all') return 'area'
  if (target?.aim === 'creature') return target.side ?? 'anyone'
  return target?.aim === 'corpse' ? 'anyone' : 'self'
}

/** A power, with all that a tactic can know about it before the fight. */
export class PowerInfo {
  readonly power: Power
  readonly aim: TargetKind
  readonly precondition: number
  readonly price: number
  readonly unlocked: readonly Power[]
  readonly unlockedDamage: number
  readonly followUpDamage: number
  readonly shares: readonly RepeatedSteps[]
  /** In squares: how far it gets at most, and where it works best. */
  readonly range: number
  readonly bestRange: number
  /** How near a thrown weapon has to come to lose nothing by range. */
  readonly fairRange: number
  /** How many squares wide its area is at most. */
  readonly across: number
  /** How many creatures it takes at most, and what each after the first counts for. */
  readonly count: number
  readonly further: number
  /** What its worth is multiplied by: for casting itself again, and for being an area. */
  readonly worthFactor: number
  /** A slot spent on a lasting boon. */
  readonly isLastingBuff: boolean
  /** A standard action on another that deals no damage, such as Help or Shove. */
  readonly isIndirect: boolean
  /** It comes back on a die roll. */
  readonly recharges: boolean
  /** It takes away the rest of its user's movement. */
  readonly endsMovement: boolean
  readonly isAttack: boolean
  /** An attack that can only be made from afar. */
  readonly isShot: boolean
  readonly isFirstAid: boolean
  readonly isVolley: boolean
  readonly isForAllies: boolean
  /** The same spell from the next slot up. */
  stronger: PowerInfo | undefined = undefined
  /** The latest guess at its worth, the search that it was for, and whether it was only taken over from the stronger one. */
  guess = 0
  guessedIn = -1
  isOutclassed = false
  /** By the sheet of the target: all its shares together. */
  private readonly staticEstimates: (ExpectedOutcome | undefined)[]
  readonly isMovement: boolean
  readonly isSurge: boolean
  /** It raises a wall that shuts creatures in. */
  readonly seals: boolean
  /** Whether it can be one of the uses of a Multiattack. */
  readonly isInMultiattack: boolean
  /** Its static estimates are a fair guess at its worth, or even exact against a plain target. */
  readonly hasStaticEstimate: boolean
  readonly isPlain: boolean
  /** It only heals, so that its static estimate is exact on anyone. */
  readonly isAid: boolean

  constructor({ compiled, fight }: Combatant, power: Power) {
    const { target, steps } = power
    this.power = power
    this.aim = targetKindOf(power)
    this.precondition = preconditionOf(power)
    this.price = priceOf(compiled, power)
    this.unlocked = unlockedBy(compiled, power)
    this.unlockedDamage = unlockedDamageOf(compiled, this.unlocked)
    this.followUpDamage = power.cost === 'action' ? followUpDamageOf(compiled, power) : 0
    this.shares = sharesOf(compiled, power)
    const feet =
      this.aim === 'area'
        ? (target?.range ?? 0) + (target?.shape?.size ?? 1000)
        : (target?.range ?? 1000)
    this.range = target?.from ? 1000 : Math.ceil(feet / FEET_PER_SQUARE)
    this.bestRange = target?.from || this.aim === 'self' ? this.range : rangeOf(power)
    this.fairRange = power.attack?.range ? power.attack.range / FEET_PER_SQUARE : this.bestRange
    this.across = acrossOf(target?.shape)
    this.count = target?.count ?? (this.aim === 'area' ? 1000 : 1)
    this.further = target?.repeats
      ? 0
      : target?.onward
        ? WEIGHTS.leapingTarget
        : WEIGHTS.furtherTarget
    this.worthFactor = worthFactorOf(power)
    this.isFirstAid = steps[0]?.do === 'firstAid' || steps[0]?.do === 'stabilize'
    this.isLastingBuff =
      !!power.spell?.slot && target?.side === 'allies' && steps[0]?.do === 'effect'
    this.isIndirect = power.isStandard && !!target && !power.attack
    this.recharges = power.poolCosts.some(({ pool }) => !!compiled.pools[pool]?.recharge)
    this.endsMovement =
      this.aim === 'self' &&
      steps.some((step) => step.do === 'effect' && step.effect.hindrances?.includes('noSpeed'))
    this.isAttack = !!power.attack
    this.isShot = this.isAttack && !power.attack?.reach
    this.isVolley = !!target?.repeats
    this.isForAllies = target?.side === 'allies'
    this.staticEstimates = fight.catalogue.compiledCreatures.map(() => undefined)
    // Among pits and fires, what a push is worth hangs on where the target stands.
    const pushesIntoHazards =
      fight.terrain.hasHazards &&
      flatten(steps).some(
        (step) => step.do === 'push' || step.do === 'carry' || offeredPush(compiled, step),
      )
    this.isMovement = isMovement(power, compiled) && !pushesIntoHazards
    this.isAid = steps.length === 1 && (steps[0]?.do === 'heal' || steps[0]?.do === 'preserve')
    this.isSurge = this.aim === 'self' && steps[0]?.do === 'surge'
    this.isInMultiattack = !!compiled.multiattack[0]?.next.some((next) => next.power === power)
    this.seals = this.aim === 'area' && !!sealOf(power)
    this.hasStaticEstimate =
      !pushesIntoHazards && !this.seals && (!steps[0] || STATICALLY_ESTIMATED.includes(steps[0].do))
    this.isPlain = !pushesIntoHazards && this.shares.every((share) => share.steps.every(isPlain))
  }

  staticEstimateOn(actor: Combatant, target: Combatant): ExpectedOutcome {
    return this.staticEstimates[target.compiled.index] ?? this.makeStaticEstimate(actor, target)
  }

  private makeStaticEstimate(actor: Combatant, target: Combatant): ExpectedOutcome {
    const staticEstimate = staticEstimateOf(actor, this.power, this.shares, target)
    this.staticEstimates[target.compiled.index] = staticEstimate
    return staticEstimate
  }
}
