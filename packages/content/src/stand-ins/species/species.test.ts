import { expect, test } from 'vitest'
import { buildHero } from '../../heroes/build.ts'
import {
  can,
  fight,
  hero,
  hurts,
  taken,
  zapped,
} from '../../heroes/scenarios/arena.test.support.ts'

const born = (species, more) =>
  hero('Fighter', 3, { species, feats: [], weapons: ['Mace'], subclass: 'None', ...more })
const dealt = (species, face) => taken(fight(born(species)).roll(face).use('A', 'Mace', 'e'))

test('a Half-Orc adds the average of one weapon die to a critical hit alone', () => {
  expect([15, 20].map((face) => dealt('Half-Orc', face) - dealt('Half-Elf', face))).toEqual([0, 4])
})

test('a Bugbear reaches 10 feet, and deals 2d6 more to a foe that has had no turn', () => {
  expect(dealt('Bugbear', 15) - dealt('Half-Elf', 15)).toBe(2)
  expect(['Bugbear', 'Half-Elf'].map((one) => can(fight(born(one), 'A.e'), 'Mace', 'e'))).toEqual([
    true,
    false,
  ])
})

test('an Aasimar that has revealed itself adds its Proficiency Bonus to a hit', () => {
  const arena = fight(born('Aasimar'))
    .use('A', 'Celestial Revelation')
    .roll(15)
    .use('A', 'Mace', 'e')
  expect(taken(arena) - dealt('Aasimar', 15)).toBe(2)
})

test('a lineage is found by its own name', () => {
  const burnt = (species) => taken(zapped(born(species), hurts(10, 'fire')), 'A')
  expect(['Fire Genasi', 'Water Genasi'].map(burnt)).toEqual([5, 10])
})

test('natural armour counts only where it is better', () => {
  const ac = (armor) => buildHero({ class: 'Fighter', level: 1, species: 'Turtle', armor }).ac
  expect([ac('None'), ac('Plate Armor')]).toEqual([17, 18])
})
