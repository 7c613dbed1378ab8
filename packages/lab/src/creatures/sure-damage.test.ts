import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { expect, test } from 'vitest'
import { damagesToOne } from './sure-damage.ts'

test.each([
  ['Owlbear', 'Multiattack', 28],
  ['Adult Red Dragon', 'Fire Breath', 59.5],
  ['Boar', 'Gore', 4.5],
  ['Swarm of Rats', 'Bites', 5],
  ['Balor', 'Fire Aura', 13.5],
])('to a lone foe, the %s’s %s deals %d', (creature, name, damage) => {
  const sheet = BESTIARY.find((one) => one.name === creature)
  expect(damagesToOne(sheet)(sheet.abilities.find((one) => one.name === name))).toBe(damage)
})
