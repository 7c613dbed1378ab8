import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { LiveOddsEstimator } from '@encounter-lab/lab/simulate/live-odds.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { randomEncounter } from '@encounter-lab/testing/random-encounter.ts'
import seedrandom from 'seedrandom'
import { describe, expect, test, vi } from 'vitest'
import { attended, linesOf, named, settle, sitDown } from '../../testing/table.ts'
import { notices } from '../shell/notices.ts'
import { actionsOf } from './actions.ts'
import { FifthGame } from './fifth-game.ts'
import { answerWith, worthAsking } from './reactions.ts'

const reloaded = (game) => attended(FifthGame.open(JSON.parse(JSON.stringify(game.saved))))
const first = { initiative: 40 }

/** A wizard who only ever ends its turn, beside a guard. */
const besieged = {
  party: [
    {
      class: 'Wizard',
      level: 5,
      at: [0, 0],
      without: ['Resourceful'],
      overrides: { ...first, hp: 400 },
    },
  ],
  foes: [{ monster: 'Guard', at: [1, 0] }],
}

function passUntilAsked(game) {
  while (game.question?.kind === 'turn') {
    game.decide(PASS)
    settle(game)
  }
  return game
}

test('a fight that nobody plays is the simulated one, event for event', () => {
  const { setup } = encounterOf(READY_MADE[6].file)
  const simulated = new Runner(setup, 7, { log: true }).play(3)
  expect(attended(FifthGame.begin(setup, { seed: 7, run: 3, control: 'none' })).log).toEqual(
    allEntries(simulated.get(CombatLog)),
  )
})

test('the fight goes on when the speed becomes instant in the middle of a replay', () => {
  const game = sitDown({ ...besieged, foes: [{ monster: 'Zombie', at: [15, 0] }] })
  game.playback.speed = 1
  game.decide(PASS)
  while (game.playback.beats.length < 2) vi.advanceTimersToNextTimer()
  game.playback.speed = Number.POSITIVE_INFINITY
  expect(settle(game).question.actor.name).toBe('Wizard')
})

describe('reactions', () => {
  test('Shield is offered for just the hits that it would turn, once and not for each slot', () => {
    const game = sitDown(besieged)
    const ac = named(game, 'Wizard').status.armorClass
    const offered = []
    while (passUntilAsked(game).question) {
      expect(worthAsking(game.question).map(({ spell }) => spell.name)).toEqual(['Shield'])
      offered.push(game.log.at(-1))
      game.decide(PASS)
      settle(game)
    }
    const hits = game.log.filter(({ kind, roll }) => kind === 'strike' && roll.outcome !== 'miss')
    const turnable = hits.filter(({ roll }) => roll.kept < 20 && roll.kept + roll.bonus < ac + 5)
    expect(offered).toEqual(turnable)
    expect(turnable.length).toBeGreaterThan(0)
    expect(hits.length).toBeGreaterThan(turnable.length)
  })

  test.each([
    ['always', 10 - 1],
    ['never', 0],
  ])('set to %s, Shield is not asked about', (habit, casts) => {
    const game = sitDown(besieged)
    game.setHabit(named(game, 'Wizard'), 'Shield', habit)
    expect(passUntilAsked(reloaded(game)).question).toBeUndefined()
    expect(
      linesOf(passUntilAsked(game)).filter((line) => line.includes('uses Shield')).length,
    ).toBe(casts)
  })

  test('a creature can change hands, and the page be reloaded, in the middle of one', () => {
    const asked = passUntilAsked(sitDown(besieged))
    const sofar = linesOf(asked)
    const game = reloaded(asked)
    expect([game.question.kind, linesOf(game)]).toEqual(['reaction', sofar])
    game.handOver([named(game, 'Guard')], 'person')
    const played = () => linesOf(game).filter((line) => !line.includes('is handed over'))
    expect([game.question.kind, played()]).toEqual(['reaction', sofar])
    game.handOver([named(game, 'Wizard')], 'smart')
    expect(played().slice(0, sofar.length)).toEqual(sofar)
    expect([game.question.kind, game.question.actor.name]).toEqual(['turn', 'Guard'])
  })

  test('a save whose answers no longer fit starts its step over', () => {
    const { saved } = passUntilAsked(sitDown(besieged))
    const { state, ...now } = saved.moments[saved.at]
    const stale = state.replace(/("answers":.*?"power":)"[^"]+"/, '$1"Wish"')
    expect(stale).not.toBe(state)
    const game = attended(
      FifthGame.open({ ...saved, moments: saved.moments.with(saved.at, { ...now, state: stale }) }),
    )
    expect(game.question.kind).toBe('reaction')
  })
})

describe('going back', () => {
  test('Undo takes back a move and then a whole turn, and the dice come up the same', () => {
    const game = sitDown(besieged)
    const start = linesOf(game)
    game.decide(PASS)
    const after = linesOf(settle(game))
    game.undo()
    expect(linesOf(game)).toEqual(start)
    game.decide({ kind: 'move', to: { x: 0, y: 1, z: 0 } })
    game.undo()
    expect([named(game, 'Wizard').y, named(game, 'Wizard').feetMoved]).toEqual([0, 0])
    game.decide(PASS)
    expect(linesOf(settle(game))).toEqual(after)
  })

  test("the timeline stops on a foe's turn, where it can be taken over, and keeps what came after until then", () => {
    const game = sitDown(READY_MADE[0].file, 1, 'none')
    const { stops, moments } = game.history
    const whole = linesOf(game)
    const goblin = stops.findLast((at) => moments[at].turn?.name.startsWith('Goblin'))
    game.goTo(goblin)
    expect([settle(game).isPaused, linesOf(game).at(-1)]).toEqual([
      true,
      `${moments[goblin].turn.name}'s turn`,
    ])
    game.goTo(stops.at(-1))
    expect(linesOf(game)).toEqual(whole)
    game.goTo(goblin)
    game.handOver([game.fight.active], 'person')
    expect([game.question.actor.name, game.history.moments.length]).toEqual([
      moments[goblin].turn.name,
      goblin + 2,
    ])
  })
})

