import { turnQuestion } from '@encounter-lab/rules-5e/queries/question.ts'
import { InjectedRng, seedDice } from '@encounter-lab/tabletop/dice.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { hashWorld } from 'ecs-schedule'
import { expect, test } from 'vitest'
import { expert, QUICK_TACTICS } from './expert.ts'
import { distinctPlans } from './search/candidates.ts'
import { bestByPlayouts } from './search/halving.ts'
import { Trials } from './search/trials.ts'
import { smart } from './smart.ts'

function wizardsTurn() {
  const arena = new Arena('A......e.. .......f.. B......g..', {
    A: { class: 'Wizard', level: 5 },
    B: { class: 'Fighter', level: 5 },
    e: 'Berserker',
    f: 'Berserker',
    g: 'Berserker',
  }).turnOf('A')
  arena.world.remove(InjectedRng)
  return { arena, question: turnQuestion(arena.get('A')) }
}

test('it leaves the fight as it was, and can’t see the dice that are to come', () => {
  const [first, second] = [1, 2].map((seed) => {
    const { arena, question } = wizardsTurn()
    seedDice(arena.world, seed, 0)
    const before = hashWorld(arena.world)
    const decision = expert(question)
    expect(hashWorld(arena.world)).toBe(before)
    return decision
  })
  expect(first).toEqual(second)
})

test('its plans are distinct, and start with that of smart', () => {
  const { question } = wizardsTurn()
  const usual = smart(question)
  const plans = distinctPlans(question, usual)
  expect(plans[0]).toBe(usual)
  expect(new Set(plans.map((plan) => JSON.stringify(plan))).size).toBe(plans.length)
  expect(plans.length).toBeGreaterThan(3)
})

test('the search gives up a poor plan for a good one, and keeps a good one', () => {
  const { arena, question } = wizardsTurn()
  const [poor, good] = [arena.choice('A', 'Dodge'), smart(question)]
  const bestOf = (plans) =>
    bestByPlayouts(new Trials(question, QUICK_TACTICS), plans, 800).best.decision
  expect([bestOf([poor, good]), bestOf([good, poor])]).toEqual([good, good])
})
