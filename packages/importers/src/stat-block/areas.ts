import type { Shape } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Rule } from './grammar.ts'

/** An area as the text gives it. A radius counts as a sphere until `emanationIfNoPoint` decides. */
export interface AreaLayout {
  shape?: Shape
  range?: number
  /** The user has to see the point, though not those around it. */
  seesPoint?: boolean
}

function setShape(layout: AreaLayout, form: string, size: string, breadth = ''): boolean {
  if (layout.shape) return false
  layout.shape = {
    form: form.toLowerCase() as Shape['form'],
    size: Number(size),
    ...(breadth && { breadth: Number(breadth) }),
  }
  return true
}

/** A sphere with no point of origin of its own is centered on its user, so it is an emanation. */
export function emanationIfNoPoint(shape: Shape, range: number | undefined): Shape {
  return shape.form === 'sphere' && range === undefined ? { ...shape, form: 'emanation' } : shape
}

const IN_A = '(?:in )?(?:an? )?'
const CAN_SEE = '( (?:that )?(?:§|it) can see)?'

export const AREA_RULES: readonly Rule<AreaLayout>[] = [
  [
    `${IN_A}<feet>[- ]?long,? <feet>[- ]?wide line`,
    (layout, length, width) => setShape(layout, 'line', length, width),
  ],
  [
    `${IN_A}<feet>[- ]?wide,? <feet>[- ]?long line`,
    (layout, width, length) => setShape(layout, 'line', length, width),
  ],
  [
    `${IN_A}line(?: of …)?(?: that is)? <feet> long and <feet> wide`,
    (layout, length, width) => setShape(layout, 'line', length, width),
  ],
  [
    `${IN_A}<feet>(?:[- ]?long)? line(?: of …)? that is <feet> wide`,
    (layout, length, width) => setShape(layout, 'line', length, width),
  ],
  [`${IN_A}<feet>(?:[- ]?long)? line`, (layout, length) => setShape(layout, 'line', length, '5')],
  [`${IN_A}<feet>[- ](cone|cube|emanation)`, (layout, size, form) => setShape(layout, form, size)],
  [
    `${IN_A}<feet>[- ]?radius,? <feet>[- ](?:high|tall)(?: cylinder)?`,
    (layout, radius, height) => setShape(layout, 'cylinder', radius, height),
  ],
  [
    `${IN_A}<feet>[- ](?:high|tall),? <feet>[- ]?radius(?: cylinder)?`,
    (layout, height, radius) => setShape(layout, 'cylinder', radius, height),
  ],
  [
    `${IN_A}<feet>(?:[- ]?radius(?: sphere)?| sphere)`,
    (layout, radius) => setShape(layout, 'sphere', radius),
  ],
  [
    `(?:(?:centered|originating) )?(?:on|at|from|around) a point(?: on the (?:ground|floor))?${CAN_SEE} within <feet>(?: of (?:§|itself|it))?${CAN_SEE}`,
    (layout, before, feet, after) =>
      Object.assign(layout, { range: Number(feet), seesPoint: !!(before || after) }),
  ],
  ['(?:originating from|centered on|around|from) (?:§|itself)', () => true],
]
