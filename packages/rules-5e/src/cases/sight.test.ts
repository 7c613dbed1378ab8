import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { coverOf } from '../queries/senses.ts'
import { areaOf, caughtBy } from '../queries/targets.ts'

const strike = (arena, weapon = 'Bow', target = 'e') =>
  arena.use('A', weapon, target).log('strike')[0]
const apart = (feet) => `A${'.'.repeat(feet / 5 - 1)}e`
const PRONE = { conditions: ['prone'] }

describe('range', () => {
  test('a bow of 80/320', () => {
    expect(strike(new Arena(apart(80)))).not.toContain('advantage')
    expect(strike(new Arena(apart(85)))).toContain('disadvantage (long range)')
    const far = new Arena(apart(325))
    expect(far.refusal('A', far.choice('A', 'Bow', 'e'))).toBe('Out of range')
  })

  test.each([
    [[], true],
    [['incapacitated'], false],
    [['blinded'], false],
  ])('a foe at the shooter’s side, with %j', (conditions, hampers) => {
    expect(strike(new Arena('fA...e', { A: {}, f: { conditions } })).includes('disadvantage')).toBe(
      hampers,
    )
  })

  test('a prone target is easy from 5 feet, and hard from further', () => {
    const glaive = action(
      'Glaive',
      'Melee Attack Roll: +4, reach 10 feet. Hit: 1d10 Slashing damage.',
    )
    const reaching = new Arena('A.e', { A: { sheet: { abilities: [glaive] } }, e: PRONE })
    expect(strike(reaching, 'Glaive')).toContain('Glaive, disadvantage (prone target): d20 [1, 1]')
    expect(strike(new Arena('Ae', { A: {}, e: PRONE }), 'Sword')).toContain(
      'Sword, advantage (prone target): d20 [1, 1]',
    )
    expect(strike(new Arena('Ae', { A: {}, e: PRONE }))).toContain('d20 [1] ')
  })
})

describe('cover', () => {
  test.each([
    ['a corridor', '##### A...e #####', [], 0],
    ['a creature', 'A.B.e', [], 1],
    ['a wall', 'A.#.e', [], 3],
    ['a shut door', 'A...e', [{ line: [2, 0, 2, 1] }], 3],
    ['an open door', 'A...e', [{ line: [2, 0, 2, 1], open: true }], 0],
  ])('of %s', (_, drawing, doors, cover) => {
    const arena = new Arena(drawing, {}, { doors })
    expect(coverOf(arena.get('A'), arena.get('e'))).toBe(cover)
  })

  // The slit shows one corner of e's square.
  const SLIT = {
    walls: [
      [4.01, 0.3, 4.01, 1],
      [4.01, 0.3, 4.5, 0.3],
      [4.5, 0, 4.5, 0.3],
    ],
  }

  test('only the best cover counts', () => {
    expect(strike(new Arena('A.B.e', { A: {}, e: { sheet: { ac: 14 } } }, SLIT))).toContain('AC 19')
  })

  test.each([
    ['Dexterity', {}, 'd20 [1] + 5'],
    ['Constitution', {}, 'd20 [1] ='],
    ['Dexterity', { ignoresCover: true }, 'd20 [1] ='],
  ])('in a %s save with %o', (score, more, sum) => {
    const zap = action(
      'Zap',
      `${score} Saving Throw: DC 10, one creature within 60 feet. Failure: 1 Fire damage.`,
    )
    const abilities = [{ ...zap, steps: [{ ...zap.steps[0], ...more }] }]
    expect(
      new Arena('A.B.e', { A: { sheet: { abilities } } }, SLIT).use('A', 'Zap', 'e').log('save')[0],
    ).toContain(sum)
  })
})

