import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'

const able = (...abilities) => ({ sheet: { abilities: [...DUMMY.abilities, ...abilities] } })
const trait = (grants) => ({ name: 'Talent', cost: 'passive', grants })
const rolling = (modifier) => able(trait({ rolls: [modifier] }))
const reaction = (on, step, when?) => ({
  name: 'Answer',
  cost: 'reaction',
  on,
  when,
  steps: [step],
})
const aimed = (name, ...steps) => ({
  name,
  cost: 'action',
  target: { aim: 'creature', range: 60 },
  steps,
})
const burn = { do: 'damage', parts: [{ dice: { count: 0, sides: 1, bonus: 10 }, type: 'fire' }] }
const SCORCH = aimed('Scorch', { do: 'save', scores: ['str'], dc: 15, fail: [burn] })
const STRIKE_BACK = { do: 'use', options: ['Sword'], sameTarget: true }
const hp = (arena, name) => arena.get(name).hp

test('no attack has advantage against an elusive creature', () => {
  const struck = (e) =>
    new Arena('Ae', { A: {}, e: { conditions: ['prone'], ...e } })
      .roll(2, 18)
      .use('A', 'Sword', 'e')
  expect([
    hp(struck({}), 'e'),
    hp(struck(rolling({ on: ['attacked'], edge: 'noAdvantage' })), 'e'),
  ]).toEqual([96, 100])
})

test('a third die is rolled with advantage only', () => {
  const dice = (conditions) =>
    new Arena('Ae', { A: rolling({ on: ['attack'], thirdDie: true }), e: { conditions } })
      .roll(2, 3, 18)
      .use('A', 'Sword', 'e')
      .log('strike')[0]
  expect(dice(['prone'])).toContain('[2, 3, 18] keeps 18')
  expect(dice([])).toContain('[2]')
})

test.each([
  ['cover', 'A.B.e', [6]],
  ['nearFoes', 'fA..e', [6, 1]],
  ['longRange', `A${'.'.repeat(17)}e`, [6, 1]],
])('a ranged attack can ignore %s', (what, drawing, faces) => {
  const left = (A) => hp(new Arena(drawing, { A }).roll(...faces).use('A', 'Bow', 'e'), 'e')
  expect([left({}), left(rolling({ on: ['attack'], ignores: [what] }))]).toEqual([100, 99])
})

test('damage can ignore resistance to its type, but not immunity', () => {
  const A = able(
    aimed('Burn', burn),
    trait({ rolls: [{ on: ['damage'], ignoresResistance: ['fire'] }] }),
  )
  const left = (sheet) => hp(new Arena('Ae', { A, e: { sheet } }).use('A', 'Burn', 'e'), 'e')
  expect([left({ resistant: ['fire'] }), left({ immune: ['fire'] })]).toEqual([90, 100])
})

test.each([
  [15, 100],
  [14, 90],
])('a save with a least total of %i', (leastTotal, left) => {
  const arena = new Arena('Ae', {
    A: able(SCORCH),
    e: rolling({ on: ['save'], score: 'str', leastTotal }),
  })
  expect(hp(arena.use('A', 'Scorch', 'e'), 'e')).toBe(left)
})

test.each([
  [17, 0],
  [18, 1],
])('a death save of %i by one that defies death', (face, left) => {
  const B = { deathSaves: true, hp: 0, ...able(trait({ benefits: ['defiesDeath'] })) }
  expect(hp(new Arena('AB.e', { A: {}, B }).turnOf('A').roll(face).wait('B'), 'B')).toBe(left)
})

test('only the foe that ignores Disengage strikes one that has disengaged', () => {
  const arena = new Arena('eA.. f...', {
    A: {},
    e: able(trait({ benefits: ['ignoresDisengage'] })),
  })
  arena.use('A', 'Disengage').roll(15).move('A', 3, 0)
  expect([hp(arena, 'A'), arena.get('e').reaction, arena.get('f').reaction]).toEqual([96, 0, 1])
})

test('a creature can lose its opportunity attacks against one creature only', () => {
  const feint = aimed('Feint', {
    do: 'effect',
    effect: { name: 'Feinted', hindrances: ['noOpportunityAgainstSource'] },
  })
  const arena = new Arena('eA.. B...', { A: able(feint), B: {} }).use('A', 'Feint', 'e').roll(15)
  arena.move('A', 3, 0).move('B', 3, 1)
  expect([hp(arena, 'A'), hp(arena, 'B')]).toEqual([100, 96])
})

