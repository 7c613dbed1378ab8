import { shiftOf } from '@encounter-lab/rules-5e/queries/roll-modifiers.ts'
import type { EffectSpec, RollModifier, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Benefit, Condition, Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'
import { CONDITION, maskOf, modifierOf, TAG } from '@encounter-lab/rules-5e/schema/terms.ts'
import { flatten } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { EffectKind } from '@encounter-lab/rules-5e/state/catalogue.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Profile } from './profile.ts'
import { expectedDamageOf, profileOf } from './profile.ts'

/** What an effect does to its bearer in each round that it lasts. */
export interface EffectEstimate {
  /** The share of its damage that it no longer deals. Below 0, it deals more. */
  offenceLost: number
  /** The share by which it takes more damage. Below 0, it takes less. */
  extraDamageTaken: number
  /** Damage that it takes from the effect. Below 0, hit points that it gains. */
  ongoingDamage: number
  /** How much it is kept from getting anywhere, from 0 to 1. */
  mobilityLost: number
  /** How many rounds it lasts at most. */
  rounds: number
  /** Damage ends it. */
  isFragile: boolean
}

type Weights = readonly [offenceLost: number, extraDamageTaken?: number, mobilityLost?: number]

const WEIGHTS: Readonly<Partial<Record<Condition | Hindrance | Benefit, Weights>>> = {
  blinded: [0.4, 0.35],
  charmed: [0.15],
  exhaustion: [0.15, 0.05],
  frightened: [0.3, 0, 0.7],
  grappled: [0.08, 0, 1],
  incapacitated: [1, 0.05],
  invisible: [-0.3, -0.35],
  paralyzed: [1, 0.7],
  petrified: [1.5],
  poisoned: [0.35],
  prone: [0.05, 0.1, 0.4],
  restrained: [0.38, 0.35, 1],
  stunned: [1, 0.35],
  unconscious: [1, 0.6],
  actionOrBonus: [0.08],
  banished: [1],
  dominated: [1.7],
  fleeing: [1, 0.1],
  halfSpeed: [0.03, 0, 0.4],
  idle: [1],
  lured: [0.2],
  moveOrAct: [0.05, 0, 0.7],
  noActions: [1],
  noAttacks: [1],
  noHealing: [0, 0.02],
  noOpportunity: [0.03],
  noReactions: [0.04, 0.02],
  noSpeed: [0.02, 0, 1],
  swallowed: [0.15],
  hasted: [-0.5],
  maxHealing: [0, -0.04],
  unhindered: [0, -0.02],
}

/** A point on a d20 changes the outcome by about this share. */
const SHARE_PER_D20_POINT = 0.08
const POINTS_PER_ADVANTAGE = 4

const TURN_EVENTS: readonly TriggerEvent[] = [
  'turnStart',
  'turnEnd',
  'sourceTurnStart',
  'sourceTurnEnd',
]

/** How often a modifier applies, as far as the bearer's sheet tells. */
function relevance({ when = [], score, with: against }: RollModifier, profile: Profile): number {
  let share = against === 'source' ? 0.5 : 1
  if (score) share *= score === 'str' && profile.tags & TAG.strength ? 0.9 : 0.25
  for (const test of when) {
    if (test.is === 'with') share *= profile.tags & maskOf(TAG, test.tags) ? 1 - profile.magic : 0
    else if (test.is === 'spell') share *= profile.magic / 2
    else if (test.is === 'type' || test.is === 'inflicts') share *= 0.25
  }
  return share
}

function estimateRolls(
  into: EffectEstimate,
  rolls: readonly RollModifier[],
  profile: Profile,
): void {
  for (const modifier of rolls) {
    const { on, edge, once } = modifier
    const amount = shiftOf(modifier, meanOf)
    const points =
      amount + (edge ? (edge === 'advantage' ? POINTS_PER_ADVANTAGE : -POINTS_PER_ADVANTAGE) : 0)
    const share = relevance(modifier, profile) * points * SHARE_PER_D20_POINT
    if (on.includes('attack'))
      into.offenceLost -= (share * (1 - profile.magic / 2)) / (once ? profile.attacks : 1)
    if (on.includes('attacked')) into.extraDamageTaken += share * (once ? 0.4 : 1)
    if (on.includes('save')) into.extraDamageTaken -= share * 0.25
    if (on.includes('dc')) into.offenceLost -= share * profile.magic * 0.7
    if (on.includes('damage'))
      into.offenceLost -=
        (relevance(modifier, profile) * amount * profile.attacks * 0.65) / profile.threat
    if (once) into.rounds = 1
  }
}

function estimateTrigger(
  into: EffectEstimate,
  { on, steps }: Trigger,
  bearer: Profile,
  source: Profile,
): void {
  const all = flatten(steps)
  const expectedDamage = expectedDamageOf(steps)
  const does = (kind: Step['do']): boolean => all.some((step) => step.do === kind)
  if (on === 'damaged' && steps[0]?.do === 'end') into.isFragile = true
  else if (on === 'attacks' && does('end')) into.rounds = 1
  else if (on === 'hits')
    into.offenceLost -=
      (expectedDamage * bearer.attacks * 0.65 * (bearer.tags ? 1 : 0.5)) / bearer.threat
  else if (on === 'hit' && does('extra'))
    into.ongoingDamage += expectedDamage * source.attacks * 0.6
  else if (on === 'hit' || on === 'targeted') into.extraDamageTaken -= on === 'hit' ? 0.15 : 0.1
  else if (on === 'struck') into.offenceLost -= (expectedDamage * 0.5) / bearer.threat
  else if (on === 'dropping' && does('survive')) into.extraDamageTaken -= 0.12
  else if (does('boost')) into.offenceLost -= 0.035
  else if (does('echo')) into.extraDamageTaken += 0.5
  if (!TURN_EVENTS.includes(on)) return
  into.ongoingDamage += expectedDamage
  // A die that decides the turn, or a save that leads to worse.
  if (steps[0]?.do === 'chance') into.offenceLost += does('effect') && on === 'turnStart' ? 0.7 : 0
  else if (steps[0]?.do === 'save' && steps[0].fail[0]?.do === 'effect') into.offenceLost += 0.5
  for (const step of steps)
    if (step.do === 'temporaryHp') into.ongoingDamage -= meanOf(step.dice) / 2
}

/** Effects without an end count for this many rounds. */
const LONG = 4

/** `source` is the profile of whoever causes it. */
function estimateEffect(spec: EffectSpec, bearer: Combatant, source: Profile): EffectEstimate {
  const { conditions = [], hindrances = [], benefits = [], rolls = [], triggers = [], until } = spec
  const profile = profileOf(bearer)
  const rounds = until ? Math.min(LONG, until.turns ?? 1) : conditions.includes('prone') ? 1 : LONG
  const into: EffectEstimate = {
    offenceLost: 0,
    extraDamageTaken: 0,
    ongoingDamage: 0,
    mobilityLost: 0,
    rounds,
    isFragile: false,
  }
  for (const name of [...conditions, ...hindrances, ...benefits]) {
    if (bearer.compiled.conditionImmune & (CONDITION[name as Condition] ?? 0)) continue
    const [offenceLost = 0, extraDamageTaken = 0, mobilityLost = 0] = WEIGHTS[name] ?? []
    into.offenceLost =
      offenceLost < 0
        ? into.offenceLost + offenceLost
        : Math.max(into.offenceLost, offenceLost, Math.min(1, into.offenceLost + offenceLost))
    into.extraDamageTaken += extraDamageTaken
    into.mobilityLost = Math.max(into.mobilityLost, mobilityLost)
  }
  if (hindrances.includes('oneAttack')) into.offenceLost += 0.9 * (1 - 1 / profile.attacks)
  if (into.offenceLost < 1 && hindrances.some((one) => one === 'noSpells' || one === 'silenced'))
    into.offenceLost += profile.magic
  const { ac } = bearer.sheet
  const worn = spec.baseAc ? spec.baseAc + modifierOf(bearer.sheet.scores.dex) : 0
  const armor = spec.form?.ac ?? Math.max(ac, worn, spec.leastAc ?? 0)
  into.extraDamageTaken -= SHARE_PER_D20_POINT * 0.8 * (armor - ac + (spec.ac ?? 0))
  into.mobilityLost = Math.max(into.mobilityLost, -(spec.speed ?? 0) / 30)
  estimateRolls(into, rolls, profile)
  for (const trigger of triggers) estimateTrigger(into, trigger, profile, source)
  if (spec.escape) into.rounds = Math.min(into.rounds, spec.escape.by === 'others' ? 3 : 2)
  if (spec.after && benefits.includes('hasted')) into.offenceLost += 0.08
  return into
}

const effectEstimatesOf = memoized((_: EffectKind): EffectEstimate[] => [])

export function effectEstimateOf(
  kind: EffectKind,
  bearer: Combatant,
  source: Combatant,
): EffectEstimate {
  const byCreature = effectEstimatesOf(kind)
  byCreature[bearer.compiled.index] ??= estimateEffect(kind.spec, bearer, profileOf(source))
  return byCreature[bearer.compiled.index] as EffectEstimate
}
