import { expect, test } from 'vitest'
import { entriesOf, GORE, lastCreature } from '../reading.test.support.ts'

const stats = {
  ...{ size: 'Large', race: 'fey', armorClass: 13, numHitDie: 6, speed: '50 ft.' },
  ...{ challengeRating: 0.5, proficiencyBonus: 3, legendaryActionsPerRound: 2 },
  abilityScores: {
    ...{ strength: 16, dexterity: 12, constitution: 14 },
    ...{ intelligence: 4, wisdom: 12, charisma: 8 },
  },
  savingThrows: [
    { ability: 'dexterity', proficient: true },
    { ability: 'wisdom', proficient: true, value: 0 },
  ],
  skills: [{ name: 'Perception', proficient: true }],
  actions: [
    { name: 'Gore', description: GORE.replace('Hit', '<i>Hit</i>') },
    { name: 'Hop (Bonus Action, 1/Day)', description: 'It hops.<br>It lands.' },
  ],
  legendaryActions: [{ name: 'Stamp', description: 'It stamps.' }],
}

test('a bestiary’s creature has its figures derived and its markup removed', () => {
  const creature = lastCreature({ name: 'Fen', creatures: [{ name: 'Thorn Elk', stats }] })
  expect(creature).toMatchObject({
    notes: [],
    sheet: {
      ...{ name: 'Thorn Elk', ac: 13, hp: 45, cr: 0.5, legendary: { uses: 2 } },
      ...{ saves: { dex: 4, wis: 0, str: 3 }, skills: { perception: 4 } },
    },
  })
  expect(entriesOf(creature)).toEqual({
    'action: Gore': GORE,
    'bonus: Hop (1/Day)': 'It hops.\nIt lands.',
    'legendary: Stamp': 'It stamps.',
  })
})

test.each([
  [{ hitDieSize: 6 }, 33],
  [{ hitPoints: 50 }, 50],
])('%j gives %i hit points', (fields, hp) => {
  expect(lastCreature({ name: 'Thorn Elk', stats: { ...stats, ...fields } }).sheet.hp).toBe(hp)
})