test.each([
  [{ do: 'succeed' }, 96],
  [{ do: 'setFace', face: 20 }, 95],
])('a natural 1 answered with %o hits, and as a 20 is critical', (step, left) => {
  expect(
    hp(new Arena('Ae', { A: able(reaction('misses', step)) }).use('A', 'Sword', 'e'), 'e'),
  ).toBe(left)
})

test('a failed save can count as a 20', () => {
  const arena = new Arena('Ae', {
    A: able(SCORCH),
    e: able(reaction('failsSave', { do: 'setFace', face: 20 })),
  })
  expect(hp(arena.use('A', 'Scorch', 'e'), 'e')).toBe(100)
  expect(arena.log('setFace')[0]).toContain('20 = 20 against DC 15')
})

const PROTECTION = reaction('allyTargeted', { do: 'edge', edge: 'disadvantage' }, [
  { is: 'victimWithin', feet: 5 },
  { is: 'atOwner', not: true },
])

test.each([
  ['eAB', 'A', 100],
  ['eA.B', 'A', 96],
  ['eBA', 'B', 96],
])(
  'in %s, a reaction gives disadvantage only to an attack on an ally beside it',
  (drawing, victim, left) => {
    const arena = new Arena(drawing, { e: {}, B: able(PROTECTION) })
      .roll(18, 2)
      .use('e', 'Sword', victim)
    expect(hp(arena, victim)).toBe(left)
  },
)

test('smart takes advantage on its own attack where it is offered', () => {
  const luck = { ...reaction('attacking', { do: 'edge', edge: 'advantage' }), cost: 'free' }
  const arena = new Arena('Ae', { A: able(luck) }).roll(2, 18)
  arena.play('A', smart)
  expect(hp(arena, 'e')).toBe(96)
})

test.each([
  [{ do: 'reroll' }, [16, 3], 90],
  [{ do: 'reroll' }, [16, 20], 100],
  [{ do: 'guard', by: 2 }, [16], 90],
  [{ do: 'guard', by: 2 }, [17], 100],
  [{ do: 'setFace', face: 2 }, [20], 90],
])('a foe’s successful save answered with %o on %o', (step, faces, left) => {
  const arena = new Arena('Ae', { A: able(SCORCH, reaction('foePassesSave', step)) })
  expect(hp(arena.roll(...faces).use('A', 'Scorch', 'e'), 'e')).toBe(left)
})

test.each([
  [[20, 3], 100],
  [[20, 12], 96],
  [[12, 20], 96],
])('of a hit that is rolled again, %o, the lower counts', (faces, left) => {
  const arena = new Arena('Ae', { A: {}, e: able(reaction('allyHit', { do: 'reroll' })) })
  expect(hp(arena.roll(...faces).use('A', 'Sword', 'e'), 'e')).toBe(left)
})

test('a miss in melee can be answered with an attack', () => {
  const e = able(reaction('missed', STRIKE_BACK, [{ is: 'melee' }]))
  const left = (face) =>
    hp(new Arena('Ae', { A: {}, e }).roll(face, 15).use('A', 'Sword', 'e'), 'A')
  expect([left(2), left(15)]).toEqual([96, 100])
})

test('a foe that comes into reach can be attacked, and one that moves within it can’t', () => {
  const e = able(reaction('foeEntersReach', STRIKE_BACK))
  const left = (drawing) => hp(new Arena(drawing, { A: {}, e }).roll(15).move('A', 2, 0), 'A')
  expect([left('A..e ....'), left('...e ..A.')]).toEqual([96, 100])
})

test.each([
  [trait({ rolls: [{ on: ['attacked'], edge: 'noAdvantage' }] }), 'has no advantage'],
  [trait({ rolls: [{ on: ['attack'], ignores: ['cover'] }] }), 'half or three-quarters cover'],
  [trait({ rolls: [{ on: ['damage'], ignoresResistance: ['fire'] }] }), 'resistance to fire'],
  [trait({ rolls: [{ on: ['save'], leastTotal: 20 }] }), 'a total of at least 20'],
  [PROTECTION, 'the attack roll has disadvantage'],
  [reaction('foePassesSave', { do: 'reroll' }), 'the lower roll counts'],
  [reaction('misses', { do: 'succeed' }), 'the attack hits instead'],
])('each is described: %#', (ability, words) => {
  expect(describeAbility(ability).join(' ')).toContain(words)
})
