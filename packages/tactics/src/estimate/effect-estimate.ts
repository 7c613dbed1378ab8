import { statBlockOf } from '@encounter-lab/rules-5e/queries/effects.ts'
import { shiftOf } from '@encounter-lab/rules-5e/queries/roll-modifiers.ts'
import type { EffectSpec, RollModifier, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import { CONDITION, DAMAGE, maskOf, modifierOf, TAG } from '@encounter-lab/rules-5e/schema/terms.ts'
import { flatten } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { EffectKind } from '@encounter-lab/rules-5e/state/catalogue.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { CONDITION_WEIGHTS, WEIGHTS } from '../weights.ts'
import { needsEffect } from './preconditions.ts'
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

const TURN_EVENTS: readonly TriggerEvent[] = [
  'turnStart',
  'turnEnd',
  'sourceTurnStart',
  'sourceTurnEnd',
]

function shareOfFoesOfType({ fight, team }: Combatant, types: readonly string[]): number {
  const { entrants, sheets } = fight.definitions
  const foes = entrants.filter(({ side }) => side === (team === 0 ? 'foes' : 'party'))
  const fitting = foes.filter(({ sheet }) =>
    sheets[sheet]?.types.some((type) => types.includes(type)),
  )
  return fitting.length / Math.max(1, foes.length)
}

/** How often a modifier applies, as far as the sheets tell. */
function relevance({ when = [], score, with: against }: RollModifier, bearer: Combatant): number {
  const profile = profileOf(bearer)
  let share = against === 'source' ? WEIGHTS.rollsAgainstSource : 1
  if (score)
    share *=
      score === 'str' && profile.tags & TAG.strength
        ? WEIGHTS.rollsWithStrength
        : WEIGHTS.rollsWithOneScore
  for (const test of when) {
    if (test.is === 'with') share *= profile.tags & maskOf(TAG, test.tags) ? 1 - profile.magic : 0
    else if (test.is === 'spell') share *= profile.magic
    else if (test.is === 'type' && !test.not) share *= shareOfFoesOfType(bearer, test.types)
    else if (test.is === 'inflicts') share *= WEIGHTS.rollsAgainstOneKind
  }
  return share
}

function estimateRolls(
  into: EffectEstimate,
  rolls: readonly RollModifier[],
  bearer: Combatant,
): void {
  const profile = profileOf(bearer)
  for (const modifier of rolls) {
    const { on, edge, once } = modifier
    const amount = shiftOf(modifier, meanOf)
    const points =
      amount +
      (edge && edge !== 'noAdvantage'
        ? edge === 'advantage'
          ? WEIGHTS.pointsPerAdvantage
          : -WEIGHTS.pointsPerAdvantage
        : 0)
    const share = relevance(modifier, bearer) * points * WEIGHTS.sharePerD20Point
    if (on.includes('attack'))
      into.offenceLost -= (share * (1 - profile.magic / 2)) / (once ? profile.attacks : 1)
    if (on.includes('attacked'))
      into.extraDamageTaken += share * (once ? WEIGHTS.oneAttackOfARound : 1)
    if (on.includes('save')) into.extraDamageTaken -= share * WEIGHTS.damageBySaves
    if (on.includes('dc')) into.offenceLost -= share * profile.magic * WEIGHTS.spellsWithSaves
    if (on.includes('damage'))
      into.offenceLost -=
        (relevance(modifier, bearer) * amount * profile.attacks * WEIGHTS.hitChance) /
        profile.threat
    if (once) into.rounds = 1
  }
}

/** The share of the steps' damage that gets past what the creature always resists. */
function shareUnresisted(steps: readonly Step[], { resistant, immune }: CompiledCreature): number {
  const type = steps.flatMap((step) => (step.do === 'damage' ? step.parts : []))[0]?.type
  const bit = type ? DAMAGE[type] : 0
  return immune & bit ? 0 : resistant & bit ? 0.5 : 1
}

/** What features that need the effect, as Frenzy needs Reckless Attack, add in a round. */
function damageOpenedBy({ name }: EffectSpec, compiled: CompiledCreature): number {
  const features = compiled
    .answersTo('hits')
    .flat()
    .filter((power) => needsEffect(power, name))
  return (
    WEIGHTS.onHitFeatureChance *
    Math.max(0, ...features.map(({ steps }) => expectedDamageOf(steps)))
  )
}

function estimateTrigger(
  into: EffectEstimate,
  { on, steps }: Trigger,
  { compiled }: Combatant,
  source: Profile,
): void {
  const bearer = profileOf({ compiled })
  const all = flatten(steps)
  const expectedDamage = expectedDamageOf(steps)
  const does = (kind: Step['do']): boolean => all.some((step) => step.do === kind)
  if (on === 'damaged' && does('end')) into.isFragile = true
  else if (on === 'allyDamaged' && does('end')) {
    into.isFragile = true
    into.rounds = 1
  } else if (on === 'attacks' && does('end')) {
    into.rounds = 1
    if (into.offenceLost < 0) into.offenceLost /= bearer.attacks
  } else if (on === 'hits')
    into.offenceLost -=
      (expectedDamage *
        bearer.attacks *
        WEIGHTS.hitChance *
        (bearer.tags ? 1 : WEIGHTS.hitsWithoutWeapons)) /
      bearer.threat
  else if (on === 'hit' && does('extra'))
    into.ongoingDamage += expectedDamage * source.attacks * WEIGHTS.hitsOnMarkedFoe
  else if (on === 'hit' || on === 'targeted')
    into.extraDamageTaken -= on === 'hit' ? WEIGHTS.answeringHits : WEIGHTS.answeringAttacks
  else if (on === 'struck')
    into.offenceLost -= (expectedDamage * WEIGHTS.meleeHitsTaken) / bearer.threat
  else if (on === 'dropping' && does('survive')) into.extraDamageTaken -= WEIGHTS.survivingOnce
  else if (does('boost')) into.offenceLost -= WEIGHTS.boostingOneRoll
  else if (does('vulnerable')) into.extraDamageTaken += WEIGHTS.oneAttackOfARound
  else if (does('echo')) into.extraDamageTaken += WEIGHTS.sharingDamage
  if (!TURN_EVENTS.includes(on)) return
  into.ongoingDamage += expectedDamage * shareUnresisted(all, compiled)
  // A die that decides the turn, or a save that leads to worse.
  if (steps[0]?.do === 'chance')
    into.offenceLost += does('effect') && on === 'turnStart' ? WEIGHTS.turnDecidedByDie : 0
  else if (steps[0]?.do === 'save' && steps[0].fail[0]?.do === 'effect')
    into.offenceLost += WEIGHTS.turnDecidedBySave
  for (const step of steps)
    if (step.do === 'temporaryHp') into.ongoingDamage -= meanOf(step.dice) / 2
}

/** `source` is the profile of whoever causes it. */
function estimateEffect(spec: EffectSpec, bearer: Combatant, source: Profile): EffectEstimate {
  const { conditions = [], hindrances = [], benefits = [], rolls = [], triggers = [], until } = spec
  const profile = profileOf(bearer)
  const rounds = until
    ? Math.min(WEIGHTS.roundsOfLastingEffect, until.turns ?? 1)
    : conditions.includes('prone')
      ? 1
      : WEIGHTS.roundsOfLastingEffect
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
    const [offenceLost = 0, extraDamageTaken = 0, mobilityLost = 0] = CONDITION_WEIGHTS[name] ?? []
    into.offenceLost =
      offenceLost < 0
        ? into.offenceLost + offenceLost
        : Math.max(into.offenceLost, offenceLost, Math.min(1, into.offenceLost + offenceLost))
    into.extraDamageTaken += extraDamageTaken
    into.mobilityLost = Math.max(into.mobilityLost, mobilityLost)
  }
  if (hindrances.includes('oneAttack'))
    into.offenceLost += WEIGHTS.losingMultiattack * (1 - 1 / profile.attacks)
  if (
    into.offenceLost < 1 &&
    hindrances.some((one) => one === 'noSpells' || one === 'noMagicAction' || one === 'silenced')
  )
    into.offenceLost += profile.magic
  if (spec.zone?.wall?.cover === 'total' && spec.zone.shape.size === 0) {
    into.offenceLost = 1
    into.isFragile = true
  }
  const other = statBlockOf(bearer.fight, spec.form)
  if (other) {
    into.offenceLost =
      1 -
      profileOf({ compiled: other }).threat / profileOf({ compiled: bearer.trueCompiled }).threat
    into.isFragile =
      !!spec.form?.temporaryHp && !spec.form.persists && other.sheet.hp <= WEIGHTS.fragileFormHp
  }
  const { ac } = bearer.sheet
  const worn = spec.baseAc ? spec.baseAc + modifierOf(bearer.sheet.scores.dex) : 0
  const armor = Math.max(spec.form?.ac ?? other?.sheet.ac ?? Math.max(ac, worn), spec.leastAc ?? 0)
  into.extraDamageTaken -=
    WEIGHTS.sharePerD20Point * WEIGHTS.damageByAttacks * (armor - ac + (spec.ac ?? 0))
  into.mobilityLost = Math.max(into.mobilityLost, -(spec.speed ?? 0) / 30)
  estimateRolls(into, rolls, bearer)
  for (const trigger of triggers) estimateTrigger(into, trigger, bearer, source)
  into.offenceLost -= damageOpenedBy(spec, bearer.compiled) / profile.threat
  if (spec.escape)
    into.rounds = Math.min(
      into.rounds,
      spec.escape.by === 'others' ? WEIGHTS.roundsUntilFreed : WEIGHTS.roundsUntilEscape,
    )
  if (spec.after && benefits.includes('hasted')) into.offenceLost += WEIGHTS.lethargyAfterHaste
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
