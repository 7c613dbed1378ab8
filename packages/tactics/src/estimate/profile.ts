import { hasUses } from '@encounter-lab/rules-5e/queries/costs.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  DAMAGE,
  DAMAGE_TYPES,
  FEET_PER_SQUARE,
  maskOf,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { flatten } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { MultiattackState } from '@encounter-lab/rules-5e/state/multiattack.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { meanOf, sum } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { WEIGHTS } from '../weights.ts'
import { stepDamage } from './step-damage.ts'

/** What a creature is good for against an ordinary foe. Damage is by the round. */
export interface Profile {
  readonly threat: number
  /** The part of that which comes from limited uses, and the powers that have them. */
  readonly limitedThreat: number
  readonly limitedPowers: readonly Power[]
  /** What it can do at will from close by, and from afar. */
  readonly melee: number
  readonly ranged: number
  /** In squares, of its best at-will power from afar. */
  readonly range: number
  readonly prefersRange: boolean
  /** Its best at-will powers from close by and from afar. */
  readonly blow: Power | undefined
  readonly shot: Power | undefined
  /** It goes for whoever is nearest, with no care for its own safety. */
  readonly isMindless: boolean
  readonly attacks: number
  readonly tags: number
  /** The share of its threat that comes from spells. */
  readonly magic: number
  readonly isHealer: boolean
  /** Of an opportunity attack. */
  readonly opportunityDamage: number
  /** What it regains each turn, and the damage types that stop that. */
  readonly regeneration: number
  readonly regenerationStoppers: number
  /** The share by which features that need an opening, such as Sneak Attack, raise an attack. */
  readonly onHitBonus: number
  readonly hasOnHitFeatures: boolean
  /** Indexed by `power.index`: what one use deals to one creature. */
  readonly expectedDamages: readonly number[]
  /** In the order of `DAMAGE_TYPES`, adding up to 1. */
  readonly damageTypeShares: readonly number[]
}

/** The damage of steps that are sure to happen, counting rolls at ordinary odds. */
export function expectedDamageOf(steps: readonly Step[] | undefined): number {
  return steps ? cachedExpectedDamage(steps) : 0
}

const cachedExpectedDamage = memoized((steps: readonly Step[]): number =>
  steps.reduce((damage, step) => damage + stepDamage(step, WEIGHTS, expectedDamageOf), 0),
)

/** In squares: where a power works best. An area from its user catches most from close by. */
export function rangeOf({ attack, target }: Power): number {
  if (attack && !target?.from)
    return Math.min(attack.reach ?? attack.range ?? 0, target?.range ?? 0) / FEET_PER_SQUARE
  return (target?.range ?? Math.min(FEET_PER_SQUARE, target?.shape?.size ?? 0)) / FEET_PER_SQUARE
}

function farRangeOf(power: Power): number {
  return Math.max(rangeOf(power), (power.attack?.range ?? 0) / FEET_PER_SQUARE)
}

/** The most that one action gives, with the worth of each power as given. */
function bestAction(
  { multiattack, turnPowers, pools }: CompiledCreature,
  worth: (power: Power) => number,
): number {
  const holdsAtFirst = (test: Test): boolean =>
    test.is === 'left' &&
    pools.some(({ name, count }) => name === test.pool && count >= test.atLeast)
  const best = new Map<MultiattackState, number>()
  const from = (state: MultiattackState): number => {
    let most = best.get(state)
    if (most !== undefined) return most
    most = 0
    for (const { power, to, when } of state.next) {
      if (turnPowers.includes(power) && (when ?? []).every(holdsAtFirst))
        most = Math.max(most, worth(power) + from(to))
    }
    best.set(state, most)
    return most
  }
  return Math.max(
    from(multiattack[0] as MultiattackState),
    ...turnPowers.filter(({ cost }) => cost === 'action').map(worth),
  )
}

function damageTypeSharesOf(powers: readonly Power[]): number[] {
  const damageTypeShares = DAMAGE_TYPES.map(() => 0)
  for (const step of powers.flatMap(({ steps, isStandard }) =>
    isStandard ? [] : flatten(steps),
  )) {
    for (const { dice, type } of step.do === 'damage' ? step.parts : []) {
      const at = DAMAGE_TYPES.indexOf(type)
      damageTypeShares[at] = (damageTypeShares[at] ?? 0) + meanOf(dice)
    }
  }
  const total = sum(damageTypeShares) || 1
  return damageTypeShares.map((amount) => amount / total)
}

function regenerationOf(
  compiled: CompiledCreature,
): Pick<Profile, 'regeneration' | 'regenerationStoppers'> {
  const stops = (step: Step): boolean =>
    step.do === 'effect' && !!step.effect.hindrances?.includes('noRegeneration')
  const tests = compiled
    .answersTo('damaged')
    .flat()
    .flatMap(({ steps, when = [] }) => (steps.some(stops) ? when : []))
  const steps = compiled
    .answersTo('turnStart')
    .flat()
    .flatMap(({ steps: own }) => own)
  return {
    regeneration: sum(steps.map((step) => (step.do === 'heal' ? meanOf(step.dice) : 0))),
    regenerationStoppers: maskOf(
      DAMAGE,
      tests.flatMap((test) => (test.is === 'damage' ? test.types : [])),
    ),
  }
}

/** A power that reaches farther counts as ranged. */
const MOST_MELEE_SQUARES = 3

