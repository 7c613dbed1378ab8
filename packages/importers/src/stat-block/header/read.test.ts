import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { expect, test } from 'vitest'
import { readImport } from '../../read.ts'

function readWith(from, to) {
  expect(WARDEN_TEXT).toMatch(from)
  const { creatures, errors } = readImport(
    new TextEncoder().encode(WARDEN_TEXT.replace(from, to)),
    '',
  )
  expect([errors, creatures.length]).toEqual([[], 1])
  return creatures[0]
}
const withoutSources = ({ abilities, ...numbers }) => [
  numbers,
  abilities.map(({ source, ...rest }) => rest),
]

test.each([
  [/Armor Class.*\n/, '', { ac: 9 }, /no Armor Class, so 9/],
  [/Hit Points.*\n/, '', { hp: 90 }, /no Hit Points, so 90/],
  [/STR DEX.*\n.*\n/, '', { scores: { str: 10, cha: 10 } }, /each is 10/],
  [' 5 (−3)', '', { scores: { str: 18, cha: 10 } }, /no score for Charisma/],
  ['18 (+4)', '32 (+11)', { scores: { str: 30 }, saves: { str: 11 } }, /32, is past the limit/],
  ['Armor Class 15', 'Armor Class 150', { ac: 100 }, /150, is past the limit/],
  ['85 (10d10 + 30)', '0', { hp: 1 }, /0, is past the limit/],
  ['Challenge 5', 'Challenge 35', { cr: 30 }, /35, is past the limit/],
  ['Large giant', 'Colossal deity', { name: 'Bog Warden', size: 'gargantuan' }, /Colossal/],
  ['Large giant', 'Giant', { name: 'Bog Warden', types: ['giant'] }, /no size/],
  ['Bog Warden\n', '', { name: 'Unnamed', size: 'large' }, /no name/],
  ['Bog Warden', 'Gear Warden', { name: 'Gear Warden' }],
  ['Bog Warden', 'Colossal Warden', { name: 'Colossal Warden', size: 'large' }],
  [/\nActions.*/s, '', { hp: 85 }, /no actions/],
  ['11 (2d6 + 4)', '25 (2d6 + 4)', {}, /^Bite: 25 is not the average of 2d6 \+ 4, which is 11/],
  ['13 (2d8 + 4)', '14 (2d8 + 1d4 + 2)', {}],
  [
    'darkvision 60 ft.',
    "keensense 20', darkvision 60'",
    { senses: { blindsight: 20, darkvision: 60 } },
  ],
  [
    'Immunities poisoned',
    'Immunities exhausted & paralysis',
    { conditionImmune: ['exhaustion', 'paralyzed'] },
  ],
])('with %s changed to %j it loads', (from, to, fields, note) => {
  const { sheet, notes } = readWith(from, to)
  expect(sheet).toMatchObject(fields)
  expect(notes).toEqual(note ? [expect.stringMatching(note)] : [])
})

test.each([
  ['m', (feet) => `${feet * 0.3} m.`, '4.5-meter'],
  ['words and commas', (feet) => `${feet * 0.3} metres`.replace('.', ','), '4,5-metre'],
  ['feet first', (feet) => `${feet} ft. (${feet * 0.3} m)`, '15-foot (4.5 m)'],
  ['metres first', (feet) => `${feet * 0.3}m (${feet} ft.)`, '4.5 m (15-foot)'],
])('distances in metres are read as feet: %s', (_, distance, cone) => {
  const { sheet, notes } = readWith(/(\d+) ft\.|15-foot/g, (_, feet) =>
    feet ? distance(feet) : cone,
  )
  expect([withoutSources(sheet), notes]).toEqual([withoutSources(readWith('', '').sheet), []])
})

test('advantage on initiative is a trait', () => {
  const { sheet, notes } = readWith('Speed', 'Initiative +2 (advantage)\nSpeed')
  expect([sheet.initiative, notes]).toEqual([2, []])
  expect(sheet.abilities.flatMap(({ grants }) => grants?.rolls ?? [])).toEqual([
    { on: ['initiative'], edge: 'advantage' },
  ])
})

test.each([
  ['damage threshold 10', [9, 'fire', 0], [10, 'fire', 10]],
  ['slashing reduced by 3', [9, 'slashing', 6], [9, 'fire', 9]],
])('%s is played', (defence, ...blows) => {
  const { sheet } = readWith(/Damage Resistances.*/, `Damage Resistances ${defence}`)
  for (const [amount, type, lost] of blows) {
    const strike = action(
      'Strike',
      `Melee Attack Roll: +50, reach 5 feet. Hit: ${amount} ${type} damage.`,
    )
    const arena = new Arena('Ae.. ....', { A: { sheet: { abilities: [strike] } }, e: { sheet } })
    arena.roll(10).use('A', 'Strike', 'e')
    expect(sheet.hp - arena.get('e').hp).toBe(lost)
  }
})
