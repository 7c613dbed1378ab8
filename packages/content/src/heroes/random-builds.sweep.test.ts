import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { provideTactics, startFight } from '@encounter-lab/rules-5e/session.ts'
import { playChecked } from '@encounter-lab/testing/invariants.ts'
import { randomBuildEncounter } from '@encounter-lab/testing/random-build.ts'
import { randomTactic } from '@encounter-lab/testing/random-tactic.ts'
import { expect, test } from 'vitest'

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed)

test.each(SEEDS)('heroes of any build fight by the rules: seed %i', (seed) => {
  const { setup } = encounterOf(randomBuildEncounter(seed))
  const words = setup.sheets.flatMap(({ abilities }) => abilities.flatMap(describeAbility))
  expect(words.filter((line) => /undefined|NaN/.test(line))).toEqual([])
  for (const tactic of [undefined, randomTactic(seed)]) {
    const world = prepareFight(setup, { log: true })
    if (tactic) provideTactics(world, { smart: tactic })
    startFight(world, seed)
    playChecked(world)
  }
})
