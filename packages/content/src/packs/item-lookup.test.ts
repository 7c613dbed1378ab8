import { expect, test } from 'vitest'
import { BUILT_IN } from './built-in.ts'
import { itemIn } from './item-lookup.ts'
import { namesOf } from './lookup.ts'

function found(name) {
  const choice = itemIn(BUILT_IN, name)
  return choice && [choice.item.name, choice.base, choice.copies].filter(Boolean).join(' / ')
}

test.each(
  Object.entries({
    'Longsword +1': '+1 Weapon / Longsword',
    '+2 long sword': '+2 Weapon / Longsword',
    'Crossbow, Light, +1': '+1 Weapon / Light Crossbow',
    'Weapon, +3': '+3 Weapon',
    'Shield, +1': '+1 Shield',
    'Studded Leather, +1': '+1 Armor / Studded Leather Armor',
    'Leather Armour +2': '+2 Armor / Leather Armor',
    'Half-Plate +1': '+1 Armor / Half Plate Armor',
    'Plate Mail +1': '+1 Armor / Plate Armor',
    'Mithral Chain Mail': 'Mithral Armor / Chain Mail',
    'Adamantine Armor (Splint)': 'Adamantine Armor / Splint Armor',
    'Dwarven Half Plate': 'Dwarven Plate / Half Plate Armor',
    'Elven Chain Shirt': 'Elven Chain / Chain Shirt',
    'Breastplate of Fire Resistance': 'Armor of Fire Resistance / Breastplate',
    'Dragon Scale Mail (Red)': 'Red Dragon Scale Mail',
    'Flame Tongue Longsword': 'Flame Tongue / Longsword',
    'Rapier of Wounding': 'Sword of Wounding / Rapier',
    'Vorpal Scimitar': 'Vorpal Sword / Scimitar',
    'Berserker Greataxe': 'Berserker Axe / Greataxe',
    'Longbow of Warning': 'Weapon of Warning / Longbow',
    'Potion of Healing (Greater)': 'Potion of Healing (Greater)',
    'Greater Healing Potion': 'Potion of Healing (Greater)',
    'Potion of Superior Healing': 'Potion of Healing (Superior)',
    'Healing Potions x3': 'Potion of Healing / 3',
    '2 Potions of Speed': 'Potion of Speed / 2',
    'Arrows, +1 (20)': '+1 Ammunition / 20',
    '+1 Arrow': '+1 Ammunition',
    'Arrow of Slaying (Dragons)': 'Ammunition of Dragon Slaying',
    'Belt of Giant Strength (Hill)': 'Belt of Hill Giant Strength',
    'Ring of Resistance (Cold)': 'Ring of Cold Resistance',
    'Ioun Stone (Mastery)': 'Ioun Stone of Mastery',
    'Wand of the War Mage, +2': '+2 Wand of the War Mage',
    'Wand of Magic Missile': 'Wand of Magic Missiles',
    'Bracers of Defence': 'Bracers of Defense',
    'Spell Scroll (Fireball)': 'Spell Scroll / Fireball',
    'Scroll of Protection from Energy': 'Spell Scroll / Protection from Energy',
    'Spell Scroll, 1st Level: Shield': 'Spell Scroll / Shield',
    'Scroll of Tasha’s Hideous Laughter': 'Spell Scroll / Hideous Laughter',
    'Revivify scroll x2': 'Spell Scroll / Revivify / 2',
    'Spell Scroll (Level 3)': 'Spell Scroll',
    'Ring of Spell Storing (Shield)': 'Ring of Spell Storing / Shield',
    "Heward's Handy Haversack": 'Handy Haversack',
  }),
)('%s is %s', (name, expected) => {
  expect(found(name)).toBe(expected)
})

test.each([
  'Longsword',
  '2 Daggers',
  'Dagger (2)',
  'Shield x2',
  'Plate Armor',
  'Ring +1',
  'Vorpal Mace',
  'Adamantine Hide',
  'Scroll of Lunch',
  '',
])('"%s" is no magic item', (name) => {
  expect(found(name)).toBeUndefined()
})

test('each name of an item finds that item', () => {
  const strays = BUILT_IN.items.flatMap((item) =>
    namesOf(item).filter((name) => itemIn(BUILT_IN, name)?.item !== item),
  )
  expect(strays).toEqual([])
})
