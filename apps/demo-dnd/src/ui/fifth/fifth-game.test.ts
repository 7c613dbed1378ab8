import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { LiveOddsEstimator } from '@encounter-lab/lab/simulate/live-odds.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { randomEncounter } from '@encounter-lab/testing/random-encounter.ts'
import seedrandom from 'seedrandom'
import { describe, expect, test, vi } from 'vitest'
import {
  attachWithFakeTimers,
  linesOf,
  named,
  runUntilIdle,
  startGame,
} from '../../testing/fifth-games.ts'
import { notices } from '../shell/notices.ts'
import { actionsOf } from './actions.ts'
import { FifthGame } from './fifth-game.ts'
import { answerWith, usefulReactions } from './reactions.ts'
import { suggestionOf } from './suggestion.ts'

const reloaded = (game) =>
  attachWithFakeTimers(FifthGame.open(JSON.parse(JSON.stringify(game.saved))))
const goesFirst = { initiative: 40 }

/** A wizard who only ever ends its turn, beside a guard. */
const wizardBesideGuard = {
  party: [
    {
      class: 'Wizard',
      level: 5,
      at: [0, 0],
      without: ['Resourceful'],
      overrides: { ...goesFirst, hp: 400 },
    },
  ],
  foes: [{ monster: 'Guard', at: [1, 0] }],
}

function passUntilAsked(game) {
  while (game.question?.kind === 'turn') {
    game.decide(PASS)
    runUntilIdle(game)
  }
  return game
}

test('a fight that nobody plays is the simulated one, event for event', () => {
  const { setup } = encounterOf(READY_MADE[6].file)
  const simulated = new Runner(setup, 7, { log: true }).play(3)
  expect(
    attachWithFakeTimers(FifthGame.begin(setup, { seed: 7, run: 3, control: 'none' })).log,
  ).toEqual(allEntries(simulated.get(CombatLog)))
})

test('the fight goes on when the speed becomes instant in the middle of a replay', () => {
  const game = startGame({ ...wizardBesideGuard, foes: [{ monster: 'Zombie', at: [15, 0] }] })
  game.playback.speed = 1
  game.decide(PASS)
  while (game.playback.animations.length < 2) vi.advanceTimersToNextTimer()
  game.playback.speed = Number.POSITIVE_INFINITY
  expect(runUntilIdle(game).question.actor.name).toBe('Wizard')
})

describe('reactions', () => {
  test('Shield is offered only for the hits that it would block, once and not for each slot', () => {
    const game = startGame(wizardBesideGuard)
    const ac = named(game, 'Wizard').status.armorClass
    const offered = []
    while (passUntilAsked(game).question) {
      expect(usefulReactions(game.question).map(({ spell }) => spell.name)).toEqual(['Shield'])
      offered.push(game.log.at(-1))
      game.decide(PASS)
      runUntilIdle(game)
    }
    const hits = game.log.filter(({ kind, roll }) => kind === 'strike' && roll.outcome !== 'miss')
    const blockable = hits.filter(({ roll }) => roll.kept < 20 && roll.kept + roll.bonus < ac + 5)
    expect(offered).toEqual(blockable)
    expect(blockable.length).toBeGreaterThan(0)
    expect(hits.length).toBeGreaterThan(blockable.length)
  })

  test.each([
    ['always', 10 - 1],
    ['never', 0],
  ])('set to %s, Shield is not asked about', (policy, casts) => {
    const game = startGame(wizardBesideGuard)
    game.setReactionPolicy(named(game, 'Wizard'), 'Shield', policy)
    expect(passUntilAsked(reloaded(game)).question).toBeUndefined()
    expect(
      linesOf(passUntilAsked(game)).filter((line) => line.includes('uses Shield')).length,
    ).toBe(casts)
  })

  test('a creature can change controller, and the page be reloaded, during a reaction', () => {
    const asked = passUntilAsked(startGame(wizardBesideGuard))
    const partial = linesOf(asked)
    const game = reloaded(asked)
    expect([game.question.kind, linesOf(game)]).toEqual(['reaction', partial])
    game.handOver([named(game, 'Guard')], 'person')
    const played = () => linesOf(game).filter((line) => !line.includes('is handed over'))
    expect([game.question.kind, played()]).toEqual(['reaction', partial])
    game.handOver([named(game, 'Wizard')], 'smart')
    expect(played().slice(0, partial.length)).toEqual(partial)
    expect([game.question.kind, game.question.actor.name]).toEqual(['turn', 'Guard'])
  })

  test('a save whose answers no longer fit starts its step over', () => {
    const { saved } = passUntilAsked(startGame(wizardBesideGuard))
    const { state, ...now } = saved.checkpoints[saved.at]
    const stale = state.replace(/("answers":.*?"power":)"[^"]+"/, '$1"Wish"')
    expect(stale).not.toBe(state)
    const game = attachWithFakeTimers(
      FifthGame.open({
        ...saved,
        checkpoints: saved.checkpoints.with(saved.at, { ...now, state: stale }),
      }),
    )
    expect(game.question.kind).toBe('reaction')
  })
})

