import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { expect, test } from 'vitest'
import { attack, blow, creature, twice } from './creature.test.support.ts'
import { routineOf } from './routine.ts'
import { roundDamageOf, usualDamageOf } from './usual-damage.ts'

const FIST = attack('Fist', 12)
const CONE = { aim: 'area', shape: { form: 'cone', size: 30 } }
const breath = (uses) => ({
  name: 'Breath',
  cost: 'action',
  uses,
  target: CONE,
  steps: [{ do: 'save', scores: ['dex'], dc: 14, fail: [blow(30)], half: true }],
})
const swat = (more, first = []) => ({
  name: 'Swat',
  cost: 'legendary',
  steps: [...first, { do: 'use', options: ['Fist'] }],
  ...more,
})
const trait = (trigger) => ({ name: 'Heat', cost: 'passive', grants: { triggers: [trigger] } })
const STEP = { do: 'move', gait: 'walk', distance: 10 }

test.each([
  ['its Multiattack', [], 24],
  ['a breath on two, once', [breath({ count: 1, recharge: 5 })], (60 + 24 + 24) / 3],
  ['a breath that recharges on a 4, twice', [breath({ count: 1, recharge: 4 })], (120 + 24) / 3],
  ['two uses a day', [breath({ count: 2 })], (120 + 24) / 3],
  ['a bonus action', [attack('Kick', 6, { cost: 'bonus' })], 30],
  ['each legendary action', [swat()], 24 + 36],
  ['what a legendary action costs', [swat({ points: 2 })], 24 + 12],
  ['a legendary action that is once a round', [swat({ uses: { count: 1, recharge: 1 } })], 36],
  ['an attack after a move', [swat({}, [STEP])], 24 + 36],
  ['an aura', [trait({ on: 'turnEnd', target: CONE, steps: [blow(3)] })], 30],
  ['no harm to itself', [trait({ on: 'turnStart', steps: [blow(21)] })], 24],
  ['no burst at its death', [trait({ on: 'death', target: CONE, steps: [blow(21)] })], 24],
  ['no lair action', [attack('Rockfall', 30, { cost: 'lair' })], 24],
])('damage a round counts %s', (_, abilities, damage) => {
  const sheet = creature([twice('Fist'), FIST, ...abilities], { legendary: { uses: 3 } })
  expect(routineOf(sheet).damage).toBeCloseTo(damage)
})

test('a Multiattack can’t spend one use twice', () => {
  const sheet = creature([twice('Fist'), attack('Fist', 12, { uses: { count: 1 } })])
  expect(routineOf(sheet).damage).toBe(4)
})

test('two abilities that use each other come to an end', () => {
  const using = (name, other) => attack(name, 6, { closing: [{ do: 'use', options: [other] }] })
  expect(routineOf(creature([using('Left', 'Right'), using('Right', 'Left')])).damage).toBe(12)
})

test('the usual figure rises with the CR, and few of the bestiary are far from it', () => {
  const usual = [0, 0.125, 0.25, 0.5, ...Array.from({ length: 30 }, (_, at) => at + 1)].map(
    usualDamageOf,
  )
  expect(usual).toEqual([...new Set(usual)].sort((one, other) => one - other))
  expect(usualDamageOf(0.7)).toBeGreaterThan(usualDamageOf(0.5))
  const far = BESTIARY.filter((sheet) => roundDamageOf(sheet).far)
  expect(far.length).toBeLessThan(BESTIARY.length / 20)
})

test.each([
  [6, 'under'],
  [24, undefined],
  [60, 'over'],
])('%i damage at CR 3 is far %s', (mean, far) => {
  expect(roundDamageOf(creature([attack('Fist', mean)])).far).toBe(far)
})
