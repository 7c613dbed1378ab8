import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { Health } from '@encounter-lab/tabletop/creature.ts'
import { combatLog } from '@encounter-lab/tabletop/log.ts'
import { Start, TURN_PHASES } from '@encounter-lab/tabletop/phases.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import { saveAndLoad } from '@encounter-lab/testing/saves.ts'
import { createSchedule, system, trait } from 'ecs-schedule'
import { describe, expect, test } from 'vitest'
import { rulesetOf } from '../saves.ts'
import { advanceFight, createFightWorld, runStep, startFight, stepFight } from '../session.ts'
import { fightOf } from '../state/fight.ts'
import { fifthEdition } from './plugin.ts'

const Rallied = trait('Rallied', { times: 0 })

/** Written as for any world: it knows nothing of `Fight`. */
const rally = system('house/rally', { phase: Start, writes: [Health, Rallied] }, (world) => {
  const active = world.read(Encounter, 'active')
  const { hp, max } = active.getOrThrow(Health)
  if (hp === 0 || hp === max) return
  active.write(Health, 'hp', hp + 1)
  active.add(Rallied({ times: (active.get(Rallied)?.times ?? 0) + 1 }))
})
const schedule = createSchedule({
  phases: TURN_PHASES,
  plugins: [combatLog, fifthEdition(TACTICS)],
  systems: [rally],
})
const ruleset = rulesetOf(schedule)

const { setup } = encounterOf({
  party: [
    { class: 'Fighter', level: 2 },
    { class: 'Cleric', level: 2 },
  ],
  foes: [{ monster: 'Goblin Warrior', count: 3 }],
})
const endOf = (world) =>
  fightOf(world).creatures.map(({ entity, hp, x, y }) => [hp, x, y, entity.get(Rallied)?.times])

function started(seed) {
  const world = createFightWorld(setup, schedule)
  startFight(world, seed)
  return world
}

describe('a system that writes to traits', () => {
  test('gives the same fight, simulated at one go or played step by step', () => {
    let rallies = 0
    for (let seed = 1; seed <= 40; seed++) {
      const [simulated, played] = [started(seed), started(seed)]
      advanceFight(simulated)
      while (fightOf(played).isOngoing) stepFight(played)
      expect(endOf(played)).toEqual(endOf(simulated))
      rallies += played.query(Rallied).length
    }
    expect(rallies).toBeGreaterThan(40)
  })

  test('gives the same fight when that is saved and loaded after every step', () => {
    const simulated = started(3)
    advanceFight(simulated)
    let world = started(3)
    while (fightOf(world).isOngoing) {
      runStep(world)
      world = saveAndLoad(world, ruleset)
    }
    expect(world.query(Rallied).length).toBeGreaterThan(0)
    expect(endOf(world)).toEqual(endOf(simulated))
  })

  test('has to declare its traits, or the very first save says so', () => {
    const world = started(1)
    world.add(trait('Weather'))
    expect(() => ruleset.stateOf(world)).toThrow(/Weather.*reads or writes/)
  })
})
