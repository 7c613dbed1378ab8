import { expect, test } from 'vitest'
import { entriesOf, lastCreature } from '../../reading.test.support.ts'

const ELK = {
  ...{ name: 'Thorn Elk', shortName: 'elk', pluralName: 'elks', size: 'large', type: 'fey' },
  ...{ strPoints: '16', dexPoints: 16, conPoints: 14, intPoints: 4, wisPoints: 12, chaPoints: 8 },
  ...{ armorName: 'none', natArmorBonus: 2, otherArmorDesc: '19 (bark)', shieldBonus: 0 },
  ...{ hitDice: 6, hpText: '99', speed: 50, flySpeed: 0, hover: true, speedDesc: '5 ft.', cr: '5' },
}
const sheetWith = (fields) => lastCreature({ ...ELK, ...fields }).sheet

test.each([
  ['none', 0, 13],
  ['natural armor', 2, 17],
  ['mage armor', 0, 13],
  ['studded leather', 0, 15],
  ['half plate', 2, 19],
  ['plate', 0, 18],
  ['other', 2, 19],
])('%s with a shield of %i is AC %i', (armorName, shieldBonus, ac) => {
  expect(sheetWith({ armorName, shieldBonus }).ac).toBe(ac)
})

test('hit points and speed are derived, unless they are custom', () => {
  expect([sheetWith({}).hp, sheetWith({}).speeds]).toEqual([45, { walk: 50 }])
  expect(sheetWith({ size: ' Large ' }).hp).toBe(45)
  expect(sheetWith({ customHP: true, customSpeed: true })).toMatchObject({
    hp: 99,
    speeds: { walk: 5 },
  })
})

test('saves, skills and defences are derived', () => {
  const sheet = sheetWith({
    ...{ cr: '*', customCr: '5 (2,000 XP)', customProf: 4, darkvision: 60, truesight: 0 },
    sthrows: [{ name: 'wis' }],
    skills: [{ name: 'stealth', stat: 'dex', note: ' (ex)' }],
    damagetypes: [
      { name: 'fire', type: 'v' },
      { name: 'poison', type: 'i' },
    ],
    specialdamage: [{ name: 'piercing from nonmagical attacks', type: 'r' }],
  })
  expect(sheet).toMatchObject({
    ...{ cr: 5, xp: 2000, saves: { wis: 5, dex: 3 }, skills: { stealth: 11 } },
    ...{ vulnerable: ['fire'], immune: ['poison'], senses: { darkvision: 60 } },
    abilities: [{ grants: { mundane: [{ types: ['piercing'] }] } }],
  })
})

test.each([
  ['[MON], [mons]', 'elk, elks'],
  ['[STR] [CHA] [STR + 1]', '+3 −1 +4'],
  ['[STR ATK] [DEX ATK - 2]', '+6 +4'],
  ['[WIS SAVE] [WIS SAVE + 3]', '12 15'],
  ['[STR 2D6] [CHA d4] [STR 1D8 + 1]', '10 (2d6 + 3) 1 (1d4 - 1) 8 (1d8 + 4)'],
  ['[3D6] [3D6 + 2] [STR 1]', '10 (3d6) 12 (3d6 + 2) 4'],
  ['[sic] [4] [ATK]', '[sic] [4] [ATK]'],
])('%s is %s', (desc, text) => {
  const creature = lastCreature({ ...ELK, actions: [{ name: 'Gore', desc }] })
  expect(entriesOf(creature)).toEqual({ 'action: Gore': text })
})

test('a section counts only while it is switched on', () => {
  const sections = {
    ...{ ...ELK, isLair: true, legendariesDescription: 'The [MON] has 2 legendary actions.' },
    legendaries: [{ name: 'Stamp', desc: 'It stamps.' }],
    mythics: [{ name: 'Bellow', desc: 'It bellows.' }],
    lairs: [{ name: 'Mist', desc: 'Mist falls.' }],
  }
  expect(entriesOf(lastCreature(sections))).toEqual({})
  const creature = lastCreature({ ...sections, isLegendary: true })
  expect([Object.keys(entriesOf(creature)), creature.sheet.legendary]).toEqual([
    ['legendary: Stamp', 'lair: Mist'],
    { uses: 2 },
  ])
})
