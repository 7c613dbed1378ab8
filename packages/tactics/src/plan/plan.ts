import { hasMultiattackLeft, isExclusive } from '@encounter-lab/rules-5e/queries/costs.ts'
import { questionOf } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { isAnyoneDying } from '../estimate/preconditions.ts'
import { WEIGHTS } from '../weights.ts'
import type { Option } from './aiming.ts'
import { isAvailable, optionOf } from './aiming.ts'
import type { CostGroup } from './cost-groups.ts'
import { groupByCost } from './cost-groups.ts'
import { hasRaisedGuard, isProneAndApart } from './obvious.ts'
import type { Search } from './options.ts'
import { evidentOption, optionFor, searchOf } from './options.ts'
import { conflicts, laterWorth, Shortlist, withRest } from './shortlist.ts'

/** What a creature means to do with the rest of its turn. */
export interface TurnPlan {
  /** With its action, and with a bonus action or for free. */
  readonly main: Option | undefined
  readonly secondary: Option | undefined
}

const worthOf = (option: Option | undefined): number => option?.value ?? 0

/** A second Attack action is worth the first, while there is someone in reach for it. */
function surge({ situation, question, walk, barred }: Search, power: Power): Option | undefined {
  const { actor, profile, powerIndex } = situation
  if (
    actor.action > 0 ||
    actor.surgeActions > 0 ||
    hasMultiattackLeft(actor) ||
    !isAvailable(question, power)
  )
    return undefined
  const free = searchOf(situation, questionOf('followUp', actor, []), walk, undefined, barred)
  const value = worthOf(bestOf(free, powerIndex.weapons)) * profile.attacks
  return value > WEIGHTS.actionSurgeInRounds * profile.threat ? optionOf(power, value) : undefined
}

/** One more target costs nothing, and nor does a push to one that keeps its distance. */
export function leastWorthIn({ question: { kind }, situation }: Search): number {
  return kind === 'target' || (kind === 'followUp' && situation.profile.prefersRange)
    ? 0
    : WEIGHTS.leastWorth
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
  let most = leastWorthIn(search)
  for (let info = shortlist.next(most); info; info = shortlist.next(most)) {
    const isPart = !!values && info.isInMultiattack
    const option = info.isSurge
      ? surge(search, info.power)
      : (!best && shortlist.isOutclassed && evidentOption(search, info)) ||
        optionFor(search, info, isPart ? 0 : most)
    if (!option || option.value <= 0) continue
    if (isPart) {
      values[info.power.index] = laterWorth(search.situation, option)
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
  if (
    target &&
    actor.opposes(target) &&
    (!situation.enemies.includes(target) ||
      hasRaisedGuard(target) ||
      (actor.runLength === 0 && isProneAndApart(actor, target)))
  )
    return undefined
  const info = powerIndex.of(power)
  const search = searchOf(situation, question, 0, target)
  const option = evidentOption(search, info) ?? optionFor(search, info)
  return option && option.value > WEIGHTS.leastWorth ? option : undefined
}

/** Getting a fallen friend up with a bonus action, from where it stands. */
function urgentAid(search: Search): Option | undefined {
  const { situation } = search
  if (!isAnyoneDying(situation.metPreconditions) || situation.powerIndex.cures.length === 0)
    return undefined
  const aid = bestOf(search, situation.powerIndex.cures)
  if (!aid?.target || aid.target.hp > 0 || aid.nearTo !== undefined) return undefined
  // A caster first sees what else the turn's slot could do.
  return isExclusive(aid.power) && situation.profile.prefersRange ? undefined : aid
}

/** The best pair of an action and something besides that a turn has room for. */
export function planFor(search: Search): TurnPlan {
  const { actor, powerIndex } = search.situation
  const { actions, secondaries } = powerIndex
  const planned = plannedOption(search)
  if (planned) return { main: planned, secondary: bestOf(search, secondaries, planned.power) }
  const aid = urgentAid(search)
  if (aid) return { main: undefined, secondary: aid }
  const canAct =
    actor.action + actor.surgeActions + actor.hasteActions > 0 || hasMultiattackLeft(actor)
  const main = canAct ? bestOf(search, actions) : undefined
  // With a walk ahead, the rest can wait, unless it might rule the action out.
  if (main?.nearTo !== undefined && !main.power.spell) return { main, secondary: undefined }
  const secondary = bestOf(search, secondaries)
  if (!main || !secondary || !conflicts(main.power, secondary.power)) return { main, secondary }
  const lesserSecondary = bestOf(search, secondaries, main.power)
  const lesserMain = bestOf(search, actions, secondary.power)
  return main.value + worthOf(lesserSecondary) >= secondary.value + worthOf(lesserMain)
    ? { main, secondary: lesserSecondary }
    : { main: lesserMain, secondary }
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
