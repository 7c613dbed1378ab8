export const SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const
export type Score = (typeof SCORES)[number]

export const MENTAL_SCORES: readonly Score[] = ['int', 'wis', 'cha']

export const SCORE_NAMES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
} as const satisfies Record<Score, string>

export const CREATURE_TYPES = [
  'aberration',
  'beast',
  'celestial',
  'construct',
  'dragon',
  'elemental',
  'fey',
  'fiend',
  'giant',
  'humanoid',
  'monstrosity',
  'ooze',
  'plant',
  'undead',
] as const

const TYPES_WITHOUT_LANGUAGE = ['beast', 'construct', 'ooze', 'plant']

/** What holds of a creature whose sheet doesn't say. */
export function usuallyHasLanguage(types: readonly string[]): boolean {
  return !types.some((type) => TYPES_WITHOUT_LANGUAGE.includes(type))
}

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const
export type Size = (typeof SIZES)[number]

/** From the most light to the least. */
export const LIGHTS = ['sunlit', 'bright', 'dim', 'dark'] as const
export type Light = (typeof LIGHTS)[number]

/** The skills that a fight can call on, each with its score. */
export const SKILL_SCORES = {
  acrobatics: 'dex',
  athletics: 'str',
  investigation: 'int',
  medicine: 'wis',
  perception: 'wis',
  stealth: 'dex',
} as const
export type Skill = keyof typeof SKILL_SCORES
export const SKILLS = Object.keys(SKILL_SCORES) as readonly Skill[]

export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const
export type DamageType = (typeof DAMAGE_TYPES)[number]

export const CONDITIONS = [
  'blinded',
  'charmed',
  'deafened',
  'exhaustion',
  'frightened',
  'grappled',
  'incapacitated',
  'invisible',
  'paralyzed',
  'petrified',
  'poisoned',
  'prone',
  'restrained',
  'stunned',
  'unconscious',
] as const
export type Condition = (typeof CONDITIONS)[number]

/** Handicaps that are not conditions. */
export const HINDRANCES = [
  'noReactions',
  /** Each of its reactions also takes the source's. */
  'reactsOnCommand',
  'noBonusActions',
  'actionOrBonus',
  'moveOrAct',
  'noHealing',
  'noTemporaryHp',
  'noRegeneration',
  'halfSpeed',
  'noSpeed',
  /** It keeps its speed, but the movement of its turn gets it nowhere. */
  'noMovement',
  'noTeleport',
  /** Magic keeps it in the air. */
  'suspended',
  /** It moves only along a wall, a roof or the floor, as if it climbed. */
  'levitating',
  'silenced',
  /** In the source's space, and moving with it. */
  'carried',
  /** Carried, and behind total cover from all but the source. */
  'swallowed',
  /** The source clings on, and moves with the bearer. */
  'ridden',
  /** The bearer takes half of the source's damage for it. */
  'shields',
  'banished',
  /** Fights on the source's side. */
  'dominated',
  /** Spends its turn walking toward the source. */
  'lured',
  /** Must attack the nearest creature of either side. If the effect is on a weapon, it closes in with that, seeing or not. */
  'berserk',
  /** Counts as beaten. */
  'knockedOut',
  /** Neither moves nor acts on its turn. */
  'idle',
  'noActions',
  'noAttacks',
  /** Its action can only be a Dash, a Dodge or an escape. */
  'onlyEvades',
  /** Can neither use nor drop what it carries. */
  'noObjects',
  'noSpells',
  /** It can use no magic, none affects it, and what magic is on it does nothing meanwhile. */
  'noMagic',
  /** Can neither cast spells nor take the Magic action. Greater Restoration ends it. */
  'noMagicAction',
  'noOpportunity',
  /** The same, but only against the source. */
  'noOpportunityAgainstSource',
  /** The Attack action gives one attack at most. */
  'oneAttack',
  /** Spends its turn's movement getting away from the source. */
  'fleeing',
  /** Spends it going north, east, south or west, as a die says. */
  'wandering',
  /** Spends its turn on one blow at a random creature in reach. */
  'lashing',
  /** Gains nothing from being invisible. */
  'revealed',
  /** The same, but only against the source. */
  'revealedToSource',
  /** Has not noticed the source. */
  'overlooksSource',
  'staysProne',
  'noShapeShifting',
  /** The source is inside it, so that its own side may attack it. */
  'possessed',
  /** The weapon that the effect is on lies where it was dropped or, with an `escape`, is stuck. */
  'weaponDropped',
  /** Five such effects destroy the weapon that they are on. */
  'weaponCorroded',
  /** Each takes 1 from its armour's AC, and at AC 10 the armour is destroyed. */
  'armorCorroded',
] as const
export type Hindrance = (typeof HINDRANCES)[number]

