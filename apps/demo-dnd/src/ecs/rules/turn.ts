import { isStanding, Speed, standing } from '@encounter-lab/tabletop/creature.ts'
import {
  activeCreature,
  Encounter,
  endFight,
  passTurn,
  startTurn,
} from '@encounter-lab/tabletop/turn-order.ts'
import type { World } from 'ecs-schedule'

export function startSkirmishTurn(world: World): void {
  const actor = activeCreature(world)
  if (!actor) return
  world.set(Encounter, { movesLeft: actor.read(Speed, 'cells'), acted: false })
  startTurn(world)
}

/** Ends the fight if a side has fallen. Otherwise makes the next standing creature active. */
export function endSkirmishTurn(world: World): void {
  world.write(Encounter, 'movesLeft', 0)
  if (standing(world, 'party').length === 0) endFight(world, 'defeat')
  else if (standing(world, 'foes').length === 0) endFight(world, 'victory')
  else passTurn(world, isStanding)
}
