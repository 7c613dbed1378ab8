import type { Box, Point } from '../../rules/fifth/board/box.ts'
import { boxAt, gapBetween, gapFrom } from '../../rules/fifth/board/box.ts'
import { STEP_X, STEP_Y } from '../../rules/fifth/board/terrain.ts'
import { canReact } from '../../rules/fifth/legal.ts'
import { heightWithin, reachable, routeTo } from '../../rules/fifth/move/routes.ts'
import type { Stride } from '../../rules/fifth/move/stride.ts'
import { holds } from '../../rules/fifth/resolve/facts.ts'
import { sees } from '../../rules/fifth/resolve/senses.ts'
import { zoneHolds, zoneTakes } from '../../rules/fifth/resolve/zones.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { ZoneSpec } from '../../rules/fifth/vocabulary/effect.ts'
import { FEET_PER_SQUARE, HINDRANCE, KNACK } from '../../rules/fifth/vocabulary/terms.ts'
import { profileOf, punchOf } from './profile.ts'
import type { Situation } from './situation.ts'

/** Whether a foe would get an opportunity attack on the creature, were it to leave. */
function isWatchedBy(mover: Combatant, foe: Combatant): boolean {
  return (
    canReact(foe) && !foe.suffers(HINDRANCE.noOpportunity) && mover.opposes(foe) && sees(foe, mover)
  )
}

function slipsAway(mover: Combatant): boolean {
  return mover.enjoys(KNACK.disengaged) || (mover.fly > 0 && mover.enjoys(KNACK.flyby))
}

/** What the opportunity attacks along a path would cost, or without one, those of all beside it. */
export function tollOf(situation: Situation, path?: readonly Point[]): number {
  const { actor, marks, dearness } = situation
  if (slipsAway(actor)) return 0
  let toll = 0
  for (const foe of marks) {
    const { reach } = foe.kit
    let wasInReach = gapBetween(actor, foe) <= reach
    let leaves = !path && wasInReach
    for (const { x, y, z } of path ?? []) {
      const isInReach = gapFrom(x, y, z, actor.span, foe) <= reach
      leaves ||= wasInReach && !isInReach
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

function hazardAt({ actor, dearness }: Situation, space: Box): number {
  return actor.fight.turn.zones === 0 ? 0 : zoneDamage(actor, space, false) * dearness
}

function hazardAlong(situation: Situation, path: readonly Point[]): number {
  const { actor } = situation
  if (actor.fight.turn.zones === 0) return 0
  let [worst, trodden] = [0, 0]
  for (const place of path) {
    const space = boxAt(place.x, place.y, place.z, actor.span)
    worst = Math.max(worst, zoneDamage(actor, space, false))
    if (place.z === 0) trodden += zoneDamage(actor, space, true)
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

/** How bad a space is for a creature that would rather shoot. */
function unease(situation: Situation, space: Box): number {
  const { actor, marks, profile, dearness } = situation
  const { sightlines } = actor.fight
  let danger = 0
  let nearest = Number.POSITIVE_INFINITY
  for (const foe of marks) {
    const gap = gapBetween(space, foe)
    nearest = Math.min(nearest, gap)
    if (!foe.isAble) continue
    const { melee, ranged, prefersRange } = profileOf(foe)
    const stride = foe.speed / FEET_PER_SQUARE + foe.kit.reach
    const isAbove = foe.fly === 0 && space.z - foe.z - foe.span >= foe.kit.reach
    const cover = ranged > 0 ? sightlines.cover(foe.x, foe.y, foe.span, space) : 0
    const shot = ranged * (1 - 0.2 * cover) * 0.3
    const blow =
      isAbove || gap > stride
        ? 0
        : melee * (prefersRange ? 0.1 : gap <= foe.kit.reach ? 0.65 : 0.5 - (0.15 * gap) / stride)
    danger += Math.max(shot, blow) + (isAbove || prefersRange ? 0 : (0.3 * melee) / (gap + 2))
  }
  const far = Math.max(0, nearest - Math.min(profile.range, 12))
  return (
    danger * dearness +
    hazardAt(situation, space) +
    far * 0.1 * profile.threat +
    (nearest <= 1 ? 0.2 * profile.threat : 0)
  )
}

/** Places at the stride's end and halfway there, in each direction and, for a flier, above. */
function placesAround(actor: Combatant, stride: Stride): Point[] {
  const squares = Math.min(12, Math.floor(stride.feet / FEET_PER_SQUARE))
  if (!actor.fight.sightlines.isOpen && stride.step?.gait !== 'teleport')
    return reachable(actor, stride)
  const { width, height } = actor.fight.terrain
  const within = (at: number, limit: number): number =>
    Math.max(0, Math.min(limit - actor.span, at))
  const z = heightWithin(actor, stride, Math.max(actor.z, 3))
  return STEP_X.flatMap((dx, way) =>
    [squares, squares >> 1].map((far) => ({
      x: within(actor.x + dx * far, width),
      y: within(actor.y + (STEP_Y[way] ?? 0) * far, height),
      z,
    })),
  )
}

export interface Stand {
  readonly to: Point
  readonly gain: number
}

/** How many of the best-looking places have their routes tried. */
const TRIES = 3

function bestPlace(
  situation: Situation,
  stride: Stride,
  badness: (space: Box) => number,
): Stand | undefined {
  const { actor } = situation
  if (stride.feet < FEET_PER_SQUARE) return undefined
  const now = badness(actor)
  const places = placesAround(actor, stride)
    .map((to) => ({ to, gain: now - badness(boxAt(to.x, to.y, to.z, actor.span)) }))
    .filter(({ gain }) => gain > 0.05 * situation.profile.threat)
    .sort((one, other) => other.gain - one.gain)
  for (const { to, gain } of places.slice(0, TRIES)) {
    const cost = costOfWalk(situation, stride, to)
    if (cost !== undefined && gain > cost) return { to, gain: gain - cost }
  }
  return undefined
}

/** Somewhere safer from which it can still shoot, if that is worth the way. */
export function retreat(situation: Situation, stride: Stride): Stand | undefined {
  return bestPlace(situation, stride, (space) => unease(situation, space))
}

/** Out of a harmful zone, and no further from the foes than it must. */
export function stepOut(situation: Situation, stride: Stride): Stand | undefined {
  const {
    actor,
    marks: [mark],
  } = situation
  if (hazardAt(situation, actor) === 0) return undefined
  return bestPlace(
    situation,
    stride,
    (space) => hazardAt(situation, space) + (mark ? 0.3 * gapBetween(space, mark) : 0),
  )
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
