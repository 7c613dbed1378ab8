import { isDying } from '../../rules/fifth/resolve/dying.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Search } from './options.ts'
import type { Outlook } from './outlook.ts'
import type { Play } from './play.ts'
import type { Situation } from './situation.ts'

// A guess is what an option is worth by its prospects. It leaves out whatever would spoil the option,
// such as cover, so the true worth is seldom higher.

/**
 * What is left of a use's worth after the walk to it, which may be longer than it looks. One that
 * has just walked gives little for what lies around the next corner, or it would pace to and fro.
 */
export function promise({ runLength: run }: Combatant, isHidden: boolean): number {
  return isHidden ? (run > 0 ? 0.2 : 0.7) : 0.95
}

/** Only so many of the nearest foes are looked at. */
const MOST_TARGETS = 8

export function targetsOf(
  { situation, target }: Search,
  { aim, isFirstAid }: Play,
): readonly Combatant[] {
  const { marks } = situation
  if (aim === 'self') return [situation.actor]
  if (target) return [target]
  if (isFirstAid) return situation.friends.filter(isDying)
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

/** What a shooter risks by walking up to a foe. */
export function exposureOf(situation: Situation): number {
  const { profile, actor, dearness } = situation
  return profile.prefersRange ? 0.3 * situation.stakeOf(actor).incoming * dearness : 0
}

/** The chance that an area can be laid on a foe that is out of view. */
const AROUND_A_CORNER = 0.6

export function guessOn(search: Search, play: Play, target: Combatant): number {
  const { situation, walk } = search
  if (play.isAid && !target.isBloodied) return 0
  const stake = situation.stakeOf(target).current()
  const { gap, isHidden } = stake
  if (gap > play.range + walk || (isHidden && walk === 0)) return 0
  const prospect = play.prospectOn(situation.actor, target)
  let worth = play.isVolley
    ? volleyValue(search, play.power, target, prospect)
    : stake.weigh(prospect)
  if (play.isAttack) worth *= stake.opening
  if (gap <= play.bestRange && !isHidden) return worth
  const walked =
    gap - walk <= play.fairRange ? worth * promise(situation.actor, isHidden) - search.toll : 0
  return gap > play.range || isHidden
    ? walked
    : Math.max(walked, gap <= play.fairRange ? worth : 0.65 * worth)
}

function guessOfArea({ situation, walk }: Search, play: Play): number {
  const targets = play.isForAllies ? situation.friends : situation.marks
  let total = 0
  let most = 0
  let isAnyNear = false
  for (let at = 0; at < targets.length; at++) {
    const target = targets[at] as Combatant
    const stake = situation.stakeOf(target).current()
    if (stake.gap > play.range + walk || (play.isAid && !target.isBloodied)) continue
    const worth =
      Math.max(0, stake.weigh(play.prospectOn(situation.actor, target))) *
      (stake.isHidden ? AROUND_A_CORNER : 1)
    isAnyNear ||= stake.gap <= play.range
    total += worth
    most = Math.max(most, worth)
  }
  if (total === 0) return 0
  if (play.across > 0 && !play.isForAllies && total > most)
    total = Math.min(total, most * Math.min(play.count, situation.crowd(play.across)))
  return isAnyNear || play.power.target?.range !== undefined
    ? total
    : 0.9 * total - exposureOf(situation)
}

function guessOfTargets(search: Search, play: Play): number {
  const targets = targetsOf(search, play)
  let total = 0
  let most = 0
  for (let at = 0; at < targets.length; at++) {
    const worth = guessOn(search, play, targets[at] as Combatant)
    if (worth <= 0) continue
    total += worth
    most = Math.max(most, worth)
  }
  return most + Math.min(total - most, most * (play.count - 1)) * play.further
}

/** Before its overhead. With no prospects to go by, it is as high as can be, so that the option gets a close look. */
export function guessFor(search: Search, play: Play): number {
  if (!play.isForeseeable) return Number.MAX_VALUE
  return (
    play.encore * (play.aim === 'area' ? guessOfArea(search, play) : guessOfTargets(search, play))
  )
}
