import { WARDEN_RECORDS } from '@encounter-lab/testing/warden.ts'
import { expect, test } from 'vitest'
import { entriesOf, GORE, lastCreature, read } from '../reading.test.support.ts'

const { 'Open5e v1': OPEN5E, 'Improved Initiative': INITIATIVE } = WARDEN_RECORDS

test.each(Object.entries(WARDEN_RECORDS))(
  'no one field of %s refuses the creature',
  (_, record) => {
    const refused = Object.keys(record).flatMap((key) =>
      [undefined, null, [{ odd: [] }]].flatMap((bad) => read({ ...record, [key]: bad }).errors),
    )
    expect(refused).toEqual([])
  },
)

test.each([
  [
    { constitution: 32, constitution_save: null },
    { scores: { con: 30 }, saves: { con: 11 } },
    '32, is past the limit',
  ],
  [{ intelligence: null }, { scores: { int: 10 } }, 'no Intelligence'],
  [{ intelligence: 0 }, { scores: { int: 1 } }, 'taken as 1'],
  [{ intelligence: '—' }, { scores: { int: 10 } }, 'intelligence is not used'],
  [{ hit_points: 'many', challenge_rating: '2' }, { hp: 42 }, 'not a number'],
  [{ armor_class: {}, dexterity: 14 }, { ac: 12 }, 'armor_class is not used'],
  [{ challenge_rating: '35' }, { cr: 30 }, '35, is past the limit'],
  [
    { speed: { walk: 20, fly: 9000 } },
    { speeds: { walk: 20, fly: 5280 } },
    '9000, is past the limit',
  ],
  [{ name: 'x'.repeat(101) }, { name: 'x'.repeat(100) }, 'cut short'],
  [{ name: null }, { name: 'Unnamed' }, 'no name'],
])('%j gets a note and a usable value', (fields, sheet, note) => {
  expect(lastCreature({ ...OPEN5E, ...fields })).toMatchObject({
    sheet,
    notes: expect.arrayContaining([expect.stringContaining(note)]),
  })
})

test('a bad item costs its list nothing else', () => {
  const creature = lastCreature({ ...OPEN5E, actions: [7, { name: 'Gore', desc: GORE }, null] })
  expect(entriesOf(creature)['action: Gore']).toBe(GORE)
  expect(creature.notes.join()).toMatch(/actions\[2\] is not used.*actions\[0\] is not used/)
})

test('a long title is cut short, and keeps its limit', () => {
  const name = `${'Long '.repeat(30)}Gore (1/Day)`
  const { sheet, notes } = lastCreature({ ...OPEN5E, actions: [{ name, desc: GORE }] })
  expect(sheet.abilities.find((one) => one.name.startsWith('Long')).uses).toEqual({ count: 1 })
  expect(notes).toContain(`The name “${name}” is cut short.`)
})

test('each kind of creature in Improved Initiative’s saved encounters is read once', () => {
  const imp = { ...INITIATIVE, Name: 'Reed Imp' }
  const Combatants = [INITIATIVE, imp, { ...imp, Id: 'b' }].map((StatBlock) => ({ StatBlock }))
  const namesIn = (data) => read(data).creatures.map(({ sheet }) => sheet.name)
  const encounter = { Name: 'Ford', Combatants }
  for (const data of [
    encounter,
    { 'SavedEncounters.a': encounter },
    {
      'Creatures.a': INITIATIVE,
      'ImprovedInitiative.SavedEncounters.a': JSON.stringify(encounter),
    },
  ])
    expect(namesIn(data)).toEqual(['Bog Warden', 'Reed Imp'])
  expect(read(encounter).notes).toEqual([expect.stringContaining('"Ford"')])
})
