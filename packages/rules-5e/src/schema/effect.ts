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
  side,
  size,
  whole,
  word,
} from './atoms.ts'
import { ROLLS, TRIGGER_EVENTS, ZONE_EVENTS } from './kinds.ts'
import { type Data, declarations, innerEffect, innerSheet, steps } from './recursion.ts'
import { shape, targeting } from './targeting.ts'
import { BENEFITS, HINDRANCES, SCORES, SKILLS, WEAPON_QUALITIES } from './terms.ts'
import { when } from './test.ts'

/** On an effect, "self" is its source and the target is its bearer. */
export const trigger = object({
  on: word(TRIGGER_EVENTS),
  when,
  target: targeting.optional(),
  steps,
})
export type Trigger = Data<typeof trigger>

/** In `when`, "self" is the creature that has the modifier, and the target is its opponent. */
export const rollModifier = object({
  on: list(word(ROLLS)),
  /** Only rolls made with this score. */
  score: score.optional(),
  /** `forgo` gives up advantage on an attack that has no disadvantage. With `noAdvantage`, an attack has none from any cause. */
  edge: word(['advantage', 'disadvantage', 'forgo', 'noAdvantage']).optional(),
  /** An attack that has advantage rolls three d20s. */
  thirdDie: flag,
  /** What does not hamper a ranged attack. `cover` is half and three-quarters cover, and `nearFoes` are those within 5 feet. `halfCover` goes for a melee attack too. */
  ignores: list(word(['cover', 'longRange', 'nearFoes', 'halfCover']))
    .min(1)
    .optional(),
  /** On `damage`: resistance to these types is no help against it. */
  ignoresResistance: list(damageType).min(1).optional(),
  /** The total of a save or a check is no less than this. */
  leastTotal: dc.optional(),
  skill: word(SKILLS).optional(),
  bonus: dice.optional(),
  penalty: dice.optional(),
  /** The penalty leaves at least 1 damage. */
  leavesOne: flag,
  /** On an effect: only rolls against its source, or only those against others. */
  with: word(['source', 'others']).optional(),
  when,
  /** The first roll that it applies to ends its effect. */
  once: flag,
  /** Also applies to allies within this many feet, while the owner is able. */
  aura: feet.optional(),
  /** The aura comes from this weapon, and needs only that the owner has not dropped it. */
  auraWeapon: name.optional(),
})
export type RollModifier = Data<typeof rollModifier>

/** Ranges in feet. */
export const senses = object({
  darkvision: feet,
  blindsight: feet,
  tremorsense: feet,
  truesight: feet,
}).partial()
export type Senses = Data<typeof senses>

/** What a trait grants for good, or an effect for a while. */
const modifiers = object({
  conditions: list(condition),
  hindrances: list(word(HINDRANCES)),
  benefits: list(word(BENEFITS)),
  ac: bonus,
  speed: bonus,
  /** Its AC is no less than this, and without armour no less than `baseAc` and its Dexterity. */
  leastAc: dc,
  baseAc: dc,
  /** With `speed`, it flies as fast as it walks, in whatever shape. */
  fly: z.union([feet, z.literal('speed')]),
  /** Sizes up or down. */
  grow: whole(-5, 5),
  /** Its size before that, until a later form gives it another. */
  becomes: size,
  resists: list(damageType),
  immune: list(damageType),
  conditionImmune: list(condition),
  /** Creatures of these types can neither charm nor frighten it. */
  wards: list(name),
  /** Heals it by the amount dealt, in place of harming it. */
  absorbs: list(damageType),
  /** What all its attacks count as. */
  weapons: list(word(WEAPON_QUALITIES)),
  /** Lights this many feet around it or, with a zone, around that. Half of it is bright, unless given. */
  glow: feet,
  glowBright: feet,
  /** It is sunlight. Of a zone's light, only the bright part is. */
  sunlight: flag,
  senses,
  /** Feet of a long jump, in place of its Strength score. */
  jump: feet,
  rolls: list(rollModifier),
  triggers: list(trigger),
}).partial()
export type Modifiers = Data<typeof modifiers>

/** Resistance, or immunity, that holds only against nonmagical attacks. */
const mundaneDefence = object({
  types: list(damageType),
  immune: flag,
  /** What else gets through. */
  unless: list(word(WEAPON_QUALITIES)).optional(),
})
export type MundaneDefence = Data<typeof mundaneDefence>

/** With what only a trait can give. */
export const grants = modifiers.extend({
  mundane: list(mundaneDefence).optional(),
  /** It has a reaction for each that is left of this resource. */
  reactionsFrom: name.optional(),
})
export type Grants = Data<typeof grants>

export const speeds = object({
  walk: feet,
  fly: feet.optional(),
  hover: flag,
  swim: feet.optional(),
  climb: feet.optional(),
  burrow: feet.optional(),
})
export type Speeds = Data<typeof speeds>

