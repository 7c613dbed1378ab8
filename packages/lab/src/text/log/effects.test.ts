import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { encounterOf } from '../../encounter/read.ts'
import { Runner } from '../../simulate/runner.ts'
import { describeGain } from './effects.ts'

test('the log says, once, what a creature becomes in its second phase', () => {
  const { setup } = encounterOf({
    party: [{ class: 'Fighter', level: 10 }],
    foes: [{ monster: 'Wolf', secondPhase: { monster: 'Dire Wolf' } }],
  })
  const log = allEntries(new Runner(setup, 1, { log: true }).play(0).get(CombatLog))
  const gains = log.filter(({ kind, effect }) => kind === 'gain' && effect === 'Second phase')
  expect(gains.map((entry) => describeGain(entry).headline)).toEqual([
    [{ stress: 'Wolf' }, ' becomes Dire Wolf (Second phase)'],
  ])
})

test('one that lies in wait is said to, and to need cover once it moves', () => {
  const lines = new Arena('e....A', { e: { hidden: true }, A: {} }).move('e', 1, 0).log()
  expect(lines).toContain('e lies in wait, hidden and so Invisible')
  expect(lines).toContain('e has moved, and now needs cover to stay hidden')
})
