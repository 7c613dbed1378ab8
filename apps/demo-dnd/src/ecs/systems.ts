import { Position } from '@encounter-lab/tabletop/board.ts'
import { Defeated, Health, Monster } from '@encounter-lab/tabletop/creature.ts'
import { Rng } from '@encounter-lab/tabletop/dice.ts'
import { combatLog } from '@encounter-lab/tabletop/log.ts'
import { Act, Move, Resolve, Start, TURN_PHASES } from '@encounter-lab/tabletop/phases.ts'
import { activeCreature, Encounter, isOngoing } from '@encounter-lab/tabletop/turn-order.ts'
import {
  createSchedule,
  type Entity,
  type Plugin,
  system,
  systemSet,
  type World,
} from 'ecs-schedule'
import { decideMonster } from '../ai/decide-monster.ts'
import { greedyPath } from '../ai/greedy-path.ts'
import { Cues, collectCues, cueEvents } from './cues.ts'
import { declareIntent, resolveIntent } from './rules/act.ts'
import { walk } from './rules/movement.ts'
import { observeEffects, tickEffects } from './rules/poison.ts'
import { targetsInReach } from './rules/targets.ts'
import { HasEffect, Intent } from './rules/traits.ts'
import { endSkirmishTurn, markDefeated, startSkirmishTurn } from './rules/turn.ts'

export { Act, Move, Resolve, Start }

const monsterTurn = systemSet('dnd/monster-turn', {
  runIf: (world) => activeCreature(world)?.has(Monster) ?? false,
})

/** Gives a system the active monster and the hero that it is after, if there is one. */
function withMonsterTarget(
  act: (world: World, monster: Entity, target: Entity) => void,
): (world: World) => void {
  return (world) => {
    const monster = activeCreature(world)
    const target = monster && decideMonster(world, monster).target
    if (monster && target) act(world, monster, target)
  }
}

const aiMove = system(
  'ai/move',
  { phase: Move, set: monsterTurn, reads: [Health], writes: [Position, Encounter] },
  withMonsterTarget((world, monster, target) =>
    walk(world, monster, greedyPath(world, monster, target)),
  ),
)

const aiDecide = system(
  'ai/decide',
  {
    phase: Act,
    set: monsterTurn,
    before: ['combat/act'],
    reads: [Health, Position],
    writes: [Intent, Encounter],
  },
  withMonsterTarget((world, monster, target) => {
    if (targetsInReach(world, monster, 'attack').includes(target)) {
      declareIntent(world, monster, 'attack', target)
    }
  }),
)

const combatAct = system(
  'combat/act',
  { phase: Act, reads: [Position], writes: [Intent, Health, HasEffect, Rng] },
  resolveIntent,
)

const effectsTick = system(
  'effects/tick',
  { phase: Resolve, before: ['combat/defeat'], writes: [Health, HasEffect] },
  tickEffects,
)

const turnStart = system('turn/start', { phase: Start, writes: [Encounter] }, startSkirmishTurn)

const combatDefeat = system(
  'combat/defeat',
  { phase: Resolve, before: ['turn/end'], reads: [Health], writes: [Defeated] },
  markDefeated,
)

const turnEnd = system(
  'turn/end',
  { phase: Resolve, runIf: isOngoing, reads: [Defeated], writes: [Encounter] },
  endSkirmishTurn,
)

const turnCues = system(
  'turn/cues',
  { phase: Resolve, after: ['turn/end'], reads: [cueEvents], writes: [Cues] },
  collectCues,
)

const skirmish: Plugin = {
  name: 'skirmish',
  systems: [turnStart, aiMove, aiDecide, combatAct, effectsTick, combatDefeat, turnEnd, turnCues],
  install: observeEffects,
}

export const schedule = createSchedule({
  phases: TURN_PHASES,
  plugins: [combatLog, skirmish],
})
