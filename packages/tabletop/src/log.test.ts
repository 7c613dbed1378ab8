import { createSchedule, createWorld } from 'ecs-schedule'
import { expect, test } from 'vitest'
import { FightEvent } from './events.ts'
import { allEntries, CombatLog, combatLog } from './log.ts'
import { TURN_PHASES } from './phases.ts'

test('a long log keeps every entry in order, and rewinds across its pages', () => {
  const world = createWorld({
    schedule: createSchedule({ phases: TURN_PHASES, plugins: [combatLog] }),
  })
  world.add(CombatLog)
  const rounds = Array.from({ length: 1200 }, (_, round) => round)
  const logged = () => allEntries(world.get(CombatLog)).map(({ round }) => round)
  let early
  for (const round of rounds) {
    if (round === 499) early = world.snapshot()
    world.emit(FightEvent, { kind: 'result', status: 'draw', round })
  }
  expect(logged()).toEqual(rounds)
  world.restore(early)
  expect(logged()).toEqual(rounds.slice(0, 499))
})
