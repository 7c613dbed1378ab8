import { Area } from '@encounter-lab/rules-5e/board/area.ts'
import type { Box, Point } from '@encounter-lab/rules-5e/board/box.ts'
import { boxAt, FractionalPoint } from '@encounter-lab/rules-5e/board/box.ts'
import { UNREACHED } from '@encounter-lab/rules-5e/board/terrain.ts'
import type { Shape } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'

/** For each row of aims around a creature, the first and last offset from which a shape catches it. */
interface AimOffsets {
  readonly top: number
  readonly firsts: readonly number[]
  readonly lasts: readonly number[]
}

const offsetsByShape = new WeakMap<Shape, AimOffsets[]>()

/** Found by trying the shape itself, so that the two can't disagree. */
function findAimOffsets(shape: Shape, span: number, z: number): AimOffsets {
  const reach = shape.size / FEET_PER_SQUARE
  const offsets = { top: 0, firsts: [] as number[], lasts: [] as number[] }
  for (let y = -reach; y <= reach + span; y++) {
    const row: number[] = []
    for (let x = -reach; x <= reach + span; x++) {
      if (
        new Area(shape, boxAt(x, y, 0, 1), new FractionalPoint(x, y, 0)).catches(
          boxAt(0, 0, z, span),
        )
      )
        row.push(x)
    }
    if (row.length === 0) continue
    if (offsets.firsts.length === 0) offsets.top = y
    offsets.firsts.push(row[0] ?? 0)
    offsets.lasts.push(row.at(-1) ?? 0)
  }
  return offsets
}

function aimOffsetsOf(shape: Shape, span: number, above: number): AimOffsets {
  const known = offsetsByShape.get(shape) ?? []
  const key = (2 * Math.abs(above) + (above < 0 ? 1 : 0)) * 4 + span - 1
  if (known.length === 0) offsetsByShape.set(shape, known)
  known[key] ??= findAimOffsets(shape, span, above)
  return known[key]
}

/** A creature, with what it is worth to catch it. */
export interface AreaTarget {
  readonly creature: Combatant
  readonly box: Box
  readonly value: number
}

export interface AreaPlacement {
  readonly aim: Point
  readonly value: number
}

let scores = new Float64Array(1024)

/** Among walls, a few legal aims come near enough to the best. */
const MOST_TRIES = 8

/** Sums that differ by less than this are the same creatures, added up in another order. */
export const ROUNDING = 1e-6

/** The first aim in the window that catches all who are wanted and nobody else, which spares scoring the rest. */
function flawlessPlacement(
  shape: Shape,
  z: number,
  areaTargets: readonly AreaTarget[],
  left: number,
  top: number,
  width: number,
  height: number,
  verify: (aim: Point) => number,
): AreaPlacement | undefined {
  const allOffsets = areaTargets.map(({ box }) => aimOffsetsOf(shape, box.span, box.z - z))
  let most = 0
  for (let at = 0; at < areaTargets.length; at++)
    most += Math.max(0, (areaTargets[at] as AreaTarget).value)
  for (let y = top; y < top + height; y++) {
    let x = left
    let last = left + width - 1
    // Each target may push the aim to the right, past what an earlier one has allowed.
    for (
      let at = 0, settled = 0;
      settled < areaTargets.length && x <= last;
      at = (at + 1) % areaTargets.length
    ) {
      const { box, value } = areaTargets[at] as AreaTarget
      const { top: above, firsts, lasts } = allOffsets[at] as AimOffsets
      const row = y - box.y - above
      const isInRow = row >= 0 && row < firsts.length
      const from = isInRow ? box.x + (firsts[row] as number) : UNREACHED
      const to = isInRow ? box.x + (lasts[row] as number) : -UNREACHED
      const before = x
      if (value > 0) {
        x = Math.max(x, from)
        last = Math.min(last, to)
      } else if (value < 0 && x >= from && x <= to) x = to + 1
      settled = x === before ? settled + 1 : 1
    }
    if (x > last) continue
    const aim = new FractionalPoint(x, y, z)
    const value = verify(aim)
    return value >= most - ROUNDING ? { aim, value } : undefined
  }
  return undefined
}

/**
 * The best aim for a sphere, a cylinder or a cube at one height, within so many squares of `from`.
 * Every aim is scored at once, walls aside, and `verify` gives the true worth of the promising ones.
 */
export function bestPlacement(
  shape: Shape,
  z: number,
  from: Box,
  range: number,
  areaTargets: readonly AreaTarget[],
  verify: (aim: Point) => number,
  least: number,
): AreaPlacement | undefined {
  const reach = shape.size / FEET_PER_SQUARE
  const back = shape.form === 'cube' ? Math.max(1, range === 0 ? reach : Math.ceil(reach / 2)) : 0
  let left = UNREACHED
  let top = UNREACHED
  let right = -1
  let bottom = -1
  for (const { box, value } of areaTargets) {
    if (value <= 0) continue
    left = Math.min(left, box.x - reach)
    top = Math.min(top, box.y - reach)
    right = Math.max(right, box.x + box.span + reach)
    bottom = Math.max(bottom, box.y + box.span + reach)
  }
  left = Math.max(left, from.x - range - back, -back)
  top = Math.max(top, from.y - range - back, -back)
  const width = (Math.min(right, from.x + from.span + range) - left + 1) | 0
  const height = (Math.min(bottom, from.y + from.span + range) - top + 1) | 0
  if (width <= 0 || height <= 0) return undefined
  const flawless = flawlessPlacement(shape, z, areaTargets, left, top, width, height, verify)
  if (flawless) return flawless.value > least ? flawless : undefined
  if (scores.length < width * height) scores = new Float64Array(2 * width * height)
  scores.fill(0, 0, width * height)
  for (const { box, value } of areaTargets) {
    const offsets = aimOffsetsOf(shape, box.span, box.z - z)
    for (let at = 0; at < offsets.firsts.length; at++) {
      const row = box.y + offsets.top + at - top
      if (row < 0 || row >= height) continue
      const first = Math.max(0, box.x + (offsets.firsts[at] ?? 0) - left)
      const last = Math.min(width - 1, box.x + (offsets.lasts[at] ?? 0) - left)
      for (let cell = row * width + first; cell <= row * width + last; cell++)
        scores[cell] = (scores[cell] ?? 0) + value
    }
  }
  let best: AreaPlacement | undefined
  let most = least
  let tries = 0
  // From the top down in bands, so that few aims need verifying.
  let highest = 0
  for (let cell = 0; cell < width * height; cell++) highest = Math.max(highest, scores[cell] ?? 0)
  for (
    let ceiling = highest + ROUNDING, floor = highest - ROUNDING;
    ceiling > most + 2 * ROUNDING;
  ) {
    for (let cell = 0; cell < width * height && most < highest - ROUNDING; cell++) {
      const estimate = scores[cell] ?? 0
      if (estimate > ceiling || estimate <= floor || estimate <= most + ROUNDING) continue
      const aim = new FractionalPoint(left + (cell % width), top + Math.floor(cell / width), z)
      const value = verify(aim)
      if (value > 0 && ++tries > MOST_TRIES && best) return best
      if (value <= most) continue
      best = { aim, value }
      most = value
    }
    ceiling = floor
    floor -= highest / 4
  }
  return best
}
