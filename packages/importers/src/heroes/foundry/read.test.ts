import {
  foundryActor as actor,
  heroInEncounter,
  foundryItem as item,
} from '@encounter-lab/testing/heroes.ts'
import { expect, test } from 'vitest'
import { isFoundryHero, readFoundryHero } from './read.ts'

const heroOf = (record) => heroInEncounter(readFoundryHero(record).listed)
const worn = (name, kind, armor, more = {}) =>
  item('equipment', name, { equipped: true, type: { value: kind }, armor, ...more })
const effect = (key, value, more = {}) => ({
  name: 'Charm',
  transfer: true,
  changes: [{ key: `system.${key}`, mode: 2, value }],
  ...more,
})
const ring = (system, ...effects) =>
  item('equipment', 'Ring', { equipped: true, ...system }, effects)
const SHIELD = worn('Shield', 'shield', { value: 2 })
const PLATE = worn('Plate Armor', 'heavy', { value: 18 })
const WARD = effect('attributes.ac.bonus', '+1')

test('only a character is a hero', () => {
  expect([actor(), { ...actor(), type: 'npc' }, 3].map(isFoundryHero)).toEqual([true, false, false])
})

test.each([
  ['no armour', [], { calc: 'default' }, 13],
  [
    'medium armour and a shield',
    [worn('Breastplate', 'medium', { value: 14, dex: 2 }), SHIELD],
    { calc: 'default' },
    18,
  ],
  [
    'magic heavy armour',
    [worn('Sunplate', 'heavy', { value: 18, magicalBonus: 1 })],
    { calc: 'default' },
    19,
  ],
  [
    'armour in the pack',
    [worn('Plate Armor', 'heavy', { value: 18 }, { equipped: false })],
    { calc: 'default' },
    13,
  ],
  ['a barbarian’s defence', [SHIELD], { calc: 'unarmoredBarb' }, 17],
  ['a monk’s defence', [], { calc: 'unarmoredMonk' }, 14],
  ['a flat value', [SHIELD], { calc: 'flat', flat: 11 }, 11],
  ['natural armour', [SHIELD], { calc: 'natural', flat: 17 }, 19],
  [
    'a formula',
    [],
    { calc: 'custom', formula: '12 + @abilities.con.mod - @abilities.int.mod' },
    15,
  ],
  ['a value of the oldest model', [], { value: 16 }, 16],
  ['the best of several ways', [], { calcs: ['unarmored', 'armored', 'unarmoredBarb'] }, 15],
  ['an override', [PLATE], { calcs: ['armored'], override: 12 }, 12],
  [
    'an attuned ring',
    [ring({ attunement: 'required', attuned: true }, WARD)],
    { calc: 'default' },
    14,
  ],
  ['a ring that is not attuned', [ring({ attunement: 1 }, WARD)], { calc: 'default' }, 13],
  ['an effect that is off', [ring({}, { ...WARD, disabled: true })], { calc: 'default' }, 13],
  [
    'Defense with its effect',
    [PLATE, item('feat', 'Defense', {}, [WARD])],
    { calc: 'default' },
    19,
  ],
])('the AC with %s', (_, items, ac, wanted) => {
  expect(heroOf(actor(items, { ac })).ac).toBe(wanted)
})

test('an effect that was copied onto the actor counts once', () => {
  const record = { ...actor([ring({}, WARD)]), effects: [{ ...WARD, origin: 'Actor.a.Item.Ring' }] }
  expect(heroOf(record).ac).toBe(14)
})

test.each([
  [{ max: null }, 29],
  [{ max: null, bonuses: { level: '2', overall: '@prof' } }, 37],
  [{ max: 40, bonuses: { level: '2' } }, 40],
])('hit points of %j come to %i', (hp, wanted) => {
  expect(heroOf(actor([], { hp })).hp).toBe(wanted)
})

test('an item that sets a score changes all that follows from it', () => {
  const amulet = ring(
    {},
    {
      transfer: true,
      system: { changes: [{ key: 'system.abilities.con.value', type: 'upgrade', value: 19 }] },
    },
  )
  expect(heroOf(actor([amulet]))).toMatchObject({ hp: 35, scores: { con: 19 }, saves: { con: 6 } })
})

