import { z } from 'zod'
import {
  bonus,
  condition,
  damageType,
  dc,
  dice,
  feet,
  few,
  flag,
  hitPoints,
  list,
  name,
  object,
  score,
  whole,
  word,
} from './atoms.ts'
import { DIRECTIONS, GAITS, PLAIN_STEPS } from './kinds.ts'
import { type Data, declarations, innerEffect, innerSheet, steps, tests } from './recursion.ts'
import { targeting } from './targeting.ts'
import { SKILLS, TAGS } from './terms.ts'
import { when } from './test.ts'

const stepOf = <const Kind extends string, Fields extends z.ZodRawShape>(
  kinds: readonly Kind[],
  fields: Fields,
) => object({ do: z.literal(kinds), ...fields })

export const damagePart = object({
  dice,
  type: damageType,
  /** Other types to choose from. The one that does most is taken. */
  or: list(damageType).optional(),
  when,
  /** No die counts as less than this. In a hit's first part, that goes for what is added to it too. */
  least: few.optional(),
  /** Each highest face adds a die, up to this many. */
  explodes: whole(0, 100).optional(),
  /** Up to this many of the lowest dice are rolled again, if they are under their average. */
  rerolls: whole(0, 100).optional(),
})
export type DamagePart = Data<typeof damagePart>

const attack = stepOf(['attack'], {
  bonus,
  reach: feet.optional(),
  range: feet.optional(),
  longRange: feet.optional(),
  advantageWhen: when,
  tags: list(word(TAGS)).optional(),
  /** It comes from beside the target, and not from the user. */
  ignoresCover: flag,
  /** The lowest face that is a critical hit. */
  critical: whole(2, 20).optional(),
  hit: steps,
  /** A miss deals half of the damage in `hit`. */
  half: flag,
  miss: steps.optional(),
})
export type AttackStep = Data<typeof attack>

const save = stepOf(['save'], {
  /** The target takes its best. */
  scores: list(score).min(1),
  dc,
  /** Adds the damage that set this off to the DC. */
  plusDamage: flag,
  /** It fails without a roll, which Legendary Resistance can still turn. */
  failsOutright: flag,
  /** It is against a visual illusion, which a target with truesight sees through. */
  againstIllusion: flag,
  ignoresCover: flag,
  /** A success takes it out of the user's space. With no room beside that, it fails. */
  stepsAside: flag,
  advantageWhen: when,
  disadvantageWhen: when,
  fail: steps,
  /** Follows `fail` after a failure by 5 or more. */
  badFail: steps.optional(),
  /** A success takes half of the damage in `fail`. */
  half: flag,
  success: steps.optional(),
})
export type SaveStep = Data<typeof save>

/** All its parts land as one blow. */
const damage = stepOf(['damage'], {
  parts: list(damagePart),
  /** Nothing adds to it. */
  fixed: flag,
})
export type DamageStep = Data<typeof damage>

const move = stepOf(['move'], {
  gait: word(GAITS),
  /** Feet, or else the creature's speed or half of it. */
  distance: z.union([feet, word(['full', 'half'])]),
  /** Provokes no opportunity attack. */
  safe: flag,
  /** Must head straight for a foe or the target, or go straight up. A teleport ends within 10 feet of the target. */
  toward: word(['foe', 'target', 'up']).optional(),
  /** A teleport may go to a place that it can't see. */
  unseen: flag,
  /** It is the target that moves, and not the user. */
  movesTarget: flag,
  /** A teleport takes the target along, to a space beside the user's. */
  bringsTarget: flag,
  /** Runs through the creatures that pass `when`, each of which suffers `steps` once. */
  trample: object({ when: tests, steps }).optional(),
})
export type MoveStep = Data<typeof move>

/** The steps happen if a die shows `atLeast` or more. */
const chance = stepOf(['chance'], {
  sides: whole(2, 100),
  atLeast: whole(1, 100),
  /** As the only step of another's `otherwise`, it is the next row of a table, and rolls no die. */
  sameRoll: flag,
  steps,
  otherwise: steps.optional(),
})
export type ChanceStep = Data<typeof chance>

