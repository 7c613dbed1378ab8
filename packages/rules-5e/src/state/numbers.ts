import type { Modifiers, Senses, Speeds } from '../schema/effect.ts'
import type { BattleMap } from '../schema/map.ts'
import { groundOf } from '../schema/map.ts'
import type { Sheet } from '../schema/sheet.ts'
import { CONDITION, modifierOf, type Score, SIZES } from '../schema/terms.ts'
import type { Combatant } from './combatant.ts'
import type { Effect } from './effect.ts'
import type { Flags } from './flags.ts'

// What a creature's sheet and effects come to, for its `Status`.

const IMMOBILIZING =
  CONDITION.grappled |
  CONDITION.paralyzed |
  CONDITION.petrified |
  CONDITION.restrained |
  CONDITION.unconscious
const SHIELD_AC = 2
const NO_SENSES: Senses = {}

/** What `numbersOf` needs of the status that is being made. */
interface Sums {
  readonly effects: readonly Effect[]
  readonly flags: Flags
  readonly conditions: number
  readonly exhaustion: number
}

/** Effects of one name don't stack unless they say so: only the oldest applies. */
export function isApplied(effect: Effect, effects: readonly Effect[]): boolean {
  return effect.spec.stacks || effects.find(({ kind }) => kind.name === effect.kind.name) === effect
}

/** The creature that it possesses. */
export function hostOf({ causedEffects }: Combatant): Combatant | undefined {
  return causedEffects.find(({ kind }) => kind.flags.possessed)?.bearer
}

/** What a host's body adds to one of its possessor's modifiers. */
export function shiftByHost(creature: Combatant, score: Score): number {
  const host = (score === 'str' || score === 'dex' || score === 'con') && hostOf(creature)
  return host ? modifierOf(host.sheet.scores[score]) - modifierOf(creature.sheet.scores[score]) : 0
}

export function brightPartOf({ glow = 0, glowBright = glow / 2 }: Modifiers): number {
  return glowBright
}

/** Of each, the best that anything gives it. */
export function grantsOf(
  { sheet, compiled }: Combatant,
  effects: readonly Effect[],
): { senses: Senses; glow: number; glowBright: number; jump: number } {
  const best = { senses: sheet.senses ?? NO_SENSES, glow: 0, glowBright: 0, jump: sheet.scores.str }
  const take = (grants: Modifiers): void => {
    best.glow = Math.max(best.glow, grants.glow ?? 0)
    best.glowBright = Math.max(best.glowBright, brightPartOf(grants))
    best.jump = Math.max(best.jump, grants.jump ?? 0)
    for (const [sense, feet] of Object.entries(grants.senses ?? {})) {
      if (feet > (best.senses[sense as keyof Senses] ?? 0))
        best.senses = { ...best.senses, [sense]: feet }
    }
  }
  for (const grants of compiled.grants) take(grants)
  for (const { spec } of effects) {
    if (!((spec.glow && !spec.zone) || spec.senses || spec.jump)) continue
    // A weapon merges into another stat block, and gives nothing meanwhile.
    if (!(spec.onWeapon && effects.some((other) => other.spec.form?.creature))) take(spec)
  }
  return best
}

/** How fast it can dig through this map's ground. */
export function burrowSpeed(
  { burrow = 0 }: Speeds,
  { tunneler, earthGlide }: Flags,
  map: BattleMap,
): number {
  const ground = groundOf(map)
  if ((ground !== 'stone' && ground !== 'cave') || (earthGlide && ground === 'cave')) return burrow
  return tunneler ? burrow / 2 : 0
}

/** A sheet that says only that it is armoured is taken to owe all of its AC to that. */
export function armorOf({ armor, armored, ac, scores }: Sheet): Sheet['armor'] {
  return armor ?? (armored && { ac, without: 10 + modifierOf(scores.dex), metal: true })
}

function corroded(ac: number, sheet: Sheet, effects: readonly Effect[]): number {
  const armor = armorOf(sheet)
  const penalty = effects.filter(({ kind }) => kind.flags.armorCorroded).length
  if (!armor) return ac
  return armor.ac - penalty <= 10 ? Math.min(ac, armor.without) : ac - penalty
}

