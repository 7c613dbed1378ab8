import { feet, few, flag, name, object, side, whole, word } from './atoms.ts'
import { AIMS, SHAPES } from './kinds.ts'
import type { Data } from './recursion.ts'
import { when } from './test.ts'

export const shape = object({
  form: word(SHAPES),
  /** The length, radius or side, in feet. A `wall` is straight and a `ring` round, and both are a square thick. */
  size: feet,
  /** A line's width, or the height of a cylinder, a wall, a ring or a flattened cube. */
  breadth: feet.optional(),
  /** A wall or a ring also takes in so many feet on one side of it. The far side of a ring is its inside. */
  beside: object({ feet, side: word(['far', 'near', 'both']) }).optional(),
})
export type Shape = Data<typeof shape>

export const targeting = object({
  /** `all` takes every creature that passes `when`. `other` is the other creature of the event. */
  aim: word(AIMS),
  /** In feet. An area without one starts at its user. */
  range: feet.optional(),
  shape: shape.optional(),
  /** An area without one catches both sides. Allies include the user. */
  side: side.optional(),
  /** Up to this many creatures. With `repeats`, one can be taken again. */
  count: few.optional(),
  repeats: flag,
  /** An area is laid up to this many times, and affects each creature once. With `adjoining`, each cube shares a face with an earlier one. */
  areas: whole(2, 20).optional(),
  adjoining: flag,
  /** Each further target must be within this many feet of the first or, with `onward`, of the last. With `leaps`, that is all that it needs. */
  near: feet.optional(),
  leaps: flag,
  /** A further target is allowed only while these hold of what has just happened. */
  onward: when,
  /** An emanation spreads from the target, and not from the user. */
  around: flag,
  /** A line runs from the user to the target, and ends there. */
  toTarget: flag,
  /** An emanation spreads from the space that the user has just teleported out of. */
  leftBehind: flag,
  /** An area leaves out this many allies. */
  spares: few.optional(),
  /** Range counts from the user's zone of this name. */
  from: name.optional(),
  /** That zone has to get there along the ground, around walls and across no pit wider than 10 feet. */
  rolling: flag,
  sight: flag,
  /** Total cover is no help against it, though another plane is. */
  throughCover: flag,
  /** An area must be aimed at the ground. */
  onGround: flag,
  /** Its user must see the point that an area is aimed at. */
  seesPoint: flag,
  /** Nobody may be in a cube of this many feet at the middle of an area. */
  unoccupied: feet.optional(),
  when,
})
  .refine(({ aim, shape }) => aim !== 'area' || shape, 'An area needs a shape.')
  .meta({ id: 'targeting' })
export type Targeting = Data<typeof targeting>
