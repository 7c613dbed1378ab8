import { expect, test } from 'vitest'
import { entriesOf, lastCreature, read } from '../../reading.test.support.ts'

const named = (name, text = 'The elk acts.') => ({ name, entries: [text] })
const ELK = {
  ...{ name: 'Thorn Elk', source: 'Fen', size: ['L'], ac: [13], hp: { average: 45 }, cr: '1' },
  ...{ str: 16, dex: 12, con: 14, int: 4, wis: 12, cha: 8, speed: { walk: 50 }, immune: ['cold'] },
  senses: ['darkvision 30 ft.'],
  spellcasting: [{ name: 'Spellcasting', will: ['light'], spells: { 1: { spells: ['sleep'] } } }],
  action: [named('Gore', 'The elk has {@hit 5} and {@dc 12} {@creature elk}.'), named('Kick')],
}
const copyWith = (_mod, fields = {}) =>
  lastCreature({
    monster: [
      ELK,
      { name: 'Old Elk', _copy: { name: 'thorn elk', source: 'FEN', _mod }, ...fields },
    ],
  })
const actionsOf = ({ sheet }) =>
  sheet.abilities.flatMap(({ cost, name }) => (cost === 'action' ? name : [])).join()

test('a copy has its own fields over its base’s, and null takes one away', () => {
  expect(copyWith({}, { hp: { average: 60 }, immune: null })).toMatchObject({
    notes: [],
    sheet: { name: 'Old Elk', ac: 13, hp: 60, immune: [] },
  })
})

const items = named('Ram')
test.each([
  [{ mode: 'appendArr', items }, 'Gore,Kick,Ram'],
  [{ mode: 'prependArr', items: [items] }, 'Ram,Gore,Kick'],
  [{ mode: 'insertArr', index: 1, items }, 'Gore,Ram,Kick'],
  [{ mode: 'appendIfNotExistsArr', items: [named('Kick'), items] }, 'Gore,Kick,Ram'],
  [{ mode: 'replaceArr', replace: 'Gore', items }, 'Ram,Kick'],
  [{ mode: 'replaceArr', replace: { regex: '^k', flags: 'i' }, items }, 'Gore,Ram'],
  [{ mode: 'replaceOrAppendArr', replace: 'Bite', items }, 'Gore,Kick,Ram'],
  [{ mode: 'removeArr', names: 'Gore' }, 'Kick'],
  [{ mode: 'renameArr', renames: { rename: 'Kick', with: 'Stamp' } }, 'Gore,Stamp'],
  [{ mode: 'replaceName', replace: 'Kick', with: 'Stamp' }, 'Gore,Stamp'],
  ['remove', ''],
])('%j leaves the actions %s', (action, names) => {
  expect(actionsOf(copyWith({ action }))).toBe(names)
})

test('words and figures change in every entry, and variables are worked out', () => {
  const creature = copyWith({
    '*': [
      { mode: 'replaceTxt', replace: '(?:the )?elk', with: 'Oldie', flags: 'i' },
      { mode: 'scalarAddHit', scalar: 2 },
      { mode: 'scalarAddDc', scalar: 1 },
    ],
    trait: { mode: 'appendArr', items: named('Musk', '<$title_short_name$> has DC <$dc__con$>.') },
  })
  expect(entriesOf(creature)).toMatchObject({
    'action: Gore': 'Oldie has +7 and DC 13 elk.',
    'passive: Musk': 'The old elk has DC 12.',
  })
})

test('figures and spells of the whole creature change', () => {
  const creature = copyWith({
    hp: { mode: 'scalarMultProp', prop: 'average', scalar: 0.5, floor: true },
    _: [
      { mode: 'setProp', prop: 'speed.fly', value: 20 },
      { mode: 'addSaves', saves: { wis: 1 } },
      { mode: 'addSkills', skills: { stealth: 2 } },
      { mode: 'addSenses', senses: { type: 'darkvision', range: 60 } },
      { mode: 'addSpells', daily: { 1: ['web'] }, spells: { 1: { spells: ['bane'] } } },
      { mode: 'replaceSpells', spells: { 1: [{ replace: 'sleep', with: 'bless' }] } },
      { mode: 'removeSpells', will: ['light'] },
    ],
  })
  expect(creature.sheet).toMatchObject({
    ...{ hp: 22, speeds: { walk: 50, fly: 20 }, saves: { wis: 3 } },
    ...{ skills: { stealth: 5 }, senses: { darkvision: 60 } },
  })
  expect(entriesOf(creature)['passive: Spellcasting']).toBe('1/Day: web\n1st level: bless, bane')
})

test.each([
  [{ mode: 'calculateProp' }, 'not supported'],
  [{ mode: 'replaceArr', replace: 'Bite', items }, 'not there'],
  [{ mode: 'replaceTxt', replace: '(a+)+$', with: '' }, 'too involved'],
  [{ mode: 'replaceTxt', replace: '(', with: '' }, 'not valid'],
  [{ mode: 'insertArr', items }, 'index: This is missing'],
])('%j is noted, and not made', (action, cause) => {
  const creature = copyWith({ action })
  expect([actionsOf(creature), creature.notes]).toEqual([
    'Gore,Kick',
    [expect.stringContaining(cause)],
  ])
})

test('versions are creatures of their own', () => {
  const _abstract = {
    name: '{{hue}} Elk',
    _mod: { action: { mode: 'appendArr', items: named('{{hue}} Ray') } },
  }
  const _implementations = [{ _variables: { hue: 'Red' }, immune: ['fire'] }]
  const _versions = [
    { name: 'Pale Elk', ac: [15] },
    { _abstract, _implementations },
  ]
  const { creatures } = read({ ...ELK, _versions })
  expect(
    creatures.map((one) => [one.sheet.name, one.sheet.ac, ...one.sheet.immune, actionsOf(one)]),
  ).toEqual([
    ['Thorn Elk', 13, 'cold', 'Gore,Kick'],
    ['Pale Elk', 15, 'cold', 'Gore,Kick'],
    ['Red Elk', 13, 'fire', 'Gore,Kick,Red Ray'],
  ])
})

test('a copy of itself is refused', () => {
  expect(read([{ name: 'Elk', _copy: { name: 'Elk' } }]).errors[0].message).toContain('itself')
})
