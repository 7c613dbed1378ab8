import {
  foundryActor as actor,
  heroInEncounter,
  foundryItem as item,
} from '@encounter-lab/testing/heroes.ts'
import { expect, test } from 'vitest'
import { heroSummary } from '../../summary.ts'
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
  const record = actor([item('weapon', 'Mace')])
  const { saves, abilities } = heroSummary(
    readFoundryHero({ ...record, system: { ...record.system, ...fields } }),
  )
  expect([saves.int, abilities.find(({ name }) => name === 'Mace').toHit]).toEqual([1, 6])
})

test('what can’t be carried over is named in the caveats', () => {
  const effects = [effect('bonuses.abilities.save', '1d4'), effect('traits.dm.amount.fire', '-3')]
  const { caveats } = heroOf({ ...actor([item('feat', 'Spoon Bender')]), effects })
  expect(caveats.join()).toMatch(/"Charm".*"1d4".*Spoon Bender \(ignored\)/)
})

test('an item is what its enchantment makes it, and one that it only offers does nothing', () => {
  const plusTwo = {
    ...{
      _id: 'plus',
      type: 'enchantment',
      name: 'Weapon +2',
      origin: 'Item.other',
      transfer: true,
    },
    changes: [
      { key: 'name', mode: 5, value: '{} +2' },
      { key: 'system.magicalBonus', mode: 4, value: '2' },
    ],
  }
  const activities = { enchant: { effects: [{ _id: 'plus' }] } }
  const items = [
    item('weapon', 'Mace', {}, [plusTwo]),
    item('weapon', 'Flail', { activities }, [plusTwo]),
  ]
  expect(readFoundryHero(actor(items)).listed.items).toEqual(['Mace +2'])
})

test('the effect of a known feat is not added again, and that of an unknown one is', () => {
  const toHit = (name) => {
    const feat = item('feat', name, { type: { value: 'feat' } }, [
      effect('bonuses.rwak.attack', '2'),
    ])
    const { abilities } = heroSummary(readFoundryHero(actor([feat, item('weapon', 'Longbow')])))
    return abilities.find((one) => one.name === 'Longbow').toHit
  }
  expect(['Archery', 'Hawk Eye'].map(toHit)).toEqual([7, 7])
})

test('each class has its own subclass, and only an unknown one brings its features', () => {
  const feature = (name, giver) => ({
    ...item('feat', name, { description: { value: '<p>You hit &amp;Reference[prone] foes.</p>' } }),
    flags: { dnd5e: { advancementOrigin: `${giver}.grant` } },
  })
  const { listed, missing } = readFoundryHero(
    actor([
      item('class', 'Rogue', { levels: 12 }),
      item('class', 'Cleric', { levels: 3 }),
      item('subclass', 'Cutpurse', { classIdentifier: 'rogue' }),
      item('subclass', 'Life Domain', { classIdentifier: 'cleric' }),
      feature('Low Blow', 'Cutpurse'),
      feature('Kind Blow', 'LifeDomain'),
    ]),
  )
  expect(listed).toMatchObject({
    classes: [
      { level: 12, subclass: 'None' },
      { level: 3, subclass: 'Life Domain' },
    ],
    features: [{ name: 'Low Blow', source: { text: 'You hit Prone foes.' } }],
  })
  expect(missing).toEqual([{ kind: 'subclass', name: 'Cutpurse' }])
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
    weapons: ['Dagger', 'Dagger', 'War Pick'],
    potions: 3,
    spent: { 'Second Wind': 1 },
    items: ['War Pick +1'],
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
    {
      ...item('spell', 'Sleep', { level: 1, ...state(1) }),
      flags: { dnd5e: { cachedFor: '.Item.a' } },
    },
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
