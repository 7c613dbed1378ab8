import { z } from 'zod'
import {
  bonus,
  condition,
  damageType,
  feet,
  flag,
  hitPoints,
  list,
  name,
  object,
  score,
  size,
  whole,
  word,
} from './atoms.ts'
import { PLAIN_FACTS } from './kinds.ts'
import { GROUNDS } from './map.ts'
import { type Data, declarations, tests } from './recursion.ts'
import { LIGHTS, TAGS } from './terms.ts'

const fact = <const Kind extends string, Fields extends z.ZodRawShape>(
  kinds: readonly Kind[],
  fields: Fields,
) => object({ is: z.literal(kinds), self: flag, not: flag, ...fields })

export const test = z.discriminatedUnion('is', [
  fact(PLAIN_FACTS, {}),
  fact(['size'], { atMost: size }),
  // `blow` is the damage under way.
  fact(['hp', 'blow'], { atMost: hitPoints }),
  // Has one of these types or tags.
  fact(['type'], { types: list(name) }),
  // `mine` counts only what the other creature of the two caused.
  fact(['condition'], { conditions: list(condition), mine: flag }),
  // Has an effect or a trait of one of these names. With `level`, it is from a spell of at least that level.
  fact(['under'], { names: list(name), mine: flag, level: whole(1, 9).optional() }),
  // The weapon of the attack under way, or else the one in its hand, has an effect of one of these names.
  fact(['weaponUnder'], { names: list(name) }),
  // Its weapon of this name is neither dropped nor destroyed.
  fact(['hasWeapon'], { name }),
  // `named` looks for a word of the name of its stat block, in lower case. `lapsing`: such an effect ends with this turn.
  fact(['form', 'named', 'lapsing'], { names: list(name) }),
  // Sunlight is bright light too.
  fact(['light'], { levels: list(word(LIGHTS)) }),
  fact(['within'], { feet }),
  // The creature that the attack or the save under way falls on is within this many feet of the owner.
  fact(['victimWithin'], { feet }),
  // Is within this many feet of the middle of the owner's zone of this name.
  fact(['nearZone'], { name, feet }),
  // Is inside the owner's zone of this name.
  fact(['inZone'], { name }),
  fact(['ground'], { kinds: list(word(GROUNDS)) }),
  // A hero's level counts as its challenge rating.
  fact(['cr'], { atLeast: z.number().min(0).max(30) }),
  // Has this many hands free of a shield, a torch or a grapple.
  fact(['hands'], { atLeast: whole(1, 2) }),
  // Has this much left of a resource.
  fact(['left'], { pool: name, atLeast: whole(1, 1000) }),
  // The other creature has just run this far straight at it.
  fact(['charged'], { feet }),
  // Has spent this much movement in its turn.
  fact(['moved'], { feet }),
  // The spell under way is cast with a slot of this level.
  fact(['slot'], { level: whole(1, 9) }),
  // The d20 under way shows at least this.
  fact(['face'], { atLeast: whole(1, 20) }),
  // A change of this much would turn the roll.
  fact(['close'], { by: bonus }),
  fact(['damage'], { types: list(damageType) }),
  // Took this much in the present turn. A creature can watch for only one list of types.
  fact(['took'], { atLeast: hitPoints, types: list(damageType).optional() }),
  // `with` is the attack under way, and `swung` any in its Attack action this turn.
  fact(['with'], { tags: list(word(TAGS)) }),
  fact(['swung'], { tags: list(word(TAGS)), names: list(name).optional() }),
  // `by`: what is under way, or its Metamagic, has one of these names. `holding`: it keeps up an effect that has.
  fact(['by', 'holding'], { names: list(name) }),
  // The name of what is under way has one of these words, which are in lower case.
  fact(['byWord'], { names: list(name) }),
  // The save under way is against one of these, or against damage of these types.
  fact(['inflicts'], { conditions: list(condition), types: list(damageType).optional() }),
  // The save under way is made with one of these.
  fact(['saving'], { scores: list(score).min(1) }),
  fact(['any'], { tests }),
])
declarations.tests = list(test)

/** A question about the target or, with `self`, about the ability's owner. */
export type Test = Data<typeof test>

export const when = tests.optional()
