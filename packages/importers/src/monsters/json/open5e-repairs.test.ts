import { expect, test } from 'vitest'
import { entriesOf, GORE, lastCreature } from '../reading.test.support.ts'

const ELK = {
  ...{ name: 'Thorn Elk', size: 'Huge', armor_class: 18, hit_points: 200, challenge_rating: '17' },
  ...{ strength: 24, dexterity: 12, constitution: 14, intelligence: 4, wisdom: 12, charisma: 8 },
  speed: { walk: 50 },
  actions: [{ name: 'Gore', desc: GORE }],
}
const elkWith = (fields) => lastCreature({ ...ELK, ...fields })

test('a save that has lost a digit is worked out, and one that is merely low stays', () => {
  expect(elkWith({ strength_save: 1, constitution_save: 1 })).toMatchObject({
    sheet: { saves: { str: 13, con: 1 } },
    notes: ['Its Strength save of +1 has lost a digit, so +13 is used.'],
  })
})

test.each([
  [{ skills: { perception: 1 }, senses: 'passive Perception 17' }, 7],
  [{ skills: { perception: 7 }, senses: 'passive Perception 22' }, 7],
  [{ perception: 15 }, 5],
  [{ senses: 'passive Perception 11' }, undefined],
])('%j gives a Perception bonus of %s', (fields, bonus) => {
  expect(elkWith(fields).sheet.skills.perception).toBe(bonus)
})

test('paragraphs that were taken for abilities go back to their places', () => {
  const creature = elkWith({
    actions: [...ELK.actions, { name: 'If the target is a shrub of any kind', desc: 'It wilts.' }],
    legendary_actions: [
      { name: 'The elk can take 1 legendary action', desc: '' },
      { name: 'Stamp', desc: 'It stamps.' },
    ],
  })
  expect([entriesOf(creature), creature.sheet.legendary]).toEqual([
    {
      'action: Gore': `${GORE}\nIf the target is a shrub of any kind. It wilts.`,
      'legendary: Stamp': 'It stamps.',
    },
    { uses: 1 },
  ])
})

test.each([
  'cold,piercing damage from nonmagical attacks,Thick Bark',
  'cold; piercing from nonmagical attacks not made with cold iron weapons',
])('%s is resisted', (damage_resistances) => {
  const special_abilities = [{ name: 'Thick Bark', desc: 'It has bark.' }]
  const { resistant, abilities } = elkWith({ damage_resistances, special_abilities }).sheet
  expect([resistant, abilities[0].grants, abilities[0].missing]).toEqual([
    ['cold'],
    { mundane: [{ types: ['piercing'] }] },
    undefined,
  ])
})
