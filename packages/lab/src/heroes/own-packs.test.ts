import { expect, test } from 'vitest'
import { itemOf } from '../files/library-item.ts'
import { packText, parsePack } from '../files/pack-file.ts'
import { packsNeededBy, withPacks } from './own-packs.ts'

const feat = (name, hp) => ({ name, changes: { hp } })
const house = { name: 'House', feats: [feat('Stout', 5)] }

test('packs of one name become one, which has all that either had', () => {
  const newer = { name: 'house', feats: [feat('stout', 9), feat('Quick', 1)] }
  expect(withPacks([house], [newer])).toEqual([
    { name: 'House', feats: [feat('Stout', 5), feat('Quick', 1)] },
  ])
  expect(withPacks([house], [newer], 'added')).toEqual([newer])
})

test('a hero needs the packs that change it, or will at a higher level', () => {
  const shadowing = { name: 'Shadowing', feats: [feat('Alert', 2)] }
  const later = { name: 'Later', subclasses: [{ name: 'Champion', class: 'Fighter' }] }
  const packs = [house, shadowing, later]
  const hero = { class: 'Fighter', level: 1, feats: [] }
  expect(packsNeededBy([hero, { monster: 'Wolf' }], packs)).toBeUndefined()
  expect(packsNeededBy([{ ...hero, feats: ['Stout', 'Alert'] }], packs)).toEqual([house, shadowing])
  expect(packsNeededBy([{ ...hero, subclass: 'Champion' }], packs)).toEqual([later])
})

test('a pack comes back whole from its file, and from the records that carry it', () => {
  expect(parsePack(packText(house))).toEqual(house)
  const hero = { class: 'Monk', level: 1 }
  for (const [kind, data] of [
    ['pack', house],
    ['hero', { ...hero, packs: [house] }],
    ['party', { party: [hero], creatures: [], packs: [house] }],
  ])
    expect(itemOf({ version: 2, kind, name: 'Kept', data }).data).toEqual(data)
})

test.each([
  ['{ "name": "A",, }', /^line 1, column 15: This is not valid JSON/],
  [{ name: 'A', feets: [] }, /"feets" is unknown.*"feats"/],
  [{ name: 'A', feats: [feat('B', 1), feat('C', '=levle')] }, /^feats\[1]\.changes\.hp: .*levle/],
  [
    { name: 'A', items: [{ name: 'B', ability: { cost: 'bonsu' } }] },
    /^items\[0]\.ability\.cost: /,
  ],
  [
    { name: 'A', subclasses: [{ name: 'B', class: 'Wizzard' }] },
    /^subclasses\[0]\.class: .*Wizard/,
  ],
])('the pack file %j is refused, with the place', (file, message) => {
  expect(() => parsePack(typeof file === 'string' ? file : JSON.stringify(file))).toThrow(message)
})
