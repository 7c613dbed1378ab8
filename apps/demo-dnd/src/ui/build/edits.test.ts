import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { rereadAbilities } from '@encounter-lab/importers/stat-block/reread.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { withFoeHp } from '@encounter-lab/lab/encounter/variants.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { describe, expect, test } from 'vitest'
import { TEMPLATES } from './ability-templates.ts'
import { findCreatures } from './bestiary-search.ts'
import { blankCreature } from './blank-creature.ts'
import { budgetOfFile, withCount, withDefaults } from './combatant-edits.ts'
import {
  doorOf,
  repairedMap,
  segmentOf,
  withAreaErased,
  withCombatantPlaced,
  withTerrainPainted,
} from './map-edits.ts'
import { monsterItem, withBestiaryName, withCreatureChanged } from './own-creatures.ts'
import { withItem, withMonster } from './with-item.ts'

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
      const sheet = rereadAbilities(
        rereadAbilities({ ...rest, name, abilities: [...abilities, TEMPLATES[kind](abilities)] }),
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
  const [ability] = rereadAbilities({
    ...sheet,
    abilities: [{ ...sheet.abilities[0], source }],
  }).abilities
  expect([ability.source, supportOf(ability)]).toEqual([
    source,
    { level: 'approximated', note: expect.stringContaining('forgets its name') },
  ])
})

test('a stroke fills a rectangle, either way round and clipped to the map', () => {
  expect(withTerrainPainted(file, stroke(9, 1.5, 2.5, -3), 'T')).toMatchObject({
    rows: ['..##', '..##', '....'],
    scenery: ['..TT', '..TT', '....'],
  })
})

test('a click near an edge is a line along it', () => {
  const map = repairedMap(file)
  expect([
    segmentOf(stroke(0.9, 0.4), map),
    segmentOf(stroke(2.4, 1.9), map),
    segmentOf(stroke(3.1, 0.2, 3.8, 2.9), map),
  ]).toEqual([
    [1, 0, 1, 1],
    [2, 2, 3, 2],
    [3, 0, 4, 3],
  ])
})

test('erasing cuts a gap in a thin wall, and clears rubble and whoever stands there', () => {
  const map = {
    rows: ['~~..', '....', '....'],
    walls: [
      [1, 0, 1, 3],
      [1, 1, 3, 1],
    ],
  }
  expect(withAreaErased({ ...file, map }, stroke(0.5, 0.5))).toMatchObject({
    map: {
      rows: ['.~..', '....', '....'],
      walls: [
        [1, 1, 1, 3],
        [1, 1, 3, 1],
      ],
    },
    party: [{ at: undefined }],
  })
})

test('a click anywhere on a wall square puts a door across the way through it', () => {
  const map = repairedMap({ ...file, map: { rows: ['.#..', '.#..', '.#..'] } })
  expect([doorOf(stroke(1.5, 1.1), map), doorOf(stroke(1.9, 1.5), map)]).toEqual([
    [1, 1, 1, 2],
    [2, 1, 2, 2],
  ])
})

test('painting leaves the wall under a door as it was drawn', () => {
  const map = { rows: ['.#..', '.#..', '.#..'], doors: [{ line: [1, 1, 1, 2], open: false }] }
  expect(withTerrainPainted({ ...file, map }, stroke(3, 0), '~').rows).toEqual([
    '.#.~',
    '.#..',
    '.#..',
  ])
})

test('a higher count and a reset keep a monster’s place and its late arrival', () => {
  const late = { monster: 'Rat', at: [1, 1], arrives: { round: 2 } }
  expect(withCount(late, 3)).toEqual([late, { monster: 'Rat', arrives: { round: 2 }, count: 2 }])
  expect(withDefaults({ ...late, overrides: { hp: 9 } })).toEqual(late)
})

describe('a creature that is named like one of the bestiary', () => {
  const own = { ...blankCreature(), name: 'Rat' }
  const both = { ...file, ...withItem(file, monsterItem(own)) }
  const foesIn = (changed) => {
    const { entrants, sheets } = encounterOf(changed).setup
    return entrants.slice(1).map(({ sheet }) => `${sheets[sheet].name} ${sheets[sheet].hp}`)
  }

  test('fights beside it, and is renamed alone', () => {
    expect(foesIn(both)).toEqual(['Rat 1', 'Rat 1', 'Rat 30'])
    expect(foesIn(withCreatureChanged(both, 0, { ...own, name: 'King' }))).toEqual([
      'Rat 1',
      'Rat 1',
      'King 30',
    ])
  })

  test('stops hiding it once that is added', () => {
    const freed = withBestiaryName({ ...file, creatures: [own] }, 'Rat')
    expect(foesIn({ ...freed, foes: withMonster(freed.foes, 'Rat') })).toEqual([
      'Rat 30',
      'Rat 30',
      'Rat 1',
    ])
  })

  test('takes new hit points though a tuning had overridden them', () => {
    const changed = withCreatureChanged(withFoeHp(both, 2), 0, { ...own, hp: 45 })
    expect(foesIn(changed)).toEqual(['Rat 2', 'Rat 2', 'Rat 45'])
  })
})

test.each([
  ['goblins', 'Goblin Warrior'],
  ['dire wolves', 'Dire Wolf'],
  ['octopus', 'Giant Octopus'],
  ['zombies', 'Zombie'],
])('a search for %s finds the %s', (search, name) => {
  expect(findCreatures([], { search }).map((sheet) => sheet.name)).toContain(name)
})

test('placing one of a group leaves the rest unplaced', () => {
  expect(withCombatantPlaced(file.foes, 0, { x: 3, y: 1 })).toEqual([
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
    { monster: 'New creature #2', count: 2 },
  ])
  expect(creatures.map(({ hp }) => hp)).toEqual([30, 99])
})

test.each([
  [undefined, 100],
  [{}, 200],
  [{ monster: 'Ogre' }, 1000],
])('the XP budget of two Wolves with the second phase %j is %i', (secondPhase, xp) => {
  const foes = [{ monster: 'Wolf', count: 2, secondPhase }]
  expect(budgetOfFile({ ...file, foes }).xp).toBe(xp)
})
