import { hasMultiattackLeft } from '@encounter-lab/rules-5e/queries/costs.ts'
import { questionOf } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { isAnyoneDying } from '../estimate/occasion.ts'
import type { Option } from './aiming.ts'
import { isOnHand, optionOf } from './aiming.ts'
import type { CostGroup } from './cost-groups.ts'
import { groupByCost } from './cost-groups.ts'
import type { Search } from './options.ts'
import { evidentOption, optionFor, searchOf } from './options.ts'
import { conflicts, laterWorth, Shortlist, withRest } from './shortlist.ts'

/** What a creature means to do with the rest of its turn. */
export interface TurnPlan {
  /** With its action, and with a bonus action or for free. */
  readonly main: Option | undefined
  readonly aside: Option | undefined
}

/** Below this, an option is not worth the bother. */
export const WORTHWHILE = 0.25

const worthOf = (option: Option | undefined): number => option?.value ?? 0

/** A second Attack action is worth the first, while there is someone in reach for it. */
function surge({ situation, question, walk, barred }: Search, power: Power): Option | undefined {
  const { actor, profile, powerIndex } = situation
  if (
    actor.action > 0 ||
    actor.surgeActions > 0 ||
    hasMultiattackLeft(actor) ||
    !isOnHand(question, power)
  )
    return undefined
  const free = searchOf(situation, questionOf('followUp', actor, []), walk, undefined, barred)
  const value = worthOf(bestOf(free, powerIndex.weapons)) * profile.attacks
  return value > 0.5 * profile.threat ? optionOf(power, value) : undefined
}

/** The best option in the groups, among those that a turn has room for `beside` another power. */
export function bestOf(
  search: Search,
  groups: readonly CostGroup[],
  beside?: Power,
): Option | undefined {
  const shortlist = Shortlist.of(search, groups, beside)
  if (!shortlist) return undefined
  const { values } = shortlist
  const parts: Option[] = []
  let best: Option | undefined
  let most = WORTHWHILE
  for (let info = shortlist.next(most); info; info = shortlist.next(most)) {
    const isPart = !!values && info.isInMultiattack
    const option = info.isSurge
      ? surge(search, info.power)
      : (!best && shortlist.isOutclassed && evidentOption(search, info)) ||
        optionFor(search, info, isPart ? 0 : most)
    if (!option || option.value <= 0) continue
    if (isPart) {
      values[info.power.index] = laterWorth(search.situation, info.power, option.value)
      parts.push(option)
    }
    // A new part of a Multiattack may raise the worth of those before it.
    for (let at = 0; at < (isPart ? parts.length : 1); at++) {
      const one = isPart ? (parts[at] as Option) : option
      const value = isPart
        ? withRest(search.situation.actor, one.power, one.value, values)
        : one.value
      if (value <= most) continue
      best = one
      most = value
    }
  }
  if (best) best.value = most
  return best
}

/** What it had in mind at its last choice, if that can still be used from here and does any good. */
function plannedOption({ situation, question }: Search): Option | undefined {
  const { actor, powerIndex } = situation
  const { plannedPower, plannedTarget } = actor.fight.turn
  const power = actor.compiled.powerWithId(plannedPower)
  if (!power) return undefined
  const target = actor.fight.creatureAt(plannedTarget)
  if (target && actor.opposes(target) && !situation.enemies.includes(target)) return undefined
  const info = powerIndex.of(power)
  const search = searchOf(situation, question, 0, target)
  const option = evidentOption(search, info) ?? optionFor(search, info)
  return option && option.value > WORTHWHILE ? option : undefined
}

/** A spell that is worth this many rounds of its caster's damage has first claim on the turn's slot. */
const URGENT = 1.5

/** Getting a fallen friend up with a bonus action, from where it stands. */
function urgentAid(search: Search): Option | undefined {
  const { situation } = search
  if (!isAnyoneDying(situation.occasions) || situation.powerIndex.cures.length === 0)
    return undefined
  const aid = bestOf(search, situation.powerIndex.cures)
  if (!aid?.target || aid.target.hp > 0 || aid.nearTo !== undefined) return undefined
  return !aid.power.spell || aid.value > URGENT * situation.profile.threat ? aid : undefined
}

/** The best pair of an action and something besides that a turn has room for. */
export function planFor(search: Search): TurnPlan {
  const { actor, powerIndex } = search.situation
  const { actions, asides } = powerIndex
  const planned = plannedOption(search)
  if (planned) return { main: planned, aside: bestOf(search, asides, planned.power) }
  const aid = urgentAid(search)
  if (aid) return { main: undefined, aside: aid }
  const canAct =
    actor.action + actor.surgeActions + actor.hasteActions > 0 || hasMultiattackLeft(actor)
  const main = canAct ? bestOf(search, actions) : undefined
  // With a walk ahead, the rest can wait, unless it might rule the action out.
  if (main?.nearTo !== undefined && !main.power.spell) return { main, aside: undefined }
  const aside = bestOf(search, asides)
  if (!main || !aside || !conflicts(main.power, aside.power)) return { main, aside }
  const lesserAside = bestOf(search, asides, main.power)
  const lesserMain = bestOf(search, actions, aside.power)
  return main.value + worthOf(lesserAside) >= aside.value + worthOf(lesserMain)
    ? { main, aside: lesserAside }
    : { main: lesserMain, aside }
}

/** The best action that was passed over, for a reason to name. */
export function rivalOf(search: Search, main: Option | undefined): Option | undefined {
  const { actor, powerIndex } = search.situation
  if (!actor.fight.explains || actor.fight.turn.plannedPower !== null) return undefined
  const others = powerIndex.actions
    .flatMap(({ infos }) => infos)
    .filter(({ power }) => power.ability !== main?.power.ability)
  return bestOf(search, groupByCost(others))
}
