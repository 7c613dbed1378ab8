import { rulesetOf } from '@encounter-lab/rules-5e/saves.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Reporting } from '@encounter-lab/rules-5e/session.ts'
import { createFightWorld } from '@encounter-lab/rules-5e/session.ts'
import { fifthEdition } from '@encounter-lab/rules-5e/systems/plugin.ts'
import { combatLog } from '@encounter-lab/tabletop/log.ts'
import { TURN_PHASES } from '@encounter-lab/tabletop/phases.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import type { World } from 'ecs-schedule'
import { createSchedule } from 'ecs-schedule'

/** The rules, with the log and the built-in tactics. */
const schedule = createSchedule({
  phases: TURN_PHASES,
  plugins: [combatLog, fifthEdition(TACTICS)],
})

export const FIFTH = rulesetOf(schedule)

/** A world with the encounter in it and no die rolled. A snapshot of it serves every run. */
export function prepareFight(setup: Setup, reporting?: Reporting): World {
  return createFightWorld(setup, schedule, reporting)
}