describe('going back', () => {
  test('Undo takes back a move and then a whole turn, and the dice come up the same', () => {
    const game = startGame(wizardBesideGuard)
    const start = linesOf(game)
    game.decide(PASS)
    const after = linesOf(runUntilIdle(game))
    game.undo()
    expect(linesOf(game)).toEqual(start)
    game.decide({ kind: 'move', to: { x: 0, y: 1, z: 0 } })
    game.undo()
    expect([named(game, 'Wizard').y, named(game, 'Wizard').feetMoved]).toEqual([0, 0])
    game.decide(PASS)
    expect(linesOf(runUntilIdle(game))).toEqual(after)
  })

  test("the timeline stops on a foe's turn, where it can be taken over, and keeps what came after until then", () => {
    const game = startGame(READY_MADE[0].file, 1, 'none')
    const { timelineStops, checkpoints } = game.history
    const whole = linesOf(game)
    const goblin = timelineStops.findLast((at) => checkpoints[at].turn?.name.startsWith('Goblin'))
    game.goTo(goblin)
    expect([runUntilIdle(game).isPaused, linesOf(game).at(-1)]).toEqual([
      true,
      `${checkpoints[goblin].turn.name}'s turn`,
    ])
    game.goTo(timelineStops.at(-1))
    expect(linesOf(game)).toEqual(whole)
    game.goTo(goblin)
    game.handOver([game.fight.active], 'person')
    expect([game.question.actor.name, game.history.checkpoints.length]).toEqual([
      checkpoints[goblin].turn.name,
      goblin + 2,
    ])
  })
})

test('a fight that was paused on a foe’s turn is still paused after a reload', () => {
  const game = startGame(wizardBesideGuard)
  game.decide(PASS)
  game.setPaused(true)
  const opened = reloaded(game)
  expect([opened.isPaused, linesOf(opened)]).toEqual([true, linesOf(game)])
})

test('a hand-over is logged and outlasts a restart, and Undo says when it takes one back', () => {
  const game = startGame(wizardBesideGuard)
  game.handOver([named(game, 'Guard')], 'person')
  expect(game.log.filter(({ kind }) => kind === 'handOver')).toHaveLength(1)
  const restarted = game.restarted()
  expect(restarted.isUserControlled(named(restarted, 'Guard'))).toBe(true)
  game.undo()
  expect(notices.current.text).toContain('Guard is run by smart')
  game.handOver([named(game, 'Guard')], 'reckless')
  expect(notices.current).toBeUndefined()
})

test('onOverwrite gets the whole fight before a new choice discards many undone ones', () => {
  const game = startGame({
    ...wizardBesideGuard,
    foes: [{ monster: 'Shrieker Fungus', at: [15, 0] }],
  })
  game.onOverwrite = vi.fn()
  for (let turns = 0; turns < 7; turns++) runUntilIdle(game.decide(PASS) ?? game)
  const { checkpoints, log, round } = game.saved
  game.goTo(game.history.timelineStops[0])
  game.decide(PASS)
  expect(game.onOverwrite.mock.calls).toEqual([
    [expect.objectContaining({ checkpoints, log, round })],
  ])
})

describe('corrections', () => {
  const pair = {
    party: [wizardBesideGuard.party[0], { class: 'Fighter', level: 1, at: [5, 5] }],
    foes: wizardBesideGuard.foes,
  }

  test('drop a hero to 0 hit points, revive it, and can be undone', () => {
    const game = startGame(pair)
    const fighter = () => named(game, 'Fighter')
    game.correct(fighter(), { hp: 0 })
    expect(fighter().is(CONDITION.unconscious)).toBe(true)
    game.correct(fighter(), { hp: 999 })
    expect([fighter().hp, fighter().isAble]).toEqual([fighter().max, true])
    game.undo()
    expect(fighter().hp).toBe(0)
  })

  test('put a condition on and take it off', () => {
    const game = startGame(pair)
    game.correct(named(game, 'Guard'), { condition: 'restrained', isOn: true })
    expect(named(game, 'Guard').speed).toBe(0)
    game.correct(named(game, 'Guard'), { condition: 'restrained', isOn: false })
    expect(named(game, 'Guard').speed).toBe(30)
  })

  test('end the fight when they leave a side with nobody', () => {
    const game = startGame(pair)
    game.correct(named(game, 'Guard'), { hp: 0 })
    expect(runUntilIdle(game).saved.status).toBe('victory')
  })
})

test('the live odds do not depend on the dice still to be rolled', () => {
  const game = startGame(READY_MADE[1].file)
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
    let game = startGame(randomEncounter(seed, 'moderate'), seed, 'both')
    for (let input = 0; game.fight.isOngoing; input++) {
      const { controls, question } = game
      const dice = random()
      if (input > 300) game.handOver(game.fight.creatures, 'smart')
      else if (dice < 0.01) game = reloaded(game)
      else if (dice < 0.03) game.undo()
      else if (dice < 0.3) controls.preview = suggestionOf(question, smart(question))
      else if (!controls.question)
        game.decide(answerWith(question, pick(usefulReactions(question))))
      else if (dice < 0.35) game.decide(PASS)
      else {
        if (dice < 0.8)
          pick(actionsOf(game).filter(({ opensWhenDisabled }) => opensWhenDisabled))?.onChoose()
        const { x, y } = pick([...controls.highlights.moves, ...game.fight.creatures])
        if (random() < 0.5) controls.point({ x: x + random(), y: y + random(), gesture: 'hover' })
      }
      const { choice, tooltip } = game.controls.preview
      expect(JSON.stringify(tooltip ?? '')).not.toMatch(/undefined|NaN/)
      if (choice) expect(whyIllegal(game.question, choice)).toBeUndefined()
      game.controls.confirm()
      runUntilIdle(game)
    }
    expect(game.log.at(-1).kind).toBe('result')
  },
)
