import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import type { Shape, Step, Targeting } from './steps.ts'
import type {
  Condition,
  DamageType,
  Hindrance,
  Knack,
  Score,
  Size,
  Skill,
  WeaponQuality,
} from './terms.ts'
import type { Test } from './test.ts'

/** When a trigger fires, from its owner's side. The second name is who becomes the target. */
export const TRIGGER_EVENTS = [
  'fightStart',
  'turnStart',
  'turnEnd',
  /** The turn of the creature that caused the effect. */
  'sourceTurnStart',
  'sourceTurnEnd',
  /** Another creature's: that creature. */
  'otherTurnStart',
  'otherMoved',
  /** Anyone's, the owner's too. */
  'anyTurnEnd',
  /** Before an attack roll, or a harmful spell that is aimed at it: the attacker. */
  'targeted',
  /** After the roll and before the damage: the attacker. */
  'hit',
  /** After a hit's damage: the attacker. */
  'struck',
  /** After its own attack roll: the one attacked. */
  'attacks',
  /** On its own hit, before the damage, or on its miss: the one attacked. */
  'hits',
  'misses',
  /** An ally, or the owner itself, is hit or about to be damaged: the attacker. */
  'allyHit',
  'allyThreatened',
  /** As a spell is cast, before it does anything: the caster. */
  'casts',
  'foeCasts',
  /** A foe drops to 0 hit points: that foe. */
  'foeDrops',
  /** It is about to be killed outright, without damage. */
  'slain',
  'failsCheck',
  /** Before damage lands: the dealer. */
  'threatened',
  /** After damage, even if it was immune: the dealer. */
  'exposed',
  'damaged',
  /** After it deals damage: the victim. */
  'wounds',
  'healed',
  'dropping',
  'death',
  'failsSave',
  /** An ally, or the owner itself: that creature. */
  'allyFailsSave',
  /** The first time in a turn that it enters a creature's space: that creature. */
  'entersSpace',
] as const
export type TriggerEvent = (typeof TRIGGER_EVENTS)[number]

/** On an effect, "self" is its source and the target is its bearer. */
export interface Trigger {
  readonly on: TriggerEvent
  readonly when?: readonly Test[]
  readonly target?: Targeting
  readonly steps: readonly Step[]
}

/** `dc` is no roll, but the DC of its spells. */
export const ROLLS = [
  'attack',
  'attacked',
  'save',
  'concentration',
  'deathSave',
  'check',
  'initiative',
  'damage',
  'dc',
] as const
export type Roll = (typeof ROLLS)[number]

/** In `when`, "self" is the creature that has the modifier, and the target is its opponent. */
export interface RollModifier {
  readonly on: readonly Roll[]
  /** Only rolls made with this score. A melee attack counts as Strength. */
  readonly score?: Score
  readonly skill?: Skill
  readonly edge?: 'advantage' | 'disadvantage'
  readonly bonus?: Dice
  readonly penalty?: Dice
  readonly when?: readonly Test[]
  /** On an effect: only rolls against its source, or only those against others. */
  readonly with?: 'source' | 'others'
  /** The first roll that it applies to ends its effect. */
  readonly once?: true
  /** Also applies to allies within this many feet, while the owner is able. */
  readonly aura?: number
}

/** What a trait grants for good, or an effect for a while. */
export interface Modifiers {
  readonly conditions?: readonly Condition[]
  readonly hindrances?: readonly Hindrance[]
  readonly knacks?: readonly Knack[]
  readonly ac?: number
  /** Its AC is no less than this, and without armour no less than `baseAc` and its Dexterity. */
  readonly leastAc?: number
  readonly baseAc?: number
  readonly speed?: number
  readonly fly?: number
  /** Sizes up or down. */
  readonly grow?: number
  readonly resists?: readonly DamageType[]
  readonly immune?: readonly DamageType[]
  readonly conditionImmune?: readonly Condition[]
  /** Creatures of these types can neither charm nor frighten it. */
  readonly wards?: readonly string[]
  /** Heals it by the amount dealt, in place of harming it. */
  readonly absorbs?: readonly DamageType[]
  /** What all its attacks count as. */
  readonly weapons?: readonly WeaponQuality[]
  /** Lights this many feet around it. */
  readonly glow?: number
  readonly rolls?: readonly RollModifier[]
  readonly triggers?: readonly Trigger[]
}

