import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'

export type Wording = readonly [cost: Cost, title: string, text: string]

const CLAW =
  'Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 9 (2d4 + 4) slashing damage'

/** The abilities of the marsh lurker, a test creature, that the other wordings may refer to. */
export const BASE_WORDINGS: readonly Wording[] = [
  ['action', 'Claw', `${CLAW}.`],
  [
    'action',
    'Maw',
    'Melee Weapon Attack: +6 to hit, reach 10 ft., one creature. Hit: 11 (2d6 + 4) piercing damage, and the target is grappled (escape DC 15). Until this grapple ends, the target is restrained, and the lurker can’t use its maw on another target.',
  ],
  [
    'action',
    'Mud Ball',
    'Ranged Weapon Attack: +3 to hit, range 20/80 ft., one target. Hit: 4 (1d6 + 1) bludgeoning damage.',
  ],
  [
    'passive',
    'Spellcasting',
    'The lurker is a 6th-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 14, +6 to hit with spell attacks). It has the following druid spells prepared: Cantrips (at will): poison spray, mending 1st level (3 slots): thunderwave, healing word 2nd level (1 slot): Melf’s acid arrow',
  ],
]

/** Abilities that are automated, in the 2014 wording and in looser ones. */
export const WORDINGS: readonly Wording[] = [
  ...BASE_WORDINGS,
  ['action', 'Jab', 'Melee Attack: +5 to hit, 5 ft. Hit: 1d8+3 piercing damage'],
  [
    'action',
    'Jab',
    'Melee Weapon Attack +5 to hit, reach 10ft., one target. Hit 7 (1d8+3) piercing plus 1d6 fire.',
  ],
  ['action', 'Jab', '+5 to hit, 5 ft., 1d8 + 3 piercing damage.'],
  [
    'action',
    'Jab',
    'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. 7 (1d8 + 3) piercing damage and 2 (1d4) cold damage.',
  ],
  [
    'action',
    'Jab',
    'Melee Weapon Attack: +5 to hit, 10 ft., one target, 7 (1d8+3) piercing damage + 3 (1d6) fire and target: DC 12 Con save or be blinded for 1 round.',
  ],
  [
    'action',
    'Jab',
    `${CLAW} and the target makes a DC 13 Strength saving throw falling prone on a failure.`,
  ],
  [
    'action',
    'Jab',
    `${CLAW}. If the lurker moves at least 15 feet straight towards the target before the attack, the attack deals an extra 3 (1d6) slashing damage.`,
  ],
  [
    'action',
    'Zap',
    'The lurker targets a creature within 50 feet, forcing it to make a DC 14 DEX save. The creature takes 9 (2d8) lightning damage on a failure or half damage on a success. A creature that fails the save can’t take reactions until the end of its next turn.',
  ],
  [
    'action',
    'Zap',
    'The lurker chooses up to two creatures it can see within 50 feet of it. The target takes 9 (2d8) psychic (DC 14 Wis half).',
  ],
  [
    'action',
    'Multiattack',
    'One Maw and two Claws. In place of its maw attack, it can use Mud Ball.',
  ],
  ['action', 'Multiattack', 'The lurker attacks with its maw and its claw.'],
  ['bonus', 'Flit', 'The lurker teleports to an unoccupied space it can see within 25 feet of it.'],
  [
    'reaction',
    'Flinch',
    'When the lurker takes damage, it can move up to 5 feet without provoking opportunity attacks.',
  ],
  ['legendary', 'Swat (2)', 'Makes one Claw attack.'],
  [
    'lair',
    'Lair Action 4',
    'Marsh gases form a cloud in a 15-foot-radius sphere centered on a point the lurker can see within 60 feet of it. It lasts until initiative count 20 on the next round. Each creature that starts its turn in the cloud must succeed on a DC 12 Constitution saving throw or take 2d4 poison damage.',
  ],
  ['action', 'Hug', `${CLAW}, and the target is grappled (escape DC 12) and restrained.`],
  [
    'action',
    'Dart',
    'Ranged Attack: +4 to hit, 30/90 ft., one target. Hit: 2d4 poison damage. DC 13 Con save or be poisoned for 1 round.',
  ],
  [
    'action',
    'Spark',
    'Melee or Ranged Spell Attack: +7 to hit, reach 5 ft. or range 60 ft., one target. Hit: 10 (3d6) lightning damage, and the target cannot take reactions until the start of its next turn.',
  ],
  [
    'action',
    'Staff',
    'Melee Weapon Attack: +3 to hit, reach 5 ft., one prone creature. Hit: 4 (1d6 + 1) bludgeoning damage, or 5 (1d8 + 1) bludgeoning damage if used with two hands.',
  ],
  [
    'action',
    'Sting',
    `${CLAW}, and the target must make a DC 12 Constitution saving throw, taking 14 (4d6) poison damage on a failed save, or half as much damage on a successful one.`,
  ],
  [
    'action',
    'Sting',
    `${CLAW} and the target makes a DC 12 Con save. On a failure, it is paralyzed for 1 minute. The target repeats the save at the end of each of its turns, ending the effect on a success.`,
  ],
  [
    'action',
    'Trip',
    `${CLAW}. If the target is a Medium or smaller creature, it must succeed on a DC 14 Strength saving throw or be pushed 10 feet away and knocked prone.`,
  ],
  [
    'action',
    'Doze',
    `${CLAW}. The target must succeed on a DC 11 Wisdom saving throw or become frightened for 2 minutes. If the saving throw fails by 5 or more, the target is also stunned for the same duration.`,
  ],
  [
    'action',
    'Bog Breath (Recharge 5–6)',
    'The lurker exhales stinking mud in a 20-foot cone. Each creature in that area must make a DC 13 Dexterity saving throw, taking 18 (4d8) acid damage on a failed save, or half as much damage on a successful one.',
  ],
  [
    'action',
    'Bog Breath (Recharge 6)',
    'The lurker breathes a 40-foot-long, 10-foot-wide line of mud. Each creature in the area makes a DC 13 Dexterity saving throw, taking 18 (4d8) acid damage on a failed save or half damage on a success.',
  ],
  [
    'action',
    'Bog Breath (2/Day)',
    '15-foot cone, DC 13 Dex save, 4d6 acid damage, half on a success.',
  ],
  [
    'action',
    'Stomp (1/Short Rest)',
    'Each creature within 10 feet of the lurker must make a DC 13 Con save or take 2d6 thunder damage (half on a success).',
  ],
  [
    'action',
    'Quake',
    'Each creature within 15 feet of the lurker must make a DC 14 Strength saving throw. On a failure, a creature takes 7 (2d6) bludgeoning damage and is knocked prone. On a success, it takes half the damage and isn’t knocked prone.',
  ],
  [
    'action',
    'Leer',
    'The lurker targets one creature it can see within 40 feet of it. The target must succeed on a DC 12 Charisma saving throw or take 2d8 psychic damage and have disadvantage on attack rolls until the end of the lurker’s next turn.',
  ],
  [
    'action',
    'Dread',
    'Each creature of the lurker’s choice within 50 feet of it must succeed on a DC 15 Wisdom saving throw or become frightened for 1 minute. A creature can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success. If a creature’s saving throw is successful or the effect ends for it, the creature is immune to the lurker’s Dread for the next 24 hours.',
  ],
  [
    'action',
    'Breaths (Recharge 5-6)',
    'The lurker uses one of the following breath weapons. Hot Breath. The lurker exhales steam in a 25-foot cone. Each creature in that area must succeed on a DC 12 Constitution saving throw or take 7 (2d6) fire damage. Stale Breath. The lurker exhales gas in a 25-foot cone. Each creature in that area must succeed on a DC 12 Constitution saving throw or be poisoned for 3 minutes.',
  ],
  [
    'action',
    'Gulp',
    'The lurker makes one maw attack against a Small or smaller target it is grappling. If the attack hits, the target is swallowed, and the grapple ends. While swallowed, the target is blinded and restrained, and it takes 3 (1d6) acid damage at the start of each of the lurker’s turns.',
  ],
  [
    'action',
    'Multiattack',
    'The lurker makes three attacks: one with its maw and two with its claws.',
  ],
  ['action', 'Multiattack', 'The lurker makes two melee attacks or three ranged attacks.'],
  ['action', 'Multiattack', 'The lurker attacks once with its maw and twice with its claws.'],
  [
    'action',
    'Multiattack',
    'The lurker makes one Maw attack and two Claw attacks, or it makes three Mud Ball attacks. It can replace one Claw attack with a use of Mud Ball.',
  ],
  [
    'action',
    'Spellcasting',
    'The lurker casts one of the following spells, requiring no material components and using Charisma as the spellcasting ability (spell save DC 13): At will: light 2/day each: bane, shatter',
  ],
  [
    'passive',
    'Innate Spellcasting',
    'The lurker’s innate spellcasting ability is Charisma (spell save DC 12). She can innately cast the following spells, requiring no material components: At will: fire bolt 3/day each: blur, misty step',
  ],
  [
    'passive',
    'Charge',
    'If the lurker moves at least 15 feet straight toward a target and then hits it with a claw attack on the same turn, the target takes an extra 5 (2d4) slashing damage. If the target is a creature, it must succeed on a DC 12 Strength saving throw or be knocked prone.',
  ],
  [
    'passive',
    'Pounce',
    'If the lurker moves at least 10 feet straight toward a creature and then hits it with a claw attack on the same turn, that target must succeed on a DC 15 Strength saving throw or be knocked prone. If the target is prone, the lurker can make one maw attack against it as a bonus action.',
  ],
  ['passive', 'Pale', 'While in sunlight, the lurker has disadvantage on saving throws.'],
  [
    'passive',
    'Dun Hide',
    'The lurker has advantage on Dexterity (Stealth) checks made to hide in swampy terrain.',
  ],
  [
    'passive',
    'Slippery',
    'The lurker can take the Dash or Disengage action as a bonus action on each of its turns.',
  ],
  [
    'passive',
    'Reek',
    'Any creature that starts its turn within 15 feet of the lurker must succeed on a DC 11 Constitution saving throw or be poisoned until the start of its next turn.',
  ],
  [
    'passive',
    'Spiny',
    'A creature that touches the lurker or hits it with a melee attack while within 5 feet of it takes 2 (1d4) piercing damage.',
  ],
  [
    'passive',
    'Burst',
    'When the lurker dies, it explodes in a shower of mud. Each creature within 15 feet of it must succeed on a DC 12 Dexterity saving throw or be blinded until the end of its next turn.',
  ],
  [
    'passive',
    'Stubborn',
    'The lurker has advantage on saving throws against being charmed, frightened, or knocked prone.',
  ],
  ['passive', 'Magic Weapons', 'The lurker’s weapon attacks are magical.'],
  [
    'passive',
    'Thick Hide',
    'The lurker has resistance to slashing damage from nonmagical attacks.',
  ],
  [
    'passive',
    'Mending',
    'The lurker regains 4 hit points at the start of its turn if it has at least 1 hit point.',
  ],
  ['reaction', 'Fend', 'The lurker adds 3 to its AC against one melee attack that would hit it.'],
  [
    'reaction',
    'Snap',
    'When a creature within 5 feet of the lurker hits the lurker with a melee attack, the lurker makes one claw attack against that creature.',
  ],
  ['legendary', 'Swipe', 'The lurker makes a claw attack or uses its Mud Ball.'],
  [
    'legendary',
    'Thrash (Costs 2 Actions)',
    'The lurker beats its fins. Each creature within 10 feet of the lurker must succeed on a DC 14 Dexterity saving throw or take 6 (1d4 + 4) bludgeoning damage and be knocked prone. The lurker can then move up to half its speed.',
  ],
  ['legendary', 'Mutter', 'The lurker casts a cantrip.'],
  [
    'lair',
    'Lair Action 1',
    'Hot mud erupts from a point on the ground the lurker can see within 90 feet of it, creating a 30-foot-high, 10-foot-radius spout. Each creature in the spout’s area must make a DC 14 Dexterity saving throw, taking 10 (3d6) fire damage on a failed save, or half as much damage on a successful one.',
  ],
  [
    'lair',
    'Lair Action 2',
    'A ripple shakes the marsh in a 40-foot radius around the lurker. Each creature other than the lurker on the ground in that area must succeed on a DC 14 Strength saving throw or be restrained until initiative count 20 on the next round.',
  ],
  [
    'lair',
    'Lair Action 3',
    'A rotten bough falls on one creature that the lurker can see within 100 feet of it. The creature must succeed on a DC 14 Dexterity saving throw or take 7 (2d6) bludgeoning damage.',
  ],
]

/** Abilities that have no bearing on a fight. */
export const NONCOMBAT_WORDINGS: readonly Wording[] = [
  ['passive', 'Gills', 'The lurker can breathe in mud. It can hold its breath for 20 minutes.'],
  [
    'passive',
    'Mound',
    'While the lurker remains motionless, it is indistinguishable from a heap of reeds or a log.',
  ],
  [
    'passive',
    'Seed',
    'If it dies, the lurker returns to life in 3d4 days and regains all its hit points.',
  ],
  ['passive', 'Nose', 'The lurker can pinpoint the location of fresh eggs within 90 feet of it.'],
  ['bonus', 'Dart', 'While underwater, the lurker moves up to its swim speed.'],
]
