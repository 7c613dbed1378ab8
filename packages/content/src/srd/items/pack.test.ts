import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { expect, test } from 'vitest'
import { buildHero } from '../../heroes/build.ts'
import { packSchema } from '../../packs/schema.ts'
import { STAT_BLOCKS } from '../../stat-blocks.ts'
import { ITEMS } from './all.ts'
import { owner, WIZARD } from './items.test.support.ts'
import { ownerOf, supportOfEntries } from './support.ts'

// As a user's own pack, all that its templates come to is checked.
const packs = [conform(packSchema, JSON.parse(JSON.stringify({ name: 'Items', items: ITEMS })))]
const PLAYED = ITEMS.filter(({ noncombat }) => !noncombat)

test.each(PLAYED)('$name makes a valid hero, who can pay for what it offers', (item) => {
  const sheet = sheetOf(ownerOf(item), { packs })
  const { powers } = new CompiledCreature(sheet, [])
  const garbled = sheet.abilities
    .flatMap(describeAbility)
    .filter((line) => /undefined|NaN|[{}]/.test(line))
  const unpayable = powers.filter(({ poolCosts }) => poolCosts.some(({ pool }) => pool < 0))
  const unknown = sheet.abilities
    .flatMap(allSteps)
    .filter(
      (step) =>
        step.do === 'summon' &&
        !step.sheet &&
        !STAT_BLOCKS.some(({ name }) => name === step.creature),
    )
  expect([garbled, unpayable.map(({ name }) => name), unknown]).toEqual([[], [], []])
})

test('at least 120 of the SRD’s entries are fully automated', () => {
  const levels = [...supportOfEntries().values()]
  expect(levels.filter((level) => level === 'automated').length).toBeGreaterThanOrEqual(120)
})

test.each([
  ['Holy Avenger', { class: 'Paladin' }, 'Paladin'],
  ['Staff of Healing', { class: 'Bard' }, 'Bard, Cleric, Druid'],
  ['Wand of Fireballs', WIZARD, 'Spellcaster'],
  ['Wand of Fireballs', { class: 'Fighter', species: 'Tiefling', without: [] }, 'Spellcaster'],
  ['Dwarven Thrower', { species: 'Dwarf', without: [] }, 'Dwarf, Belt of Dwarvenkind'],
  ['Dwarven Thrower', { items: ['Dwarven Thrower', 'Belt of Dwarvenkind'] }, 'Dwarf, Belt'],
])('%s can be attuned to by %o, and not by any Fighter', (item, able, needed) => {
  expect(buildHero(owner(item, able)).abilities.map(({ name }) => name)).toContain(item)
  expect(() => buildHero(owner(item))).toThrow(
    `attuned to ${item}, which needs one of these: ${needed}`,
  )
})

test('a spell from an item makes nobody a spellcaster', () => {
  expect(() => buildHero(owner(['Circlet of Blasting', 'Wand of Web']))).toThrow('Spellcaster')
})

test('a fourth attunement is refused, and a second copy is none', () => {
  const three = ['Cloak of Protection', 'Ring of Protection', 'Luckstone']
  expect(
    buildHero(owner([...three, 'Ring of Protection'])).abilities.filter(({ grants }) => grants?.ac),
  ).toHaveLength(2)
  expect(() => buildHero(owner([...three, 'Amulet of Health']))).toThrow('attuned to 3 items')
})
