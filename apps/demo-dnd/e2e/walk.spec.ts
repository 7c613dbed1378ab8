// One long visit from `/` in an empty profile. WALK_STEPS and WALK_SEED make it longer, or another.
import { expect } from '@playwright/test'
import { PHONE, test } from './page.ts'
import { Visitor } from './walk/visitor.ts'

const STEPS = Number(process.env.WALK_STEPS ?? 60)
const SEED = Number(process.env.WALK_SEED ?? 1)
/** In a step. With 1, every gesture is followed by every check. */
const MOST_GESTURES = Number(process.env.WALK_GESTURES ?? 3)
/** A long visit goes on after a fault, so that one run shows them all. */
const MOST_FAULTS = 10

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options)

    test('a random visit gets stuck nowhere, and loses and doubles nothing', async ({ page }) => {
      test.setTimeout(60_000 + STEPS * 6000)
      page.context().setDefaultTimeout(15_000)
      page.context().on('dialog', (dialog) => dialog.accept())
      // The page draws its fresh seeds from this.
      await page.context().addInitScript((seed) => {
        let state = seed
        Math.random = () => {
          state = (state * 48_271) % 0x7fffffff
          return state / 0x7fffffff
        }
      }, SEED + 1000)
      await page.goto('/')
      await page.getByRole('button', { name: 'End turn' }).waitFor()
      const visitor = new Visitor(page, SEED, device === 'phone')
      const faults: string[] = []
      for (let step = 1; step <= STEPS && faults.length < MOST_FAULTS; step++) {
        try {
          // Outside a `test.step`, Playwright searches all its earlier calls on each new one.
          await test.step(`Step ${step}`, () => visitor.step(MOST_GESTURES))
        } catch (error) {
          faults.push(`Step ${step}, after:\n${visitor.trail.slice(-12).join('\n')}\n${error}`)
          console.log(faults.at(-1))
        }
        if (step % 250 === 0 || step === STEPS)
          console.log(`${device}: ${step} steps, of ${visitor.trail.length} gestures`)
      }
      expect(faults).toEqual([])
    })
  })
}
