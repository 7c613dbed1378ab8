import { readFileSync } from 'node:fs'
import { CLASSES, SRD } from '@encounter-lab/content/srd/pack.ts'

import { SeededRandom } from '@encounter-lab/testing/random-encounter.ts'
import { expect, test } from 'vitest'
import { undefinedIfInvalid } from '../files/input-error.ts'
import { encounterOf, encounterText, parseEncounter } from './read.ts'
import { sheetOf } from './sheets.ts'

const WINTER = JSON.parse(
  readFileSync(new URL('../../../../examples/packs/winter.json', import.meta.url), 'utf8'),
)

const HERO = {
  classes: [
    { class: 'Hearthguard', level: 5 },
    { class: 'Fighter', level: 3, subclass: 'Frost Knight' },
  ],
  ...{ species: 'Snowfolk', feats: ['Weathered'], items: ['Icicle Wand'] },
}

const read = (hero, pack = WINTER) =>
  encounterOf({ party: [hero], foes: [{ monster: 'Wolf' }], packs: [pack] })

function withValueAt(data, [key, ...rest], value) {
  if (key === undefined) return value
  const changed = withValueAt(data[key], rest, value)
  return Array.isArray(data) ? data.with(key, changed) : { ...data, [key]: changed }
}

const pathsIn = (data) =>
  typeof data === 'object'
    ? Object.entries(data).flatMap(([key, value]) =>
        [[], ...pathsIn(value)].map((path) => [Array.isArray(data) ? Number(key) : key, ...path]),
      )
    : []

test('a hero is made from a pack’s class, subclass, species, feat, spell and item', () => {
  const [sheet] = read(HERO).setup.sheets
  const named = (name) => sheet.abilities.find((one) => one.name === name)
  expect(sheet).toMatchObject({ hp: 10 + 7 * 6 + 8 * 2 + 8, proficiency: 3, speeds: { walk: 25 } })
  expect(named('Embers').steps[0].dice).toEqual({ count: 1, sides: 8, bonus: 5 })
  expect(named('Warhammer').steps[0].hit[0].parts[1]).toMatchObject({
    dice: { sides: 4 },
    type: 'cold',
  })
  expect(named('Rime Lance').variants.map(({ steps }) => steps[0].dc)).toEqual([15, 13])
})

test('a pack travels in the file', () => {
  const encounter = read(HERO)
  expect(parseEncounter(encounterText(encounter.file)).setup).toEqual(encounter.setup)
})

test('what is in a pack comes before ours', () => {
  const pack = { name: 'Mine', feats: [{ name: 'Alert', changes: { initiative: 20 } }] }
  const [sheet] = read({ class: 'Wizard', level: 1, feats: ['Alert'] }, pack).setup.sheets
  expect(sheet.initiative).toBe(22)
})

test('the SRD is data: as a user’s pack, it makes the same heroes', () => {
  const packs = [JSON.parse(JSON.stringify(SRD))]
  for (const { name } of CLASSES) {
    const hero = { class: name, level: 20 }
    expect(sheetOf(hero, { packs })).toEqual(sheetOf(hero))
  }
})

test.each([
  [['classes', 0, 'hitDie'], 7, /^packs\[0]\.classes\[0]\.hitDie: "7" is not allowed/],
  [
    ['feats', 0, 'changes', 'hp'],
    '=levl',
    /^packs\[0]\.feats\[0]\.changes\.hp: .*"levl" has no meaning/,
  ],
  [
    ['feats', 0, 'changes', 'hp'],
    '=level / 3',
    /^packs\[0]\.feats\[0]\.changes\.hp: .*whole number/,
  ],
  [['feats', 0, 'changes', 'hp'], '=constructor.constructor("return 1")()', /no function/],
  [
    ['feats', 0, 'changes', 'hitPoints'],
    1,
    /^packs\[0]\.feats\[0]\.changes: The key "hitPoints" is unknown/,
  ],
  [
    ['spells', 0, 'castings', 0, 'steps', 0, 'do'],
    'sav',
    /^packs\[0]\.spells\[0]\.castings\[0]\.steps\[0]\.do: /,
  ],
  [
    ['items', 0, 'changes', 'freeCastings', 0, 'spell'],
    'Rhyme',
    /^packs\[0]\.items\[0]\.changes: There is no spell named "Rhyme"/,
  ],
  [
    ['items', 0, 'changes', 'freeCastings', 0, 'pool'],
    'Ice',
    /^party\[0]: Rime Lance .*spends "Ice", which nothing gives it/,
  ],
  [
    ['classes', 0, 'usual', 'weapons', 0],
    'Hammer',
    /^packs\[0]\.classes\[0]\.usual\.weapons\[0]: .*"Hammer"/,
  ],
  [
    ['classes', 0, 'magic', 'spells', 0],
    'Cure',
    /^packs\[0]\.classes\[0]\.magic\.spells\[0]: .*"Cure"/,
  ],
  [
    ['subclasses', 0, 'class'],
    'Figter',
    /^packs\[0]\.subclasses\[0]\.class: .*Did you mean "Fighter"/,
  ],
])('%j as %j is refused, with its place', (path, value, message) => {
  expect(() => read(HERO, withValueAt(WINTER, path, value))).toThrow(message)
})

test('a fault in a hero’s own feature is refused, with its place', () => {
  const features = [{ name: 'Odd', ability: { grants: { ac: '=wisdom' } } }]
  expect(() => read({ ...HERO, features })).toThrow(
    /^party\[0]\.features\[0]\.ability\.grants\.ac: /,
  )
})

test.each([
  [
    {
      classes: [
        { class: 'Monk', level: 20 },
        { class: 'Bard', level: 1 },
      ],
    },
    /come to level 21/,
  ],
  [
    {
      classes: [
        { class: 'Monk', level: 2 },
        { class: 'monk', level: 1 },
      ],
    },
    /Monk is listed twice/,
  ],
  [{ classes: [{ class: 'Monk', level: 2 }], level: 2 }, /party\[0]\.level: With "classes"/],
  [{ class: 'Paladin', level: 3, subclass: 'Devoton' }, /party\[0]\.subclass: .*Oath of Devotion/],
  [{ class: 'Monk', level: 3, items: ['Cloak of Protecton'] }, /items\[0]: .*Cloak of Protection/],
])('%j is refused with the cause', (hero, message) => {
  expect(() => read(hero)).toThrow(message)
})

test('a damaged pack is refused or makes a hero, and never crashes', () => {
  const junk = [
    null,
    0,
    -1,
    'x',
    '=',
    '={',
    '=scores',
    '=[1]',
    '=1 / 0',
    true,
    [],
    {},
    [[]],
    [7],
    { $for: 1 },
    { $byLevel: 3 },
    { $if: 'has' },
  ]
  const random = new SeededRandom('damaged packs')
  const outcomes = pathsIn(WINTER).map((path) =>
    Boolean(undefinedIfInvalid(() => read(HERO, withValueAt(WINTER, path, random.pick(junk))))),
  )
  expect(new Set(outcomes)).toEqual(new Set([true, false]))
})