/** Talents that bend one rule each. */
export const BENEFITS = [
  'disengaged',
  'flyby',
  /** Its opportunity attacks fall even on a creature that has taken the Disengage action. */
  'ignoresDisengage',
  /** In place of an opportunity attack, it can cast a spell of one action on that creature alone. */
  'castsOnOpportunity',
  /** An 18 or a 19 on a death save counts as a 20. */
  'defiesDeath',
  'evasion',
  /** Can stop in another's space. */
  'entersSpaces',
  /** Others can stop in its space. */
  'admitsOthers',
  'incorporeal',
  'amorphous',
  'dragsFreely',

  /** Regains its reaction at the start of every creature's turn. */
  'reactive',
  /** Falls unconscious at 0 hit points, and does not die. */
  'clingsToLife',
  /** Succeeds on every save against magic, and spell attacks miss it. */
  'magicProof',
  'hidden',
  /** Stays hidden in plain view, until it moves. */
  'camouflaged',
  /** Out of reach of all that is above ground, or of all that is on the Material Plane. */
  'underground',
  'ethereal',
  /** While it is ethereal, it can be seen from the Material Plane. */
  'seenAcrossPlanes',
  /** Has the speed and the physical modifiers of the creature that it possesses. Only what is meant for Undead can affect it. */
  'possessing',
  /** Burrows through any rock at half speed, or through unworked rock at full speed. */
  'tunneler',
  'earthGlide',
  /** Climbs at its full speed. */
  'climber',
  /** Snow and ice are no difficult terrain to it. */
  'iceWalk',
  /** The same for the map's own difficult terrain, on grass, stone, sand or swamp. */
  'plantWalk',
  'stoneWalk',
  'sandWalk',
  'swampWalk',
  'ignoresDifficultTerrain',
  /** Sees through fog, smoke and haze. */
  'piercesFog',
  'neverSurprised',
  /** Nothing pushes, pulls, lifts or carries it off. */
  'immovable',
  'fallsSafely',
  'seesInvisible',
  /** Sees in any darkness, magical too. */
  'piercesDarkness',
  /** The same within 120 feet, however far its darkvision goes. */
  'devilsSight',
  'hovers',
  /** As the effect ends, it sinks to the ground unharmed. */
  'floatsDown',
  /** It takes turn after turn, and no other creature acts, until it affects one. */
  'stopsTime',
  /** In the first round it has a second turn, at its initiative minus 10. */
  'secondTurn',
  /** It has at least half cover, wherever it stands. */
  'halfCover',
  /** Twice the speed, and one more action for an attack, Dash, Disengage, Hide or Utilize. */
  'hasted',
  'doubleSpeed',
  'doubleJump',
  /** A critical hit against it is a normal hit. */
  'criticalProof',
  /** A Perception check to find it has disadvantage. */
  'hardToSpot',
  'maxHealing',
  /** Its hit point maximum can't be lowered. */
  'steadfast',
  /** Ignores difficult terrain, and magic that slows, paralyses or restrains. */
  'unhindered',
  /** A check with a skill that it is trained in counts as a 10 at least. */
  'reliable',
  /** Passes through larger creatures. */
  'nimble',
  /** Its blindsight fails while it is deafened. */
  'echolocates',
  'sleepless',
  /** Dispel Magic may put it out for a minute. */
  'animated',
] as const
export type Benefit = (typeof BENEFITS)[number]

/** What an attack is made with. A creature's own attacks are weapons. */
export const TAGS = [
  'weapon',
  'unarmed',
  'strength',
  /** A Finesse or a Ranged weapon. */
  'finesse',
  'light',
  /** A weapon that is made for melee, even if it is thrown. */
  'handheld',
  'monk',
  'flurry',
  /** This one weapon counts as magical. */
  'enchanted',
] as const
export type Tag = (typeof TAGS)[number]

/** What gets a weapon past a defence against nonmagical attacks. */
export const WEAPON_QUALITIES = ['magical', 'silvered', 'adamantine'] as const
export type WeaponQuality = (typeof WEAPON_QUALITIES)[number]

/** For the short, closed lists. One that can grow is held as `Flags` or as a set. */
export function bitsOf<Name extends string>(
  names: readonly Name[],
): Readonly<Record<Name, number>> {
  if (names.length > 31) throw new RangeError(`A mask has no room for "${names[31]}"`)
  return Object.fromEntries(names.map((name, at) => [name, 1 << at])) as Record<Name, number>
}

export const DAMAGE = bitsOf(DAMAGE_TYPES)
export const CONDITION = bitsOf(CONDITIONS)
export const TAG = bitsOf(TAGS)

/** What magic can't do to a creature with the `unhindered` flag. */
export const HINDERING_CONDITIONS = CONDITION.paralyzed | CONDITION.restrained

export function maskOf<Name extends string>(
  bits: Readonly<Record<Name, number>>,
  names: readonly Name[] = [],
): number {
  let mask = 0
  for (let at = 0; at < names.length; at++) mask |= bits[names[at] as Name]
  return mask
}

/** By its degree. */
export const COVER_TEXT = ['', 'half cover', 'three-quarters cover']

export const FEET_PER_SQUARE = 5
export const ROUNDS_IN_A_MINUTE = 10

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2)
}

/** How many squares a side of the creature's space has. */
export function spanOf(size: number): number {
  return Math.max(1, size - 1)
}

/** At a level or a challenge rating. */
export function proficiencyOf(rank: number): number {
  return Math.max(2, 1 + Math.ceil(rank / 4))
}
