import { type Cell, cellOf } from '@encounter-lab/tabletop/board.ts'
import { Health, standing } from '@encounter-lab/tabletop/creature.ts'
import { activeCreature, Encounter, type FightStatus } from '@encounter-lab/tabletop/turn-order.ts'
import type { Entity, World } from 'ecs-schedule'
import { attack, endTurn, moveTo, usePoison, validMoves, validTargets } from '../ecs/actions.ts'
import { distance } from '../ecs/rules/movement.ts'
import { Attack, HasEffect, PoisonStrike } from '../ecs/rules/traits.ts'

/** One hero's turn. Without an action, the hero ends its turn after any move. */
interface HeroTurn {
  readonly move?: Cell
  readonly action?: { readonly kind: 'attack' | 'poison'; readonly target: Entity }
}

export type Player = (world: World, hero: Entity) => HeroTurn

function best<Choice>(
  choices: readonly Choice[],
  cost: (choice: Choice) => number,
): Choice | undefined {
  return choices.toSorted((one, other) => cost(one) - cost(other))[0]
}

export const passive: Player = () => ({})

/** Goes for the weakest goblin that it can reach, and shoots from as far off as it can. */
export function sensible({ poison }: { poison: boolean }): Player {
  return (world, hero) => {
    const range = hero.read(Attack, 'range')
    const foes = standing(world, 'foes').toArray()
    const here = cellOf(hero)
    const cells = [here, ...validMoves(world).map(({ to }) => to)]
    const reaches = (cell: Cell, foe: Entity): boolean => distance(cell, cellOf(foe)) <= range
    const gap = (cell: Cell): number => Math.min(...foes.map((foe) => distance(cell, cellOf(foe))))
    const target = best(
      foes.filter((foe) => cells.some((cell) => reaches(cell, foe))),
      (foe) => foe.read(Health, 'hp'),
    )
    const cell = target
      ? best(
          cells.filter((each) => reaches(each, target)),
          (each) => -gap(each),
        )
      : best(cells, gap)
    const move = cell === here ? undefined : cell
    if (!target) return { move }
    const poisons =
      poison &&
      hero.has(PoisonStrike) &&
      !target.has(HasEffect('*')) &&
      target.read(Health, 'hp') > 6
    return { move, action: { kind: poisons ? 'poison' : 'attack', target } }
  }
}

function playTurn(world: World, { move, action }: HeroTurn): void {
  if (move) moveTo(world, move)
  if (!action) endTurn(world)
  else if (!validTargets(world, action.kind).includes(action.target))
    throw new Error('An illegal plan')
  else ({ attack, poison: usePoison })[action.kind](world, action.target)
}

/** Plays until the fight is over or round 100 has passed. */
export function playOut(world: World, player: Player): FightStatus {
  for (let hero = activeCreature(world); hero; hero = activeCreature(world)) {
    if (world.read(Encounter, 'round') > 100) break
    playTurn(world, player(world, hero))
  }
  return world.read(Encounter, 'status')
}
