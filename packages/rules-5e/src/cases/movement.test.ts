import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { feetBetween } from '../board/box.ts'
import { turnAllowance } from '../queries/movement/allowance.ts'
import { routeTo } from '../queries/movement/routes.ts'

const sized = (size) => ({ sheet: { size } })
const CAST = {
  t: sized('tiny'),
  l: sized('large'),
  h: sized('huge'),
  L: sized('large'),
  i: { conditions: ['incapacitated'] },
}

function feetTo(drawing, x, y, map = {}) {
  const [mover] = drawing.match(/[ML]/)
  const cast = Object.entries(CAST).filter(([letter]) => drawing.includes(letter))
  const arena = new Arena(drawing, Object.fromEntries(cast), map)
  return routeTo(arena.get(mover), { feet: 60, flies: false }, { x, y, z: 0 })?.at(-1).feet
}

test.each([
  ['a diagonal costs 5 feet', 'M.....e ....... ....... ....... ....... ....... .......', 6, 6, 30],
  ['a corner is not cut', 'M#e ...', 1, 1, 10],
  ['a creature makes no corner', 'Me ..', 1, 1, 5],
  ['difficult terrain costs double', 'M~.e', 2, 0, 15],
  ['an ally is passed freely', 'MA.e', 2, 0, 10],
  ['an ally is not stopped on', 'MA.e', 1, 0, undefined],
  ['a foe blocks', 'Me.', 2, 0, undefined],
  ['a Large foe blocks', 'Ml.. ....', 3, 0, undefined],
  ['a Huge foe is difficult terrain', 'Mh... ..... .....', 4, 0, 35],
  ['a Huge foe is not stopped on', 'Mh... ..... .....', 1, 0, undefined],
  ['an incapacitated foe is difficult terrain', 'Mi.', 2, 0, 15],
  ['an incapacitated foe is not stopped on', 'Mi.', 1, 0, undefined],
  ['a Tiny foe is passed freely', 'Mt.', 2, 0, 10],
  ['a Tiny foe is not stopped on', 'Mt.', 1, 0, undefined],
  ['a Large creature squeezes at half pace', 'L.....e ..##...', 4, 0, 40],
])('%s', (_, drawing, x, y, feet) => {
  expect(feetTo(drawing, x, y)).toBe(feet)
})

test('a wall at any angle is walked around', () => {
  expect(feetTo('M..e .... ....', 2, 0, { walls: [[1.2, -1, 1.9, 1.8]] })).toBe(25)
})

test('range is the longer side', () => {
  const arena = new Arena('A... .... .... .... ...e')
  expect(feetBetween(arena.get('A'), arena.get('e'))).toBe(20)
})

test('movement can be split around an action, and no more is to be had', () => {
  const arena = new Arena('A........e').move('A', 2, 0).use('A', 'Bow', 'e').move('A', 6, 0)
  expect(arena.refusal('A', { kind: 'move', to: { x: 7, y: 0, z: 0 } })).toBe('It can’t get there')
  expect(arena.refusal('A', arena.choice('A', 'Bow', 'e'))).toBe('No action is left')
})

test('standing costs half the speed, and a Dash adds all of it', () => {
  const arena = new Arena('A.e', { A: { conditions: ['prone'] } }).choose('A', { kind: 'stand' })
  expect(turnAllowance(arena.get('A')).feet).toBe(15)
  expect(turnAllowance(arena.use('A', 'Dash').get('A')).feet).toBe(45)
})

test('a grappled creature can’t stand', () => {
  const arena = new Arena('A.e', { A: { conditions: ['prone', 'grappled'] } })
  expect(arena.refusal('A', { kind: 'stand' })).toBe('Too little movement is left')
})

test('walking opens one door in a turn', () => {
  const doors = [{ line: [1, 0, 1, 1] }, { line: [3, 0, 3, 1] }]
  const arena = new Arena('A.....e', {}, { doors }).move('A', 4, 0)
  expect(arena.get('A').x).toBe(2)
  expect(arena.log('door')).toHaveLength(1)
})

describe('opportunity attacks', () => {
  const circling = () => new Arena('gA .. ..', { A: {}, g: {} })

  test('only the step out of reach provokes, and the attack comes before it', () => {
    const arena = circling().move('A', 1, 1).move('A', 0, 1)
    expect(arena.log('strike')).toEqual([])
    arena.get('A').hp = 1
    arena.roll(15).move('A', 0, 2)
    expect(arena.get('A')).toMatchObject({ hp: 0, x: 0, y: 1 })
  })

  test('none follows a Disengage', () => {
    expect(circling().use('A', 'Disengage').move('A', 1, 2).log('strike')).toEqual([])
  })

  test('none follows a push', () => {
    const arena = new Arena('.Ae.. .B...', { A: {} }).use('A', 'Shove away', 'e')
    expect(arena.get('e').x).toBe(3)
    expect(arena.log('strike')).toEqual([])
  })

  test('none follows a teleport', () => {
    const blink = action('Blink', '§ teleports up to 30 feet to an unoccupied space it can see.')
    const arena = new Arena('gA.....h', { A: { sheet: { abilities: [blink] } } })
    arena.moves.push({ x: 5, y: 0, z: 0 })
    expect(arena.use('A', 'Blink').get('A').x).toBe(5)
    expect(arena.log('strike')).toEqual([])
  })

  test('a reaction comes back as its owner’s turn starts, and not with the round', () => {
    const arena = new Arena('.BgA..', { B: {}, g: {}, A: {} })
    arena.move('A', 5, 0).move('B', 0, 0)
    expect(arena.fight.round).toBe(2)
    expect(arena.log('strike')).toHaveLength(1)
  })

  test('a mover that is not seen provokes none', () => {
    expect(
      new Arena('gA.', { A: { conditions: ['invisible'] } }).move('A', 2, 0).log('strike'),
    ).toEqual([])
  })

  test('a readied attack waits for a foe in reach', () => {
    const arena = new Arena('A....e')
    arena.choose('A', { kind: 'ready', power: arena.choice('A', 'Sword').power }).move('e', 2, 0)
    expect(arena.log('strike')).toEqual([])
    expect(arena.move('e', 1, 0).log('strike')).toHaveLength(1)
    expect(arena.get('A').reaction).toBe(0)
  })
})

describe('flight', () => {
  const flier = (feetUp, more) => ({ sheet: { speeds: { walk: 10, fly: 40, ...more } }, feetUp })
  const trip = action(
    'Trip',
    'Strength Saving Throw: DC 30, one creature within 60 feet. Failure: The target has the Prone condition.',
  )

  test('height counts in range, and ends at the ceiling', () => {
    const arena = new Arena('Ae', { A: {}, e: flier(10) }, { ceiling: 20 })
    expect(arena.refusal('A', arena.choice('A', 'Sword', 'e'))).toBe('Out of range')
    expect(arena.refusal('e', { kind: 'move', to: { x: 1, y: 0, z: 3 } })).toBeUndefined()
    expect(arena.refusal('e', { kind: 'move', to: { x: 1, y: 0, z: 4 } })).toBeDefined()
  })

  test.each([
    [{}, 0, 97],
    [{ hover: true }, 6, 100],
  ])('knocked down at 30 feet with %o', (speeds, z, hp) => {
    const arena = new Arena('Ae', { A: { sheet: { abilities: [trip] } }, e: flier(30, speeds) })
    expect(arena.use('A', 'Trip', 'e').get('e')).toMatchObject({ z, hp })
  })
})