/** Effects of different names each halve it. */
/** A grapple by magic alone doesn't slow the unhindered. */
function stoppingConditions(
  effects: readonly Effect[],
  conditions: number,
  { unhindered }: Flags,
): number {
  const slipsGrapple =
    unhindered && effects.every((one) => one.kind.magical || !(one.conditions & CONDITION.grappled))
  return conditions & IMMOBILIZING & ~(slipsGrapple ? CONDITION.grappled : 0)
}

function shareOfSpeed(effects: readonly Effect[], { unhindered }: Flags): number {
  const halving = effects.filter(
    ({ kind }) => kind.flags.halfSpeed && !(unhindered && kind.magical),
  )
  return 1 / (1 << Math.max(1, new Set(halving.map(({ kind }) => kind.name)).size))
}

function changedSpeed(feet: number, change: number, factor: number): number {
  return feet > 0 ? Math.floor(Math.max(0, feet + change) * factor) | 0 : 0
}

export function numbersOf(
  creature: Combatant,
  { effects, flags, conditions, exhaustion }: Sums,
): {
  armorClass: number
  acRaisedBy: number
  walk: number
  fly: number
  climb: number
  size: number
} {
  const { compiled, sheet } = creature
  const isTrueForm = compiled === creature.trueCompiled
  let { acBonus, speedBonus } = compiled
  let { speeds } = sheet
  let ac = isTrueForm ? creature.ac : sheet.ac
  let size = isTrueForm ? creature.trueSize : sheet.size
  let onlySpeeds: Speeds | undefined
  let leastAc = 0
  let grantedFly = 0
  let fliesAtSpeed = false
  let growth = 0
  if (flags.armorCorroded) ac = corroded(ac, sheet, effects)
  const blockAc = ac
  let baseAc = 0

  for (const effect of effects) {
    const { spec, kind } = effect
    const { form, speed = 0 } = spec
    if (form) {
      // A stat block covers the shapes that came before it.
      size = form.size ?? (form.creature ? sheet.size : size)
      speeds = form.speeds ?? (form.creature ? sheet.speeds : speeds)
      ac = form.ac ?? (form.creature ? blockAc : ac)
      if (form.onlySpeeds) onlySpeeds = form.speeds
    }
    size = spec.becomes ?? size
    baseAc = Math.max(baseAc, spec.baseAc ?? 0)
    leastAc = Math.max(leastAc, spec.leastAc ?? 0)
    if (spec.fly === 'speed') fliesAtSpeed = true
    else grantedFly = Math.max(grantedFly, spec.fly ?? 0)
    if (!(spec.ac || speed || spec.grow) || !isApplied(effect, effects)) continue
    acBonus += spec.ac ?? 0
    growth += spec.grow ?? 0
    speedBonus += kind.magical && flags.unhindered ? Math.max(0, speed) : speed
  }
  if (baseAc > 0 && !sheet.armored)
    ac = Math.max(ac, baseAc + modifierOf(sheet.scores.dex) + (sheet.shield ? SHIELD_AC : 0))
  speeds = onlySpeeds ?? speeds
  if (onlySpeeds) grantedFly = 0
  else if (fliesAtSpeed) grantedFly = Math.max(grantedFly, speeds.walk)
  if (flags.possessing) {
    speeds = hostOf(creature)?.sheet.speeds ?? speeds
    ac += shiftByHost(creature, 'dex')
  }
  if (flags.underground)
    speeds = { walk: burrowSpeed(speeds, flags, creature.fight.definitions.map) }

  const isStuck =
    stoppingConditions(effects, conditions, flags) ||
    flags.noSpeed ||
    flags.carried ||
    flags.swallowed
  const factor =
    (isStuck ? 0 : flags.halfSpeed ? shareOfSpeed(effects, flags) : 1) *
    (flags.hasted ? 2 : 1) *
    (flags.doubleSpeed ? 2 : 1)
  const change = speedBonus - 5 * exhaustion
  const fly = flags.underground ? 0 : Math.max(grantedFly, speeds.fly ?? 0)
  return {
    armorClass: Math.max(leastAc, ac + acBonus),
    acRaisedBy: Math.max(0, leastAc - ac - acBonus),
    walk: changedSpeed(speeds.walk, change, factor),
    fly: changedSpeed(fly, change, factor),
    climb: changedSpeed(speeds.climb ?? 0, change, factor),
    size: Math.max(0, Math.min(SIZES.length - 1, SIZES.indexOf(size) + growth)),
  }
}
