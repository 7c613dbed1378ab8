import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { expect, test } from 'vitest'
import { pickable } from '../library-packs.ts'
import { ContentSearch } from './content-search.ts'
import { viewOf } from './hero-view.ts'
import { offersOf } from './search-offers.ts'
import { isResultOf, resultOf } from './search-result.ts'

const { file } = encounterOf({ party: [{ class: 'Bard', level: 1 }], foes: [{ monster: 'Rat' }] })
const PALADIN = { class: 'Paladin', level: 6 }
const CLERIC = { class: 'Cleric', level: 8 }

function entered(hero, text) {
  const search = new ContentSearch(viewOf(file, hero), [])
  return resultOf(search, offersOf(search, text)[0])
}

test('a list replaces the usual feats and spells, which can be kept after all', () => {
  const { hero, message, otherWay } = entered(CLERIC, 'bless, bane, war caster')
  expect(hero).toMatchObject({ spells: ['Bless', 'Bane'], feats: ['War Caster'] })
  expect(message).toContain('in place of the usual feats and spells')
  expect(otherWay.result().hero.spells).toEqual([...viewOf(file, CLERIC).spells, 'Bane'])
})

test('one name joins the usual ones, which can be dropped after all', () => {
  const result = entered(CLERIC, 'bane')
  expect(result.hero.spells).toContain('Bless')
  expect(result.otherWay.result().hero.spells).toEqual(['Bane'])
  expect(isResultOf(result, viewOf(file, result.hero))).toBe(true)
  expect(isResultOf(result, viewOf(file, { ...result.hero, name: 'Ash' }))).toBe(false)
})

test('a list never replaces what the user gave', () => {
  const { hero, otherWay } = entered({ ...CLERIC, spells: ['Aid'] }, 'bless, bane')
  expect([hero.spells, otherWay]).toEqual([['Aid', 'Bless', 'Bane'], undefined])
})

test.each([
  ['sentinel, alert', PALADIN, { feats: ['Defense', 'Sentinel', 'Alert'] }],
  ['sentinel, dueling', PALADIN, { feats: ['Sentinel', 'Dueling'] }],
  ['defense, dueling', { class: 'Fighter', level: 8 }, { feats: ['Defense', 'Dueling'] }],
  ['Mace, Crossbow, Light', CLERIC, { weapons: ['Mace', 'Light Crossbow'] }],
  ['Rapier, +1, Elf, High', PALADIN, { items: ['+1 Rapier'], species: 'High Elf' }],
  ['Plate, Resistance', CLERIC, { armor: 'Plate Armor', spells: ['Resistance'] }],
  ['Resilient (Wis)', PALADIN, { options: ['Resilient (Wisdom)'] }],
  ['Sentinel (+1 Str), Alert', CLERIC, { feats: ['Sentinel', 'Alert'] }],
  ['Maul, Heavy Crossbow', { class: 'Fighter', level: 5 }, { weapons: ['Maul', 'Heavy Crossbow'] }],
  ['paladin 9', PALADIN, { level: 9 }],
  [
    'agonizing blast, Warlock 3, fiend',
    PALADIN,
    {
      classes: [PALADIN, { class: 'Warlock', level: 3, subclass: 'Fiend Patron' }],
      options: ['Agonizing Blast'],
    },
  ],
])('"%s" is read as a character sheet means it', (text, hero, expected) => {
  const result = entered(hero, text)
  expect(result.hero).toMatchObject(expected)
  expect(result.message).not.toContain('Not found')
  expect(viewOf(file, result.hero).sheet).toBeDefined()
})

test('the user is told what went, and what was not found', () => {
  expect(entered(CLERIC, 'glaive, nonesuch').message).toBe(
    'Added Glaive. It no longer has Mace and its shield. Not found: nonesuch.',
  )
})

test('what is picked from the library brings its pack, unless the encounter has that name', () => {
  const subclasses = ['Warden', 'Champion'].map((name) => ({ name, class: 'Fighter' }))
  const library = [{ name: 'House', subclasses }]
  const { names, packsWith } = pickable({}, library, 'subclasses', 'Fighter')
  expect(names).toContain('Warden')
  expect([packsWith('Warden'), packsWith('Champion')]).toEqual([library, undefined])
  expect(pickable({}, library, 'subclasses', 'Rogue').names).not.toContain('Warden')
})