export const duration = object({
  edge: word(['start', 'end']),
  /** `current` is whoever's turn it is, and `lair` the count on which the source's lair acts. */
  of: word(['source', 'bearer', 'current', 'lair']),
  /** Which of the coming turns. 1, the next, unless given. */
  turns: whole(1, 1000).optional(),
  /** That number is rolled as the effect begins, and `turns` is only its mean. */
  rolled: dice.optional(),
})
export type Duration = Data<typeof duration>

/** An action that ends an effect. Without a DC it always works. */
const escapeAction = object({
  by: word(['bearer', 'others', 'anyone']),
  dc: dc.optional(),
  skills: list(word(SKILLS)).min(1).optional(),
  /** It takes this save, in place of a check. */
  save: score.optional(),
  disadvantage: flag,
  leavesProne: flag,
  /** It is the Magic action. */
  magic: flag,
  /** What happens to another creature that ends it. */
  toHelper: steps.optional(),
})

/** A web or a rope, which attacks can destroy. */
const bond = object({
  ac: dc,
  hp: hitPoints,
  vulnerable: list(damageType).optional(),
  immune: list(damageType).optional(),
  /** What then happens to its source. */
  whenDestroyed: steps.optional(),
})
export type Bond = Data<typeof bond>

const layer = object({
  name,
  /** What can't get through: ranged attacks of either kind, or spells and areas. */
  stops: word(['mundaneShots', 'magicalShots', 'spells']).optional(),
  /** So much damage of one type destroys it, or else a spell of this name that reaches it. */
  damage: object({ type: damageType, hp: hitPoints.min(1) }).optional(),
  spell: name.optional(),
  /** Any other strong wind destroys it too. */
  wind: flag,
})
export type Layer = Data<typeof layer>

/** What stands along the near side of a `wall` shape, or around a ring, a cube or an emanation. */
const wall = object({
  /** Who can't pass. `living` is all but Constructs and Undead, who can't reach through either. `light` is gas, and Small or smaller fliers. */
  bars: word(['all', 'living', 'light']).optional(),
  /** With total cover, no attack, spell or area gets through. */
  cover: word(['half', 'threeQuarters', 'total']).optional(),
  opaque: flag,
  /** It has a roof and a floor. */
  closed: flag,
  /** It also bars what is ethereal or incorporeal. */
  force: flag,
  /** Arrows and the like miss through it, and it keeps off fog and gas. */
  wind: flag,
  /** No spell up to this level from outside affects what is inside. */
  stopsSpells: whole(0, 20).optional(),
  /** Leaving it by teleport takes a Charisma save against this DC. */
  teleportDc: dc.optional(),
  /** One that it would surround may save with Dexterity against this DC, and then spend its reaction on getting out. */
  escapeDc: dc.optional(),
  /** Each 10 feet of it can be broken. */
  sections: bond.omit({ whenDestroyed: true }).optional(),
  /** The AC of a wall that is broken as a whole: layer by layer, or else by as much damage as its source has hit points at most. */
  ac: dc.optional(),
  /** From the first to go. Each has one of the zone's steps, for a creature that passes or reaches through. */
  layers: list(layer).optional(),
  /** Its cover is for its source alone. */
  sheltersSource: flag,
})
export type WallSpec = Data<typeof wall>

/** A lasting area. It lies where its ability was aimed, or around the bearer if it is an emanation. */
export const zone = object({
  shape,
  side: side.optional(),
  /** Those that a zone for foes spares are settled as it is laid, whoever is dominated later. */
  designated: flag,
  /** It affects only those that pass. "Self" is its source. */
  when,
  /** It affects only those that are entirely inside. */
  entirely: flag,
  /** The side, in feet, of the thing at its middle. With `solid`, nobody can enter that. */
  core: feet.optional(),
  solid: flag,
  difficult: flag,
  /** With `difficult`, each foot costs 4 feet of movement. */
  overgrown: flag,
  wall: wall.optional(),
  /** An emanation stays where it was laid. */
  stays: flag,
  /** Aimed at a creature, the thing at its middle goes beside that. */
  goesBeside: flag,
  /** A line goes along with its source. */
  follows: flag,
  /** In it, each foot toward its source costs an extra one. */
  headwind: flag,
  /** Its source can leave out any squares. As a rule those are its own side's. */
  clearings: flag,
  /** A square that fire reaches burns away in a round, and deals these dice to a creature that starts its turn there. */
  burns: dice.optional(),
  /** One that did not see it laid knows of it only after a Search against this DC, or once it is hurt. */
  camouflageDc: dc.optional(),
  /** It is difficult in the air too, and not only on the ground. */
  fillsAir: flag,
  /** It is ice or snow that makes it difficult. */
  icy: flag,
  /** `haze` only lightly obscures. */
  obscures: word(['fog', 'darkness', 'haze']).optional(),
  /** It ends what it overlaps of these: light and darkness only from spells up to `endsUpTo`. */
  ends: list(word(['light', 'darkness', 'gas', 'fog', 'flame'])).optional(),
  endsUpTo: whole(0, 9).optional(),
  /** Its middle may be anywhere in range, so long as it lies over the point that was aimed at. */
  offCentre: flag,
  /** Those that it has restrained move with it. */
  carries: flag,
  /** When `steps` fall on a creature in it, once a turn. `sweep` is the zone moving onto it. */
  on: list(word(ZONE_EVENTS)).optional(),
  steps: steps.optional(),
  /** They do so each time, and not once a turn. */
  everyTime: flag,
  /** What a creature has for as long as it is inside. */
  inside: innerEffect.optional(),
  /** Feet that it moves away from its source as that one's turn starts. */
  drift: feet.optional(),
  /** Its source picks the direction of that. */
  steered: flag,
  /** It ends when it has dealt this much damage. */
  budget: hitPoints.optional(),
})
export type ZoneSpec = Data<typeof zone>

