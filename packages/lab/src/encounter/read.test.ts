import { startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { action, DUMMY } from '@encounter-lab/testing/arena.ts'
import { logOf } from '@encounter-lab/testing/loaded-dice.ts'
import { expect, test } from 'vitest'
import { prepareFight } from '../engine.ts'
import { Runner } from '../simulate/runner.ts'
import { parseEncounter } from './read.ts'

const GUARD = { monster: 'Guard' }
const file = (more) => JSON.stringify({ party: [GUARD], foes: [{ monster: 'Wolf' }], ...more })
const foe = (fields, more) => file({ foes: [{ monster: 'Wolf', ...fields }], ...more })

function started(text, run = 0) {
  const world = prepareFight(parseEncounter(text).setup)
  startFight(world, 1, run)
  return fightOf(world).creatures
}

const logOfRun = (text) => logOf(new Runner(parseEncounter(text).setup, 1, { log: true }).play(0))
const HUGE_DICE = action('Bite', 'Melee Attack Roll: +1, reach 5 feet. Hit: 1000d6 Fire damage.')

test.each([
  ['', 'The file is empty.'],
  ['{"party": [}', 'line 1, column 12: This is not valid JSON'],
  ['{\n"party": [],\n}', 'line 3, column 1: This is not valid JSON'],
  ['{"party": [], "party": []}', 'The key "party" is given twice.'],
  ['['.repeat(5000) + ']'.repeat(5000), 'past the limit of 100 levels'],
  ['null', 'This must be an object.'],
  ['{}', 'party: This is missing.'],
  [
    file({ version: 3, novelty: 1 }),
    'version: The file is of version 3, from a newer Encounter Lab.',
  ],
  [file({ tactic: {} }), 'The key "tactic" is unknown. Did you mean "tactics"?'],
  [file({ foes: [] }), 'foes: A side needs at least one combatant.'],
  [
    file({ tactics: { foes: 'rekless' } }),
    'tactics.foes: "rekless" is not allowed here. Did you mean "reckless"?',
  ],
  [foe({ cuont: 2 }), 'foes[0]: The key "cuont" is unknown. Did you mean "count"?'],
  [foe({ count: '2' }), 'foes[0].count: This must be a number.'],
  [
    foe({ monster: 'Goblin Warior' }),
    'foes[0].monster: There is no monster named "Goblin Warior". Did you mean "Goblin Warrior"?',
  ],
  [foe({ monster: 'goblin' }), 'Did you mean "Goblin Boss", "Goblin Minion" or "Goblin Warrior"?'],
  [foe({ count: 200 }), 'There are 201 combatants. This is past the limit of 200 combatants.'],
  [file({ foes: Array(201).fill(GUARD) }), 'foes: This is past the limit of 200 combatants.'],
  [file({ map: { width: 201 } }), 'map.width: This is past the limit of a 200 × 200 map.'],
  [file({ map: { rows: ['...', '..'] } }), 'map.rows[1]: The rows are ragged'],
  [file({ map: { rows: ['.x.'] } }), 'map.rows[0]: "x" means nothing.'],
  [file({ map: { rows: ['...'], width: 4 } }), 'map.width: This is 4, but the rows are 3 wide.'],
  [file({ map: { rows: ['.#'] } }), 'There is no room on the map for'],
  [file({ map: { rows: ['##'] } }), 'There is no room on the map for'],
  [
    foe({ at: [20, 0] }, { map: { width: 20, height: 20 } }),
    'foes[0].at: At (20,0), Wolf is off the 20 × 20 map.',
  ],
  [
    foe({ monster: 'Ogre', at: [19, 0] }, { map: { width: 20, height: 20 } }),
    'Ogre, which is 2 squares wide, is off the',
  ],
  [foe({ at: [1, 0] }, { map: { rows: ['.#.'] } }), 'foes[0].at: At (1,0), Wolf is in a wall.'],
  [
    foe({ at: [1, 1] }, { party: [{ monster: 'Ogre', at: [0, 0] }] }),
    'foes[0].at: At (1,1), Wolf overlaps Ogre.',
  ],
  [foe({ at: [1, 1], count: 2 }), 'foes[0].at: 2 creatures would overlap there.'],
  [foe({ hp: 12 }), 'foes[0].hp: This is over its maximum of 11.'],
  [foe({ feetUp: 10 }), 'foes[0].feetUp: Wolf can’t fly.'],
  [foe({ monster: 'Bat', feetUp: 60 }), 'Bat can be at most 55 feet up.'],
  [foe({ monster: 'Ankheg', spent: { 'Acid Spary': 1 } }), 'Did you mean "Acid Spray"?'],
  [
    foe({ arrives: { whenDown: 'Gard' } }),
    'foes[0].arrives: It waits for "Gard", who is not in the encounter. Did you mean "Guard"?',
  ],
  [foe({ arrives: {} }), 'Give one of "round", "whenBloodied" and "whenDown".'],
  [
    file({ creatures: [{ ...DUMMY, abilities: [HUGE_DICE] }] }).replace('1000', '1001'),
    'limit of 1,000 dice in one expression',
  ],
])('refusal %#', (text, words) => {
  expect(() => parseEncounter(text)).toThrow(words)
})

test('names match in any letter case, and twins are numbered', () => {
  const text = file({
    foes: [
      { monster: 'will-O’-wisp', count: 2 },
      { monster: 'WOLF', name: 'Fang' },
    ],
    tactics: { party: 'Reckless' },
  })
  expect(started(text).map(({ name }) => name)).toEqual([
    'Guard',
    "Will-o'-Wisp 1",
    "Will-o'-Wisp 2",
    'Fang',
  ])
})

test('a combatant starts as the file says', () => {
  const [, dragon] = started(
    foe({
      monster: 'Adult Red Dragon',
      overrides: { ac: 5, hp: 300, speeds: { walk: 10 } },
      hp: 280,
      temporaryHp: 4,
      feetUp: 20,
      inLair: true,
      spent: { 'legendary resistance': 1 },
      conditions: ['Poisoned'],
    }),
  )
  expect(dragon).toMatchObject({
    ac: 5,
    max: 300,
    hp: 280,
    temporaryHp: 4,
    status: { walk: 10, fly: 80 },
    z: 4,
    legendary: 4,
  })
  const resistance = dragon.compiled.pools.findIndex(({ name }) => name === 'Legendary Resistance')
  expect(dragon.pools[resistance].left).toBe(3)
  expect(dragon.effects.map(({ kind }) => kind.name)).toEqual(['Poisoned'])
})

test.each([20, 40, 90])(
  'unplaced sides start anew in each run, about %i feet apart',
  (distance) => {
    const runs = Array.from({ length: 40 }, (_, run) => started(file({ distance }), run))
    const feet = runs.map(([guard, wolf]) => 5 * Math.abs(wolf.x - guard.x))
    expect(Math.abs(feet.reduce((sum, one) => sum + one) / 40 - distance)).toBeLessThanOrEqual(10)
    expect(new Set(runs.map(([{ x, y }]) => `${x},${y}`)).size).toBeGreaterThan(4)
  },
)

test.each([
  [{ round: 3 }, /^Late arrives/, 2],
  [{ whenDown: 'rat' }, /^Late arrives/, undefined],
])('a latecomer (%o) keeps its side in the fight', (arrives, line, turnsBefore) => {
  const log = logOfRun(
    file({
      party: [{ monster: 'Ogre' }],
      distance: 5,
      foes: [{ monster: 'Rat' }, { monster: 'Wolf', name: 'Late', arrives }],
    }),
  )
  const arrival = log.findIndex((text) => line.test(text))
  expect(arrival).toBeGreaterThan(log.indexOf('Rat dies'))
  expect(log.at(-2)).toBe('Late dies')
  const turns = log.slice(0, arrival).filter((text) => text === "Ogre's turn").length
  expect(turns).toBeGreaterThanOrEqual(turnsBefore ?? 1)
})

test('caveats name what is not automated, a stranded swimmer, and sides that can’t meet', () => {
  const walled = { map: { rows: ['..#..'] }, party: [{ ...GUARD, at: [0, 0] }] }
  expect(parseEncounter(foe({ at: [4, 0] }, walled)).caveats).toEqual([
    expect.stringContaining('can’t reach each other'),
  ])
  expect(parseEncounter(foe({ monster: 'Treant' })).caveats).toEqual([
    expect.stringContaining('Treant: its summons, Animate Trees, is not played'),
  ])
  expect(parseEncounter(foe({ monster: 'Reef Shark' })).caveats).toEqual([
    expect.stringContaining('no water'),
  ])
  expect(parseEncounter(file()).caveats).toEqual([])
})

test('a caveat says that the place of one who starts hidden is known', () => {
  expect(parseEncounter(foe({ hidden: true })).caveats).toEqual([
    expect.stringContaining('knows where a hidden creature is'),
  ])
})

test('unplaced sides start in the room that the map names, and not in its closets or outside it', () => {
  const map = {
    width: 40,
    height: 40,
    walls: [
      [2, 2, 14, 2],
      [14, 2, 14, 9],
      [14, 9, 2, 9],
      [2, 9, 2, 2],
      [12, 2, 12, 5],
      [12, 6, 12, 9],
    ],
    doors: [{ line: [12, 5, 12, 6] }],
    start: [3, 5],
  }
  const foes = [{ monster: 'Wolf', count: 4 }]
  const all = Array.from({ length: 40 }, (_, run) => started(file({ map, foes }), run)).flat()
  expect(all.filter(({ x, y }) => x < 2 || x >= 12 || y < 2 || y >= 9)).toHaveLength(0)
})

test.each(['2d', '2d0', '1d99999', 'lots'])('a hazard of "%s" is refused as no dice', (fire) => {
  expect(() => parseEncounter(file({ map: { hazards: { fire } } }))).toThrow(
    `"${fire}" is not dice.`,
  )
})
