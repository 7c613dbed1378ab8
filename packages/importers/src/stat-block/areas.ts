import type { Shape } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Rule } from './grammar.ts'

/** An area as some words give it. A bare radius is a sphere until it proves to have no point. */
export interface AreaLayout {
  shape?: Shape
  range?: number
}

function shaped(layout: AreaLayout, form: string, size: string, breadth = ''): boolean {
  if (layout.shape) return false
  layout.shape = {
    form: form.toLowerCase() as Shape['form'],
    size: Number(size),
    ...(breadth && { breadth: Number(breadth) }),
  }
  return true
}

/** A sphere that is aimed at no point spreads from its user. */
export function placed(shape: Shape, range: number | undefined): Shape {
  return shape.form === 'sphere' && range === undefined ? { ...shape, form: 'emanation' } : shape
}

const IN_A = '(?:in )?(?:an? )?'
const SEEN = '(?: (?:that )?(?:§|it) can see)?'

export const AREA_RULES: readonly Rule<AreaLayout>[] = [
  [
    `${IN_A}<feet>[- ]?long,? <feet>[- ]?wide line`,
    (layout, long, wide) => shaped(layout, 'line', long, wide),
  ],
  [
    `${IN_A}<feet>[- ]?wide,? <feet>[- ]?long line`,
    (layout, wide, long) => shaped(layout, 'line', long, wide),
  ],
  [
    `${IN_A}line(?: of …)?(?: that is)? <feet> long and <feet> wide`,
    (layout, long, wide) => shaped(layout, 'line', long, wide),
  ],
  [
    `${IN_A}<feet>(?:[- ]?long)? line(?: of …)? that is <feet> wide`,
    (layout, long, wide) => shaped(layout, 'line', long, wide),
  ],
  [`${IN_A}<feet>(?:[- ]?long)? line`, (layout, long) => shaped(layout, 'line', long, '5')],
  [`${IN_A}<feet>[- ](cone|cube|emanation)`, (layout, size, form) => shaped(layout, form, size)],
  [
    `${IN_A}<feet>[- ]?radius,? <feet>[- ](?:high|tall)(?: cylinder)?`,
    (layout, radius, height) => shaped(layout, 'cylinder', radius, height),
  ],
  [
    `${IN_A}<feet>[- ](?:high|tall),? <feet>[- ]?radius(?: cylinder)?`,
    (layout, height, radius) => shaped(layout, 'cylinder', radius, height),
  ],
  [
    `${IN_A}<feet>(?:[- ]?radius(?: sphere)?| sphere)`,
    (layout, radius) => shaped(layout, 'sphere', radius),
  ],
  [
    `(?:(?:centered|originating) )?(?:on|at|from|around) a point(?: on the (?:ground|floor))?${SEEN} within <feet>(?: of (?:§|itself|it))?${SEEN}`,
    (layout, feet) => Object.assign(layout, { range: Number(feet) }),
  ],
  ['(?:originating from|centered on|around|from) (?:§|itself)', () => true],
]
