import { hashWorld, serialize } from 'ecs-schedule'
import { expect, test } from 'vitest'
import { PASS, provideTactics } from '../../rules/fifth/decision.ts'
import { allEntries, CombatLog } from '../../rules/log.ts'
import { Encounter } from '../../rules/turn-order.ts'
import { advanceFight, answer, prepareFight, startFight } from './actions.ts'
import { loadFight } from './saves.ts'

const six = (value) => ({ str: value, dex: value, con: value, int: value, wis: value, cha: value })
const hit = [
  { do: 'damage', parts: [{ dice: { count: 1, sides: 6, bonus: 1 }, type: 'slashing' }] },
]
const brawler = (hp) => ({
  name: 'Brawler',
  size: 'medium',
  types: ['beast'],
  cr: 1,
  xp: 200,
  proficiency: 2,
  ac: 13,
  hp,
  initiative: 0,
  speeds: { walk: 30 },
  scores: six(10),
  saves: six(0),
  abilities: [{ name: 'Claw', cost: 'action', steps: [{ do: 'attack', bonus: 2, reach: 5, hit }] }],
})

function duel(hp, tactics, x) {
  return {
    name: 'Duel',
    distance: 40,
    groupInitiative: true,
    sheets: [brawler(hp)],
    map: { width: 12, height: 3, walls: [], doors: [], ceiling: 60, light: 'bright' },
    entrants: [
      { name: 'Left', sheet: 0, side: 'party', tactic: tactics[0], at: { x: 0, y: 1 } },
      { name: 'Right', sheet: 0, side: 'foes', tactic: tactics[1], at: { x, y: 1 } },
    ],
  }
}

test('twins close in, and each wins half of their duels', () => {
  const world = prepareFight(duel(10, ['reckless', 'reckless'], 11))
  const prepared = world.snapshot()
  const counts = { victory: 0, defeat: 0, draw: 0 }
  for (let run = 0; run < 2000; run++) {
    world.restore(prepared)
    startFight(world, 1, run)
    advanceFight(world)
    counts[world.read(Encounter, 'status')]++
  }
  expect(counts.draw).toBe(0)
  expect(Math.abs(counts.victory - 1000)).toBeLessThan(70)
})

test('a fight saved at a reaction goes on as the unsaved one does', () => {
  const flee = ({ kind, actor }) =>
    kind === 'turn' && actor.x === 1 ? { kind: 'move', to: { x: 5, y: 1, z: 0 } } : PASS
  const world = prepareFight(duel(50, ['person', 'flee'], 1), { log: true })
  provideTactics(world, { flee })
  startFight(world, 1)
  if (advanceFight(world).kind === 'turn') answer(world, PASS)
  const asked = advanceFight(world)
  expect(asked).toMatchObject({ kind: 'reaction', actor: 0, target: 1 })

  const loaded = loadFight(JSON.parse(JSON.stringify(serialize(world))))
  provideTactics(loaded, { flee })
  const before = hashWorld(loaded)
  expect(answer(loaded, { kind: 'stand' })).toMatch(/own turn/)
  expect(hashWorld(loaded)).toBe(before)

  for (const one of [world, loaded]) {
    expect(answer(one, { kind: 'use', power: asked.powers[0] })).toBeUndefined()
  }
  expect(hashWorld(loaded)).toBe(hashWorld(world))
  expect(allEntries(loaded.get(CombatLog)).filter(({ kind }) => kind === 'strike')).toHaveLength(1)
})