test('a fight that was paused on a foe’s turn is still paused after a reload', () => {
  const game = sitDown(besieged)
  game.decide(PASS)
  game.setPaused(true)
  const opened = reloaded(game)
  expect([opened.isPaused, linesOf(opened)]).toEqual([true, linesOf(game)])
})

test('a hand-over is logged and outlasts a restart, and Undo says when it takes one back', () => {
  const game = sitDown(besieged)
  game.handOver([named(game, 'Guard')], 'person')
  expect(game.log.filter(({ kind }) => kind === 'handOver')).toHaveLength(1)
  const again = game.again()
  expect(again.isOwn(named(again, 'Guard'))).toBe(true)
  game.undo()
  expect(notices.current.text).toContain('Guard is run by smart')
  game.handOver([named(game, 'Guard')], 'reckless')
  expect(notices.current).toBeUndefined()
})

test('many choices that were undone are handed on whole before a new one replaces them', () => {
  const game = sitDown({ ...besieged, foes: [{ monster: 'Shrieker Fungus', at: [15, 0] }] })
  game.onOverwrite = vi.fn()
  for (let turns = 0; turns < 7; turns++) settle(game.decide(PASS) ?? game)
  const { moments, log, round } = game.saved
  game.goTo(game.history.stops[0])
  game.decide(PASS)
  expect(game.onOverwrite.mock.calls).toEqual([[expect.objectContaining({ moments, log, round })]])
})

describe('corrections', () => {
  const pair = {
    party: [besieged.party[0], { class: 'Fighter', level: 1, at: [5, 5] }],
    foes: besieged.foes,
  }

  test('fell a hero, bring it back, and can be undone', () => {
    const game = sitDown(pair)
    const fighter = () => named(game, 'Fighter')
    game.correct(fighter(), { hp: 0 })
    expect(fighter().is(CONDITION.unconscious)).toBe(true)
    game.correct(fighter(), { hp: 999 })
    expect([fighter().hp, fighter().isAble]).toEqual([fighter().max, true])
    game.undo()
    expect(fighter().hp).toBe(0)
  })

  test('put a condition on and take it off', () => {
    const game = sitDown(pair)
    game.correct(named(game, 'Guard'), { condition: 'restrained', isOn: true })
    expect(named(game, 'Guard').speed).toBe(0)
    game.correct(named(game, 'Guard'), { condition: 'restrained', isOn: false })
    expect(named(game, 'Guard').speed).toBe(30)
  })

  test('end the fight when they leave a side with nobody', () => {
    const game = sitDown(pair)
    game.correct(named(game, 'Guard'), { hp: 0 })
    expect(settle(game).saved.status).toBe('victory')
  })
})

test('the odds from here are blind to the dice that are to come', () => {
  const game = sitDown(READY_MADE[1].file)
  const { definitions, now } = game.history
  const otherDice = now.state.replace(/"s0":\[[^\]]+\]/, '"s0":[0.5]')
  expect(otherDice).not.toBe(now.state)
  const tally = new LiveOddsEstimator(definitions).tally(now.state, 30)
  expect(new LiveOddsEstimator(definitions).tally(otherDice, 30)).toEqual(tally)
  expect(tally.rounds.filter(Boolean).length).toBeGreaterThan(1)
})

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'random pointing at both sides of encounter %i previews only what is legal, and ends it',
  (seed) => {
    const random = seedrandom.alea(`${seed}`)
    const pick = (items) => items[Math.floor(random() * items.length)]
    let game = sitDown(randomEncounter(seed, 'moderate'), seed, 'both')
    for (let input = 0; game.fight.isOngoing; input++) {
      const { controls, question } = game
      const dice = random()
      if (input > 300) game.handOver(game.fight.creatures, 'smart')
      else if (dice < 0.01) game = reloaded(game)
      else if (dice < 0.03) game.undo()
      else if (dice < 0.3) controls.suggest()
      else if (!controls.question) game.decide(answerWith(question, pick(worthAsking(question))))
      else if (dice < 0.35) game.decide(PASS)
      else {
        if (dice < 0.8) pick(actionsOf(game).filter(({ isReadable }) => isReadable))?.onChoose()
        const { x, y } = pick([...controls.highlights.moves, ...game.fight.creatures])
        if (random() < 0.5) controls.point({ x: x + random(), y: y + random(), how: 'hover' })
      }
      const { choice, tip } = game.controls.plan
      expect(JSON.stringify(tip ?? '')).not.toMatch(/undefined|NaN/)
      if (choice) expect(whyIllegal(game.question, choice)).toBeUndefined()
      game.controls.confirm()
      settle(game)
    }
    expect(game.log.at(-1).kind).toBe('result')
  },
  30_000,
)