export const step = z.discriminatedUnion('do', [
  stepOf(PLAIN_STEPS, {}),
  attack,
  save,
  damage,
  move,
  chance,
  // `bleed` takes hit points without being damage.
  stepOf(['bleed'], { dice }),
  // Lessens the blow being answered or, with `type`, only that part of it.
  stepOf(['soften'], { dice, type: damageType.optional() }),
  // With `atLeastOne`, a penalty leaves 1. Healing that is `divided` is shared out among all the targets.
  stepOf(['heal', 'temporaryHp'], { dice, atLeastOne: flag, divided: flag }),
  // Lowers the hit point maximum by the damage just dealt. With `feeds` the user regains it, and with `spares` 1 is left.
  stepOf(['drain'], { type: damageType.optional(), feeds: flag, spares: flag }),
  // `fortify` raises both hit points and their maximum. `preserve` shares out healing, up to half.
  stepOf(['fortify'], { hp: whole(-100_000, 100_000) }),
  stepOf(['preserve'], { hp: hitPoints }),
  // Its hit points, and its maximum if that is given, become this.
  stepOf(['resetHp'], { hp: hitPoints.min(1), max: hitPoints.min(1).optional() }),
  // The target is vulnerable to these types of the damage being answered.
  stepOf(['vulnerable'], { types: list(damageType) }),
  stepOf(['kill'], { destroysBody: flag }),
  stepOf(['check'], { skill: word(SKILLS), dc, fail: steps, success: steps.optional() }),
  // The user throws a creature that it grapples at the target or the aim, or else away. The steps fall on it and on all who are there.
  stepOf(['throw'], { feet, steps }),
  // The user jumps into the target's space. The steps fall on all who are there.
  stepOf(['landOn'], { steps }),
  // The user regains this share of the damage just dealt or, with `type`, of that part of it. With `temporary`, as temporary hit points.
  stepOf(['leech'], {
    share: z.number().min(0).max(1),
    type: damageType.optional(),
    temporary: flag,
  }),
  // Ends one of these conditions. With `greater`, else a curse or a drain. With `curses`, it ends all of those instead.
  // With `causedBy`, it ends only what a creature of such a type has caused.
  stepOf(['cure'], {
    conditions: list(condition),
    greater: flag,
    curses: flag,
    causedBy: list(name).optional(),
  }),
  // Ends spells up to `level`, and higher ones on a check with `bonus`. With `atAim`, it is a zone that ends.
  stepOf(['dispel'], { level: whole(0, 9), bonus, atAim: flag }),
  // Adds to the damage of the hit being answered. Without a type, it is the weapon's.
  stepOf(['extra'], { dice, type: damageType.optional(), or: list(damageType).optional() }),
  // Happens after that damage.
  stepOf(['afterwards'], { steps }),
  // Gives this to the attack roll that is about to be made: on `attacking`, `targeted` or `allyTargeted`.
  stepOf(['edge'], { edge: word(['advantage', 'disadvantage']) }),
  // The d20 being answered counts as this face, whether it has failed or succeeded.
  stepOf(['setFace'], { face: whole(1, 20) }),
  // Rolls the failed d20 again. That of a hit or of a foe's success is rolled again too, and the lower one counts.
  stepOf(['reroll'], { bonus: bonus.optional(), advantage: flag }),
  // With `per`, that much for each that is left of another resource.
  stepOf(['regain'], { pool: name, amount: few, per: name.optional() }),
  // With `ofTarget`, it is the target's resource, and not the user's.
  stepOf(['spend'], { pool: name, amount: few, ofTarget: flag }),
  stepOf(['effect'], { effect: innerEffect }),
  // Ends the target's effects of this name or, with `mine`, those of them that the user has caused.
  stepOf(['lift'], { name, mine: flag }),
  // `extend` starts their time anew, and `moveZone` brings the user's to the aim.
  stepOf(['extend', 'moveZone'], { name }),
  // With `upTo`, the user may make it shorter. With `alongLine`, it goes the way that the ability's line does.
  stepOf(['push', 'pull'], { feet, upTo: flag, alongLine: flag }),
  // The target spends the movement of its turn on going that way.
  stepOf(['march'], { toward: word(DIRECTIONS) }),
  // The target goes straight up or, below 0, down. Something else has to keep it there. It stays within `range` of the user.
  stepOf(['raise'], { feet: whole(-1000, 1000), range: feet.optional() }),
  // The user moves the target any way, at its height, to a place within `range`. As a rule that is straight away.
  stepOf(['carry'], { feet, range: feet }),
  // The target falls to the top of the user's zone of this name, or against the ceiling.
  stepOf(['fallUp'], { name }),
  // The effect whose trigger this is keeps a count under each name. The steps happen as that reaches `times`.
  stepOf(['count'], { name, times: few, steps }),
  // Takes this much of the movement of the target's turn.
  stepOf(['loseMovement'], { feet }),
  // `guard` adds to the AC against the hit being answered, or takes from a foe's success. `boost` adds to the failed roll.
  stepOf(['guard', 'boost'], { by: bonus, dice: dice.optional() }),
  // One of the user's other abilities, at no cost.
  stepOf(['use'], { options: list(name), sameTarget: flag, otherTarget: flag }),
  stepOf(['summon'], {
    creature: name,
    /** For a creature that is in no bestiary. */
    sheet: innerSheet.optional(),
    /** Put on the newcomer. */
    effect: innerEffect.optional(),
    hp: hitPoints.min(1).optional(),
    limit: few.optional(),
    /** The user picks a space that it sees within this many feet. As a rule that is by the target. */
    range: feet.optional(),
    /** It need not see that space. */
    unseen: flag,
    /** With no room in that range, it comes to the nearest space beyond. */
    orNearest: flag,
  }),
  stepOf(['each'], { target: targeting, steps }),
  stepOf(['if'], { when: tests, steps, otherwise: steps.optional() }),
])
declarations.steps = list(step)

/** One thing that an ability does to its target. */
export type Step = Data<typeof step>
