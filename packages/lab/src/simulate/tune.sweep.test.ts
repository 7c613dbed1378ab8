import { expect, test } from 'vitest'
import { encounterOf } from '../encounter/read.ts'
import { leversOf } from './levers.ts'
import { onThisThread } from './runner.ts'
import { Simulators } from './simulators.ts'
import { Tuner } from './tune.ts'

const simulators = new Simulators([onThisThread])
const against = (count) =>
  encounterOf({
    distance: 5,
    party: [{ class: 'Fighter', level: 2 }],
    foes: [{ monster: 'Bandit', count }],
  })

test.each([
  ['under', 5],
  ['over', 3],
])(
  'each change brings it %s the target on other seeds too, and one of half its size does not',
  async (side, bandits) => {
    const encounter = against(bandits)
    const { isMet, findings } = await new Tuner(
      simulators,
      { figure: 'anyDeath', side, share: 0.3 },
      1,
    ).tune(encounter)
    const meets = async (file) =>
      (await simulators.simulate(encounterOf(file).setup, 99, 1000)).anyDeath < 300 ===
      (side === 'under')
    const levers = leversOf(encounter.file, side === 'over')
    expect([isMet, findings.filter(({ change }) => change).length >= 3]).toEqual([false, true])
    for (const [at, { change }] of findings.entries()) {
      if (!change) continue
      const { notches } = levers[at]
      const smaller =
        notches[((notches.findIndex(({ label }) => label === change.label) + 1) >> 1) - 1]
      expect([
        change.seed > 1,
        await meets(change.encounter),
        !!smaller && (await meets(smaller.apply())),
      ]).toEqual([true, true, false])
    }
  },
)

test('an encounter that meets the target is left as it is', async () => {
  expect(
    await new Tuner(simulators, { figure: 'wipes', side: 'under', share: 0.3 }, 1).tune(against(1)),
  ).toMatchObject({ isMet: true, findings: [] })
})
