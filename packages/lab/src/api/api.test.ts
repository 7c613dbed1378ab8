import { randomEncounter } from '@encounter-lab/testing/random-encounter.ts'
import { describe, expect, test } from 'vitest'
import { simulate, startFight } from './index.ts'

const DUEL = {
  party: [{ class: 'Wizard', level: 3, at: [0, 0] }],
  foes: [{ monster: 'Ogre', at: [2, 0] }],
}

function followSuggestions(fight) {
  while (fight.question) fight.answer(JSON.parse(JSON.stringify(fight.suggest('smart'))))
  return fight
}

describe('startFight', () => {
  test.each([1, 2, 3, 4, 5, 6])(
    'taking every suggestion gives the simulated fight (seed %i)',
    (seed) => {
      const encounter = randomEncounter(seed, 'high')
      const simulated = startFight(encounter, { seed, run: 2, control: 'none' })
      const played = followSuggestions(startFight(encounter, { seed, run: 2, control: 'both' }))
      expect([simulated.question, played.outcome]).toEqual([undefined, simulated.outcome])
      expect(played.log).toEqual(simulated.log)
    },
  )

  test('lists legal answers as plain data, each of which a fork takes', () => {
    const fight = startFight(DUEL)
    const { question, log } = fight
    const choices = fight.choices()
    expect(choices.map(({ label }) => label)).toContain(
      question.kind === 'turn' ? 'End turn' : 'Pass',
    )
    expect(JSON.parse(JSON.stringify(choices))).toEqual(choices)
    for (const choice of choices) fight.fork({ seed: 2 }).answer(choice)
    expect([fight.question, fight.log]).toEqual([question, log])
  })

  test('a fork at a reaction keeps what has been rolled, and has other dice after it', () => {
    const fights = Array.from({ length: 10 }, (_, seed) => {
      const fight = startFight(DUEL, { seed })
      while (fight.question?.kind === 'turn') fight.answer({ kind: 'pass' })
      return fight
    })
    const fight = fights.find(({ question }) => question?.kind === 'reaction')
    const ends = [1, 1, 2].map((seed) => {
      const trial = fight.fork({ seed })
      expect([trial.question, trial.creatures]).toEqual([fight.question, fight.creatures])
      trial.playOut()
      expect(trial.log.slice(0, fight.log.length)).toEqual(fight.log)
      return trial.log
    })
    expect(ends[0]).toEqual(ends[1])
    expect(ends[0]).not.toEqual(ends[2])
    fight.playOut()
    expect([fight.question, fight.log]).not.toContainEqual(ends[0])
  })

  test('refuses an illegal or malformed answer, and changes nothing', () => {
    const fight = startFight(DUEL)
    const { log } = fight
    expect(() => fight.answer({ kind: 'use', power: 'Wish' })).toThrow('not on offer')
    expect(() => fight.answer({ kind: 'move' })).toThrow('to')
    expect(() => fight.suggest('smrt')).toThrow('smart')
    expect(fight.log).toEqual(log)
    fight.playOut()
    expect(() => fight.answer({ kind: 'pass' })).toThrow('over')
  })
})

describe('simulate', () => {
  test('counts the outcomes of the fights that startFight plays', async () => {
    const { win, runs } = await simulate(DUEL, { runs: 20, seed: 4 })
    const outcomes = Array.from(
      { length: runs },
      (_, run) => startFight(DUEL, { seed: 4, run, control: 'none' }).outcome,
    )
    expect(win.rate).toBe(outcomes.filter((outcome) => outcome === 'win').length / 20)
    expect(new Set(outcomes).size).toBe(2)
  })

  test('names what is wrong with the encounter or the options', async () => {
    await expect(simulate({ ...DUEL, foes: [{ monster: 'Ogr' }] })).rejects.toThrow('Ogre')
    await expect(simulate(DUEL, { runs: 0 })).rejects.toThrow('runs')
  })
})
