import { Area } from '../../rules/fifth/board/area.ts'
import type { Box, Point } from '../../rules/fifth/board/box.ts'
import { boxAt, Spot } from '../../rules/fifth/board/box.ts'
import { UNREACHED } from '../../rules/fifth/board/terrain.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Shape } from '../../rules/fifth/vocabulary/steps.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'

/** For each row of aims around a creature, the first and last offset from which a shape catches it. */
interface Stencil {
  readonly top: number
  readonly firsts: readonly number[]
  readonly lasts: readonly number[]
}

const stencils = new WeakMap<Shape, Stencil[]>()

/** Found by trying the shape itself, so that the two can't disagree. */
function cut(shape: Shape, span: number, z: number): Stencil {
  const reach = shape.size / FEET_PER_SQUARE
  const stencil = { top: 0, firsts: [] as number[], lasts: [] as number[] }
  for (let y = -reach; y <= reach + span; y++) {
    const row: number[] = []
    for (let x = -reach; x <= reach + span; x++) {
      if (new Area(shape, boxAt(x, y, 0, 1), new Spot(x, y, 0)).catches(boxAt(0, 0, z, span)))
        row.push(x)
    }
    if (row.length === 0) continue
    if (stencil.firsts.length === 0) stencil.top = y
    stencil.firsts.push(row[0] ?? 0)
    stencil.lasts.push(row.at(-1) ?? 0)
  }
  return stencil
}

function stencilOf(shape: Shape, span: number, above: number): Stencil {
  const known = stencils.get(shape) ?? []
  const key = (2 * Math.abs(above) + (above < 0 ? 1 : 0)) * 4 + span - 1
  if (known.length === 0) stencils.set(shape, known)
  known[key] ??= cut(shape, span, above)
  return known[key]
}

/** A creature, with what it is worth to catch it. */
export interface Prize {
  readonly creature: Combatant
  readonly box: Box
  readonly value: number
}

export interface Placement {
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
  prizes: readonly Prize[],
  left: number,
  top: number,
  width: number,
  height: number,
  verify: (aim: Point) => number,
): Placement | undefined {
  const cuts = prizes.map(({ box }) => stencilOf(shape, box.span, box.z - z))
  let most = 0
  for (let at = 0; at < prizes.length; at++) most += Math.max(0, (prizes[at] as Prize).value)
  for (let y = top; y < top + height; y++) {
    let x = left
    let last = left + width - 1
    // Each prize may push the aim to the right, past what an earlier one has allowed.
    for (
      let at = 0, settled = 0;
      settled < prizes.length && x <= last;
      at = (at + 1) % prizes.length
    ) {
      const { box, value } = prizes[at] as Prize
      const { top: above, firsts, lasts } = cuts[at] as Stencil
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
    const aim = new Spot(x, y, z)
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
  prizes: readonly Prize[],
  verify: (aim: Point) => number,
  least: number,
): Placement | undefined {
  const reach = shape.size / FEET_PER_SQUARE
  const back = shape.form === 'cube' ? Math.max(1, range === 0 ? reach : Math.ceil(reach / 2)) : 0
  let left = UNREACHED
  let top = UNREACHED
  let right = -1
  let bottom = -1
  for (const { box, value } of prizes) {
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
  const flawless = flawlessPlacement(shape, z, prizes, left, top, width, height, verify)
  if (flawless) return flawless.value > least ? flawless : undefined
  if (scores.length < width * height) scores = new Float64Array(2 * width * height)
  scores.fill(0, 0, width * height)
  for (const { box, value } of prizes) {
    const stencil = stencilOf(shape, box.span, box.z - z)
    for (let at = 0; at < stencil.firsts.length; at++) {
      const row = box.y + stencil.top + at - top
      if (row < 0 || row >= height) continue
      const first = Math.max(0, box.x + (stencil.firsts[at] ?? 0) - left)
      const last = Math.min(width - 1, box.x + (stencil.lasts[at] ?? 0) - left)
      for (let cell = row * width + first; cell <= row * width + last; cell++)
        scores[cell] = (scores[cell] ?? 0) + value
    }
  }
  let best: Placement | undefined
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
      const aim = new Spot(left + (cell % width), top + Math.floor(cell / width), z)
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
