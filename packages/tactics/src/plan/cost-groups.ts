import { isExclusive } from '@encounter-lab/rules-5e/queries/costs.ts'
import { bitsOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { ExpectedOutcome } from '../estimate/expected-outcome.ts'
import { profileOf } from '../estimate/profile.ts'
import type { PowerInfo } from './power-info.ts'

/** A surge or haste gives `anyAction`, which casts no spell. */
export const NEED = bitsOf(['action', 'anyAction', 'bonus', 'slot'] as const)

/** Plays that cost the same and wait for the same, and so are all affordable or none. */
export interface CostGroup {
  /** Stands for them all. */
  readonly power: Power
  readonly precondition: number
  readonly needs: number
  /** It has a condition or a zone to check. */
  readonly isConditional: boolean
  readonly infos: PowerInfo[]
}

export function costGroupOf({ power, precondition }: PowerInfo, infos: PowerInfo[]): CostGroup {
  const time =
    power.cost === 'action'
      ? power.spell
        ? NEED.action
        : NEED.anyAction
      : power.cost === 'bonus'
        ? NEED.bonus
        : 0
  const needs = time | (isExclusive(power) ? NEED.slot : 0)
  return { power, precondition, needs, isConditional: !!(power.when ?? power.target?.from), infos }
}

/** The highest slots come first. */
export function groupByCost(infos: readonly PowerInfo[]): CostGroup[] {
  const groups = new Map<string, CostGroup>()
  for (const info of infos) {
    const { power, precondition } = info
    const key = JSON.stringify([
      power.cost,
      power.poolCosts,
      power.when,
      power.target?.from,
      isExclusive(power),
      !!power.spell,
      precondition,
    ])
    const group = groups.get(key) ?? costGroupOf(info, [])
    group.infos.push(info)
    groups.set(key, group)
  }
  return [...groups.values()].sort(
    (one, other) => (other.power.spell?.level ?? 0) - (one.power.spell?.level ?? 0),
  )
}

/** Whether a power does at least as much as a power of the same cost to each of these foes, wherever that one can be used. */
function dominates(
  one: PowerInfo,
  other: PowerInfo,
  actor: Combatant,
  foes: readonly Combatant[],
): boolean {
  const [mine, theirs] = [one.power, other.power]

  const isAlike =
    one.aim === 'foes' &&
    other.aim === 'foes' &&
    one.hasStaticEstimate &&
    other.hasStaticEstimate &&
    JSON.stringify({ ...mine.target, range: 0 }) ===
      JSON.stringify({ ...theirs.target, range: 0 }) &&
    !mine.attack === !theirs.attack &&
    !mine.attack?.reach === !theirs.attack?.reach &&
    one.range >= other.range &&
    one.bestRange >= other.bestRange &&
    mine.concentrates === theirs.concentrates &&
    mine.verbal === theirs.verbal &&
    mine.magical === theirs.magical &&
    !mine.limited &&
    other.unlockedDamage === 0 &&
    other.followUpDamage <= one.followUpDamage &&
    (theirs.isStandard || (theirs.tags & ~mine.tags) === 0)
  const standsIn = actor.compiled.multiattack.every(
    ({ next }) =>
      !next.some(({ power }) => power === theirs) || next.some(({ power }) => power === mine),
  )
  if (!isAlike || !standsIn) return false
  return foes.every((foe) =>
    one.staticEstimateOn(actor, foe).covers(other.staticEstimateOn(actor, foe), profileOf(foe)),
  )
}

function changesOthers({ changesForm, target }: Power): boolean {
  return changesForm && !!target && target.aim !== 'self'
}

const NO_OUTCOME = new ExpectedOutcome()

/** Without the powers that another in their group would always be chosen over. Of equals, the first stays. */
export function withoutDominated(groups: readonly CostGroup[], actor: Combatant): CostGroup[] {
  const { creatures, definitions, catalogue } = actor.fight
  const side = actor.team === 0 ? 'foes' : 'party'
  const foes = creatures.filter(({ entrant }) => definitions.entrants[entrant]?.side === side)
  // What is made here serves every run, so it must not hang on the form that a foe has just now.
  const mayChange = ({ trueCompiled }: Combatant): boolean => trueCompiled.hasForms
  if (
    foes.some(mayChange) ||
    catalogue.compiledCreatures.some(({ powers }) => powers.some(changesOthers))
  )
    return [...groups]
  const kinds = [...new Map(foes.map((foe) => [foe.compiled, foe])).values()]
  const isClosed = Object.keys(actor.fight.definitions.summons).length === 0
  const isPointless = (info: PowerInfo): boolean =>
    isClosed &&
    info.hasStaticEstimate &&
    info.power.target?.side === 'foes' &&
    info.unlockedDamage === 0 &&
    kinds.every((foe) => NO_OUTCOME.covers(info.staticEstimateOn(actor, foe), profileOf(foe)))
  return groups.map(({ infos }) => {
    const isNeeded = (info: PowerInfo, at: number): boolean =>
      !infos.some(
        (other, place) =>
          place !== at &&
          dominates(other, info, actor, kinds) &&
          (place < at || !dominates(info, other, actor, kinds)),
      )
    return costGroupOf(
      infos[0] as PowerInfo,
      infos.filter((info, at) => isNeeded(info, at) && !isPointless(info)),
    )
  })
}