describe('areas', () => {
  const BALL = { aim: 'area', range: 150, shape: { form: 'sphere', size: 20 } }

  /** Marks the squares of a drawing that a shape covers. */
  function drawn(drawing, shape, aim, cast) {
    const arena = new Arena(drawing, cast)
    const area = areaOf(arena.get('A'), { aim: 'area', shape }, aim)
    const mark = (square, x, y) =>
      square === '.' && area.covers(x, y, 0, arena.fight.sightlines) ? '*' : square
    return drawing
      .split(' ')
      .map((row, y) => [...row].map((square, x) => mark(square, x, y)).join(''))
  }

  test('a blast does not pass a wall', () => {
    const A = new Arena('A......t#e ........#.').get('A')
    const caught = caughtBy(A, BALL, areaOf(A, BALL, { x: 7, y: 1, z: 0 }))
    expect(caught.map(({ name }) => name)).toEqual(['t'])
  })

  test('a cone is as wide as it is far', () => {
    const field = '........e ......... ......... A........ ......... ......... .........'
    expect(drawn(field, { form: 'cone', size: 30 }, { x: 5.5, y: 3.5, z: 0.5 })).toEqual([
      '........e',
      '.....**..',
      '...****..',
      'A******..',
      '...****..',
      '.....**..',
      '.........',
    ])
  })

  test('a line keeps its width', () => {
    const line = { form: 'line', size: 20, breadth: 5 }
    expect(drawn('......e A...... .......', line, { x: 3.5, y: 1.5, z: 0.5 })).toEqual([
      '......e',
      'A****..',
      '.......',
    ])
  })

  test('a sphere is centred on a corner', () => {
    const field = 'A....e ...... ...... ...... ......'
    expect(drawn(field, { form: 'sphere', size: 10 }, { x: 3, y: 3, z: 0 })).toEqual([
      'A....e',
      '..**..',
      '.****.',
      '.****.',
      '..**..',
    ])
  })

  test('a 10-foot emanation from a Large creature covers 32 squares around it', () => {
    const field = '.......e ........ ........ ...A.... ........ ........ ........ ........'
    const rows = drawn(field, { form: 'emanation', size: 10 }, undefined, {
      A: { sheet: { size: 'large' } },
    })
    const ownSquares = 3
    expect(rows.join('').match(/\*/g).length - ownSquares).toBe(32)
  })

  test.each([
    ['cone', undefined, { x: 1.5, y: 0.5, z: 0.5 }, ['e']],
    ['line', undefined, { x: 1.5, y: 0.5, z: 0.5 }, ['e']],
    ['cube', undefined, { x: 1, y: 0, z: 0 }, ['e']],
    ['emanation', undefined, undefined, ['e']],
    ['sphere', 30, { x: 1, y: 0, z: 0 }, ['A', 'e']],
    ['cylinder', 30, { x: 1, y: 0, z: 0 }, ['A', 'e']],
  ])('whom a %s at its user’s feet catches', (form, range, aim, names) => {
    const A = new Arena('Ae.. ....').get('A')
    const targeting = { aim: 'area', range, shape: { form, size: 10 } }
    expect(caughtBy(A, targeting, areaOf(A, targeting, aim)).map(({ name }) => name)).toEqual(names)
  })
})

describe('sight', () => {
  test.each([
    ['dark', {}, {}, 'disadvantage (unseen target)'],
    ['dark', { darkvision: 60 }, {}, 'Bow, advantage (unseen attacker):'],
    ['dark', { darkvision: 10 }, {}, 'disadvantage (unseen target)'],
    ['dim', {}, {}, 'Bow:'],
    ['bright', {}, { conditions: ['invisible'] }, 'Bow, disadvantage (unseen target):'],
    ['bright', { truesight: 30 }, { conditions: ['invisible'] }, 'Bow:'],
    ['bright', { blindsight: 30 }, { conditions: ['invisible'] }, 'Bow:'],
  ])('on a %s map with %o against %o', (light, senses, e, words) => {
    expect(strike(new Arena('A..e', { A: { sheet: { senses } }, e }, { light }))).toContain(words)
  })

  test('hiding needs cover and a 15, gives one unseen attack, and ends with it', () => {
    const open = new Arena('A...e')
    expect(open.refusal('A', open.choice('A', 'Hide'))).toBe('A foe has a clear view of it')
    const arena = new Arena('A#..e .#... .....')
    expect(arena.roll(14).use('A', 'Hide').endTurn().conditions('A')).toEqual([])
    expect(arena.roll(15).use('A', 'Hide').endTurn().conditions('A')).toEqual(['invisible'])
    expect(strike(arena.move('A', 2, 2))).toContain('advantage (unseen attacker)')
    expect(arena.conditions('A')).toEqual([])
  })

  test('a search finds the hider with a check that meets its roll', () => {
    const arena = new Arena('A#..e .#... .....').roll(17).use('A', 'Hide')
    expect(arena.roll(16).use('e', 'Search').endTurn().conditions('A')).toEqual(['invisible'])
    expect(arena.roll(17).use('e', 'Search').conditions('A')).toEqual([])
  })
})
