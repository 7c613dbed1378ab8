import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { randomEncounter } from '@encounter-lab/testing/random-encounter.ts'
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { turnAllowance } from '../queries/movement/allowance.ts'
import { pathfinderOf } from '../queries/movement/pathfinder.ts'
import { reachable, routeTo } from '../queries/movement/routes.ts'
import { swingDoor } from '../resolve/movement/doors.ts'
import { startFight } from '../session.ts'
import { fightOf } from '../state/fight.ts'
import { Barriers, crosses } from './barriers.ts'
import { Sightlines } from './sightlines.ts'
import { Terrain } from './terrain.ts'

function fightAt(seed) {
  const world = prepareFight(encounterOf(randomEncounter(seed, 'high')).setup)
  startFight(world, seed)
  return fightOf(world)
}

const SEEDS = [1, 2, 3, 4, 5, 6]

test('filed walls stop the same lines as all walls tried one by one', () => {
  const random = seedrandom.alea('walls')
  const point = () => [Math.round(random() * 80) / 4, Math.round(random() * 60) / 4]
  const walls = Array.from({ length: 6 }, () => [...point(), ...point()])
  const barriers = new Barriers(20, 15, walls)
  const lines = Array.from({ length: 5000 }, () => [
    random() * 20,
    random() * 15,
    random() * 20,
    random() * 15,
  ])
  const expected = lines.map((line) => walls.some((wall) => crosses(wall, ...line)))
  expect(lines.map((line) => barriers.blocks(...line))).toEqual(expected)
  expect(new Set(expected).size).toBe(2)
})

test.each(SEEDS)(
  'remembered cover is what a fresh trace gives, as doors swing (map %i)',
  (seed) => {
    const fight = fightAt(seed)
    const { map, width, height } = fight.terrain
    for (const isOpen of map.doors.length > 0 ? [false, true, false] : [false, false]) {
      const random = seedrandom.alea(`${seed}`)
      const below = (limit) => Math.floor(random() * limit)
      const box = () => ({
        x: below(width - 1),
        y: below(random() < 0.5 ? 3 : height - 1),
        z: 0,
        span: 1 + below(2),
      })
      const fresh = new Sightlines(new Terrain(map), [isOpen])
      for (let pair = 0; pair < 400; pair++) {
        const [{ x, y, span }, target] = [box(), box()]
        expect(fight.sightlines.cover(x, y, span, target)).toBe(fresh.trace(x, y, span, target, []))
      }
      if (map.doors.length > 0) swingDoor(fight.active, 0)
    }
  },
)

test.each(SEEDS)(
  'a route costs what a full search says, and exists just where that gets to (map %i)',
  (seed) => {
    const fight = fightAt(seed)
    const { terrain } = fight
    for (const mover of fight.creatures) {
      const allowance = { ...turnAllowance(mover), feet: 45 }
      const costs = new Map(
        reachable(mover, allowance).map(({ x, y }) => [
          `${x},${y}`,
          pathfinderOf(terrain)
            .pathTo(y * terrain.width + x)
            .at(-1)?.feet,
        ]),
      )
      for (let y = 0; y < terrain.height; y++) {
        for (let x = 0; x < terrain.width; x++)
          expect(routeTo(mover, allowance, { x, y, z: mover.z })?.at(-1).feet).toBe(
            costs.get(`${x},${y}`),
          )
      }
    }
  },
)
