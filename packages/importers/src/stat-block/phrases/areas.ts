import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Shape } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Rule } from '../grammar/grammar.ts'
import type { Mutable } from '../prose/ability-builder.ts'

/** An area that a text has described. A radius counts as a sphere until `emanationIfNoPoint` decides. */
export interface AreaLayout {
  shape?: Shape
  range?: number
  /** The user has to see the point, though not those around it. */
  seesPoint?: boolean
  /** How long it stays, if it is a cloud or the like. */
  lasting?: Pick<Mutable<EffectSpec>, 'until'>
  /** What it is like meanwhile. */
  zone?: Partial<Mutable<ZoneSpec>>
}

/** The words and measures of a shape, which may stand in any order, with other words between. */
export interface ShapeWords {
  form?: string
  size?: number
  radius?: number
  width?: number
  height?: number
}

const FORMS = 'cone|line|cube|sphere|cylinder|emanation|square'

type Measure = Exclude<keyof ShapeWords, 'form'>

function setMeasure(words: ShapeWords, feet: string, name: string): boolean {
  const isDiameter = /diameter/i.test(name)
  const measures: [RegExp, Measure][] = [
    [/radius|diameter/i, 'radius'],
    [/wid/i, 'width'],
    [/high|tall|height/i, 'height'],
  ]
  const measure = measures.find(([pattern]) => pattern.test(name))?.[1] ?? 'size'
  const value = Number(feet) / (isDiameter ? 2 : 1)
  words[measure] ??= value
  return words[measure] === value
}

export const SHAPE_RULES: readonly Rule<ShapeWords>[] = [
  [
    '<feet>[- ]?(?:in )?(long|length|wide|width|high|tall|radius|diameter|on (?:a|each) side)',
    setMeasure,
  ],
  [
    '(radius|diameter|length|width|height) of <feet>',
    (words, name, feet) => setMeasure(words, feet, name),
  ],
  [
    `<feet>-?(?=,? ?(?:[a-z]{3,12},? ){0,2}?(?<!\\b(?:in|of|a) )(?:${FORMS})s?\\b)`,
    (words, feet) => setMeasure(words, feet, ''),
  ],
  [
    `-?(${FORMS})s?(?! of sight)`,
    (words, form) => {
      words.form ??= form.toLowerCase()
    },
  ],
]

/** Undefined without a measure, as in "that cone". */
export function shapeOf({ form, size, radius, width, height }: ShapeWords): Shape | undefined {
  if (radius && height) return { form: 'cylinder', size: radius, breadth: height }
  if (radius) return { form: 'sphere', size: radius }
  if (!size) return undefined
  if (form === 'line' || (width && !form)) return { form: 'line', size, breadth: width ?? 5 }
  if (form === 'square') return { form: 'cube', size, breadth: 5 }
  return form && form !== 'cylinder' ? { form: form as Shape['form'], size } : undefined
}

/** A sphere with no point of origin of its own is centered on its user, so it is an emanation. */
export function emanationIfNoPoint(shape: Shape, range: number | undefined): Shape {
  return shape.form === 'sphere' && range === undefined ? { ...shape, form: 'emanation' } : shape
}
