// Magic that lifts a creature, and moves it through the air.

import { type Box, boxAt, feetBetween, type Point } from '../../board/box.ts'
import { TOTAL_COVER } from '../../board/sightlines.ts'
import { canStayAloft, fallDamage } from '../../queries/ground.ts'
import { pushPath } from '../../queries/movement/push.ts'
import { hasRoomAt, highestFor } from '../../queries/movement/room.ts'
import { coverBetween, isPathBarred } from '../../queries/walls.ts'
import { zoneNamed } from '../../queries/zones.ts'
import { hasRoof } from '../../schema/map.ts'
import type { Step } from '../../schema/steps.ts'
import { FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import type { Use } from '../../state/use.ts'
import { askForPlace, spacesNear } from '../places.ts'
import { hurtByFall, place, settle, slide } from './forced.ts'

/** Straight up or down, until something is in the way or it would be out of `range` of the one who moves it. */
export function raise(
  creature: Combatant,
  feet: number,
  mover = creature,
  range = Number.POSITIVE_INFINITY,
): void {
  if (creature.flags.immovable && mover !== creature) return
  const { x, y, z: from, span, fight } = creature
  const lowest = fight.terrain.floorAt(x, y, span)
  const squares = Math.trunc(feet / FEET_PER_SQUARE)
  const wanted = Math.max(lowest, Math.min(highestFor(creature), from + squares))
  let z = from
  while (z !== wanted && creature.occupiesSpace) {
    const next = { x, y, z: z + Math.sign(wanted - z) }
    if (!hasRoomAt(creature, next) || isPathBarred(creature, { x, y, z }, [next])) break
    if (mover !== creature && feetBetween(mover, boxAt(x, y, next.z, span)) > range) break
    z = next.z
  }
  if (z !== from) place(creature, { x, y, z }, 'moved')
}

export function floatDown(creature: Combatant): void {
  if (creature.isAloft && !canStayAloft(creature)) raise(creature, -Number.MAX_SAFE_INTEGER)
}

export function carry(
  { actor, target, name }: Use,
  { feet, range }: Extract<Step, { do: 'carry' }>,
): void {
  if (target.flags.immovable) return
  const spaceAt = ({ x, y }: Point): Box => boxAt(x, y, target.z, target.span)
  const isInRange = (point: Point): boolean => feetBetween(actor, spaceAt(point)) <= range
  const steps = feet / FEET_PER_SQUARE
  const spaces = (): Box[] =>
    spacesNear(target, feet + Math.abs(target.z) * FEET_PER_SQUARE, target.span)
      .map(spaceAt)
      .filter(
        (space) =>
          Math.max(Math.abs(space.x - target.x), Math.abs(space.y - target.y)) <= steps &&
          isInRange(space) &&
          hasRoomAt(target, space) &&
          coverBetween(actor.fight, target, space) !== TOTAL_COVER,
      )
  const chosen = askForPlace(actor, { cause: name, moved: target }, spaces)
  if (chosen) place(target, chosen, 'moved')
  else
    slide(
      target,
      pushPath(target, boxAt(actor.x, actor.y, target.z, actor.span), feet).filter(isInRange),
      'pushed',
    )
  settle(target)
}

export function fallUp({ actor, target }: Use, name: string): void {
  const area = zoneNamed(actor, name)?.layout.area
  if (!area) return
  const from = target.z
  const top = area.aim.z + area.breadth - 1
  raise(target, (top - from) * FEET_PER_SQUARE)
  if (target.z < top && (hasRoof(actor.fight.definitions.map) || target.z < highestFor(target)))
    hurtByFall(target, fallDamage(target.z - from))
}
