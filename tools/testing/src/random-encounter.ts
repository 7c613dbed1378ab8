import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { budgetOf, type Difficulty } from '@encounter-lab/content/budget.ts'
import { CLASSES, HIGHEST_LEVEL } from '@encounter-lab/content/heroes/build.ts'
import { SPECIES } from '@encounter-lab/content/heroes/species.ts'
import { DIFFICULT, FLOOR, WALL } from '@encounter-lab/rules-5e/schema/map.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import seedrandom from 'seedrandom'

class Chance {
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
function hallsOf(chance: Chance): object {
  const [width, height] = [chance.between(18, 30), chance.between(14, 22)]
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(FLOOR))
  const fill = (left: number, top: number, across: number, down: number, square: string): void => {
    for (const row of rows.slice(top, top + down)) row.fill(square, left, left + across)
  }
  for (const square of [DIFFICULT, DIFFICULT, WALL, WALL, WALL, WALL]) {
    const side = square === WALL ? chance.between(1, 2) : chance.between(2, 4)
    fill(chance.between(1, width - 3), chance.between(1, height - 3), side, side, square)
  }
  const middle = width >> 1
  const arch = chance.between(3, height - 5)
  const hasWall = chance.between(0, 3) > 0
  if (hasWall) {
    fill(middle, 0, 1, height, WALL)
    fill(middle - 2, arch, 5, 4, FLOOR)
    fill(middle - 1, 1, 3, 1, FLOOR)
  }
  return {
    rows: rows.map((row) => row.join('')),
    doors: hasWall ? [{ line: [middle, 1, middle, 2] }] : [],
    ceiling: chance.pick([20, 30, 60]),
    light: chance.pick(['bright', 'bright', 'bright', 'bright', 'dim', 'dark']),
  }
}

/** Maps have no water, and a creature that is worth no XP fills no budget. */
const FIGHTERS = BESTIARY.filter(({ xp, speeds }) => xp >= 25 && (speeds.fly ?? speeds.walk) >= 10)

/** Up to three kinds and two creatures a hero, as close under the budget as a few tries get. */
function foesOf(chance: Chance, budget: number, heroes: number): object[] {
  let best = { xp: 0, foes: [] as object[] }
  for (let attempt = 0; attempt < 20 && best.xp < 0.9 * budget; attempt++) {
    const band = { xp: 0, foes: [] as object[] }
    for (let kinds = chance.between(1, 3), room = 2 * heroes; kinds > 0 && room > 0; kinds--) {
      const count = chance.between(1, Math.ceil(room / kinds))
      const each = (budget - band.xp) / kinds / count
      const fitting = FIGHTERS.filter(({ xp }) => xp <= each && xp > each / 2)
      const sheet: Sheet | undefined = chance.pick(fitting)
      if (!sheet) continue
      band.foes.push({ monster: sheet.name, count })
      band.xp += count * sheet.xp
      room -= count
    }
    if (band.xp > best.xp) best = band
  }
  return best.foes
}

/** An encounter file. One seed gives the same party and map at each difficulty. */
export function randomEncounter(seed: number, difficulty: Difficulty): object {
  const chance = new Chance(`encounter ${seed}`)
  const level = chance.between(1, HIGHEST_LEVEL)
  const party = Array.from({ length: chance.between(3, 5) }, () => ({
    class: chance.pick(CLASSES).name,
    species: chance.pick(SPECIES).name,
    level,
  }))
  const map = hallsOf(chance)
  const distance = chance.pick([30, 40, 60])
  const budget = budgetOf(
    party.map(() => level),
    difficulty,
  )
  const foes = foesOf(chance, budget, party.length)
  return { name: `Random ${seed}, ${difficulty}`, map, distance, party, foes }
}
