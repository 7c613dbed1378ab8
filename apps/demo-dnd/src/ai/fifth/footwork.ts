import type { Box, Point } from '../../rules/fifth/board/box.ts'
import { gapBetween, gapFrom } from '../../rules/fifth/board/box.ts'
import { canReact } from '../../rules/fifth/legal.ts'
import { reachable, routeTo } from '../../rules/fifth/move/routes.ts'
import type { Stride } from '../../rules/fifth/move/stride.ts'
import { holds } from '../../rules/fifth/resolve/facts.ts'
import { sees } from '../../rules/fifth/resolve/senses.ts'
import { zoneHolds, zoneTakes } from '../../rules/fifth/resolve/zones.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { ZoneSpec } from '../../rules/fifth/vocabulary/effect.ts'
import { profileOf, punchOf } from './profile.ts'
import type { Situation } from './situation.ts'

/** Whether a foe would get an opportunity attack on the creature, were it to leave. */
function isWatchedBy(mover: Combatant, foe: Combatant): boolean {
  return canReact(foe) && !foe.flags.noOpportunity && mover.opposes(foe) && sees(foe, mover)
}

function slipsAway(mover: Combatant): boolean {
  return mover.flags.disengaged || (mover.status.fly > 0 && mover.flags.flyby)
}

/** In squares. */
const LONGEST_REACH = 6

/** What the opportunity attacks along a path would cost, or without one, those of all beside it. */
export function tollOf(situation: Situation, path?: readonly Box[]): number {
  const { actor, marks, dearness } = situation
  if (slipsAway(actor)) return 0
  const within = path?.length ?? 0
  let toll = 0
  for (let place = 0; place < marks.length; place++) {
    const foe = marks[place] as Combatant
    const { reach } = foe.kit
    const gap = gapBetween(actor, foe)
    if (gap > within + LONGEST_REACH) break
    let wasInReach = gap <= reach
    let leaves = !path && wasInReach
    for (let at = 0; path && at < within && gap - reach < within && !leaves; at++) {
      const isInReach = gapBetween(path[at] as Box, foe) <= reach
      leaves = wasInReach && !isInReach
      wasInReach = isInReach
    }
    if (leaves && isWatchedBy(actor, foe)) toll += profileOf(foe).jab * Math.max(1, dearness)
  }
  return toll
}

/** What zones would deal to the creature for being in a space, or else for each step into it. */
function zoneDamage(actor: Combatant, space: Box, isStep: boolean): number {
  let damage = 0
  for (const zone of actor.fight.zones) {
    const { steps, on } = zone.spec.zone as ZoneSpec
    if (!steps || (on?.[0] === 'stride') !== isStep) continue
    if (zoneTakes(zone, actor) && zoneHolds(zone, space)) damage += punchOf(steps) || 4
  }
  return damage
}

export function hasHazards(actor: Combatant): boolean {
  return (
    actor.fight.zones.length > 0 &&
    actor.fight.zones.some((zone) => zone.spec.zone?.steps && zoneTakes(zone, actor))
  )
}

export function hazardAt({ actor, dearness }: Situation, space: Box): number {
  return actor.fight.zones.length === 0 ? 0 : zoneDamage(actor, space, false) * dearness
}

function hazardAlong(situation: Situation, path: readonly Box[]): number {
  const { actor } = situation
  if (!hasHazards(actor)) return 0
  let worst = 0
  let trodden = 0
  for (const place of path) {
    worst = Math.max(worst, zoneDamage(actor, place, false))
    if (place.z === 0) trodden += zoneDamage(actor, place, true)
  }
  return situation
    .stakeOf(actor)
    .costOfDamage(trodden + Math.max(0, worst - zoneDamage(actor, actor, false)))
}

/** All that walking somewhere would cost, or undefined if the stride does not get there. */
export function costOfWalk(situation: Situation, stride: Stride, to: Point): number | undefined {
  const { actor } = situation
  const path = routeTo(actor, stride, to)
  if (!path) return undefined
  if (stride.step?.gait === 'teleport') return 0
  return (stride.step?.safe ? 0 : tollOf(situation, path)) + hazardAlong(situation, path)
}

export interface Stand {
  readonly to: Point
  readonly gain: number
}

/** The end of a trampling run that goes through the most foes. */
export function trampleTo({ actor, marks }: Situation, stride: Stride): Stand | undefined {
  const { when, steps } = stride.step?.trample ?? {}
  const prey = marks.filter((foe) => holds(when, actor, foe))
  let best: Stand | undefined
  for (const to of steps ? reachable(actor, stride) : []) {
    if (!marks.some((foe) => gapFrom(to.x, to.y, to.z, actor.span, foe) <= actor.kit.reach))
      continue
    const path = routeTo(actor, stride, to) ?? []
    const isRunOver = (creature: Combatant): boolean =>
      path.some(({ x, y, z }) => gapFrom(x, y, z, actor.span, creature) === 0)
    const friends = actor.fight.creatures.filter(
      (one) => one !== actor && one.takesRoom && one.sidesWith(actor) && isRunOver(one),
    )
    const gain = punchOf(steps) * (prey.filter(isRunOver).length - 2 * friends.length)
    if (gain > (best?.gain ?? 0)) best = { to, gain }
  }
  return best
}
