import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { randomTactic } from '@encounter-lab/testing/random-tactic.ts'
import { saveAndLoad } from '@encounter-lab/testing/saves.ts'
import { hashWorld } from 'ecs-schedule'
import { expect, test } from 'vitest'
import { hasOption } from './queries/legal.ts'
import { PASS } from './queries/question.ts'
import { provideTactics } from './resolve/decide.ts'
import { advanceFight, answer, enterQuestion, startFight } from './session.ts'
import { fightOf } from './state/fight.ts'

const { setup } = encounterOf({
  distance: 20,
  party: [{ monster: 'Pirate Captain', count: 3, deathSaves: true }, { monster: 'Unicorn' }],
  foes: [
    { monster: 'Ochre Jelly' },
    { monster: 'Troll' },
    { monster: 'Chain Devil' },
    { monster: 'Goblin Boss', count: 2 },
  ],
})

function byPerson(seed) {
  const entrants = setup.entrants.map((entrant) => ({ ...entrant, tactic: 'person' }))
  const world = prepareFight({ ...setup, entrants }, { log: true })
  startFight(world, seed)
  return world
}

/** Only a person is asked for a square, and passing takes the one that a tactic gets. */
function advancePastPlaces(world) {
  for (;;) {
    const asked = advanceFight(world)
    if (asked?.kind !== 'move') return asked
    const { question, leave } = enterQuestion(world)
    leave()
    if (!question.placing) return asked
    expect(answer(world, PASS)).toBeUndefined()
  }
}

const stateOf = (world) =>
  fightOf(world).creatures.map(({ name, hp, x, y, z, status: { conditions }, pools }) => [
    name,
    hp,
    x,
    y,
    z,
    conditions,
    pools.map(({ left }) => left),
  ])

test.each([1, 2, 3])(
  'a fight that is saved and loaded at every interruption is the unbroken one (seed %i)',
  (seed) => {
    const unbroken = prepareFight(setup, { log: true })
    const tactic = randomTactic(seed)
    const choices = []
    const recording = (question) => {
      const choice = tactic(question)
      if (hasOption(question)) choices.push(choice)
      return choice
    }
    provideTactics(unbroken, { smart: recording })
    startFight(unbroken, seed)
    advanceFight(unbroken)

    let world = byPerson(seed)
    const interruptions = new Set()
    for (const choice of choices) {
      const { kind } = advancePastPlaces(world)
      if (kind !== 'turn') {
        interruptions.add(kind)
        const loaded = saveAndLoad(world)
        expect(hashWorld(loaded)).toBe(hashWorld(world))
        world = loaded
      }
      expect(answer(world, choice)).toBeUndefined()
    }
    expect([...interruptions]).toEqual(expect.arrayContaining(['reaction', 'legendary']))
    expect(advancePastPlaces(world)).toBeUndefined()
    expect(stateOf(world)).toEqual(stateOf(unbroken))
    expect(allEntries(world.get(CombatLog))).toEqual(allEntries(unbroken.get(CombatLog)))
  },
)

test('an answer that is not legal says why, and changes nothing', () => {
  const world = byPerson(1)
  advanceFight(world)
  const before = hashWorld(world)
  expect(answer(world, { kind: 'use', power: 'Wish' })).toBe('That is not on offer')
  expect(hashWorld(world)).toBe(before)
})
