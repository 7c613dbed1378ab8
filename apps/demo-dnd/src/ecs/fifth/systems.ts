import { createSchedule, type Phase, type Plugin, type System, system } from 'ecs-schedule'
import { TACTICS } from '../../ai/fifth/tactics.ts'
import { provideTactics } from '../../rules/fifth/decision.ts'
import { type Fight, sameFight } from '../../rules/fifth/state/fight.ts'
import { carryOut, chooseAndMove } from '../../rules/fifth/turn/act.ts'
import { endEffects, finishTurn, offerLegendaryActions } from '../../rules/fifth/turn/end.ts'
import { offerLairActions } from '../../rules/fifth/turn/lair.ts'
import {
  admitArrival,
  openTurn,
  refreshBudget,
  startEffects,
} from '../../rules/fifth/turn/start.ts'
import { combatLog } from '../../rules/log.ts'
import { Act, Move, Resolve, Start, TURN_PHASES } from '../phases.ts'

/** Systems that run in the order given. Whoever runs a phase calls `fightOf` first, if it has written to the world or restored it. */
function inOrder(phase: Phase, parts: Record<string, (fight: Fight) => void>): System[] {
  const names = Object.keys(parts)
  return Object.entries(parts).map(([name, run], at) =>
    system(name, { phase, after: names.slice(0, at).slice(-1) }, (world) => run(sameFight(world))),
  )
}

/** A turn runs Start once, Move and Act again and again until its creature passes, then Resolve. */
const fifthEdition: Plugin = {
  name: '5e',
  systems: [
    ...inOrder(Start, {
      '5e/lair': offerLairActions,
      '5e/arrive': admitArrival,
      'turn/start': refreshBudget,
      '5e/start-effects': startEffects,
      '5e/open': openTurn,
    }),
    ...inOrder(Move, { '5e/choose': chooseAndMove }),
    ...inOrder(Act, { '5e/act': carryOut }),
    ...inOrder(Resolve, {
      '5e/end-effects': endEffects,
      '5e/legendary': offerLegendaryActions,
      'turn/end': finishTurn,
    }),
  ],
  install: (world) => provideTactics(world, TACTICS),
}

export const fifthSchedule = createSchedule({
  phases: TURN_PHASES,
  plugins: [combatLog, fifthEdition],
})
