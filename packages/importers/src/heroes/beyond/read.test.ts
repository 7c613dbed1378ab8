import { expect, test } from 'vitest'
import { readImport } from '../../read.ts'
import { heroSummary } from '../../summary.ts'
import { readBeyondHero } from './read.ts'
import { beyondCharacter, feature, heroClass, item, modifier } from './sample.test.support.ts'

const read = (more) => readBeyondHero(beyondCharacter(more))
const numbersOf = (more) => heroSummary(read(more))
const own = (...all) => ({ modifiers: { class: all } })
const typed = (typeId, value, valueId) => ({ characterValues: [{ typeId, value, valueId }] })
const armor = (name, armorTypeId, armorClass, ...grantedModifiers) =>
  item(name, { armorTypeId, armorClass, grantedModifiers })
const trinket = (isAttuned, ...all) =>
  item(
    'Odd Trinket',
    {
      magic: true,
      canAttune: true,
      grantedModifiers: all.map((one) => ({ ...one, requiresAttunement: true })),
    },
    { isAttuned },
  )
const spell = (name, level, more = {}) => ({ definition: { name, level }, ...more })

const SHIELD = armor('Shield', 4, 2)
const SCALE = armor('Scale Mail', 2, 14)
const WARD = modifier('bonus', 'armor-class', 1)
const unarmored = (statId, value = null) =>
  modifier('set', 'unarmored-armor-class', value, { statId })

test.each([(one) => one, (data) => ({ success: true, data }), (character) => ({ character })])(
  'a character is recognised in wrapper %#',
  (wrap) => {
    const bytes = new TextEncoder().encode(
      JSON.stringify(wrap({ ...beyondCharacter(), creatures: [] })),
    )
    expect(readImport(bytes, 'tarn.json')).toMatchObject({
      errors: [],
      heroes: [
        { listed: { name: 'Tarn', class: 'Fighter', level: 4, subclass: 'Champion' }, missing: [] },
      ],
    })
  },
)

test.each([
  ['no armour', {}, 13],
  ['medium armour and a shield', { inventory: [SCALE, SHIELD] }, 18],
  ['armour in the pack', { inventory: [{ ...SCALE, equipped: false }] }, 13],
  ['two armours', { inventory: [armor('Leather', 1, 11, WARD), armor('Plate', 3, 18)] }, 18],
  ['magic armour', { inventory: [armor('Plate, +1', 3, 18, WARD)] }, 19],
  [
    'a higher limit on Dexterity',
    { inventory: [SCALE], ...own(modifier('set', 'ac-max-dex-armored-modifier', 3)) },
    17,
  ],
  [
    'a bonus in armour',
    { inventory: [SCALE], ...own(modifier('bonus', 'armored-armor-class', 1)) },
    17,
  ],
  ['that bonus without armour', own(modifier('bonus', 'armored-armor-class', 1)), 13],
  ['the better of two defences', own(unarmored(3), unarmored(5)), 15],
  ['a monk’s defence and a shield', { inventory: [SHIELD], ...own(unarmored(5)) }, 15],
  ['scales', own(unarmored(null, 3)), 16],
  ['a shell', own(unarmored(null, 7), modifier('ignore', 'unarmored-dex-ac-bonus', null)), 17],
  ['an attuned item', { inventory: [trinket(true, WARD)] }, 14],
  ['an item that is not attuned', { inventory: [trinket(false, WARD)] }, 13],
  ['a bonus that holds only sometimes', own({ ...WARD, restriction: 'Against arrows' }), 13],
  ['a bonus of a later level', own({ ...WARD, componentId: 2 }), 13],
  ['a bonus that was typed in', typed(3, 2), 15],
  ['a total that was typed in', { inventory: [SCALE], ...typed(1, 11) }, 11],
])('the AC with %s', (_, more, ac) => {
  expect(numbersOf(more).ac).toBe(ac)
})

test.each([
  [
    'raises',
    own(modifier('bonus', 'dexterity-score', 1), modifier('bonus', 'dexterity-score', 1)),
    18,
  ],
  ['raises past the limit', own(modifier('bonus', 'dexterity-score', 6)), 20],
  [
    'a higher limit',
    own(
      modifier('bonus', 'dexterity-score', 6),
      modifier('bonus', 'ability-score-maximum', 2, { statId: 2 }),
    ),
    22,
  ],
  [
    'an item that sets it',
    { inventory: [trinket(true, modifier('set', 'dexterity-score', 19))] },
    19,
  ],
  ['a bonus that was typed in', { bonusStats: [{ id: 2, value: 5 }] }, 21],
  ['an override', { overrideStats: [{ id: 2, value: 9 }] }, 9],
  [
    'a background that raises it in place of the species',
    {
      background: { definition: { grantedFeats: [{ name: 'Ability Scores' }] } },
      modifiers: {
        race: [modifier('bonus', 'dexterity-score', 2)],
        feat: [modifier('bonus', 'dexterity-score', 1)],
      },
    },
    17,
  ],
])('Dexterity with %s', (_, more, dex) => {
  expect(numbersOf(more).scores.dex).toBe(dex)
})

