import { Arena } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'

const hero = (name, level, more = {}) => ({ class: name, level, ...more })
const wizard = (...spells) => hero('Wizard', 9, { spells })
const ROW = '.'.repeat(30)

describe('fleeing', () => {
  test.each([
    ['Spy', 30 * 3],
    ['Giant Ape', 40 * 2 - 10 + 30],
  ])('a %s that is commanded to flee also uses its bonus action', (e, feet) => {
    const arena = new Arena(`Ae${ROW} ..${ROW} ..${ROW}`, { A: hero('Cleric', 5), e })
    arena.use('A', 'Command (Flee)', 'e').endTurn().turnOf('A')
    expect((arena.get('e').x - 1) * 5).toBe(feet)
  })

  test('a creature that retches in a Stinking Cloud takes no Dash', () => {
    const arena = new Arena(`AB...e${ROW}`, {
      A: hero('Cleric', 5),
      B: wizard('Stinking Cloud'),
      e: {},
    })
    arena.use('A', 'Command (Flee)', 'e').use('B', 'Stinking Cloud', { x: 9, y: 0, z: 0 })
    expect((arena.endTurn().turnOf('A').get('e').x - 5) * 5).toBe(30)
  })
})

test('Great Weapon Fighting raises the extra die of True Strike', () => {
  const dealt = (face) => {
    const A = hero('Fighter', 5, {
      weapons: ['Greatsword'],
      feats: ['Great Weapon Fighting'],
      spells: ['True Strike'],
    })
    const arena = new Arena('Ae', { A }).roll(18).show(6, face, face, face, face, face)
    const { hp, max } = arena.use('A', 'True Strike (Greatsword)', 'e').get('e')
    return max - hp
  }
  expect([dealt(1), dealt(4)]).toEqual([dealt(3), dealt(3) + 3])
})

describe('in another shape', () => {
  test('Draconic Flight is as fast as that shape', () => {
    const arena = new Arena('A...e .....', { A: hero('Druid', 8, { species: 'Dragonborn' }) })
    expect(arena.use('A', 'Draconic Flight').get('A').status.fly).toBe(30)
    expect(arena.endTurn().use('A', 'Wild Shape (Dire Wolf)').get('A').status.fly).toBe(50)
  })

  test('a Sacred Weapon sheds no light', () => {
    const arena = new Arena('Ae.B... ....... .......', {
      A: hero('Paladin', 9),
      B: wizard('Polymorph'),
    })
    expect(arena.use('A', 'Longsword', 'e').get('A').status.glow).toBe(40)
    expect(arena.use('B', 'Polymorph (Brown Bear)', 'A').get('A').status.glow).toBe(0)
  })
})

test('Sacred Weapon imbues one weapon in an Attack action', () => {
  const arena = new Arena('Ae', { A: hero('Paladin', 9, { weapons: ['Longsword', 'Mace'] }) })
  const before = arena.left('A', 'Channel Divinity')
  arena.use('A', 'Longsword', 'e').use('A', 'Mace', 'e')
  expect(arena.left('A', 'Channel Divinity')).toBe(before - 1)
})

describe('a Roper', () => {
  test('climbs at its Climb Speed', () => {
    const arena = new Arena(
      'A..e... ....... __..... __.....',
      { e: 'Roper' },
      { hazards: { pitDepth: 100 } },
    )
    const roper = arena.turnOf('e').get('e')
    roper.occupy(0, 2, -20, 2)
    arena.use('e', 'Climb out')
    expect((roper.z + 20) * 5).toBe(20)
  })

  test('has a tentacle that Bless helps to hit', () => {
    const arena = new Arena('e....AB .......', { e: 'Roper', A: {}, B: hero('Cleric', 5) })
    arena.roll(19).use('e', 'Tentacle', 'A').use('B', 'Bless', 'B').endTurn().turnOf('B')
    const lines = arena.roll(15).use('B', 'Mace', 'A').log()
    expect(lines.findLast((line) => line.includes('Mace'))).toContain('Bless')
  })
})

describe('a Gelatinous Cube', () => {
  test('has room again once the creature inside it is dead', () => {
    const A = { sheet: { size: 'large', hp: 5 } }
    const arena = new Arena('e.A....B ........ ........', { e: 'Gelatinous Cube', A, B: {} })
    arena.moves.push({ x: 2, y: 0, z: 0 })
    expect(arena.use('e', 'Engulf').left('e', 'Room inside')).toBe(0)
    arena.endTurn().turnOf('e')
    expect([arena.get('A').presence, arena.left('e', 'Room inside')]).toEqual(['dead', 4])
  })

  test.each([
    ['does nothing', (arena) => arena, true],
    ['moves', (arena) => arena.move('e', 1, 0), false],
  ])('is unnoticed only until it moves: it %s', (_, play, isUnnoticed) => {
    const arena = new Arena('e......A ........', { e: 'Gelatinous Cube', A: {} }).turnOf('e')
    expect(play(arena).endTurn().effects('A').includes('Unaware of the cube')).toBe(isUnnoticed)
  })
})

test('a save against a lycanthrope’s bite gives immunity to its curse alone', () => {
  const arena = new Arena('e.A ...', { e: 'Werewolf', A: hero('Fighter', 9) })
  arena.use('e', 'Hybrid form').roll(19, 20).use('e', 'Bite', 'A')
  expect(arena.effects('A')).toContain('Immune to Curse of Bite')
})

test('failed death saves stop at three', () => {
  const arena = new Arena('AeB', { A: hero('Fighter', 9), B: {} })
  arena.get('A').hp = 1
  arena.turnOf('e').roll(19).use('e', 'Sword', 'A')
  arena.get('A').failures = 2
  arena.get('e').action = 1
  const { presence, failures } = arena.roll(19, 19).use('e', 'Sword', 'A').get('A')
  expect([presence, failures]).toEqual(['dead', 3])
})

describe('Aura of Devotion', () => {
  test.each([
    ['Hypnotic Pattern', { x: 6, y: 0, z: 0 }],
    ['Dominate Person', 'B'],
  ])('suspends %s on an ally that the paladin comes near', (spell, aim) => {
    const arena = new Arena(`A.......B.......e${` ${'.'.repeat(17)}`.repeat(5)}`, {
      A: hero('Paladin', 9),
      B: hero('Fighter', 3),
      e: wizard(spell),
    })
    expect(arena.use('e', spell, aim).conditions('B')).toContain('charmed')
    expect(arena.turnOf('A').move('A', 6, 0).conditions('B')).toEqual([])
  })
})

test('a possessor follows its host into another form', () => {
  const wizard = { class: 'Wizard', level: 7, spells: ['Polymorph'], forms: ['Wolf'] }
  const arena = new Arena('eA. B.f', { e: 'Ghost', f: wizard, A: { sheet: { cr: 1 } } })
  arena.use('e', 'Possession', 'A')
  const before = arena.get('e').status.walk
  const polymorph = arena.get('f').compiled.powers.find(({ name }) => /Polymorph.*Wolf/.test(name))
  arena.use('f', polymorph.name, 'A')
  expect([before, arena.get('e').status.walk]).toEqual([30, 40])
})
