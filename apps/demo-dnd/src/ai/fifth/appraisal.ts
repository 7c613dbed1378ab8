import { meanOf } from '../../rules/dice.ts'
import { shiftOf } from '../../rules/fifth/resolve/slant.ts'
import type { EffectKind } from '../../rules/fifth/state/catalogue.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type {
  EffectSpec,
  Moment,
  RollModifier,
  Trigger,
} from '../../rules/fifth/vocabulary/effect.ts'
import type { Step } from '../../rules/fifth/vocabulary/steps.ts'
import type { Condition, Hindrance, Knack } from '../../rules/fifth/vocabulary/terms.ts'
import { CONDITION, maskOf, modifierOf, TAG } from '../../rules/fifth/vocabulary/terms.ts'
import { flatten } from '../../rules/fifth/vocabulary/walk.ts'
import { memoized } from '../../rules/memoized.ts'
import type { Profile } from './profile.ts'
import { profileOf, punchOf } from './profile.ts'

/** What an effect does to its bearer in each round that it lasts. */
export interface Appraisal {
  /** The share of its damage that it no longer deals. Below 0, it deals more. */
  mutes: number
  /** The share by which it takes more damage. Below 0, it takes less. */
  exposes: number
  /** Damage that it takes from the effect. Below 0, hit points that it gains. */
  ticks: number
  /** How much it is kept from getting anywhere, from 0 to 1. */
  pins: number
  /** How many rounds it lasts at most. */
  rounds: number
  /** Damage ends it. */
  isFragile: boolean
}

type Weights = readonly [mutes: number, exposes?: number, pins?: number]

const WEIGHTS: Readonly<Partial<Record<Condition | Hindrance | Knack, Weights>>> = {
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
const A_POINT = 0.08
const AN_EDGE = 4

const TURN_MOMENTS: readonly Moment[] = ['turnStart', 'turnEnd', 'sourceTurnStart', 'sourceTurnEnd']

/** How often a modifier applies, as far as the bearer's kit tells. */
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

function appraiseRolls(into: Appraisal, rolls: readonly RollModifier[], profile: Profile): void {
  for (const modifier of rolls) {
    const { on, edge, once } = modifier
    const amount = shiftOf(modifier, meanOf)
    const points = amount + (edge ? (edge === 'advantage' ? AN_EDGE : -AN_EDGE) : 0)
    const share = relevance(modifier, profile) * points * A_POINT
    if (on.includes('attack'))
      into.mutes -= (share * (1 - profile.magic / 2)) / (once ? profile.attacks : 1)
    if (on.includes('attacked')) into.exposes += share * (once ? 0.4 : 1)
    if (on.includes('save')) into.exposes -= share * 0.25
    if (on.includes('dc')) into.mutes -= share * profile.magic * 0.7
    if (on.includes('damage'))
      into.mutes -=
        (relevance(modifier, profile) * amount * profile.attacks * 0.65) / profile.threat
    if (once) into.rounds = 1
  }
}

function appraiseTrigger(
  into: Appraisal,
  { on, steps }: Trigger,
  bearer: Profile,
  source: Profile,
): void {
  const all = flatten(steps)
  const punch = punchOf(steps)
  const does = (kind: Step['do']): boolean => all.some((step) => step.do === kind)
  if (on === 'damaged' && steps[0]?.do === 'end') into.isFragile = true
  else if (on === 'attacks' && does('end')) into.rounds = 1
  else if (on === 'hits')
    into.mutes -= (punch * bearer.attacks * 0.65 * (bearer.tags ? 1 : 0.5)) / bearer.threat
  else if (on === 'hit' && does('extra')) into.ticks += punch * source.attacks * 0.6
  else if (on === 'hit' || on === 'targeted') into.exposes -= on === 'hit' ? 0.15 : 0.1
  else if (on === 'struck') into.mutes -= (punch * 0.5) / bearer.threat
  else if (on === 'dropping' && does('survive')) into.exposes -= 0.12
  else if (does('boost')) into.mutes -= 0.035
  else if (does('echo')) into.exposes += 0.5
  if (!TURN_MOMENTS.includes(on)) return
  into.ticks += punch
  // A die that decides the turn, or a save that leads to worse.
  if (steps[0]?.do === 'chance') into.mutes += does('effect') && on === 'turnStart' ? 0.7 : 0
  else if (steps[0]?.do === 'save' && steps[0].fail[0]?.do === 'effect') into.mutes += 0.5
  for (const step of steps) if (step.do === 'temporaryHp') into.ticks -= meanOf(step.dice) / 2
}

/** Effects without an end count for this many rounds. */
const LONG = 4

/** `source` is the profile of whoever causes it. */
function appraise(spec: EffectSpec, bearer: Combatant, source: Profile): Appraisal {
  const { conditions = [], hindrances = [], knacks = [], rolls = [], triggers = [], until } = spec
  const profile = profileOf(bearer)
  const rounds = until ? Math.min(LONG, until.turns ?? 1) : conditions.includes('prone') ? 1 : LONG
  const into: Appraisal = { mutes: 0, exposes: 0, ticks: 0, pins: 0, rounds, isFragile: false }
  for (const name of [...conditions, ...hindrances, ...knacks]) {
    if (bearer.kit.conditionImmune & (CONDITION[name as Condition] ?? 0)) continue
    const [mutes = 0, exposes = 0, pins = 0] = WEIGHTS[name] ?? []
    into.mutes =
      mutes < 0 ? into.mutes + mutes : Math.max(into.mutes, mutes, Math.min(1, into.mutes + mutes))
    into.exposes += exposes
    into.pins = Math.max(into.pins, pins)
  }
  if (hindrances.includes('oneAttack')) into.mutes += 0.9 * (1 - 1 / profile.attacks)
  if (into.mutes < 1 && hindrances.some((one) => one === 'noSpells' || one === 'silenced'))
    into.mutes += profile.magic
  const { ac } = bearer.sheet
  const worn = spec.baseAc ? spec.baseAc + modifierOf(bearer.sheet.scores.dex) : 0
  const armor = spec.form?.ac ?? Math.max(ac, worn, spec.leastAc ?? 0)
  into.exposes -= A_POINT * 0.8 * (armor - ac + (spec.ac ?? 0))
  into.pins = Math.max(into.pins, -(spec.speed ?? 0) / 30)
  appraiseRolls(into, rolls, profile)
  for (const trigger of triggers) appraiseTrigger(into, trigger, profile, source)
  if (spec.escape) into.rounds = Math.min(into.rounds, spec.escape.by === 'others' ? 3 : 2)
  if (spec.after && knacks.includes('hasted')) into.mutes += 0.08
  return into
}

const appraisalsOf = memoized((_: EffectKind): Appraisal[] => [])

export function appraisalOf(kind: EffectKind, bearer: Combatant, source: Combatant): Appraisal {
  const byKit = appraisalsOf(kind)
  byKit[bearer.kit.index] ??= appraise(kind.spec, bearer, profileOf(source))
  return byKit[bearer.kit.index] as Appraisal
}
