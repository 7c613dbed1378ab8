import type { Box } from '../../rules/fifth/board/box.ts'
import { boxAt, boxOf, gapBetween } from '../../rules/fifth/board/box.ts'
import { STEP_X, STEP_Y, UNREACHED } from '../../rules/fifth/board/terrain.ts'
import { heightWithin } from '../../rules/fifth/move/routes.ts'
import type { Stride } from '../../rules/fifth/move/stride.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import type { Stand } from './footwork.ts'
import { costOfWalk, hasHazards, hazardAt, tollOf } from './footwork.ts'
import { highest } from './guesses.ts'
import type { Profile } from './profile.ts'
import { profileOf } from './profile.ts'
import type { Situation } from './situation.ts'

/** Only so many of the nearest foes count toward a place's danger. */
const MOST_MENACES = 6

/** A foe, as a shooter that wants to stay out of its way sees it. */
interface Menace {
  readonly box: Box
  readonly profile: Profile
  readonly reach: number
  /** Its reach after a move. */
  readonly stride: number
  readonly flies: boolean
  readonly isAble: boolean
}

function menaceOf(foe: Combatant): Menace {
  const { reach } = foe.kit
  return {
    box: boxOf(foe),
    profile: profileOf(foe),
    reach,
    stride: reach + Math.floor(foe.speed / FEET_PER_SQUARE),
    flies: foe.status.fly > 0,
    isAble: foe.isAble,
  }
}

/** How bad a space is for a creature that would rather shoot, beyond the shots that no place is safe from. */
function unease(situation: Situation, menaces: readonly Menace[], space: Box): number {
  const { profile: own, dearness } = situation
  const { sightlines } = situation.actor.fight
  let danger = 0
  let nearest = UNREACHED
  for (let at = 0; at < menaces.length; at++) {
    const { box, profile, reach, stride, flies, isAble } = menaces[at] as Menace
    const { melee, ranged, prefersRange } = profile
    const gap = gapBetween(space, box)
    nearest = Math.min(nearest, gap)
    if (!isAble) continue
    const isAbove = !flies && space.z - box.z - box.span >= reach
    const cover =
      ranged > 0 && !sightlines.isOpen ? sightlines.cover(box.x, box.y, box.span, space) : 0
    const shot = ranged * (1 - 0.2 * cover) * 0.3
    const blow =
      isAbove || gap > stride
        ? 0
        : melee * (prefersRange ? 0.1 : gap <= reach ? 0.65 : 0.5 - (0.15 * gap) / stride)
    danger += Math.max(shot, blow) - ranged * (sightlines.isOpen ? 0.3 : 0.12)
    if (!isAbove && !prefersRange) danger += (0.3 * melee) / (gap + 2)
  }
  const far = Math.max(0, nearest - Math.min(own.range, 12))
  return danger * dearness + far * 0.1 * own.threat + (nearest <= 1 ? 0.2 * own.threat : 0)
}

/** The end of a stride in each direction and halfway there or, among walls, each step on those lines. A flier goes up. In the open, no way leads toward `from`. */
function placesAround(actor: Combatant, stride: Stride, from: Box | undefined): Box[] {
  const { terrain } = actor.fight
  const { x, y, span } = actor
  const squares = Math.min(12, Math.floor(stride.feet / FEET_PER_SQUARE))
  const isOpen = terrain.walls.isEmpty || stride.step?.gait === 'teleport'
  const masks = terrain.masksFor(span)
  const z = heightWithin(actor, stride, Math.max(actor.z, 3))
  const places: Box[] = []
  for (let way = 0; way < 8; way++) {
    const dx = STEP_X[way] as number
    const dy = STEP_Y[way] as number
    if (isOpen && from && dx * (from.x - x) + dy * (from.y - y) > 1) continue
    for (
      let far = isOpen ? squares >> 1 : 1;
      far <= squares;
      far += isOpen ? Math.max(1, squares - far) : 1
    ) {
      if (
        !isOpen &&
        ((masks[(y + dy * (far - 1)) * terrain.width + x + dx * (far - 1)] as number) &
          (1 << way)) ===
          0
      )
        break
      const left = Math.max(0, Math.min(terrain.width - span, x + dx * far))
      places.push(boxAt(left, Math.max(0, Math.min(terrain.height - span, y + dy * far)), z, span))
    }
  }
  return places
}

/** How many of the best-looking places have their routes tried. */
const TRIES = 3

/** The badness of a place is never below 0. */
function bestPlace(
  situation: Situation,
  stride: Stride,
  badness: (space: Box) => number,
  from?: Box,
): Stand | undefined {
  const { actor, profile } = situation
  if (stride.feet < FEET_PER_SQUARE) return undefined
  const now = badness(boxOf(actor))
  const toll = stride.step?.safe || stride.step?.gait === 'teleport' ? 0 : tollOf(situation)
  const least = 0.05 * profile.threat + toll
  if (now <= least) return undefined
  const places = placesAround(actor, stride, from)
  const gains: number[] = []
  for (const place of places) gains.push(now - badness(place) - least)
  for (let tries = 0, at = highest(gains); tries < TRIES && at >= 0; tries++, at = highest(gains)) {
    const { x, y, z } = places[at] as Box
    const to = { x, y, z }
    const gain =
      (gains[at] as number) +
      least -
      (costOfWalk(situation, stride, to) ?? Number.POSITIVE_INFINITY)
    if (gain > 0) return { to, gain }
    gains[at] = 0
  }
  return undefined
}

/** Somewhere safer from which it can still shoot, if that is worth the way. */
export function retreat(situation: Situation, stride: Stride): Stand | undefined {
  const menaces = situation.marks.slice(0, MOST_MENACES).map(menaceOf)
  const nearest = menaces[0]
  const isPressed =
    !!nearest && gapBetween(situation.actor, nearest.box) <= Math.min(situation.profile.range, 12)
  const isHazardous = hasHazards(situation.actor)
  return bestPlace(
    situation,
    stride,
    (space) => unease(situation, menaces, space) + (isHazardous ? hazardAt(situation, space) : 0),
    !isHazardous && isPressed ? nearest.box : undefined,
  )
}

/** Out of a harmful zone, and no further from the foes than it must. */
export function stepOut(situation: Situation, stride: Stride): Stand | undefined {
  const { actor, marks } = situation
  const mark = marks[0]
  if (hazardAt(situation, actor) === 0) return undefined
  return bestPlace(
    situation,
    stride,
    (space) => hazardAt(situation, space) + (mark ? 0.3 * gapBetween(space, mark) : 0),
  )
}
