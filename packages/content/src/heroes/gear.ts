import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { d, flat } from '../builders.ts'

export const ARMOR_KINDS = ['light', 'medium', 'heavy', 'shield'] as const
export type ArmorKind = (typeof ARMOR_KINDS)[number]

export interface Armor {
  readonly name: string
  readonly weight: 'light' | 'medium' | 'heavy'
  readonly ac: number
  readonly strength?: number
  readonly noisy?: true
}

export const ARMORS: readonly Armor[] = [
  { name: 'Padded Armor', weight: 'light', ac: 11, noisy: true },
  { name: 'Leather Armor', weight: 'light', ac: 11 },
  { name: 'Studded Leather Armor', weight: 'light', ac: 12 },
  { name: 'Hide Armor', weight: 'medium', ac: 12 },
  { name: 'Chain Shirt', weight: 'medium', ac: 13 },
  { name: 'Scale Mail', weight: 'medium', ac: 14, noisy: true },
  { name: 'Breastplate', weight: 'medium', ac: 14 },
  { name: 'Half Plate Armor', weight: 'medium', ac: 15, noisy: true },
  { name: 'Ring Mail', weight: 'heavy', ac: 14, noisy: true },
  { name: 'Chain Mail', weight: 'heavy', ac: 16, strength: 13, noisy: true },
  { name: 'Splint Armor', weight: 'heavy', ac: 17, strength: 15, noisy: true },
  { name: 'Plate Armor', weight: 'heavy', ac: 18, strength: 15, noisy: true },
]

/** What a hero can be expected to have bought by each level. */
export const USUAL_ARMOR = {
  light: { 1: 'Leather Armor', 3: 'Studded Leather Armor' },
  medium: { 1: 'Chain Shirt', 3: 'Scale Mail', 8: 'Half Plate Armor' },
  heavy: { 1: 'Chain Mail', 5: 'Splint Armor', 8: 'Plate Armor' },
}

export const MASTERIES = [
  'Cleave',
  'Graze',
  'Nick',
  'Push',
  'Sap',
  'Slow',
  'Topple',
  'Vex',
] as const
export type Mastery = (typeof MASTERIES)[number]

export const PROPERTIES = [
  'finesse',
  'light',
  'heavy',
  'reach',
  'twoHanded',
  'versatile',
  'loading',
  'ranged',
  'ammunition',
  'martial',
] as const
type Property = (typeof PROPERTIES)[number]

export interface Weapon {
  readonly name: string
  readonly dice: Dice
  readonly type: DamageType
  readonly mastery: Mastery
  readonly properties: readonly Property[]
  /** The normal and the long one, thrown or shot. */
  readonly range?: readonly number[]
}

function weapon(
  name: string,
  dice: Dice,
  type: DamageType,
  mastery: Mastery,
  properties: Property[] = [],
  range?: Weapon['range'],
): Weapon {
  return { name, dice, type, mastery, properties, range }
}

const martial = (one: Weapon): Weapon => ({ ...one, properties: [...one.properties, 'martial'] })

// biome-ignore format: a table
export const WEAPONS: readonly Weapon[] = [
  weapon('Club', d(1, 4), 'bludgeoning', 'Slow', ['light']),
  weapon('Dagger', d(1, 4), 'piercing', 'Nick', ['finesse', 'light'], [20, 60]),
  weapon('Greatclub', d(1, 8), 'bludgeoning', 'Push', ['twoHanded']),
  weapon('Handaxe', d(1, 6), 'slashing', 'Vex', ['light'], [20, 60]),
  weapon('Javelin', d(1, 6), 'piercing', 'Slow', [], [30, 120]),
  weapon('Light Hammer', d(1, 4), 'bludgeoning', 'Nick', ['light'], [20, 60]),
  weapon('Mace', d(1, 6), 'bludgeoning', 'Sap'),
  weapon('Quarterstaff', d(1, 6), 'bludgeoning', 'Topple', ['versatile']),
  weapon('Sickle', d(1, 4), 'slashing', 'Nick', ['light']),
  weapon('Spear', d(1, 6), 'piercing', 'Sap', ['versatile'], [20, 60]),
  weapon('Dart', d(1, 4), 'piercing', 'Vex', ['ranged', 'finesse'], [20, 60]),
  weapon('Light Crossbow', d(1, 8), 'piercing', 'Slow', ['ranged', 'ammunition', 'loading', 'twoHanded'], [80, 320]),
  weapon('Shortbow', d(1, 6), 'piercing', 'Vex', ['ranged', 'ammunition', 'twoHanded'], [80, 320]),
  weapon('Sling', d(1, 4), 'bludgeoning', 'Slow', ['ranged', 'ammunition'], [30, 120]),
  ...[
    weapon('Battleaxe', d(1, 8), 'slashing', 'Topple', ['versatile']),
    weapon('Flail', d(1, 8), 'bludgeoning', 'Sap'),
    weapon('Glaive', d(1, 10), 'slashing', 'Graze', ['heavy', 'reach', 'twoHanded']),
    weapon('Greataxe', d(1, 12), 'slashing', 'Cleave', ['heavy', 'twoHanded']),
    weapon('Greatsword', d(2, 6), 'slashing', 'Graze', ['heavy', 'twoHanded']),
    weapon('Halberd', d(1, 10), 'slashing', 'Cleave', ['heavy', 'reach', 'twoHanded']),
    weapon('Lance', d(1, 10), 'piercing', 'Topple', ['heavy', 'reach', 'twoHanded']),
    weapon('Longsword', d(1, 8), 'slashing', 'Sap', ['versatile']),
    weapon('Maul', d(2, 6), 'bludgeoning', 'Topple', ['heavy', 'twoHanded']),
    weapon('Morningstar', d(1, 8), 'piercing', 'Sap'),
    weapon('Pike', d(1, 10), 'piercing', 'Push', ['heavy', 'reach', 'twoHanded']),
    weapon('Rapier', d(1, 8), 'piercing', 'Vex', ['finesse']),
    weapon('Scimitar', d(1, 6), 'slashing', 'Nick', ['finesse', 'light']),
    weapon('Shortsword', d(1, 6), 'piercing', 'Vex', ['finesse', 'light']),
    weapon('Trident', d(1, 8), 'piercing', 'Topple', ['versatile'], [20, 60]),
    weapon('Warhammer', d(1, 8), 'bludgeoning', 'Push', ['versatile']),
    weapon('War Pick', d(1, 8), 'piercing', 'Sap', ['versatile']),
    weapon('Whip', d(1, 4), 'slashing', 'Slow', ['finesse', 'reach']),
    weapon('Blowgun', flat(1), 'piercing', 'Vex', ['ranged', 'ammunition', 'loading'], [25, 100]),
    weapon('Hand Crossbow', d(1, 6), 'piercing', 'Vex', ['ranged', 'ammunition', 'light', 'loading'], [30, 120]),
    weapon('Heavy Crossbow', d(1, 10), 'piercing', 'Push', ['ranged', 'ammunition', 'heavy', 'loading', 'twoHanded'], [100, 400]),
    weapon('Longbow', d(1, 8), 'piercing', 'Slow', ['ranged', 'ammunition', 'heavy', 'twoHanded'], [150, 600]),
    weapon('Musket', d(1, 12), 'piercing', 'Slow', ['ranged', 'ammunition', 'loading', 'twoHanded'], [40, 120]),
    weapon('Pistol', d(1, 10), 'piercing', 'Vex', ['ranged', 'ammunition', 'loading'], [30, 90]),
  ].map(martial),
]

export function has({ properties }: Weapon, property: Property): boolean {
  return properties.includes(property)
}
