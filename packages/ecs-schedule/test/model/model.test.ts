import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Player } from './player.ts'
import { Real } from './real.ts'
import { Reference } from './reference.ts'
import { STEPS_PER_SCRIPT, scripts } from './script.ts'

const OPERATIONS = Number(process.env.MODEL_OPERATIONS ?? 15_000)
const SEED = Number(process.env.MODEL_SEED ?? 1)

it(`agrees with a naive world over about ${OPERATIONS} random operations`, {
  timeout: 3_600_000,
}, () => {
  let played = 0
  fc.assert(
    fc.property(scripts, (script) => {
      const real = new Player(new Real(), script)
      const reference = new Player(new Reference(), script)
      for (const step of script.steps) {
        expect(real.play(step)).toEqual(reference.play(step))
        expect(real.surfaced).toBe(real.thrown)
        played++
      }
      expect(real.finish()).toEqual(reference.finish())
    }),
    // Scripts vary in length, so a fifth more are run than the average calls for.
    { seed: SEED, numRuns: Math.ceil((1.2 * OPERATIONS) / STEPS_PER_SCRIPT) + 20 },
  )
  expect(played).toBeGreaterThanOrEqual(OPERATIONS)
})
