// The lists of kinds that abilities are built from. They stand apart from the declarations so that a
// fight can run without loading zod.

/** When a trigger fires, from its owner's side. The second name is who becomes the target. */
export const TRIGGER_EVENTS = [
  /** Or as it joins a fight that is under way. */
  'fightStart',
  /** It has taken another creature's, or has its own back. */
  'newStatBlock',
  'turnStart',
  'turnEnd',
  /** The turn of the creature that caused the effect. */
  'sourceTurnStart',
  'sourceTurnEnd',
  /** Another creature's: that creature. */
  'otherTurnStart',
  'otherTurnEnd',
  'otherMoved',
  /** It has ended a move of its own. */
  'moved',
  /** A foe walks or flies into the reach of its melee attacks: that foe. */
  'foeEntersReach',
  /** Anyone's, the owner's too. */
  'anyTurnEnd',
  /** Before an attack roll, or a harmful spell that is aimed at it: the attacker. */
  'targeted',
  /** Any spell is aimed at it, or takes it in: the caster. */
  'targetedBySpell',
  /** Before an attack roll against an ally, or the owner itself: the attacker. */
  'allyTargeted',
  /** After the roll and before the damage: the attacker. */
  'hit',
  /** After a hit's damage: the attacker. */
  'struck',
  /** After an attack has missed it: the attacker. */
  'missed',
  /** Before and after its own attack roll: the one attacked. */
  'attacking',
  'attacks',
  /** It makes a creature save: that creature. */
  'forcesSave',
  /** On its own hit, before the damage, or on its miss: the one attacked. */
  'hits',
  'misses',
  /** An ally, or the owner itself, is hit or about to be damaged: the attacker. */
  'allyHit',
  'allyThreatened',
  /** The same, once some of the damage has got past its defences. */
  'allyDamaged',
  /** As a spell is cast, before it does anything: the caster. */
  'casts',
  'foeCasts',
  /** After its spell has done its work, or has been readied. */
  'hasCast',
  /** After it has used an ability that is no spell. A trait's `tied` effect ends with the one that this applied. */
  'hasUsed',
  /** It is lured along a way that would harm it. */
  'nearsHazard',
  /** A foe drops to 0 hit points: that foe. */
  'foeDrops',
  /** It is about to be killed outright, without damage. */
  'slain',
  'failsCheck',
  /** An ally, or the owner itself, misses with an attack roll: that creature. */
  'allyMisses',
  /** An ally, or the owner itself, fails an ability check, or a foe passes one: that creature. */
  'allyFailsCheck',
  'foePassesCheck',
  /** Before damage lands: the dealer. */
  'threatened',
  /** After damage, even if it was immune: the dealer. */
  'exposed',
  'damaged',
  /** After it deals damage: the victim. */
  'wounds',
  'healed',
  /** An effect has ended that kept it from acting, and now it can. */
  'recovers',
  /** It is about to drop to 0 hit points, and then it has. What is on it takes being killed outright for the second. */
  'dropping',
  'dropped',
  /** In place of `damaged`, as damage kills it and before what is on it ends: the dealer. */
  'killed',
  'death',
  'failsSave',
  /** An ally, or the owner itself: that creature. */
  'allyFailsSave',
  /** A foe passes a save that it has rolled: that foe. */
  'foePassesSave',
  /** The first time in a turn that it enters a creature's space: that creature. */
  'entersSpace',
] as const

export type TriggerEvent = (typeof TRIGGER_EVENTS)[number]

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

/** `stride` is each square that a creature moves on the ground, `moveWithin` a move from one of its spaces to another, `sourceStart` the start of the source's turn, `cross` a step through the face of its wall, and `enterCore` one into the thing at its middle. */
export const ZONE_EVENTS = [
  'enter',
  'start',
  'end',
  'sweep',
  'stride',
  'sourceStart',
  'moveWithin',
  'cross',
  'enterCore',
] as const

/** `free` costs nothing, on its turn or on an event. `granted` is had only through a `use` step. */
export const COSTS = [
  'action',
  'bonus',
  'reaction',
  'legendary',
  'lair',
  'free',
  'granted',
  'passive',
] as const

export type Cost = (typeof COSTS)[number]

export const SHAPES = [
  'cone',
  'line',
  'sphere',
  'cylinder',
  'cube',
  'emanation',
  'wall',
  'ring',
] as const

export const AIMS = ['self', 'other', 'creature', 'corpse', 'area', 'all'] as const

/** The first four are in the order of a d4's faces. */
export const DIRECTIONS = [
  'north',
  'east',
  'south',
  'west',
  'northeast',
  'southeast',
  'southwest',
  'northwest',
] as const

export const GAITS = ['speed', 'fly', 'jump', 'teleport'] as const