test.each([
  [{}, 38],
  [{ preferences: { hitPointType: 1 } }, 36],
  [{ modifiers: { feat: [modifier('bonus', 'hit-points-per-level', 2)] }, bonusHitPoints: 5 }, 51],
  [{ overrideHitPoints: 21, bonusHitPoints: 5 }, 21],
])('the hit points with %j are %i', (more, hp) => {
  expect(numbersOf(more).hp).toBe(hp)
})

test('a second class gives no saves, and hit points only by its own levels', () => {
  const forFirst = { availableToMulticlass: false }
  const sorcerer = heroClass('Sorcerer', 2, 6, {
    isStartingClass: false,
    classFeatures: [feature(9, 'Proficiencies')],
  })
  const hero = numbersOf({
    preferences: { hitPointType: 1 },
    classes: [sorcerer, heroClass('Fighter', 3, 10)],
    ...own(
      modifier('proficiency', 'strength-saving-throws', null, forFirst),
      modifier('proficiency', 'charisma-saving-throws', null, { ...forFirst, componentId: 9 }),
      modifier('bonus', 'hit-points-per-level', 1, { componentId: 9 }),
    ),
  })
  expect(hero).toMatchObject({
    class: 'Fighter / Sorcerer',
    level: 5,
    hp: 22 + 8 + 10 + 2,
    saves: { str: 5, cha: 0 },
  })
})

test('saves and initiative have their bonuses once', () => {
  const cloak = item('Cloak of Protection', {
    magic: true,
    grantedModifiers: [WARD, modifier('bonus', 'saving-throws', 1)],
  })
  const hero = numbersOf({
    inventory: [cloak],
    feats: [feature(5, 'Alert')],
    modifiers: { feat: [modifier('bonus', 'initiative', null, { bonusTypes: [1] })] },
    ...typed(41, 3, '5'),
  })
  expect(hero).toMatchObject({ ac: 14, initiative: 5, saves: { str: 3, int: 0, wis: 4 } })
})

test.each([
  [own(modifier('bonus', 'unarmored-movement', 10)), { walk: 40 }],
  [{ inventory: [SHIELD], ...own(modifier('bonus', 'unarmored-movement', 10)) }, { walk: 30 }],
  [
    own(modifier('bonus', 'speed', 10, { restriction: 'while you aren’t wearing heavy armor' })),
    { walk: 40 },
  ],
  [
    own(modifier('bonus', 'speed', 5), modifier('set', 'innate-speed-climbing', null)),
    { walk: 35, climb: 35 },
  ],
  [{ customSpeeds: [{ movementId: 4, distance: 50 }] }, { walk: 30, fly: 50 }],
])('speeds %#', (more, speeds) => {
  expect(numbersOf(more).speeds).toEqual(speeds)
})

test('it has its prepared spells, its options and its spent slots', () => {
  const sorcerer = heroClass('Sorcerer', 2, 6, { classFeatures: [feature(1, 'Metamagic')] })
  const spells = [spell('Fire Bolt', 0), spell('Sleep', 1, { prepared: true }), spell('Shield', 1)]
  const { listed, missing } = read({
    classes: [sorcerer],
    classSpells: [{ spells }],
    spells: { race: [spell('Bless', 1)], item: [spell('Fireball', 3)] },
    options: {
      class: ['Subtle Spell', 'Sticky Spell'].map((name, at) => ({
        componentId: 1,
        ...feature(20 + at, name),
      })),
    },
    spellSlots: [{ level: 1, used: 2 }],
  })
  expect(listed).toMatchObject({
    spells: ['Fire Bolt', 'Sleep', 'Bless'],
    options: ['Subtle Spell'],
    spent: { 'Level 1 slots': 2 },
  })
  expect(missing).toEqual([{ kind: 'feat', name: 'Sticky Spell' }])
})

test('an unknown subclass brings the text of the features that the hero has reached', () => {
  const classFeatures = [
    feature(1, 'Old Trick', 1, '<p>You hit harder.</p>'),
    feature(3, 'Ember Skin', 3, '<p>You have <em>resistance</em> to fire&nbsp;damage.</p>'),
    feature(4, 'Ember Heart', 7),
  ]
  const { listed, missing } = read({
    classes: [
      heroClass('Fighter', 4, 10, { subclassDefinition: { name: 'Ember Knight' }, classFeatures }),
    ],
    feats: [{ definition: { name: 'Soldier Scores', categories: [{ tagName: '__INITIAL_ASI' }] } }],
  })
  expect(listed.features).toMatchObject([
    { name: 'Ember Skin', ability: { grants: { resists: ['fire'] } } },
  ])
  expect(missing).toEqual([{ kind: 'subclass', name: 'Ember Knight' }])
})

test('an unknown magic weapon keeps its base and its bonus, while it is attuned', () => {
  const blade = (isAttuned) => ({
    inventory: [
      item(
        'Oathkeeper',
        {
          filterType: 'Weapon',
          type: 'Longsword',
          magic: true,
          canAttune: true,
          grantedModifiers: [modifier('bonus', 'magic', 2)],
        },
        { isAttuned },
      ),
    ],
  })
  const toHit = (more) => numbersOf(more).abilities.find(({ name }) => name === 'Longsword').toHit
  expect([toHit(blade(true)), toHit(blade(false))]).toEqual([6, 4])
  expect(read(blade(true)).missing).toEqual([{ kind: 'item', name: 'Oathkeeper' }])
})