/** A beast is no brighter, but it has instincts. */
const MINDLESS_TYPES: readonly string[] = ['undead', 'construct', 'ooze', 'plant']
const MOST_MINDLESS_INTELLIGENCE = 6

function profileFor(compiled: CompiledCreature): Profile {
  const { powers, turnPowers, legendaryPowers, sheet } = compiled
  const expectedDamages = powers.map(({ steps, spell }) =>
    spell && compiled.flags.noSpells ? 0 : expectedDamageOf(steps),
  )
  const damageOnAllTargets = ({ index, target }: Power): number =>
    (expectedDamages[index] ?? 0) *
    (target?.aim === 'area' ? WEIGHTS.creaturesInArea : target?.onward ? 1 : (target?.count ?? 1))
  const isAtWill = ({ poolCosts, when, target }: Power): boolean =>
    poolCosts.length === 0 &&
    !target?.from &&
    !when?.some((test) => test.is === 'under' && !test.not)
  const atWill = (fits: (power: Power) => boolean): number =>
    bestAction(compiled, (power) =>
      isAtWill(power) && fits(power) ? damageOnAllTargets(power) : 0,
    )
  const onHitFeatures = compiled
    .answersTo('hits')
    .flatMap((choices) => choices.filter(({ spell }) => !spell).slice(0, 1))
  const onHitBonus = WEIGHTS.onHitFeatureChance * sum(onHitFeatures.map(damageOnAllTargets))
  const bonusActionDamage = Math.max(
    0,
    ...turnPowers
      .filter(({ cost, spell, when }) => cost === 'bonus' && !spell && !when)
      .map(damageOnAllTargets),
  )
  const melee =
    atWill((power) => rangeOf(power) <= MOST_MELEE_SQUARES) + onHitBonus + bonusActionDamage
  const afar = atWill((power) => farRangeOf(power) > MOST_MELEE_SQUARES)
  const ranged = afar > 0 ? afar + onHitBonus : 0
  const atWillDamage = Math.max(melee, ranged)
  const burst = Math.max(0, bestAction(compiled, damageOnAllTargets) - atWillDamage)
  const spells = Math.max(0, ...turnPowers.filter(({ spell }) => spell).map(damageOnAllTargets))
  const legendary =
    (sheet.legendary?.uses ?? 0) *
    Math.max(0, ...legendaryPowers.map((power) => damageOnAllTargets(power) / power.points)) *
    WEIGHTS.legendaryActionShare
  const threat = Math.max(1, atWillDamage + burst * WEIGHTS.limitedUseShare + legendary)
  const atWillByDamage = turnPowers
    .filter((power) => isAtWill(power) && power.harms)
    .sort((one, other) => damageOnAllTargets(other) - damageOnAllTargets(one))
  const shot = atWillByDamage.find((power) => farRangeOf(power) > MOST_MELEE_SQUARES)
  const isCaster = spells > melee
  return {
    threat,
    // What recharges is never spent for good.
    limitedThreat: compiled.pools.some(({ recharge }) => recharge)
      ? 0
      : Math.min(threat - 1, burst * WEIGHTS.limitedUseShare),
    limitedPowers: turnPowers.filter(
      (power) => power.poolCosts.length > 0 && damageOnAllTargets(power) > 0,
    ),
    melee,
    ranged,
    range: shot ? farRangeOf(shot) : 1,
    blow: atWillByDamage.find((power) => rangeOf(power) <= MOST_MELEE_SQUARES),
    shot,
    isMindless:
      sheet.scores.int <= MOST_MINDLESS_INTELLIGENCE &&
      sheet.types.some((type) => MINDLESS_TYPES.includes(type)),
    prefersRange:
      ranged > 0 &&
      ranged >= melee * (isCaster ? WEIGHTS.casterRangedPreference : WEIGHTS.rangedPreference) &&
      !!shot &&
      (isCaster || farRangeOf(shot) > 6),
    attacks: Math.max(
      1,
      bestAction(compiled, (power) =>
        power.attack && isAtWill(power) ? (power.target?.count ?? 1) : 0,
      ),
    ),
    tags: turnPowers.reduce((tags, power) => (power.isStandard ? tags : tags | power.tags), 0),
    magic: Math.min(1, spells / (spells + atWill((power) => !power.spell) + 1)),
    isHealer: turnPowers.some(({ spell, steps }) => spell && steps[0]?.do === 'heal'),
    opportunityDamage: Math.max(
      0,
      ...compiled.meleeAttacks.map(({ index }) => expectedDamages[index] ?? 0),
    ),
    onHitBonus: onHitFeatures.some(({ when }) => when?.some((test) => test.is === 'any'))
      ? onHitBonus / Math.max(1, atWillDamage - onHitBonus)
      : 0,
    hasOnHitFeatures: onHitBonus > 0,
    ...regenerationOf(compiled),
    expectedDamages,
    damageTypeShares: damageTypeSharesOf(powers),
  }
}

const profiles = memoized(profileFor)

export function profileOf({ compiled }: Pick<Combatant, 'compiled'>): Profile {
  return profiles(compiled)
}

/** Less than its profile says, once it has spent all that is limited. */
export function threatLeftOf(creature: Combatant): number {
  const { threat, limitedThreat, limitedPowers } = profileOf(creature)
  return limitedThreat === 0 || limitedPowers.some((power) => hasUses(creature, power))
    ? threat
    : threat - limitedThreat
}
