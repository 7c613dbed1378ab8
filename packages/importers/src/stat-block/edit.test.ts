import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { resolvedCreature } from '@encounter-lab/lab/encounter/sheets.ts'
import { packEncounter, unpackEncounter } from '@encounter-lab/lab/files/share-link.ts'
import { sheet as sheetSchema } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { expect, test } from 'vitest'
import {
  withFieldsChanged,
  withFieldsReplaced,
  withNoteCovered,
  withRemoval,
  withRenaming,
  withText,
} from './edit.ts'
import { rereadAbilities } from './reread.ts'

const attack = (dice) =>
  `Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (${dice}) slashing damage.`
const ENTRIES = [
  [
    'action',
    'Multiattack',
    'The lurker makes three attacks: one with its bite and two with its claws.',
  ],
  ['action', 'Bite', `${attack('2d6')} The target forgets the colour of its own hat.`],
  ['action', 'Claw', attack('1d8 + 3')],
  ['legendary', 'Swipe', 'The lurker makes one claw attack.'],
]
const [MULTIATTACK, BITE, CLAW, SWIPE] = [0, 1, 2, 3]

const lurker = (entries = ENTRIES) =>
  rereadAbilities({
    ...STAT_BLOCKS[0],
    name: 'Marsh Lurker',
    abilities: entries.map(([cost, title, text]) => ({
      name: title,
      cost,
      source: { title, text },
    })),
  })

/** As it comes back from storage, a link or a file, and is then read again. */
const reopened = (sheet) => rereadAbilities(sheetSchema.parse(JSON.parse(JSON.stringify(sheet))))

const partsOf = ({ abilities }) =>
  abilities[MULTIATTACK].multiattacks[0].parts.map(({ count, options }) => `${count} ${options}`)

function withBonus(sheet, index, bonus) {
  const ability = sheet.abilities[index]
  return withFieldsChanged(sheet, index, { ...ability, steps: [{ ...ability.steps[0], bonus }] })
}

test('fields outlast the rewording of another entry, and only their own text replaces them', () => {
  const sheet = reopened(withText(withBonus(lurker(), CLAW, 11), BITE, attack('3d6')))
  expect(sheet.abilities[CLAW].steps[0].bonus).toBe(11)
  expect(sheet.abilities[BITE].steps[0].hit[0].parts[0].dice.count).toBe(3)
  expect(partsOf(sheet)).toEqual(['1 Bite', '2 Claw'])
  const reworded = withText(sheet, CLAW, attack('4d4'))
  expect(reworded.abilities[CLAW].steps).toEqual(sheet.abilities[CLAW].steps)
  expect(withFieldsReplaced(reworded, CLAW).abilities[CLAW].steps).toMatchObject([
    { bonus: 5, hit: [{ parts: [{ dice: { count: 4 } }] }] },
  ])
})

test('fields outlast a share link', async () => {
  const { file } = encounterOf({
    creatures: [withBonus(lurker(), CLAW, 11)],
    party: [{ monster: 'Guard' }],
    foes: [{ monster: 'Marsh Lurker' }],
  })
  const { creatures } = await unpackEncounter(await packEncounter(file))
  expect(rereadAbilities(creatures[0]).abilities[CLAW].steps[0].bonus).toBe(11)
})

test('a note that is ticked off stays away, and the text stays', () => {
  const { missing, source } = lurker().abilities[BITE]
  const bite = reopened(withNoteCovered(lurker(), BITE, missing[0])).abilities[BITE]
  expect([bite.missing, bite.source.text]).toEqual([undefined, source.text])
})

test('text that gave nothing under one cost is read under another', () => {
  const sheet = lurker([...ENTRIES.slice(0, 3), ['reaction', ...ENTRIES[SWIPE].slice(1)]])
  const moved = withFieldsChanged(sheet, SWIPE, { ...sheet.abilities[SWIPE], cost: 'legendary' })
  expect(moved.abilities[SWIPE]).toEqual(lurker().abilities[SWIPE])
})

test.each(['Talon', 'Iron Hook', 'Longsword', 'Rake (left)', 'Two', 'Attack', '$& §.'])(
  'an attack renamed to %s is still made by Multiattack and a legendary action',
  (name) => {
    const sheet = reopened(withRenaming(lurker(), CLAW, name))
    expect(sheet.abilities[CLAW].name).toBe(name)
    expect(partsOf(sheet)).toEqual(['1 Bite', `2 ${name}`])
    expect(sheet.abilities[SWIPE].steps).toEqual([{ do: 'use', options: [name] }])
  },
)

test('a plain new name goes into the texts, which are still read', () => {
  const { abilities } = withRenaming(lurker(), CLAW, 'Talon')
  expect(abilities[MULTIATTACK].source.text).toMatch(/two with its Talon\.$/)
  expect(abilities.filter(({ source }) => source.edited)).toEqual([])
})

test('a removed attack leaves Multiattack, and what only used it says so until it is mended', () => {
  const sheet = reopened(withRemoval(lurker(), CLAW))
  expect(partsOf(sheet)).toEqual(['1 Bite'])
  const swipe = sheet.abilities[2]
  expect([swipe.steps, swipe.missing]).toEqual([undefined, [expect.stringContaining('Claw')]])
  const steps = [{ do: 'use', options: ['Bite'] }]
  expect(withFieldsChanged(sheet, 2, { ...swipe, steps }).abilities[2].missing).toBeUndefined()
})

test('no renaming or removal in the bestiary leaves a name that is gone', () => {
  const faults = []
  for (const sheet of STAT_BLOCKS) {
    for (const [index, { name }] of sheet.abilities.entries()) {
      const isNamed = (other, at) => at !== index && JSON.stringify(other).includes(`"${name}"`)
      if (!sheet.abilities.some(isNamed)) continue
      const renamed = withRenaming(sheet, index, 'Quux')
      expect(withRenaming(renamed, index, name).abilities).toEqual(sheet.abilities)
      for (const after of [renamed, withRemoval(sheet, index)]) {
        const notes = resolvedCreature(after).abilities.flatMap(({ missing = [] }) => missing)
        if (notes.some((note) => note.includes('does not have'))) faults.push([sheet.name, name])
      }
    }
  }
  expect(faults).toEqual([])
})
