import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { readArmor } from '../equipment.ts'

const withTraits = (texts, map) =>
  new Arena(
    'Ae',
    {
      A: {},
      e: {
        hp: 50,
        sheet: { abilities: texts.map((text, at) => action(`Trait ${at}`, text, 'passive')) },
      },
    },
    map,
  )

test('a 2014 vampire burns in sunlight, and regenerates only out of it', () => {
  const traits = [
    "§ regains 5 hit points at the start of its turn if it has at least 1 hit point and isn't in sunlight or running water.",
    '§ has the following flaws: Harmed by Running Water. § takes 9 acid damage when it ends its turn in running water. Sunlight Hypersensitivity. § takes 12 radiant damage when it starts its turn in sunlight. While in sunlight, it has disadvantage on ability checks.',
  ]
  const after = (light) => withTraits(traits, { light }).turnOf('e').get('e')
  expect([after('sunlit').hp, after('bright').hp]).toEqual([38, 55])
  expect(checkModifiers(after('sunlit'), 'athletics').disadvantage).toBe('Trait 1')
})

test.each([
  ['cave', 'Trait 0'],
  ['grass', null],
])('camouflage among rocks on %s ground gives advantage from %s', (ground, cause) => {
  const arena = withTraits(['§ has advantage on Stealth checks made to hide in rocky terrain.'], {
    ground,
  })
  expect(checkModifiers(arena.get('e'), 'stealth').advantage).toBe(cause)
})

test('the bright and the dim part of a light may differ', () => {
  const arena = withTraits([
    '§ sheds bright light in a 5-foot radius and dim light for an additional 25 feet.',
  ])
  expect(arena.get('e').status).toMatchObject({ glow: 30, glowBright: 5 })
})

test.each([
  [
    '16 (chain shirt, shield)',
    { armored: true, armor: { ac: 13, without: 13, metal: true }, shield: true },
  ],
  ['13 (studded leather)', { armored: true, armor: { ac: 12, without: 11 } }],
  ['15 (half plate)', { armored: true, armor: { ac: 15, without: 11, metal: true } }],
  ['13 (armor scraps)', { armored: true }],
  ['15 (natural armor, shield)', { shield: true }],
  ['11 (14 with mage armor)', {}],
])('the Armor Class %s', (line, worn) => {
  expect(readArmor(line, 12)).toEqual(worn)
})
