import { createSchedule, type Phase, type Plugin, type System, system } from 'ecs-schedule'
import { TACTICS } from '../../ai/fifth/tactics.ts'
import { provideTactics } from '../../rules/fifth/decision.ts'
import type { Fight } from '../../rules/fifth/state/fight.ts'
import { fightOf } from '../../rules/fifth/state/fight.ts'
import { act } from '../../rules/fifth/turn/act.ts'
import { endEffects, finishTurn, offerLegendaryActions } from '../../rules/fifth/turn/end.ts'
import { offerLairActions } from '../../rules/fifth/turn/lair.ts'
import {
  admitArrival,
  openTurn,
  refreshBudget,
  startEffects,
} from '../../rules/fifth/turn/start.ts'
import { combatLog } from '../../rules/log.ts'
import { Act, Resolve, Start, TURN_PHASES } from '../phases.ts'

/** Systems that run in the order given. */
function inOrder(phase: Phase, parts: Record<string, (fight: Fight) => void>): System[] {
  const names = Object.keys(parts)
  return Object.entries(parts).map(([name, run], at) =>
    system(name, { phase, after: names.slice(0, at).slice(-1) }, (world) => run(fightOf(world))),
  )
}

/** A turn runs Start once, Act again and again until its creature passes, then Resolve. */
export const fifthEdition: Plugin = {
  name: '5e',
  systems: [
    ...inOrder(Start, {
      '5e/lair': offerLairActions,
      '5e/arrive': admitArrival,
      'turn/start': refreshBudget,
      '5e/start-effects': startEffects,
      '5e/open': openTurn,
    }),
    ...inOrder(Act, { '5e/act': act }),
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