/** Resistance, or immunity, that holds only against nonmagical attacks. */
export interface MundaneDefence {
  readonly types: readonly DamageType[]
  readonly immune?: true
  /** What else gets through. */
  readonly unless?: readonly WeaponQuality[]
}

/** What only a trait can give. */
export interface Grants extends Modifiers {
  readonly mundane?: readonly MundaneDefence[]
}

export interface Speeds {
  readonly walk: number
  readonly fly?: number
  readonly hover?: true
  readonly swim?: number
  readonly climb?: number
  readonly burrow?: number
}

export interface Duration {
  readonly edge: 'start' | 'end'
  /** `current` is whoever's turn it is, and `lair` the count on which the source's lair acts. */
  readonly of: 'source' | 'bearer' | 'current' | 'lair'
  /** Which of the coming turns. 1, the next, unless given. */
  readonly turns?: number
}

/** An action that ends an effect. Without a DC it always works. */
interface Escape {
  readonly by: 'bearer' | 'others' | 'anyone'
  readonly dc?: number
  readonly skills?: readonly Skill[]
  readonly disadvantage?: true
  readonly leavesProne?: true
}

/** A web or a rope, which attacks can destroy. */
export interface Bond {
  readonly ac: number
  readonly hp: number
  readonly vulnerable?: readonly DamageType[]
  readonly immune?: readonly DamageType[]
}

/** `allowance` is each square that a creature moves, and `sourceStart` the start of the source's turn. */
export const ZONE_EVENTS = ['enter', 'start', 'end', 'sweep', 'stride', 'sourceStart'] as const

/** A lasting area. It lies where its ability was aimed, or around the bearer if it is an emanation. */
export interface ZoneSpec {
  readonly shape: Shape
  readonly side?: 'foes' | 'allies'
  readonly difficult?: true
  readonly obscures?: 'fog' | 'darkness'
  /** When `steps` fall on a creature in it, once a turn. `sweep` is the zone moving onto it. */
  readonly on?: readonly (typeof ZONE_EVENTS)[number][]
  readonly steps?: readonly Step[]
  /** What a creature has for as long as it is inside. */
  readonly inside?: EffectSpec
  /** Feet that it moves away from its source as that one's turn starts. */
  readonly drift?: number
  /** It ends when it has dealt this much damage. */
  readonly budget?: number
}

export interface EffectSpec extends Modifiers {
  /** Effects of one name don't add up, unless they stack. */
  readonly name: string
  readonly stacks?: true
  /** Mere bookkeeping, which the log leaves out. */
  readonly quiet?: true
  /** Immunity to this condition keeps off the whole effect. */
  readonly hinge?: Condition
  readonly until?: Duration
  /** Ends when the source dies, or also when it is incapacitated. */
  readonly needsSource?: 'alive' | 'able'
  readonly concentration?: true
  /** Ends with the effect applied just before it, or with the one whose trigger applies it. */
  readonly tied?: true
  /** Ends when the two are further apart than this many feet. A tether is also a hold. */
  readonly tether?: number
  readonly leash?: number
  /** How many creatures the source can keep under it at a time. */
  readonly limit?: number
  /** While it lasts, the source can't use this ability on these creatures. */
  readonly bars?: { readonly ability: string; readonly on: 'bearer' | 'others' | 'anyone' }
  readonly escape?: Escape
  readonly bond?: Bond
  /** So much damage from inside in one turn makes the source save, or spit out all it swallowed. */
  readonly expel?: { readonly damage: number; readonly dc: number }
  /** Makes the effect a shape, which replaces any other. */
  readonly form?: {
    readonly size?: Size
    readonly speeds?: Speeds
    readonly ac?: number
    readonly saves?: Readonly<Partial<Record<Score, number>>>
  }
  readonly zone?: ZoneSpec
  /** What happens to the bearer as it ends. */
  readonly after?: readonly Step[]
  /** The same, but only if it has run its whole time. */
  readonly expiry?: readonly Step[]
}