export const effect = modifiers.extend({
  /** Effects of one name don't add up, unless they stack. */
  name,
  stacks: flag,
  /** Of a creature's effects that name the same group, only the latest is in force. */
  group: name.optional(),
  undispellable: flag,
  /** It can be put on the dead. */
  onCorpse: flag,
  /** A cure works on it only if its bearer makes a Constitution save against this DC. */
  cureDc: dc.optional(),
  /** Mere bookkeeping, which the log leaves out. */
  quiet: flag,
  /** Immunity to this condition keeps off the whole effect. */
  blockedByImmunityTo: condition.optional(),
  until: duration.optional(),
  /** Ends when the source dies, also when it drops to 0 hit points, or also when it is incapacitated. */
  needsSource: word(['alive', 'standing', 'able']).optional(),
  concentration: flag,
  /** Ends with the effect applied just before it, or with the one whose trigger applies it. */
  tied: flag,
  /** Ends when its bearer leaves the source's zone. */
  endsOutside: flag,
  /** Its bearer is as frightened of the source's zone of this name as of the source. */
  fearsZone: name.optional(),
  /** What a zone may end it as. Fog is a gas too. */
  nature: word(['gas', 'fog', 'flame']).optional(),
  /** Takes one of the source's hands, which lets go when it is needed for something else. */
  takesHand: flag,
  /** What then happens to the bearer. */
  whenDropped: steps.optional(),
  /** Is on one weapon: the one that the bearer is attacking with, or else the one in its hand. */
  onWeapon: flag,
  /** At a score of 0, the bearer dies. */
  lowersStrength: dice.optional(),
  /** Ends when the two, or the source and the zone, are further apart than this many feet. A tether is also a hold. */
  tether: feet.optional(),
  leash: feet.optional(),
  /** Ends, as those do, when the two are on different planes. */
  needsSamePlane: flag,
  /** As a banishment ends, the source puts the bearer anywhere within this many feet of itself. */
  returnsWithin: feet.optional(),
  /** How many creatures the source can keep under it at a time. */
  limit: few.optional(),
  /** While it lasts, the source can't use this ability, or without one any attack, on these creatures. */
  bars: object({ ability: name.optional(), on: word(['bearer', 'others', 'anyone']) }).optional(),
  escape: escapeAction.optional(),
  bond: bond.optional(),
  /** So much damage from inside in one turn makes the source save, or spit out all it swallowed. */
  expel: object({ damage: hitPoints, dc }).optional(),
  /** Makes the effect a form. That of a spell lies over the creature's own shape, which comes back after it. */
  form: object({
    /** The stat block that replaces its own. `sheet` is for one that is in no bestiary. */
    creature: name.optional(),
    sheet: innerSheet.optional(),
    /** Each keeps more: hit points, creature type, mental scores, and then training with spellcasting and weapons, with features, or with features and spellcasting. `mindAndSpells` leaves out spells with a costly component. */
    keeps: word(['hp', 'type', 'scores', 'spellcasting', 'mind', 'mindAndSpells']).optional(),
    /** With `mind`, it can still cast these. */
    spells: list(name).optional(),
    /** It can leave the form as a bonus action. */
    optional: flag,
    /** It gains that creature's hit points as temporary ones, and the form lasts while any are left. */
    temporaryHp: flag,
    /** The form outlasts those, and a later form of the same casting brings no new ones. */
    persists: flag,
    // The rest change single numbers.

    size: size.optional(),
    speeds: speeds.optional(),
    /** Nothing gives it another way to move, not even a later form. */
    onlySpeeds: flag,
    ac: dc.optional(),
    saves: z.partialRecord(z.enum(SCORES), bonus).optional(),
  }).optional(),
  zone: zone.optional(),
  /** What happens to the bearer as it ends. If that is dead, the source still regains what it would. */
  after: steps.optional(),
  /** The same, but only if it has run its whole time. */
  expiry: steps.optional(),
})
declarations.effect = effect
export interface EffectSpec extends Data<typeof effect> {}

export type Form = NonNullable<EffectSpec['form']>
