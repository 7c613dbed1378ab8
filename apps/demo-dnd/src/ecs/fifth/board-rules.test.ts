import { expect, test } from 'vitest'
import { routeTo } from '../../rules/fifth/move/routes.ts'
import { coverOf } from '../../rules/fifth/resolve/senses.ts'
import { areaOf, caughtBy } from '../../rules/fifth/resolve/targets.ts'
import { fightOf } from '../../rules/fifth/state/fight.ts'
import { prepareFight } from './actions.ts'

const six = (value) => ({ str: value, dex: value, con: value, int: value, wis: value, cha: value })
const CAST = {
  M: ['party', 'medium'],
  A: ['party', 'medium'],
  B: ['party', 'large'],
  e: ['foes', 'medium'],
  t: ['foes', 'tiny'],
  l: ['foes', 'large'],
  h: ['foes', 'huge'],
}

/** Each letter is the top-left square of one of the cast. */
function board(drawing, doors = []) {
  const rows = drawing.trim().split(/\s+/)
  const letters = Object.keys(CAST).filter((letter) => drawing.includes(letter))
  const world = prepareFight({
    name: 'Board',
    distance: 40,
    groupInitiative: true,
    map: {
      width: rows[0].length,
      height: rows.length,
      rows,
      walls: [],
      doors,
      ceiling: 60,
      light: 'bright',
    },
    sheets: letters.map((name) => ({
      name,
      size: CAST[name][1],
      types: [],
      cr: 0,
      xp: 0,
      proficiency: 2,
      ac: 10,
      hp: 10,
      initiative: 0,
      speeds: { walk: 30 },
      scores: six(10),
      saves: six(0),
      abilities: [],
    })),
    entrants: letters.map((name, sheet) => {
      const y = rows.findIndex((row) => row.includes(name))
      return {
        name,
        sheet,
        side: CAST[name][0],
        tactic: 'reckless',
        at: { x: rows[y].indexOf(name), y },
      }
    }),
  })
  return Object.fromEntries(fightOf(world).creatures.map((one) => [one.name, one]))
}

const feetTo = (mover, x, y) =>
  routeTo(mover, { feet: 30, flies: false, step: undefined }, { x, y, z: 0 })?.at(-1).feet

test.each([
  ['a diagonal costs 5 feet', 'M.. ... ...', 2, 2, 10],
  ['a corner is not cut', 'M# ..', 1, 1, 10],
  ['a creature makes no corner', 'Me ..', 1, 1, 5],
  ['difficult terrain costs double', 'M~.', 2, 0, 15],
  ['an ally is passed freely', 'MA.', 2, 0, 10],
  ['an ally is not stopped on', 'MA.', 1, 0, undefined],
  ['a foe blocks', 'Me.', 2, 0, undefined],
  ['a Large foe blocks', 'Ml.. ....', 3, 0, undefined],
  ['a Tiny foe is passed freely', 'Mt.', 2, 0, 10],
  ['a Tiny foe is not stopped on', 'Mt.', 1, 0, undefined],
])('%s', (_, drawing, x, y, feet) => {
  expect(feetTo(board(drawing).M, x, y)).toBe(feet)
})

test('a Huge foe is difficult terrain', () => {
  const { M } = board('Mh... ..... .....')
  expect(routeTo(M, { feet: 60, flies: false }, { x: 4, y: 0, z: 0 }).at(-1).feet).toBe(35)
})

test.each([
  ['a corridor', '##### M...e #####', [], 0],
  ['a creature', 'M.A.e', [], 1],
  ['a wall', 'M.#.e', [], 3],
  ['a shut door', 'M...e', [{ line: [2, 0, 2, 1], open: false }], 3],
  ['an open door', 'M...e', [{ line: [2, 0, 2, 1], open: true }], 0],
])('the cover of %s', (_, drawing, doors, cover) => {
  const { M, e } = board(drawing, doors)
  expect(coverOf(M, e)).toBe(cover)
})

test('a blast does not pass a wall', () => {
  const { M } = board('M......t#e ........#.')
  const blast = { aim: 'area', range: 150, shape: { form: 'sphere', size: 20 } }
  const caught = caughtBy(M, blast, areaOf(M, blast, { x: 7, y: 1, z: 0 }))
  expect(caught.map(({ name }) => name)).toEqual(['t'])
})

test('a 10-foot emanation from a Large creature spans six squares each way', () => {
  const { B } = board('........ ........ ........ ...B.... ........ ........ ........ ........')
  const area = areaOf(B, { aim: 'area', shape: { form: 'emanation', size: 10 } })
  const squares = Array.from({ length: 64 }, (_, at) => area.contains(at % 8, at >> 3, 0))
  expect(squares.filter(Boolean)).toHaveLength(36)
})
