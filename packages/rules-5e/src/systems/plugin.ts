import { Act, Resolve, Start } from '@encounter-lab/tabletop/phases.ts'
import { type Phase, type Plugin, type System, system } from 'ecs-schedule'
import type { Tactic } from '../queries/question.ts'
import { provideTactics } from '../resolve/decide.ts'
import { startWork } from '../resolve/work.ts'
import type { Fight } from '../state/fight.ts'
import { fightOf } from '../state/fight.ts'
import { act } from './act.ts'
import { endEffects, finishTurn, offerLegendaryActions } from './end.ts'
import { offerLairActions } from './lair.ts'
import { admitArrival, openTurn, refreshBudget, startEffects } from './start.ts'

/** Systems that run in the order given. */
function inOrder(phase: Phase, parts: Record<string, (fight: Fight) => void>): System[] {
  const names = Object.keys(parts)
  return Object.entries(parts).map(([name, run], at) =>
    system(name, { phase, after: names.slice(0, at).slice(-1) }, (world) => {
      const fight = fightOf(world)
      startWork(fight)
      run(fight)
    }),
  )
}

/** A turn runs Start once, Act again and again until its creature passes, then Resolve. */
const SYSTEMS = [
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
]

/** The rules, with the tactics that a creature's `Controller` may name. */
export function fifthEdition(tactics: Readonly<Record<string, Tactic>>): Plugin {
  return { name: '5e', systems: SYSTEMS, install: (world) => provideTactics(world, tactics) }
}
