import { randomEncounter } from '@encounter-lab/testing/random-encounter.ts'

const party = (level: number, x: number, ...classes: string[]): object[] =>
  classes.map((name, at) => ({ class: name, level, at: [x, 7 + at] }))

const BARROW = [
  '##########################',
  '#.....#.........#........#',
  '#.....#...#.#...#...~~...#',
  '#...................~~...#',
  '#.........#.#............#',
  '#.....#.........#........#',
  '##..######..#########..###',
  '#.....#.........#........#',
  '#.....#...~~....#........#',
  '#.........~~.............#',
  '#........................#',
  '#.....#.........#........#',
  '##########################',
]

export const ENCOUNTERS: Readonly<Record<string, object>> = {
  duel: { party: [{ monster: 'Guard' }], foes: [{ monster: 'Bandit' }], distance: 5 },
  raiders: {
    map: { width: 20, height: 20 },
    party: party(3, 4, 'Fighter', 'Cleric', 'Rogue', 'Wizard'),
    foes: [{ monster: 'Goblin Warrior', count: 6 }],
  },
  wyrm: {
    map: { width: 20, height: 20, ceiling: 10 },
    party: party(5, 4, 'Fighter', 'Cleric', 'Rogue', 'Wizard'),
    foes: [{ monster: 'Young Black Dragon', at: [13, 8] }],
  },
  barrow: {
    map: { rows: BARROW },
    party: party(6, 2, 'Paladin', 'Druid', 'Ranger', 'Sorcerer'),
    foes: [
      { monster: 'Mummy', at: [23, 2] },
      { monster: 'Ghast', count: 2 },
      { monster: 'Skeleton', count: 6 },
    ],
  },
  army: {
    map: { width: 60, height: 60 },
    party: ['Barbarian', 'Bard', 'Monk', 'Warlock', 'Cleric', 'Wizard'].map((name) => ({
      class: name,
      level: 10,
    })),
    foes: [
      { monster: 'Gnoll Warrior', count: 40 },
      { monster: 'Ettin', count: 4 },
      { monster: 'Priest', count: 4 },
    ],
  },
}

export function randomEncounters(firstSeed: number, count: number): Record<string, object> {
  const seeds = Array.from({ length: count }, (_, at) => firstSeed + at)
  return Object.fromEntries(seeds.map((seed) => [`random ${seed}`, randomEncounter(seed, 'high')]))
}

const SIDE = 200
const isPillar = (x: number, y: number): boolean => x % 9 < 2 && y % 7 < 2

/** As many combatants and as large a map as a file may have. */
export const AT_THE_LIMITS = {
  map: {
    rows: Array.from({ length: SIDE }, (_, y) =>
      Array.from({ length: SIDE }, (_, x) => (isPillar(x, y) ? '#' : '.')).join(''),
    ),
  },
  distance: 300,
  party: ['Fighter', 'Cleric', 'Ranger', 'Wizard', 'Barbarian'].map((name) => ({
    class: name,
    level: 5,
    count: 20,
  })),
  foes: [
    { monster: 'Ogre', count: 40 },
    { monster: 'Hobgoblin Captain', count: 30 },
    { monster: 'Dire Wolf', count: 20 },
    { monster: 'Mage', count: 10 },
  ],
}
