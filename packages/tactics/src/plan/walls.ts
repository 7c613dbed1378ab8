import { Area } from '@encounter-lab/rules-5e/board/area.ts'
import type { Aim, Box } from '@encounter-lab/rules-5e/board/box.ts'
import { STEP_X } from '@encounter-lab/rules-5e/board/terrain.ts'
import { Wall } from '@encounter-lab/rules-5e/board/wall.ts'
import { whyIllegalAim } from '@encounter-lab/rules-5e/queries/legal-aims.ts'
import type { WallSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Shape, Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import type { Evaluator } from '../estimate/expected-outcome.ts'
import { worthOf } from '../estimate/forecast.ts'
import { enemiesOf } from '../movement/closing.ts'
import { WEIGHTS } from '../weights.ts'
import { type Option, optionOf } from './aiming.ts'

/** Only so many of the nearest foes are aimed at. */
const MOST_ENEMIES = 6

/** The zones that a power lays where it is aimed. */
export function zonesLaidBy({ opening }: Power): ZoneSpec[] {
  return opening.flatMap((step) => (step.do === 'effect' ? (step.effect.zone ?? []) : []))
}

/** The wall with which a power would seal creatures in, if it has one. */
export function sealOf(power: Power): WallSpec | undefined {
  return zonesLaidBy(power).find(
    ({ wall }) => wall?.closed && (wall.cover === 'total' || wall.layers),
  )?.wall
}

/** Aims that lay a wall through a creature, or a ring or a cage over it. */
function aimsAt({ form, size }: Shape, { x, y, span }: Box): Aim[] {
  if (form === 'wall') return STEP_X.map((_, facing) => ({ x, y, z: 0, facing }))
  const squares = size / FEET_PER_SQUARE
  const [first, last] = form === 'ring' ? [span - squares, squares] : [span - squares, 0]
  const offsets = [...new Set([first, Math.round((first + last) / 2), last])]
  return offsets.flatMap((dx) => offsets.map((dy) => ({ x: x + dx, y: y + dy, z: 0 })))
}

/** What a wall goes on to do beyond its own squares: the harm beside it, and shutting creatures in. */
function lastingWorth(
  actor: Combatant,
  power: Power,
  evaluator: Evaluator,
  from: Box,
  aim: Aim,
): number {
  const { terrain, sightlines, creatures } = actor.fight
  const present = creatures.filter((one) => one.occupiesSpace && !one.isBeaten)
  const spaceOf = (one: Combatant): Box => (one === actor ? from : one)
  let worth = 0
  for (const { shape, steps, wall } of zonesLaidBy(power)) {
    const area = new Area(shape, from, aim)
    if (shape.beside && steps) {
      for (const one of present.filter((other) => area.catches(spaceOf(other), sightlines)))
        worth += WEIGHTS.zoneRepeats * worthOf(beginUse(actor, power, one), steps, evaluator)
    }
    if (!wall || wall !== sealOf(power)) continue
    // A wall of layers comes to nothing if anyone is in its way.
    if (wall.layers && present.some((one) => area.catches(spaceOf(one), sightlines))) return 0
    const raised = new Wall(area, area.ground(terrain, undefined), true, () => false)
    const inside = present.filter((one) => raised.surrounds(spaceOf(one)))
    if (inside.length > 0) worth += evaluator.weighShuttingIn(inside, wall.sections?.hp)
  }
  return worth
}

/** The best way to raise a wall from a space. `valueAt` is what it does to those in its own squares. */
export function bestWall(
  actor: Combatant,
  power: Power,
  evaluator: Evaluator,
  from: Box,
  valueAt: (aim: Aim) => number,
): Option | undefined {
  const targeting = power.target as Targeting
  let best: Option | undefined
  for (const foe of enemiesOf(actor).slice(0, MOST_ENEMIES)) {
    for (const aim of aimsAt(targeting.shape as Shape, foe)) {
      if (whyIllegalAim(actor, targeting, aim, from)) continue
      const value = valueAt(aim) + lastingWorth(actor, power, evaluator, from, aim)
      if (value > (best?.value ?? 0)) best = optionOf(power, value, undefined, aim)
    }
  }
  return best
}
