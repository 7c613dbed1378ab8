import { InputError } from '@encounter-lab/lab/files/input-error.ts'
import {
  foundryActor,
  foundryItem,
  heroInEncounter,
  INITIATIVE_PLAYER,
} from '@encounter-lab/testing/heroes.ts'
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { readBeyondHero } from './beyond/read.ts'
import { beyondCharacter, feature, item, modifier } from './beyond/sample.test.support.ts'
import { readFoundryHero } from './foundry/read.ts'
import { readInitiativePlayer } from './improved-initiative.ts'
import { PARTY_TEMPLATE, readPartySheet } from './sheet/read.ts'

const RUNS = 30
const WORDS = [
  ...[
    '',
    '"',
    ',',
    '\n',
    '\t',
    '|',
    '(',
    ')',
    '/',
    '0',
    '-1',
    '14',
    '20',
    '1e999',
    '2.5',
    '\0',
    'ﷺ',
  ],
  ...[
    '__proto__',
    'constructor',
    'Warlock 17',
    'Artificer',
    'Monk 2 / Druid 9',
    'Dragonborn',
    'none',
    'yes',
  ],
  ...[
    'Maul +3',
    'Plate +1',
    'Wish',
    'Mage Armor',
    'Dueling',
    'Pact of the Blade',
    '@prof',
    'x'.repeat(300),
  ],
]
const VALUES = [...WORDS, null, true, 0, -7, 0.5, 19, 1e308, [], [null], {}, { toString: 1 }]
const ACTOR = foundryActor(
  [
    foundryItem('race', 'Elf', { movement: { walk: 30 }, senses: { darkvision: 60 } }),
    foundryItem('weapon', 'Rapier', { equipped: true, magicalBonus: 1, quantity: 1 }),
    foundryItem('spell', 'Shield', { level: 1, prepared: 1 }),
    foundryItem('feat', 'Second Wind', { uses: { spent: 1 } }),
    foundryItem(
      'equipment',
      'Hide',
      { equipped: true, type: { value: 'medium' }, armor: { value: 12, dex: 2 } },
      [{ transfer: true, changes: [{ key: 'system.attributes.ac.bonus', mode: 2, value: '1' }] }],
    ),
  ],
  { hp: { value: 5, temp: 2, max: null }, init: { bonus: '1' } },
)
const CHARACTER = beyondCharacter({
  inventory: [
    item('Hide', { armorTypeId: 2, armorClass: 12 }),
    item('Rapier', { filterType: 'Weapon', grantedModifiers: [modifier('bonus', 'magic', 1)] }),
  ],
  feats: [feature(5, 'Ember Skin', 1, 'You have resistance to fire damage.')],
  modifiers: { race: [modifier('bonus', 'speed', 5), modifier('set-base', 'darkvision', 60)] },
  classSpells: [{ spells: [{ definition: { name: 'Shield', level: 1 } }] }],
})

function picker(seed) {
  const random = seedrandom.alea(seed)
  return (items) => items[Math.floor(random() * items.length)]
}

const placesIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : []

test('a mangled sheet gives errors, or heroes that build', () => {
  const pick = picker('sheet')
  let built = 0
  for (let run = 0; run < RUNS; run++) {
    const pieces = PARTY_TEMPLATE.split('\r\n')
      .slice(0, 3)
      .join('\n')
      .split(/([,"\n])/)
    for (let change = 0; change < 3; change++) pieces[pick([...pieces.keys()])] = pick(WORDS)
    const { heroes, errors } = readPartySheet(pieces.join(''))
    expect(heroes.length + errors.length).toBeGreaterThan(0)
    built += heroes.map(({ listed }) => heroInEncounter(listed)).length
  }
  expect(built).toBeGreaterThan(RUNS / 4)
})

test.each([
  ['Improved Initiative', readInitiativePlayer, { CurrentHP: 9, StatBlock: INITIATIVE_PLAYER }],
  ['Foundry', readFoundryHero, ACTOR],
  ['D&D Beyond', readBeyondHero, CHARACTER],
])('a mangled record from %s is refused, or builds', (seed, read, valid) => {
  const pick = picker(seed)
  let built = 0
  for (let run = 0; run < RUNS; run++) {
    const record = structuredClone(valid)
    for (let change = 0; change < 2; change++) {
      const [owner, key] = pick(placesIn(record))
      owner[key] = structuredClone(pick(VALUES))
    }
    let hero
    try {
      hero = read(record)
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
    }
    if (hero && heroInEncounter(hero.listed)) built++
  }
  expect(built).toBeGreaterThan(RUNS / 4)
})