test.each([{ walk: 25 }, { speeds: { walk: '25' } }])(
  'a monk’s speed grows by its scale, from %j',
  (movement) => {
    const scale = { 2: { value: 10 }, 6: { value: 15 }, 10: { value: 20 } }
    const advancement = [
      { type: 'ScaleValue', title: 'Unarmored Movement', configuration: { scale } },
    ]
    const stride = effect('attributes.movement.walk', '@scale.monk.unarmored-movement')
    const items = [
      item('class', 'Monk', { levels: 7, advancement }),
      item('feat', 'Unarmored Movement', {}, [stride]),
    ]
    expect(heroOf(actor(items, { movement })).speed).toBe(40)
  },
)

test.each([
  { bonuses: { mwak: { attack: '1' }, abilities: { save: '2' } } },
  { rolls: { attack: { mwak: { bonus: '1' } }, ability: { save: { bonus: '2' } } } },
])('bonuses are read from %j', (fields) => {
  const record = actor()
  const { listed } = readFoundryHero({ ...record, system: { ...record.system, ...fields } })
  expect([heroInEncounter(listed).saves.int, listed.extras[0].bonus]).toEqual([1, { attack: 1 }])
})

test('what can’t be carried over is named in the caveats', () => {
  const items = [
    ring({}, effect('bonuses.abilities.save', '1d4'), effect('traits.dm.amount.fire', '-3')),
    item('feat', 'Riposte'),
  ]
  expect(heroOf(actor(items)).caveats.join()).toMatch(/"Riposte".*"Charm".*"1d4"/)
})

test('it has its species, its equipped weapons and its potions', () => {
  const items = [
    item('race', 'Dwarf', { movement: { walk: 7.5, units: 'm' } }),
    item('weapon', 'Club', { equipped: false }),
    item('weapon', 'Dagger', { equipped: true, quantity: 2 }),
    item('weapon', 'Oathkeeper', {
      equipped: true,
      magicalBonus: 1,
      type: { baseItem: 'warpick' },
    }),
    item('consumable', 'Potion of Healing', { quantity: 3 }),
    item('feat', 'Second Wind', { uses: { spent: 1 } }),
  ]
  const { listed } = readFoundryHero(actor(items))
  expect(listed).toMatchObject({
    species: 'Dwarf',
    weapons: ['War Pick', 'Dagger', 'Dagger'],
    potions: 3,
    spent: { 'Second Wind': 1 },
    extras: [{ name: 'Oathkeeper', bonus: { attack: 1, damage: 1 } }],
  })
  expect(heroInEncounter(listed)).toMatchObject({ hp: 29, speed: 25 })
})

test.each([
  [
    'old',
    (prepared) => ({
      preparation: { mode: prepared === 2 ? 'always' : 'prepared', prepared: prepared === 1 },
    }),
  ],
  ['new', (prepared) => ({ method: 'spell', prepared })],
])('prepared spells and spent slots, in the %s model', (_, state) => {
  const spells = [
    ['Sacred Flame', 0, 0],
    ['Bless', 1, 2],
    ['Command', 1, 1],
    ['Bane', 1, 0],
  ]
  const record = actor([
    item('class', 'Cleric', { levels: 3 }),
    ...spells.map(([name, level, prepared]) => item('spell', name, { level, ...state(prepared) })),
  ])
  record.system.spells = { spell1: { value: 1 }, spell2: { value: 2 } }
  const { listed } = readFoundryHero(record)
  expect([listed.spells, listed.spent]).toEqual([
    ['Sacred Flame', 'Bless', 'Command'],
    { 'Level 1 slots': 3 },
  ])
})

test('an actor from before Foundry 10 is read too', () => {
  const { system, ...rest } = actor([], { hp: { value: 20, max: 31 } })
  const items = [
    { type: 'class', name: 'Fighter', data: { levels: 3, subclass: 'Duellist' } },
    {
      type: 'equipment',
      name: 'Chain Mail',
      data: { equipped: true, armor: { type: 'heavy', value: 16 } },
    },
  ]
  const { listed, notes } = readFoundryHero({
    ...rest,
    data: { ...system, details: { race: 'Gnome' } },
    items,
  })
  expect([heroInEncounter(listed), listed]).toMatchObject([
    { ac: 16, hp: 31 },
    { hp: 20, species: 'Gnome' },
  ])
  expect(notes.join()).toMatch(/"Duellist".*2014 rules/)
})
