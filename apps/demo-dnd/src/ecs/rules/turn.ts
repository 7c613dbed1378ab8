import { Defeated, Health, isStanding, standing } from '@encounter-lab/tabletop/creature.ts'
import { FightEvent } from '@encounter-lab/tabletop/events.ts'
import {
  activeCreature,
  Encounter,
  endFight,
  passTurn,
  startTurn,
} from '@encounter-lab/tabletop/turn-order.ts'
import { Not, type World } from 'ecs-schedule'
import { Speed } from './traits.ts'

export function startSkirmishTurn(world: World): void {
  const actor = activeCreature(world)
  if (!actor) return
  world.set(Encounter, { movesLeft: actor.read(Speed, 'cells'), acted: false })
  startTurn(world)
}

export function markDefeated(world: World): void {
  world.query(Health, Not(Defeated)).updateEach(([health], actor) => {
    if (health.hp > 0) return
    actor.add(Defeated)
    world.emit(FightEvent, { kind: 'defeat', actor })
  })
}

/** Ends the fight if a side has fallen. Otherwise makes the next standing creature active. */
export function endSkirmishTurn(world: World): void {
  world.write(Encounter, 'movesLeft', 0)
  if (standing(world, 'party').length === 0) endFight(world, 'defeat')
  else if (standing(world, 'foes').length === 0) endFight(world, 'victory')
  else passTurn(world, isStanding)
}
