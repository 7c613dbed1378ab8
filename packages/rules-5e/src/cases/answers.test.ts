import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'

const able = (...abilities) => ({ sheet: { abilities: [...DUMMY.abilities, ...abilities] } })

const reroll = (on) => ({
  name: 'Luck',
  cost: 'free',
  on,
  uses: { count: 1 },
  steps: [{ do: 'reroll' }],
})
const flat = (bonus, type) => ({ dice: { count: 0, sides: 1, bonus }, type })
const aimed = (name, ...steps) => ({
  name,
  cost: 'action',
  target: { aim: 'creature', range: 60 },
  steps,
})
const SWORD = { ...DUMMY.abilities[0], weapon: { hands: 2, metal: true } }
const ARMED = { sheet: { abilities: [SWORD] } }

test('under disadvantage a reroll replaces one die, so that 2, 3 and then 18 still miss', () => {
  const arena = new Arena('Ae', { A: { conditions: ['poisoned'], ...able(reroll('misses')) } })
    .roll(2, 3, 18)
    .use('A', 'Sword', 'e')
  expect([arena.get('e').hp, arena.log('reroll').length]).toEqual([100, 1])
})

test('under disadvantage a reroll of the lower die can turn the roll', () => {
  const arena = new Arena('Ae', { A: { conditions: ['poisoned'], ...able(reroll('misses')) } })
    .roll(2, 12, 18)
    .use('A', 'Sword', 'e')
  expect(arena.get('e').hp).toBe(96)
})

test.each([
  [15, 1, 0, 0],
  [1, 0, 2, 0],
  [20, 0, 0, 1],
])('a failed death save that is rolled again as %i', (face, successes, failures, hp) => {
  const arena = new Arena('AB.e', {
    A: {},
    B: { deathSaves: true, hp: 0, ...able(reroll('failsSave')) },
  })
    .turnOf('A')
    .roll(5, face)
    .wait('B')
  expect(arena.get('B')).toMatchObject({ successes, failures, hp })
})

test('a blow of two types is halved as a whole', () => {
  const blow = aimed('Blow', { do: 'damage', parts: [flat(5, 'fire'), flat(5, 'slashing')] })
  const dodge = { name: 'Duck', cost: 'reaction', on: 'threatened', steps: [{ do: 'halve' }] }
  expect(new Arena('Ae', { A: able(blow), e: able(dodge) }).use('A', 'Blow', 'e').get('e').hp).toBe(
    95,
  )
})

test('an immunity suspends all that hangs on the condition, for as long as it lasts', () => {
  const daze = aimed('Daze', {
    do: 'effect',
    effect: {
      name: 'Dazed',
      conditions: ['charmed', 'incapacitated'],
      blockedByImmunityTo: 'charmed',
      hindrances: ['noSpeed'],
    },
  })
  const calm = aimed('Calm', {
    do: 'effect',
    effect: { name: 'Calm', conditionImmune: ['charmed'], until: { edge: 'start', of: 'source' } },
  })
  const arena = new Arena('AB.e', { e: able(daze), B: able(calm), A: {} })
    .use('e', 'Daze', 'A')
    .use('B', 'Calm', 'A')
  expect([arena.conditions('A'), arena.get('A').speed]).toEqual([[], 30])
  expect(arena.endTurn().turnOf('B').conditions('A')).toEqual(['charmed', 'incapacitated'])
})

test('an aura does not pass through a wall, and of two the greater counts', () => {
  const aura = (bonus) =>
    able({
      name: 'Aura',
      cost: 'passive',
      grants: { rolls: [{ on: ['save'], bonus: { count: 0, sides: 1, bonus }, aura: 10 }] },
    })
  const poke = able(aimed('Poke', { do: 'save', scores: ['wis'], dc: 10, fail: [] }))
  const save = (drawing) =>
    new Arena(drawing, { e: poke, B: aura(2), C: aura(4) }).use('e', 'Poke', 'A').log('save')[0]
  expect(save('eABC')).toContain('+ 4 (Aura)')
  expect(save('BeA#C')).toContain('+ 2 (Aura)')
})

test('"at the end of its next turn" is not the end of the turn in which the effect comes', () => {
  const flight = new Arena('.Ae', { A: {}, e: 'Cockatrice' }).roll(19).move('A', 0, 0).endTurn()
  expect(flight.conditions('A')).toEqual(['restrained'])
  expect(flight.wait('A').conditions('A')).toContain('petrified')
})

test('a readied spell spends its slot at once, and is lost with concentration', () => {
  const cast = { A: { class: 'Wizard', level: 1, spells: ['Magic Missile'] } }
  const readied = () =>
    new Arena('A......e', cast).choose('A', { kind: 'ready', power: 'Magic Missile' })
  const before = new Arena('A......e', cast).left('A', 'Level 1 slots')
  const released = readied().move('e', 5, 0)
  expect([released.left('A', 'Level 1 slots'), released.get('e').hp]).toEqual([before - 1, 94])
  const broken = readied()
  broken.declined.push('Shield')
  broken.roll(19).use('e', 'Bow', 'A').move('e', 5, 0)
  expect([broken.left('A', 'Level 1 slots'), broken.get('e').hp]).toEqual([before - 1, 100])
})

test('a two-handed weapon lets go of a grapple', () => {
  const arena = new Arena('Ae', { A: ARMED }).use('A', 'Grapple', 'e').endTurn()
  expect(arena.conditions('e')).toEqual(['grappled'])
  expect(arena.use('A', 'Sword', 'e').conditions('e')).toEqual([])
})

test('a dropped weapon stays where it fell, until its owner is back beside it', () => {
  const scare = aimed('Scare', { do: 'disarm' }, { do: 'push', feet: 20 })
  const arena = new Arena('eA..... .....f.', { e: able(scare), A: ARMED }).use('e', 'Scare', 'A')
  expect(arena.refusal('A', arena.choice('A', 'Sword', 'f'))).toBe('It has dropped that weapon')
  arena.move('A', 1, 0).choose('A', { kind: 'move', to: { x: 1, y: 1, z: 0 } })
  expect(arena.refusal('A', arena.choice('A', 'Sword', 'e'))).toBeUndefined()
})

test('a cornered creature that has to flee keeps its action', () => {
  const scare = aimed('Scare', {
    do: 'effect',
    effect: { name: 'Scared', hindrances: ['fleeing'] },
  })
  const actionLeft = (drawing) =>
    new Arena(drawing, { e: able(scare) }).use('e', 'Scare', 'A').turnOf('A').get('A').action
  expect([actionLeft('e.A'), actionLeft('e.A..')]).toEqual([1, 0])
})

test('a cure ends the condition, however many effects give it', () => {
  const poison = (name) => ({
    do: 'effect',
    effect: { name, conditions: ['poisoned'], stacks: true },
  })
  const arena = new Arena('Ae', {
    e: able(aimed('Sting', poison('One'), poison('Two'))),
    A: able(aimed('Cure', { do: 'cure', conditions: ['poisoned'] })),
  })
  expect(arena.use('e', 'Sting', 'A').use('A', 'Cure', 'A').conditions('A')).toEqual([])
})
