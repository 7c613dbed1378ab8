import { Position } from '@encounter-lab/tabletop/board.ts'
import { Defeated, Health, Initiative, Name, nameOf } from '@encounter-lab/tabletop/creature.ts'
import { InjectedRng } from '@encounter-lab/tabletop/dice.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { LoadedDice } from '@encounter-lab/testing/loaded-dice.ts'
import { type Entity, hashWorld, type World } from 'ecs-schedule'
import { setupEncounter } from '../ecs/actions.ts'
import { poisonedEffect } from '../ecs/rules/poison.ts'
import { HasEffect } from '../ecs/rules/traits.ts'
import { startSkirmishTurn } from '../ecs/rules/turn.ts'
import { createGameWorld } from '../ecs/world.ts'

const NAMES = {
  F: 'Fighter',
  R: 'Rogue',
  W: 'Wizard',
  1: 'Goblin 1',
  2: 'Goblin 2',
  3: 'Goblin 3',
  4: 'Goblin 4',
}

export function named(world: World, name: string): Entity {
  const found = [...world.query(Name)].find((entity) => nameOf(entity) === name)
  if (!found) throw new Error(`Nothing is named ${name}`)
  return found
}

export function poison(world: World, creature: Entity, turns = 3, damage = 2): void {
  creature.add(HasEffect(poisonedEffect(world), { turns, damage }))
}

export interface TestScene {
  readonly world: World
  readonly dice: LoadedDice
  readonly fighter: Entity
  readonly rogue: Entity
  readonly wizard: Entity
  goblin(number: number): Entity
  /** Equal before and after anything that rolls no dice and changes nothing. */
  fingerprint(): string
}

/**
 * The skirmish, rearranged. `map` draws the top left of the board, with F, R, W and the goblins'
 * numbers; whoever is not on it is defeated. `order` gives the turn order, whose first is active.
 */
export function scene(order: string, map: string): TestScene {
  const world = createGameWorld()
  setupEncounter(world)
  const rows = map.trim().split(/\s+/)
  for (const [letter, name] of Object.entries(NAMES)) {
    const creature = named(world, name)
    const y = rows.findIndex((row) => row.includes(letter))
    const x = rows[y]?.indexOf(letter)
    creature.write(Health, 'hp', x === undefined ? 0 : creature.read(Health, 'max'))
    creature.write(Initiative, 'total', order.includes(letter) ? 99 - order.indexOf(letter) : 0)
    if (x === undefined) creature.add(Defeated)
    else creature.set(Position, { x, y })
    if (order.startsWith(letter)) world.set(Encounter, { active: creature })
  }
  startSkirmishTurn(world)
  const dice = new LoadedDice()
  world.add(InjectedRng(dice.roll), CombatLog({ entries: [] }))
  return {
    world,
    dice,
    fighter: named(world, 'Fighter'),
    rogue: named(world, 'Rogue'),
    wizard: named(world, 'Wizard'),
    goblin: (number) => named(world, `Goblin ${number}`),
    fingerprint: () => `${hashWorld(world)} after ${dice.rolls} rolls`,
  }
}
