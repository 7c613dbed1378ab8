import { cellOf, Position } from '@encounter-lab/tabletop/board.ts'
import { Monster } from '@encounter-lab/tabletop/creature.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { runPhases, Template } from 'ecs-schedule'
import { expect, it } from 'vitest'
import { goblin as goblinSheet } from '../content/monsters.ts'
import { logOf } from '../testing/log.ts'
import { scene } from '../testing/scene.ts'
import { advance } from './actions.ts'
import { Attack, Speed } from './rules/traits.ts'
import { Act, Move } from './systems.ts'

/** Runs Move for Goblin 1, and gives the cell where it ends up. */
function move({ world, goblin }, speed = goblinSheet.speed) {
  goblin(1).set(Speed, { cells: speed })
  runPhases(world, Move, Move, 0)
  const { x, y } = cellOf(goblin(1))
  return [x, y]
}

it('takes at most Speed steps, and logs them as one move', () => {
  const setup = scene('1', 'W........1')
  expect(move(setup)).toEqual([9 - goblinSheet.speed, 0])
  expect(logOf(setup.world)).toEqual(['Goblin 1 moves from (9,0) to (5,0)'])
  expect(move(scene('1', 'W........1'), 2)).toEqual([7, 0])
})

it.each([
  ['x when it is further in x', 'W... .... ...1', [2, 2]],
  ['y when it is further in y', 'W.. ... ... ..1', [2, 2]],
  ['x on a tie', 'W.. ... ..1', [1, 2]],
  ['y when x is blocked', 'W... .... ..21', [3, 1]],
  ['x when y is blocked', 'W.. ... ..2 ..1', [1, 3]],
])('steps along %s', (_name, map, cell) => {
  expect(move(scene('1', map), 1)).toEqual(cell)
})

it('stops at its attack range', () => {
  expect(move(scene('1', 'W...1'))).toEqual([goblinSheet.attack.range, 0])
  const archer = scene('1', 'W....1')
  archer.goblin(1).set(Attack, { range: 3 })
  expect(move(archer)).toEqual([3, 0])
})

it('neither moves nor logs when already in reach', () => {
  const setup = scene('1', 'W1')
  expect(move(setup)).toEqual([1, 0])
  expect(logOf(setup.world)).toEqual([])
})

it('stays put when fully blocked, and its turn still ends', () => {
  const setup = scene(
    '1F',
    `W...
     ...R
     ..F1`,
  )
  expect(move(setup)).toEqual([3, 2])
  advance(setup.world)
  expect(logOf(setup.world)).toEqual(["Fighter's turn"])
  expect(setup.world.read(Encounter, 'active')).toBe(setup.fighter)
})

it('walks over the cell of a defeated creature', () => {
  const setup = scene('1', 'W..1')
  setup.goblin(2).set(Position, { x: 2, y: 0 })
  expect(move(setup)).toEqual([1, 0])
})

it('updates movesLeft', () => {
  const setup = scene('1', 'W...1')
  move(setup)
  expect(setup.world.read(Encounter, 'movesLeft')).toBe(goblinSheet.speed - 3)
})

it('moves only the active monster, and never a hero', () => {
  const setup = scene('1', 'W......1 F......2 R......3')
  const others = [setup.fighter, setup.rogue, setup.wizard, setup.goblin(2), setup.goblin(3)]
  const before = others.map(cellOf)
  expect(move(setup)).toEqual([3, 0])
  expect(others.map(cellOf)).toEqual(before)
})

it.each([
  ["on a hero's turn", 'W', 'ongoing'],
  ['once the fight is over', '1', 'victory'],
])('does nothing %s', (_name, order, status) => {
  const setup = scene(order, 'W......1')
  setup.world.set(Encounter, { status })
  const before = setup.fingerprint()
  move(setup)
  expect(setup.fingerprint()).toBe(before)
})

it('never moves a template or lets it act, even if it is made active', () => {
  const { world, fingerprint } = scene('1', 'W......1')
  const template = world.query(Monster, Template).first()
  template.add(Position({ x: 2, y: 0 }))
  world.set(Encounter, { active: template })
  const before = fingerprint()
  runPhases(world, Move, Act, 0)
  expect(fingerprint()).toBe(before)
})
