// What a feature can change in a hero, besides giving it an ability. These are the shapes that its
// templates come to.

import { metamagic } from '@encounter-lab/rules-5e/schema/ability.ts'
import {
  bonus,
  damageType,
  dc,
  dice,
  feet,
  flag,
  list,
  name,
  object,
  score,
  size,
  whole,
  word,
} from '@encounter-lab/rules-5e/schema/atoms.ts'
import { senses } from '@encounter-lab/rules-5e/schema/effect.ts'
import { COSTS } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { type Data, steps } from '@encounter-lab/rules-5e/schema/recursion.ts'
import { damagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import { shape } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { SKILLS, TAGS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { test, when } from '@encounter-lab/rules-5e/schema/test.ts'
import { z } from 'zod'
import { ARMOR_KINDS, MASTERIES, PROPERTIES } from '../heroes/gear.ts'

const mastery = word(MASTERIES)
const properties = list(word(PROPERTIES))
const range = list(feet).length(2)

/** The first of `among` that it can take, which is any skill unless given. */
export const skillChoice = object({ count: whole(0, 20), among: list(word(SKILLS)).optional() })
export type SkillChoice = Data<typeof skillChoice>

/** A spell that can be cast without a slot, from a resource or else at will. */
const freeCasting = object({
  spell: name,
  pool: name.optional(),
  /** How much of the resource it takes, if more than one. */
  amount: whole(1, 100).optional(),
  /** The level that it is cast at, if not its own. */
  level: whole(1, 9).optional(),
  cost: word(COSTS).optional(),
  onSelf: flag,
  when: list(test).optional(),
  /** In place of the hero's own. */
  dc: dc.optional(),
  bonus: bonus.optional(),
  /** The only ones of the spell's options that it has. */
  options: list(name).min(1).optional(),
  /** In place of the spell's own area, and what its targets must also pass. */
  shape: shape.optional(),
  targetWhen: when,
  /** It is read from a scroll, with a check if the spell is higher than the hero can cast. */
  scroll: flag,
})
export type FreeCasting = Data<typeof freeCasting>

export const changes = object({
  /** These two are added. */
  hp: whole(-1000, 1000),
  initiative: bonus,
  /** Added to its spell save DC. */
  spellDc: bonus,
  /** Adds to its own spell attack bonus, and not to one that an item has. */
  spellAttack: bonus,
  /** These two replace its species' own. */
  walk: feet,
  size,
  /** The longest range of each counts. */
  senses,
  /** What its grapples and shoves go by, if that is better than Strength. */
  wrestles: score,
  /** A way to work out its AC, before a shield and bonuses. The best of them counts. */
  baseAc: dc,
  armorTraining: list(word(ARMOR_KINDS)),
  /** Its armour needs no Strength, and doesn't hamper Stealth. */
  lightensArmor: flag,
  /** Proficiency in these. */
  saves: list(score),
  skills: skillChoice,
  expertise: skillChoice,
  /** Half its Proficiency Bonus goes to each skill that it lacks. */
  halfProficiency: flag,
  /** How many attacks its Attack action has: with one weapon, or else with any. */
  attacks: object({ count: whole(2, 10), with: name.optional() }),
  /** Abilities that can take the place of one of those attacks, whatever other features replace. */
  attackReplacements: list(name),
  /** Abilities that can be any of those attacks. */
  attackOptions: list(name),
  /** It masters the first of `among` that it can, which are those it is trained with unless given. */
  masteries: object({ count: whole(0, 20), among: list(name).optional() }),
  /** A weapon of its own, such as claws. */
  weapon: object({ name, dice, type: damageType, mastery, properties, range: range.optional() }),
  /** It has the slots and the chosen spells of its class's `magic`. */
  spellcasting: flag,
  prepared: list(name),
  freeCastings: list(freeCasting, 200),
  metamagic: list(metamagic),
  /** The feature has been used before the fight. */
  running: flag,
  /** How many more items it can be attuned to. */
  attunements: whole(1, 10),
}).partial()
export type Changes = Data<typeof changes>

/** Its template is worked out for each weapon, the Unarmed Strike included. */
export const weaponChange = object({
  /** These two count if they are better than what it has. */
  score,
  dice,
  type: damageType,
  trained: flag,
  /** Added to its attack rolls, and to its damage. */
  bonus,
  damage: bonus,
  /** More damage of each hit, and what follows that. */
  parts: list(damagePart),
  onHit: steps,
  /** No die counts as less than this in a melee attack with both hands. */
  least: whole(1, 20),
  /** The lowest face that is a critical hit. */
  critical: whole(2, 20),
  /** The extra attack of a Light weapon adds the modifier too. */
  addsModifierToExtraAttack: flag,
  /** Added to its reach. */
  reach: feet,
  /** An attack with it as a Bonus Action, which may have dice and a damage type of its own. */
  bonusAttack: object({
    name,
    when,
    dice: dice.optional(),
    type: damageType.optional(),
    /** It adds the modifier only as the extra attack of a Light weapon would. */
    isExtraAttack: flag,
  }),
  /** Other damage types that it may deal, and what must hold for that. */
  or: object({ types: list(damageType), when: test.optional() }),
  tags: list(word(TAGS)),
  /** Those that it may use in place of one that it has. */
  masteries: list(mastery),
  gains: properties,
  loses: properties,
  /** The normal one, and the long one. */
  range,
}).partial()
export type WeaponChange = Data<typeof weaponChange>

/** Its template is worked out for each spell, at each level. */
export const spellChange = object({
  /** Added to one damage roll, the first of this type or of any, or else to `every` one. */
  damage: object({ amount: bonus, type: damageType.optional(), every: flag }),
  /** Each die of the damage that it deals at once, and each of its healing, shows its highest face. */
  maximizesDamage: flag,
  maximizesHealing: flag,
  healing: bonus,
  /** These follow its healing of a creature, a hit of its attack, and the whole casting. */
  afterHealing: steps,
  onHit: steps,
  closing: steps,
  /** A miss or a save still takes half of its damage. */
  half: flag,
  /** Its area leaves out this many allies. */
  spares: whole(1, 100),
  /** If it takes one creature, it may take a second within this many feet of that one. */
  secondTarget: feet,
  /** Added to a range of 10 feet or more. */
  range: feet,
  cost: word(COSTS),
  /** It needs no components. */
  subtle: flag,
  withoutMaterial: flag,
  /** It lasts a minute, and needs no concentration. */
  withoutConcentration: flag,
  /** The sides of the dice that it adds to hits. */
  extraDie: whole(2, 100),
  /** The change makes another way to cast it, beside the plain one, which may take a use of a resource. */
  optional: object({ name, pool: name.optional() }),
}).partial()
export type SpellChange = Data<typeof spellChange>

export const values = z.record(
  z.string().regex(/^[a-z]\w*$/i, 'This must be one word.'),
  z.unknown(),
)
