import { meanOf, sum } from '../../rules/dice.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Kit } from '../../rules/fifth/state/kit.ts'
import type { MultiattackState } from '../../rules/fifth/state/multiattack.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Step } from '../../rules/fifth/vocabulary/steps.ts'
import {
  DAMAGE,
  DAMAGE_TYPES,
  FEET_PER_SQUARE,
  maskOf,
} from '../../rules/fifth/vocabulary/terms.ts'
import { flatten } from '../../rules/fifth/vocabulary/walk.ts'
import { memoized } from '../../rules/memoized.ts'

/** What a kit is good for against an ordinary foe. Damage is by the round. */
export interface Profile {
  readonly threat: number
  /** What it can do at will from close by, and from afar. */
  readonly melee: number
  readonly ranged: number
  /** In squares, of its best at-will power from afar. */
  readonly range: number
  readonly prefersRange: boolean
  readonly attacks: number
  readonly tags: number
  /** The share of its threat that comes from spells. */
  readonly magic: number
  readonly isHealer: boolean
  /** Of an opportunity attack. */
  readonly jab: number
  /** What it regains each turn, and the damage types that stop that. */
  readonly regeneration: number
  readonly banes: number
  /** The share by which features that need an opening, such as Sneak Attack, raise an attack. */
  readonly rider: number
  readonly hasRiders: boolean
  /** By the power's place: what one use deals to one creature. */
  readonly punches: readonly number[]
  /** By the place in `DAMAGE_TYPES`, adding up to 1. */
  readonly mix: readonly number[]
}

const HIT_CHANCE = 0.65
const FAIL_CHANCE = 0.55

/** How many creatures an area is taken to catch. */
const CROWD = 1.8

/** The damage of steps that are sure to happen, counting rolls at ordinary odds. */
export function punchOf(steps: readonly Step[] | undefined): number {
  return steps ? knownPunch(steps) : 0
}

const knownPunch = memoized((steps: readonly Step[]): number => {
  let punch = 0
  for (const step of steps) {
    if (step.do === 'attack') punch += HIT_CHANCE * punchOf(step.hit)
    else if (step.do === 'save')
      punch += (step.half ? (1 + FAIL_CHANCE) / 2 : FAIL_CHANCE) * punchOf(step.fail)
    else if (step.do === 'if')
      punch += punchOf(step.otherwise ?? step.steps) * (step.otherwise ? 1 : 0.5)
    else if (step.do === 'each' && step.target.aim !== 'self') punch += punchOf(step.steps)
    else if (step.do === 'extra' || step.do === 'bleed') punch += meanOf(step.dice)
    else if (step.do === 'damage') {
      for (const { dice, when } of step.parts)
        if (!when || when.every(({ not }) => not)) punch += Math.max(0, meanOf(dice))
    }
  }
  return punch
})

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
function bestAction({ multiattack, turnPowers }: Kit, worth: (power: Power) => number): number {
  const best = new Map<MultiattackState, number>()
  const from = (state: MultiattackState): number => {
    let most = best.get(state)
    if (most !== undefined) return most
    most = 0
    for (const { power, to, when } of state.next) {
      if (turnPowers.includes(power) && !when) most = Math.max(most, worth(power) + from(to))
    }
    best.set(state, most)
    return most
  }
  return Math.max(
    from(multiattack[0] as MultiattackState),
    ...turnPowers.filter(({ cost }) => cost === 'action').map(worth),
  )
}

function mixOf(powers: readonly Power[]): number[] {
  const mix = DAMAGE_TYPES.map(() => 0)
  for (const step of powers.flatMap(({ steps, isStandard }) =>
    isStandard ? [] : flatten(steps),
  )) {
    for (const { dice, type } of step.do === 'damage' ? step.parts : []) {
      const at = DAMAGE_TYPES.indexOf(type)
      mix[at] = (mix[at] ?? 0) + meanOf(dice)
    }
  }
  const total = sum(mix) || 1
  return mix.map((amount) => amount / total)
}