export const PLAIN_STEPS = [
  'drop',
  'stabilize',
  'healFully',
  /** Spends the target's reaction on standing up. */
  'standUp',
  'breakConcentration',
  /** Destroys the wall of force, or the section of a wall that can be broken, at the square that is aimed at. */
  'breakForce',
  /** Ends the effect whose trigger this is. */
  'end',
  'split',
  'dash',
  'hide',
  'search',
  'escape',
  'firstAid',
  /** One more action, for anything but magic. */
  'surge',
  'revive',
  /** Returns it to its true shape. */
  'unshape',
  /** Spends the target's reaction on getting away from the user. */
  'flee',
  /** It is gone from the fight, without dying. */
  'leave',
  /** It joins the user's side for good, as a monster. */
  'defect',
  /** It drops what it holds. */
  'disarm',
  /** Its action of this turn is spent. */
  'loseAction',
  /** It is free of each grapple, web and rope that is not magical. */
  'slipFree',
  /** Spends its movement on getting out of a pit. */
  'climb',
  // The rest change the roll or the blow that is being answered.
  /** The failed save or check succeeds or, on `misses`, the attack hits. */
  'succeed',
  'survive',
  /** The spell that it has cast expends no slot. */
  'keepSlot',
  'swapWithAlly',
  /** The attack, the spell or the damage comes to nothing. */
  'negate',
  /** The same, unless the attacker picks another target. */
  'divert',
  /** The attacker becomes the target. */
  'reflect',
  /** On `allyTargeted`, the user becomes the target. */
  'intercept',
  'halve',
  'critical',
  /** The better of two rolls of the weapon's dice. */
  'savage',
  /** The user takes as much damage as the target just did. */
  'echo',
] as const

export const PLAIN_FACTS = [
  'bloodied',
  'hurt',
  'hasTemporaryHp',
  'dead',
  'armored',
  /** Holds a weapon. */
  'armed',
  /** The same, and that is not magical. */
  'plainWeapon',
  /** Its armour, or the weapon in its hand, is of metal. */
  'metalArmor',
  'metalWeapon',
  /** Holds or carries a metal weapon that is not magical. */
  'carriesPlainMetalWeapon',
  /** Has died within the last minute. */
  'recentlyDead',
  'inPit',
  /** Stands in darkness, and has no way to see in it. */
  'needsLight',
  'shapeShifted',
  /** Has a speed above 0. */
  'mobile',
  /** Has a Swim Speed. */
  'swims',
  /** Sees the other creature of the two. */
  'seeing',
  /** No wall stands between the two. */
  'inView',
  /** Is on the side that the other creature fights. */
  'foe',
  /** Is made to fight against its own side. */
  'dominated',
  /** An able ally of the other creature is within 5 feet of it. */
  'flanked',
  'firstRound',
  'ownTurn',
  /** Is the owner of the ability. */
  'itself',
  /** Has not moved, or has not taken its action, this turn. */
  'unmoved',
  'fresh',
  /** Has no bonus action left, which is so in every turn but its own. */
  'spentBonusAction',
  /** Has made no attack roll this turn, and still has an action, a part of one or a bonus action for one. */
  'yetToAttack',
  /** Has blindsight or truesight that reaches the other creature. */
  'undeceived',
  /** Magic can't put it to sleep. `sleepless` also holds of one that is immune to Exhaustion. */
  'immuneToSleep',
  'sleepless',
  'hasLanguage',
  /** Than the other creature, or more. */
  'twoSizesLarger',
  /** Is in fog or magical darkness, and can't see there. */
  'blindedByZone',
  /** Is Blinded, or can't see into the space of the other creature. */
  'blindTo',
  'aloft',
  'ethereal',
  /** Has had no turn yet. */
  'unstarted',
  /** Began the fight surprised, and has had no turn yet. */
  'surprised',
  // The rest are about the roll or the damage under way.
  'advantage',
  'disadvantage',
  /** The attacker has given up its advantage. */
  'forgoneAdvantage',
  'attack',
  'opportunity',
  'spell',
  /** Failing the save would push or pull the creature. */
  'forcesMovement',
  /** It is a spell with a somatic component. */
  'somatic',
  /** It is an attack with a weapon that is held. */
  'heldWeapon',
  /** The same, with one that does not count as magical. */
  'nonmagicalWeapon',
  /** What is left of the damage at 0 hit points kills outright. */
  'massive',
  /** The d20 shows a 1. */
  'fumble',
  /** The d20 that counts shows a 20. */
  'naturalTwenty',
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
  /** It is aimed at the owner of the ability. */
  'atOwner',
  /** Sees the creature that it falls on. */
  'seesVictim',
  /** The same as `byOwner`, or else one of its allies. */
  'byAlly',
  'magical',
  'dropped',
  'wasBloodied',
  /** It has restored hit points to its target. */
  'hasHealed',
  /** Its target is immune to all of the attack's own damage. */
  'immuneToAttack',
  /** It has dealt damage already. */
  'hasDamaged',
] as const

export const METAMAGIC_OPTIONS = [
  'careful',
  'distant',
  'empowered',
  'extended',
  'heightened',
  'quickened',
  'subtle',
  'transmuted',
  'twinned',
] as const
