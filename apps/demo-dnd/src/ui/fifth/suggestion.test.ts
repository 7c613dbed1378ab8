import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { transcriptOf } from '@encounter-lab/lab/text/transcript.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { expect, test, vi } from 'vitest'
import { startGame } from '../../testing/fifth-games.ts'
import { advise } from '../workers/adviser.ts'
import { FifthGame } from './fifth-game.ts'

vi.mock('../workers/adviser.ts', async () => {
  const local = await import('../../testing/local-adviser.ts')
  return { ...local, advise: vi.fn(local.advise) }
})

vi.stubGlobal('reportError', (error) => {
  throw error
})

const DUEL = {
  party: [{ class: 'Fighter', level: 3, at: [5, 5], overrides: { initiative: 40 } }],
  foes: [{ monster: 'Ogre', at: [6, 5] }],
}

test('a suggestion gives its reason and its odds, and changes nothing until it is confirmed', async () => {
  const game = startGame(DUEL)
  const { log, controls } = game
  const suggested = controls.suggest()
  expect([controls.preview.tooltip.title, controls.preview.choice]).toEqual([
    'Thinking…',
    undefined,
  ])
  await suggested
  const { title, lines } = controls.preview.tooltip
  expect(title).toMatch(/^Suggested: \w/)
  expect(lines[0].text).toMatch(/^Why: .+best of \d+ plans$/)
  expect(lines[1].text).toMatch(/^In \d+ playouts your side wins .*\d+% with this, and .* with \w/)
  expect(game.log).toEqual(log)
  controls.confirm()
  expect(game.log.length).toBeGreaterThan(log.length)
})

test('a suggestion that comes after Cancel is dropped', async () => {
  const { controls } = startGame(DUEL)
  const suggested = controls.suggest()
  controls.cancel()
  await suggested
  expect([controls.isSuggesting, controls.preview.choice]).toEqual([false, undefined])
})

test('expert plays the same fight through the adviser as in a simulation', async () => {
  const { setup } = encounterOf({ ...DUEL, tactics: { foes: 'expert' } })
  const game = FifthGame.begin(setup, { seed: 3, control: 'none' })
  vi.mocked(advise).mockClear()
  const detach = game.attach()
  game.skip()
  await vi.waitUntil(() => !game.fight.isOngoing, { timeout: 50_000 })
  detach()
  const simulated = new Runner(setup, 3, { log: true }).play(0).get(CombatLog)
  expect(transcriptOf(game.log)).toEqual(transcriptOf(allEntries(simulated)))
  expect(advise).toHaveBeenCalled()
})
