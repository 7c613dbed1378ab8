import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { playChecked } from '@encounter-lab/testing/invariants.ts'
import { auditFight } from '@encounter-lab/testing/log-audit.ts'
import { hazardousEncounter } from '@encounter-lab/testing/random-encounter.ts'
import { randomTactic } from '@encounter-lab/testing/random-tactic.ts'
import { expect, test } from 'vitest'
import { provideTactics, startFight } from '../session.ts'

const SEEDS = Array.from({ length: 120 }, (_, seed) => seed)

function statusOf(seed, tactic) {
  const world = prepareFight(encounterOf(hazardousEncounter(seed)).setup)
  if (tactic) provideTactics(world, { smart: tactic })
  startFight(world, seed)
  playChecked(world)
  return world.read(Encounter, 'status')
}

test('fights among pits, fires and shadows keep the invariants, and hardly any is a draw', () => {
  expect(SEEDS.filter((seed) => statusOf(seed) === 'draw').length).toBeLessThan(0.03 * SEEDS.length)
})

test.each(SEEDS.slice(0, 60))(
  'random play in such a fight keeps them too, and its log adds up: %i',
  (seed) => {
    expect(statusOf(seed, randomTactic(seed))).not.toBe('ongoing')
    expect(
      auditFight(encounterOf(hazardousEncounter(seed)).setup, seed, randomTactic(seed)).dice,
    ).toBeGreaterThan(0)
  },
)
