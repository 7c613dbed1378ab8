import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Targeting } from '../../rules/fifth/vocabulary/steps.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import type { Search } from './options.ts'
import { overheadOf } from './options.ts'
import type { Outlook } from './outlook.ts'
import type { Play, Share } from './play.ts'
import type { Situation } from './situation.ts'

// A guess is what an option is worth by its prospects. It leaves out whatever would spoil the option,
// such as cover, so the true worth is seldom higher.

/**
 * What is left of a use's worth after the walk to it, which may be longer than it looks. One that
 * has just walked gives little for what lies around the next corner, or it would pace to and fro.
 */
export function promise({ run }: Combatant, isHidden: boolean): number {
  return isHidden ? (run > 0 ? 0.2 : 0.7) : 0.95
}

/** The chance that an area can be laid on a foe that is out of view. */
const AROUND_A_CORNER = 0.6

/** Only so many of the nearest foes are looked at. */
const MOST_TARGETS = 8

export function targetsOf({ situation, target }: Search, { aim }: Play): readonly Combatant[] {
  const { marks } = situation
  if (target) return [target]
  if (aim === 'foes') return marks.length > MOST_TARGETS ? marks.slice(0, MOST_TARGETS) : marks
  return aim === 'allies' ? situation.friends : situation.actor.fight.creatures
}

/** The place of the highest value, or −1 if none is above 0. */
export function highest(values: readonly number[]): number {
  let best = -1
  let most = 0
  for (let at = 0; at < values.length; at++) {
    if ((values[at] as number) <= most) continue
    best = at
    most = values[at] as number
  }
  return best
}

/** Darts and rays go to one creature until it should fall, and the rest to its like. */
export function volleyValue(
  { situation, question }: Search,
  power: Power,
  target: Combatant,
  dart: Outlook,
): number {
  if (dart.damage <= 0) return 0
  const { chosen } = question
  let pending = 0
  if (chosen && !power.attack) for (const one of chosen) if (one === target) pending++
  const needed = Math.ceil(target.hp / dart.damage) - pending
  if (needed <= 0) return 0.01
  const left = (power.target?.count ?? 1) - (chosen?.length ?? 0)
  const darts = Math.min(left, needed)
  const { blow } = situation
  blow.types = dart.types
  blow.damage = dart.damage * (darts + pending)
  blow.chance = 1 - (1 - dart.chance) / darts
  const spare = situation.marks.length > 1 ? (0.8 * (left - darts)) / darts : 0
  return situation.weigh(target, blow) * (1 + spare)
}

/** A power that ends by casting itself again is worth nearly two. */
export function encoreOf({ closing }: Power): number {
  return closing.length > 0 && closing[0]?.do === 'use' ? 1.8 : 1
}

/** What a shooter risks by walking up to use an area that starts at itself. */
export function exposureOf(situation: Situation, { power }: Play): number {
  const isExposed = power.target?.range === undefined && situation.profile.prefersRange
  return isExposed ? 0.3 * situation.stakeOf(situation.actor).incoming * situation.dearness : 0
}

function worthOn(situation: Situation, play: Play, target: Combatant): number {
  const stake = situation.stakeOf(target)
  const { shares } = play
  let worth = 0
  for (let at = 0; at < shares.length; at++) {
    const share = shares[at] as Share
    worth += share.times * stake.weigh(play.prospect(share, situation.actor, target))
  }
  return worth
}

export function guessOn(search: Search, play: Play, target: Combatant): number {
  const { situation, walk, toll } = search
  const { power, shares } = play
  if (play.isAid && !target.isBloodied) return 0
  const { gap, opening, isHidden } = situation.stakeOf(target).current()
  if (gap > play.range + walk || shares.length === 0 || (isHidden && walk === 0)) return 0
  let worth = power.target?.repeats
    ? volleyValue(search, power, target, play.prospect(shares[0] as Share, situation.actor, target))
    : worthOn(situation, play, target)
  if (power.attack) worth *= opening
  if ((gap <= play.bestRange && !isHidden) || power.target?.from) return worth
  const near = power.attack?.range ? power.attack.range / FEET_PER_SQUARE : play.bestRange
  const walked = gap - walk <= near ? worth * promise(situation.actor, isHidden) - toll : 0
  return gap > play.range || isHidden
    ? walked
    : Math.max(walked, gap <= near ? worth : 0.65 * worth)
}

function guessOfArea({ situation, walk }: Search, play: Play): number {
  const { shape, side, range, count } = play.power.target as Targeting
  let total = 0
  let most = 0
  let isAnyNear = false
  for (const target of side === 'allies' ? situation.friends : situation.marks) {
    const { gap, isHidden } = situation.stakeOf(target).current()
    if (gap > play.range + walk) continue
    const worth = Math.max(0, worthOn(situation, play, target)) * (isHidden ? AROUND_A_CORNER : 1)
    isAnyNear ||= gap <= play.range
    total += worth
    most = Math.max(most, worth)
  }
  if (total === 0) return 0
  if (shape && side !== 'allies' && total > most) {
    const isRound = shape.form !== 'cube' && shape.form !== 'cone' && shape.form !== 'line'
    const across =
      ((isRound ? 2 : 1) * shape.size) / FEET_PER_SQUARE +
      (shape.form === 'emanation' ? situation.actor.span : 0)
    total = Math.min(total, most * Math.min(count ?? 1000, situation.crowd(across)))
  }
  return isAnyNear || range !== undefined ? total : 0.9 * total - exposureOf(situation, play)
}

/** With no prospects to go by, it is as high as can be, so that the option gets a close look. */
export function guessFor(search: Search, play: Play): number {
  if (!play.isForeseeable) return Number.MAX_VALUE
  const { situation } = search
  let guess = 0
  if (play.aim === 'area') guess = guessOfArea(search, play)
  else if (play.aim === 'self') guess = worthOn(situation, play, situation.actor)
  else {
    const { count = 1, repeats, onward } = play.power.target as Targeting
    let total = 0
    for (const target of targetsOf(search, play)) {
      const worth = guessOn(search, play, target)
      total += Math.max(0, worth)
      guess = Math.max(guess, worth)
    }
    if (count > 1 && !repeats)
      guess += Math.min(total - guess, guess * (count - 1)) * (onward ? 0.3 : 0.9)
  }
  return guess * encoreOf(play.power) - overheadOf(situation, play)
}