function regenerationOf(kit: Kit): Pick<Profile, 'regeneration' | 'banes'> {
  const stops = (step: Step): boolean =>
    step.do === 'effect' && !!step.effect.hindrances?.includes('noRegeneration')
  const tests = kit
    .answersTo('damaged')
    .flat()
    .flatMap(({ steps, when = [] }) => (steps.some(stops) ? when : []))
  const steps = kit
    .answersTo('turnStart')
    .flat()
    .flatMap(({ steps: own }) => own)
  return {
    regeneration: sum(steps.map((step) => (step.do === 'heal' ? meanOf(step.dice) : 0))),
    banes: maskOf(
      DAMAGE,
      tests.flatMap((test) => (test.is === 'damage' ? test.types : [])),
    ),
  }
}

/** Farther than this, a power is one from afar. */
const CLOSE = 3

function workOut(kit: Kit): Profile {
  const { powers, turnPowers, legendaryPowers, sheet } = kit
  const punches = powers.map(({ steps }) => punchOf(steps))
  const whole = ({ index, target }: Power): number =>
    (punches[index] ?? 0) *
    (target?.aim === 'area' ? CROWD : target?.onward ? 1 : (target?.count ?? 1))
  const isAtWill = ({ draws, when }: Power): boolean =>
    draws.length === 0 && !when?.some((test) => test.is === 'under' && !test.not)
  const atWill = (fits: (power: Power) => boolean): number =>
    bestAction(kit, (power) => (isAtWill(power) && fits(power) ? whole(power) : 0))
  const riders = kit
    .answersTo('hits')
    .flatMap((choices) => choices.filter(({ spell }) => !spell).slice(0, 1))
  const rider = 0.6 * sum(riders.map(whole))
  const aside = Math.max(
    0,
    ...turnPowers.filter(({ cost, spell, when }) => cost === 'bonus' && !spell && !when).map(whole),
  )
  const melee = atWill((power) => rangeOf(power) <= CLOSE) + rider + aside
  const afar = atWill((power) => farRangeOf(power) > CLOSE)
  const ranged = afar > 0 ? afar + rider : 0
  const steady = Math.max(melee, ranged)
  const burst = Math.max(0, bestAction(kit, whole) - steady)
  const spells = Math.max(0, ...turnPowers.filter(({ spell }) => spell).map(whole))
  const legendary =
    (sheet.legendary?.uses ?? 0) *
    Math.max(0, ...legendaryPowers.map((power) => whole(power) / power.points)) *
    0.7
  const threat = Math.max(1, steady + burst * 0.45 + legendary)
  const shots = turnPowers.filter(
    (power) => isAtWill(power) && farRangeOf(power) > CLOSE && power.harms,
  )
  const [shot] = shots.sort((one, other) => whole(other) - whole(one))
  const isCaster = spells > melee
  return {
    threat,
    melee,
    ranged,
    range: shot ? farRangeOf(shot) : 1,
    prefersRange:
      ranged > 0 &&
      ranged >= melee * (isCaster ? 0.6 : 0.8) &&
      !!shot &&
      (isCaster || farRangeOf(shot) > 6),
    attacks: Math.max(
      1,
      bestAction(kit, (power) =>
        power.attack && isAtWill(power) ? (power.target?.count ?? 1) : 0,
      ),
    ),
    tags: turnPowers.reduce((tags, power) => (power.isStandard ? tags : tags | power.tags), 0),
    magic: Math.min(1, spells / (spells + atWill((power) => !power.spell) + 1)),
    isHealer: turnPowers.some(({ spell, steps }) => spell && steps[0]?.do === 'heal'),
    jab: Math.max(0, ...kit.meleeAttacks.map(({ index }) => punches[index] ?? 0)),
    rider: riders.some(({ when }) => when?.some((test) => test.is === 'any'))
      ? rider / Math.max(1, steady - rider)
      : 0,
    hasRiders: rider > 0,
    ...regenerationOf(kit),
    punches,
    mix: mixOf(powers),
  }
}

export function profileOf({ kit }: Pick<Combatant, 'kit'>): Profile {
  kit.profile ??= workOut(kit)
  return kit.profile as Profile
}
