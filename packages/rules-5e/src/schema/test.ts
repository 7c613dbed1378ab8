import type { Condition, DamageType, Light, Size, Tag } from './terms.ts'

export const PLAIN_FACTS = [
  'bloodied',
  'hurt',
  'dead',
  'armored',
  /** Has a speed above 0. */
  'mobile',
  /** Sees the other creature of the two. */
  'seeing',
  /** No wall stands between the two. */
  'inView',
  /** Is on the side that the other creature fights. */
  'foe',
  /** An able ally of the other creature is within 5 feet of it. */
  'flanked',
  'firstRound',
  'ownTurn',
  /** Is the owner of the ability. */
  'itself',
  /** Has not moved, or has not taken its action, this turn. */
  'unmoved',
  'fresh',
  /** Has blindsight or truesight that reaches the other creature. */
  'undeceived',
  'sleepless',
  'aloft',
  /** Has had no turn yet. */
  'unstarted',
  /** Began the fight surprised, and has had no turn yet. */
  'surprised',
  // The rest are about the roll or the damage under way.
  'advantage',
  'disadvantage',
  'attack',
  'opportunity',
  'spell',
  /** The d20 shows a 1. */
  'fumble',
  /** Two of the damage dice show the same. */
  'doubles',
  /** It has already come to nothing. */
  'negated',
  'harmless',
  'critical',
  'melee',
  'ranged',
  /** The owner of the ability is the one who makes it. */
  'byOwner',
  'magical',
  'dropped',
  'wasBloodied',
] as const

export type Fact =
  | { readonly is: (typeof PLAIN_FACTS)[number] }
  | { readonly is: 'size'; readonly atMost: Size }
  /** `blow` is the damage under way. */
  | { readonly is: 'hp' | 'blow'; readonly atMost: number }
  /** Has one of these types or tags. */
  | { readonly is: 'type'; readonly types: readonly string[] }
  /** `mine` counts only what the other creature of the two caused. */
  | { readonly is: 'condition'; readonly conditions: readonly Condition[]; readonly mine?: true }
  /** Has an effect or a trait of one of these names. */
  | { readonly is: 'under'; readonly names: readonly string[]; readonly mine?: true }
  /** `named` looks for a word of the name of its stat block, in lower case. */
  | { readonly is: 'form' | 'named'; readonly names: readonly string[] }
  | { readonly is: 'light'; readonly levels: readonly Light[] }
  | { readonly is: 'within'; readonly feet: number }
  /** The other creature has just run this far straight at it. */
  | { readonly is: 'charged'; readonly feet: number }
  /** A change of this much would turn the roll. */
  | { readonly is: 'close'; readonly by: number }
  | { readonly is: 'damage'; readonly types: readonly DamageType[] }
  /** Took this much in the present turn. A creature can watch for only one list of types. */
  | { readonly is: 'took'; readonly atLeast: number; readonly types?: readonly DamageType[] }
  /** `with` is the attack under way, and `swung` any in its Attack action this turn. */
  | { readonly is: 'with' | 'swung'; readonly tags: readonly Tag[] }
  /** `by`: what is under way has one of these names. `holding`: it keeps up an effect that has. */
  | { readonly is: 'by' | 'holding'; readonly names: readonly string[] }
  /** The save under way is against one of these, or against damage of these types. */
  | {
      readonly is: 'inflicts'
      readonly conditions: readonly Condition[]
      readonly types?: readonly DamageType[]
    }
  | { readonly is: 'any'; readonly tests: readonly Test[] }

/** A question about the target or, with `self`, about the ability's owner. */
export type Test = Fact & { readonly self?: true; readonly not?: true }
