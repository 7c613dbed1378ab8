import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { expect, test } from 'vitest'
import { encounterOf } from '../encounter/read.ts'
import { detailsOf } from './details.ts'
import { Runner } from './runner.ts'

const RUNS = 30

test.each([
  ['Basilisk', /^Petrifying Gaze \(Basilisk\)$/, 'petrified'],
  ['Werewolf', /[Cc]urse.* \(Werewolf\)$/, 'defects'],
])('what fells heroes counts each that a %s takes without damage', (monster, name, word) => {
  const { setup } = encounterOf({
    party: [{ class: 'Fighter', level: 3, overrides: { saves: { con: -5 } } }],
    foes: [{ monster }],
  })
  const logged = new Runner(setup, 1, { log: true })
  const taken = Array.from({ length: RUNS }, (_, run) =>
    allEntries(logged.play(run).get(CombatLog)),
  )
    .flat()
    .filter(
      ({ kind, conditions, what }) =>
        what === word || (kind === 'gain' && conditions.includes(word)),
    )
  const { falls, fellers } = detailsOf(new Runner(setup, 1, { study: true }).tally(0, RUNS), setup)
  expect(taken.length).toBeGreaterThan(0)
  expect(fellers).toContainEqual({ name: expect.stringMatching(name), share: taken.length / falls })
})
