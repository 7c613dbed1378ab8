import { expect, test } from 'vitest'
import { withSpells } from '../../content/spells/innate.ts'
import { encounterOf } from '../../formats/encounter/read.ts'
import { reread } from '../../formats/stat-block/reread.ts'
import { supportOf } from '../../rules/fifth/vocabulary/support.ts'
import { TEMPLATES } from './ability-templates.ts'
import { blankCreature } from './blank-creature.ts'
import { drawable, erased, painted, placed, segmentOf } from './map-edits.ts'
import { withItem } from './with-item.ts'

const { file } = encounterOf({
  map: { width: 4, height: 3 },
  party: [{ monster: 'Guard', at: [0, 0] }],
  foes: [{ monster: 'Rat', count: 2 }],
})
const stroke = (x, y, toX = x, toY = y) => [
  { x, y },
  { x: toX, y: toY },
]

test.each(Object.keys(TEMPLATES))(
  'the template %s is understood whole, whatever the creature is called',
  (kind) => {
    for (const name of ['New creature', 'C++ (of the) [Deep]']) {
      const { abilities, ...rest } = blankCreature()
      const sheet = reread(
        reread({ ...rest, name, abilities: [...abilities, TEMPLATES[kind](abilities)] }),
      )
      expect(supportOf(withSpells(sheet).abilities[1])).toEqual({ level: 'automated' })
    }
  },
)

test('words that are not understood are named, and the text is kept', () => {
  const sheet = blankCreature()
  const source = {
    title: 'Strike',
    text: `${sheet.abilities[0].source.text} The target forgets its name.`,
  }
  const [ability] = reread({ ...sheet, abilities: [{ ...sheet.abilities[0], source }] }).abilities
  expect([ability.source, supportOf(ability)]).toEqual([
    source,
    { level: 'approximated', note: expect.stringContaining('forgets its name') },
  ])
})

test('a stroke fills a rectangle, either way round and clipped to the map', () => {
  expect(painted(file, stroke(9, 1.5, 2.5, -3), 'T')).toMatchObject({
    rows: ['..##', '..##', '....'],
    scenery: ['..TT', '..TT', '....'],
  })
})

test('a click near an edge is a line along it, and erasing takes it away with whoever stands there', () => {
  const map = drawable(file)
  const walls = [
    segmentOf(stroke(0.9, 0.4), map),
    segmentOf(stroke(2.4, 1.9), map),
    segmentOf(stroke(3.1, 0.2, 3.8, 2.9), map),
  ]
  expect(walls).toEqual([
    [1, 0, 1, 1],
    [2, 2, 3, 2],
    [3, 0, 4, 3],
  ])
  expect(erased({ ...file, map: { ...file.map, walls } }, stroke(0.5, 0.5))).toMatchObject({
    map: { walls: walls.slice(1) },
    party: [{ at: undefined }],
  })
})

test('placing one of a group leaves the rest unplaced', () => {
  expect(placed(file.foes, 0, { x: 3, y: 1 })).toEqual([
    { monster: 'Rat', at: [3, 1] },
    { monster: 'Rat', count: 1 },
  ])
})

test('a monster from the library never replaces a different one of its name', () => {
  const add = (to, data) => ({ ...to, ...withItem(to, { kind: 'monster', name: data.name, data }) })
  const [one, other] = [blankCreature(), { ...blankCreature(), hp: 99 }]
  const { foes, creatures } = [one, other, other].reduce(add, file)
  expect(foes.slice(1)).toEqual([
    { monster: 'New creature' },
    { monster: 'New creature (2)', count: 2 },
  ])
  expect(creatures.map(({ hp }) => hp)).toEqual([30, 99])
})
