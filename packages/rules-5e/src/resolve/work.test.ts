import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { PASS } from '../queries/question.ts'
import { LAST_ROUND } from '../schema/setup.ts'
import { runStep } from '../session.ts'
import { MOST_TURNS_IN_A_ROW, mostWorkIn } from './work.ts'

const able = (...abilities) => ({ sheet: { abilities: [...DUMMY.abilities, ...abilities] } })
const trait = (grants) => able({ name: 'Trait', cost: 'passive', grants })
const effect = (fields) => ({ do: 'effect', effect: { name: 'Odd', ...fields } })
const at = (on, ...steps) => ({ on, steps })

/** With a bound of its own, so that a fight without end fails the test and does not hang it. */
function playUntil(arena, isThere) {
  for (let steps = 0; steps < 500 && arena.fight.isOngoing && !isThere(arena.fight); steps++)
    runStep(arena.world)
  return arena
}

test.each([
  ['a trait', { benefits: ['stopsTime'] }],
  ['an effect without end', { triggers: [at('fightStart', effect({ benefits: ['stopsTime'] }))] }],
  [
    'an effect that is renewed in each turn',
    {
      triggers: [
        at(
          'turnStart',
          effect({ benefits: ['stopsTime'], until: { edge: 'start', of: 'bearer', turns: 2 } }),
        ),
      ],
    },
  ],
])('time that is stopped by %s goes on after so many turns, in each round', (_, grants) => {
  const arena = playUntil(new Arena('A.e', { A: trait(grants) }), ({ round }) => round === 3)
  expect(['A', 'e'].map((name) => arena.get(name).turnsStarted)).toEqual([
    2 * MOST_TURNS_IN_A_ROW,
    2,
  ])
  expect(arena.log('remark')[0]).toContain('as many turns in a row')
})

test('a fight ends though it is won anew in every round', () => {
  const stone = effect({ conditions: ['petrified'], until: { edge: 'start', of: 'bearer' } })
  // It never does turn to stone, but a win waits while it may.
  const stiff = effect({
    triggers: [at('turnEnd', { do: 'save', scores: ['con'], dc: 0, fail: [stone] })],
  })
  const arena = new Arena('A.e', {
    e: {},
    A: able({
      name: 'Trait',
      cost: 'passive',
      grants: {
        triggers: [
          at('fightStart', stiff),
          { ...at('turnStart', stone), target: { aim: 'all', side: 'foes' } },
        ],
      },
    }),
  })
  arena.world.write(Encounter, 'round', LAST_ROUND - 1)
  playUntil(arena, () => false)
  expect(arena.world.read(Encounter, 'status')).toBe('victory')
})

test('a turn ends though each move gives more movement', () => {
  const arena = new Arena('A....e', { A: trait({ triggers: [at('moved', { do: 'dash' })] }) })
  const most = mostWorkIn(arena.fight)
  let moves = 0
  arena.play('A', () =>
    ++moves > most ? PASS : { kind: 'move', to: { x: moves % 2, y: 0, z: 0 } },
  )
  expect(moves).toBeGreaterThan(6)
  expect(moves).toBeLessThan(most)
})

test('a lift by part of a square goes by the whole squares in it', () => {
  const lift = { name: 'Lift', cost: 'action', steps: [{ do: 'raise', feet: 12 }] }
  const sheet = { ...able(lift).sheet, speeds: { walk: 30, fly: 30 } }
  expect(new Arena('A.e', { A: { sheet } }).use('A', 'Lift').get('A').z).toBe(2)
})

test('a tactic gives no illegal answer for an extra action that needs a target', () => {
  const target = { aim: 'creature', range: 15 }
  const arena = new Arena('Ae', {
    A: able({ name: 'Surge', cost: 'free', target, steps: [{ do: 'surge' }] }),
  })
  expect(arena.play('A', smart).map(({ kind }) => kind)).toContain('strike')
})

test('a zone that swallows whoever is in it, and so has nobody in it, comes to rest', () => {
  const zone = {
    shape: { form: 'emanation', size: 30 },
    side: 'foes',
    inside: { name: 'Gulped', hindrances: ['swallowed'] },
  }
  const arena = new Arena('A.e', { A: trait({ triggers: [at('fightStart', effect({ zone }))] }) })
  expect(playUntil(arena, ({ round }) => round === 2).fight.round).toBe(2)
})
