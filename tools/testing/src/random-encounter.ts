import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { budgetOf, type Difficulty } from '@encounter-lab/content/budget.ts'
import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { SPECIES } from '@encounter-lab/content/srd/species.ts'
import {
  ACID,
  CHASM,
  DIFFICULT,
  FIRE,
  FLOOR,
  PIT,
  WALL,
} from '@encounter-lab/rules-5e/schema/map.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { LIGHTS } from '@encounter-lab/rules-5e/schema/terms.ts'
import seedrandom from 'seedrandom'

export class SeededRandom {
  private readonly next: () => number

  constructor(seed: string) {
    this.next = seedrandom.alea(seed)
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1))
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item
  }
}

/** Two halls with pillars and rubble, and between them a wall with a wide arch and a door. */
export function hallsOf(random: SeededRandom): object {
  const [width, height] = [random.between(18, 30), random.between(14, 22)]
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(FLOOR))
  const fill = (left: number, top: number, across: number, down: number, square: string): void => {
    for (const row of rows.slice(top, top + down)) row.fill(square, left, left + across)
  }
  for (const square of [DIFFICULT, DIFFICULT, WALL, WALL, WALL, WALL]) {
    const side = square === WALL ? random.between(1, 2) : random.between(2, 4)
    fill(random.between(1, width - 3), random.between(1, height - 3), side, side, square)
  }
  const middle = width >> 1
  const arch = random.between(3, height - 5)
  const hasWall = random.between(0, 3) > 0
  if (hasWall) {
    fill(middle, 0, 1, height, WALL)
    fill(middle - 2, arch, 5, 4, FLOOR)
    fill(middle - 1, 1, 3, 1, FLOOR)
  }
  return {
    rows: rows.map((row) => row.join('')),
    doors: hasWall ? [{ line: [middle, 1, middle, 2] }] : [],
    ceiling: random.pick([20, 30, 60]),
    light: random.pick(['bright', 'bright', 'bright', 'bright', 'dim', 'dark']),
  }
}

/** Maps have no water, and a creature that is worth no XP fills no budget. */
const ELIGIBLE_FOES = BESTIARY.filter(
  ({ xp, speeds }) => xp >= 25 && (speeds.fly ?? speeds.walk) >= 10,
)

/**
 * Up to three kinds of monster and at most two monsters for each hero, as close under the XP budget
 * as a few tries get.
 */
export function foesOf(random: SeededRandom, budget: number, heroes: number): object[] {
  let best = { xp: 0, foes: [] as object[] }
  for (let attempt = 0; attempt < 20 && best.xp < 0.9 * budget; attempt++) {
    const group = { xp: 0, foes: [] as object[] }
    for (
      let kinds = random.between(1, 3), placesLeft = 2 * heroes;
      kinds > 0 && placesLeft > 0;
      kinds--
    ) {
      const count = random.between(1, Math.ceil(placesLeft / kinds))
      const each = (budget - group.xp) / kinds / count
      const fitting = ELIGIBLE_FOES.filter(({ xp }) => xp <= each && xp > each / 2)
      const sheet: Sheet | undefined = random.pick(fitting)
      if (!sheet) continue
      group.foes.push({ monster: sheet.name, count })
      group.xp += count * sheet.xp
      placesLeft -= count
    }
    if (group.xp > best.xp) best = group
  }
  return best.foes
}

/** Nine in ten real characters are at this level or below. */
const HIGHEST_USUAL_LEVEL = 10

function partyOf(random: SeededRandom, level: number, size: number): object[] {
  return Array.from({ length: size }, () => ({
    class: random.pick(CLASSES).name,
    species: random.pick(SPECIES).name,
    level,
  }))
}

/** An encounter file. One seed gives the same party and map at each difficulty. */
export function randomEncounter(seed: number, difficulty: Difficulty): object {
  const random = new SeededRandom(`encounter ${seed}`)
  const level = random.between(1, HIGHEST_USUAL_LEVEL)
  const party = partyOf(random, level, random.between(3, 5))
  const map = hallsOf(random)
  const distance = random.pick([30, 40, 60])
  const budget = budgetOf(
    party.map(() => level),
    difficulty,
  )
  const foes = foesOf(random, budget, party.length)
  return { name: `Random ${seed}, ${difficulty}`, map, distance, party, foes }
}

export interface Match {
  readonly party: readonly object[]
  readonly foes: readonly object[]
  readonly map: object
  readonly distance: number
}

/** An encounter that either side may win: heroes against monsters, or a group against itself. */
export function randomMatch(seed: number): Match {
  const random = new SeededRandom(`match ${seed}`)
  const level = random.between(1, HIGHEST_USUAL_LEVEL)
  const size = random.between(3, 5)
  const heroes = partyOf(random, level, size)
  const budget = budgetOf(new Array<number>(size).fill(level), 'high')
  const monsters = foesOf(random, (budget * random.between(12, 20)) / 10, size)
  const [party, foes] = random.pick([
    [heroes, monsters],
    [heroes, monsters],
    [heroes, heroes],
    [monsters, monsters],
    [monsters, monsters],
  ] as const)
  const map = random.pick([{}, hallsOf(random)])
  return { party, foes, map, distance: random.pick([30, 40, 60]) }
}

/** An encounter as `randomEncounter` gives it, on soft or hard ground with pits, fires, acid and lamps, in any light, and often as an ambush. */
export function hazardousEncounter(seed: number): object {
  const random = new SeededRandom(`hazards ${seed}`)
  const { map, foes, ...rest } = randomEncounter(seed, 'high') as {
    map: { rows: string[] }
    foes: object[]
  }
  const rows = map.rows.map((row) => [...row])
  const anywhere = (): [number, number] => [
    random.between(1, (rows[0]?.length ?? 0) - 3),
    random.between(1, rows.length - 3),
  ]
  for (const mark of [PIT, PIT, CHASM, FIRE, FIRE, ACID]) {
    const [[x, y], side] = [anywhere(), random.between(1, 2)]
    for (const row of rows.slice(y, y + side)) row.fill(mark, x, x + side)
  }
  const hidden = random.between(0, 2) === 0
  return {
    ...rest,
    foes: foes.map((foe) => ({ ...foe, hidden })),
    map: {
      ...map,
      rows: rows.map((row) => row.join('')),
      light: random.pick(LIGHTS),
      lamps: [anywhere(), anywhere()].map(([x, y]) => ({ at: [x + 0.5, y + 0.5] })),
      ground: random.pick(['sand', 'cave']),
    },
  }
}
