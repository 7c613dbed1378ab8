import { z } from 'zod'
import {
  bonus,
  damageType,
  dc,
  feet,
  few,
  flag,
  list,
  name,
  object,
  score,
  whole,
  word,
} from './atoms.ts'
import { COSTS, METAMAGIC_OPTIONS, TRIGGER_EVENTS } from './kinds.ts'
import { type Data, steps } from './recursion.ts'
import { withPresentKeys } from './renamed-keys.ts'
import { targeting } from './targeting.ts'
import { when } from './test.ts'
import './steps.ts'
import { grants } from './effect.ts'

const uses = object({
  count: whole(1, 1000),
  inLair: few.optional(),
  /** The lowest d6 that brings it back as its owner's turn starts. 1 needs no roll. */
  recharge: whole(1, 6).optional(),
  /** Comes back in every creature's turn. */
  perTurn: flag,
})
export type Uses = Data<typeof uses>

/** Uses that several abilities draw on, such as spell slots. */
const resource = uses.extend({
  name,
  count: whole(0, 1000),
  /** It can grow past `count`, up to this. */
  most: whole(1, 1000).optional(),
})
export type Resource = Data<typeof resource>

const expense = object({ pool: name, amount: few })
export type Expense = Data<typeof expense>

export const spellCast = object({
  name,
  level: whole(0, 9),
  /** Counts toward the one slot that a turn may spend. */
  slot: flag,
  /** Allows no other levelled spell in the same turn. */
  quickened: flag,
  /** Has no components, so that it can't be countered. */
  subtle: flag,
  somatic: flag,
  /** Has a material component with a price or that is consumed, which Subtle Spell leaves. */
  costly: flag,
  /** What it leaves behind can't be dispelled. */
  instantaneous: flag,
  /** A higher slot lets it take one more creature, so that it can be Twinned. */
  addsTargets: flag,
  /** It is read from a scroll, which is not used up if the spell is countered. */
  scroll: flag,
  /** Its DC is an item's, so that nothing adds to it. */
  fixedDc: flag,
  /** It fails unless its caster passes this check of its spellcasting ability. */
  check: object({ dc, bonus }).optional(),
})
export type SpellCast = Data<typeof spellCast>

/** `count` uses, each of any of the named abilities. */
const multiattackPart = object({ count: whole(1, 20), options: list(name) })
export type MultiattackPart = Data<typeof multiattackPart>

/** One way to spend the Attack action, in any order. */
const multiattack = object({ parts: list(multiattackPart, 10), when })
export type Multiattack = Data<typeof multiattack>

const spellUse = object({
  name,
  level: whole(0, 9).optional(),
  perDay: few.optional(),
  onSelf: flag,
  onOthers: flag,
  /** It gives only the form of a Beast or a Humanoid, with neither temporary hit points nor concentration. */
  asDisguise: flag,
  /** Is cast with a slot, unless it is a cantrip. */
  prepared: flag,
  /** What must hold of its caster. */
  when,
  /** Castings in one use. */
  times: few.optional(),
})
export type SpellUse = Data<typeof spellUse>

const casting = object({
  spells: list(spellUse),
  /** Its level as a spellcaster, and what it casts with where no DC is given. */
  level: whole(1, 30).optional(),
  score: score.optional(),
  /** How many there are of each level, from 1 on. */
  slots: list(whole(0, 100), 9).optional(),
  /** Casts those of the creature's traits, in place of a list of its own. */
  borrows: word(['cantrips', 'at-will spells', 'spells']).optional(),
  /** The components that it does without. */
  without: list(word(['verbal', 'somatic', 'material'])).optional(),
  dc: dc.optional(),
  bonus: bonus.optional(),
})
export type Casting = Data<typeof casting>

/** One way to use an ability. */
export const usage = object({
  name,
  cost: word(COSTS),
  uses: uses.optional(),
  spends: list(expense).optional(),
  /** How many legendary actions it costs, if more than one. */
  points: whole(1, 20).optional(),
  /** Feet of movement that it also costs. */
  movement: feet.optional(),
  /** It has no attack roll, but takes the place of an attack in the Attack action. */
  replacesAttack: flag,
  /** It is done with an object that is no weapon. As an action, that is the Utilize action. */
  usesObject: flag,
  /** It works a magic item. As an action, that is the Magic action, even with an attack roll. */
  usesItem: flag,
  magical: flag,
  /** Needs a voice. */
  verbal: flag,
  spell: spellCast.optional(),
  /** It is no casting, but what this running spell lets its caster do. */
  continues: spellCast.optional(),
  /** Every creature of its owner's side has it too, for use while `when` holds. */
  lent: flag,
  /** The creature's weapon that its attack is made with, where that is another ability. */
  withWeapon: name.optional(),
  /** What a reaction or a free ability answers. */
  on: word(TRIGGER_EVENTS).optional(),
  /** What must hold for it to be used. The target is the other creature of the event. */
  when,
  /** Without one, the target is the other creature of the event, or else the user. */
  target: targeting.optional(),
  /** Happens once, to the user, before `steps` happen to each target. */
  opening: steps.optional(),
  steps: steps.optional(),
  /** Happens once, to the user, after them. */
  closing: steps.optional(),
  /** As a variant, it takes none of its ability's uses. */
  free: flag,
})
export interface Usage extends Data<typeof usage> {}

/** A level of slot that can cast a spell, with whatever it changes. */
const slot = usage
  .pick({ target: true, opening: true, steps: true, closing: true })
  .extend({ level: whole(1, 9) })
export type Slot = Data<typeof slot>

export const metamagic = object({
  name,
  option: word(METAMAGIC_OPTIONS),
  spends: list(expense),
  /** The creatures that a Careful spell spares, or the dice that an Empowered one rolls again. */
  count: few.optional(),
  /** What a Transmuted spell deals. */
  type: damageType.optional(),
})
export type Metamagic = Data<typeof metamagic>

/** What it leaves out is the ability's own. Its `uses` come on top of those. */
const variant = usage
  .partial()
  .required({ name: true })
  .extend({ slots: list(slot, 9).optional() })
export type Variant = Data<typeof variant>

const abilityFields = usage.extend({
  /** Each is offered as an option of its own. */
  variants: list(variant, 500).optional(),
  /** The options that may change its spells as they are cast. */
  metamagic: list(metamagic).optional(),
  resources: list(resource).optional(),
  /** It is made with an object, which can be dropped or corroded. */
  weapon: object({ hands: whole(1, 2), metal: flag }).optional(),
  /** It comes from the creature's body or gear, so that another form takes it away. */
  bodily: flag,
  /** What it has changed in the sheet's numbers or other abilities. */
  builtIn: z.string().optional(),
  multiattacks: list(multiattack, 20).optional(),
  grants: grants.optional(),
  casting: casting.optional(),
  /** What the source says that the data above does not. */
  missing: list(z.string()).optional(),
  /** The user's own words, which the rest was read from. */
  source: object({
    title: z.string().max(300),
    text: z.string().max(20_000),
    /** The rest no longer follows from these words, so they are not read again. */
    edited: flag,
  }).optional(),
})
export interface Ability extends Data<typeof abilityFields> {}

export const ability = z
  .preprocess(withPresentKeys, abilityFields)
  .meta({ id: 'ability' }) as z.ZodType as z.ZodType<Ability>
