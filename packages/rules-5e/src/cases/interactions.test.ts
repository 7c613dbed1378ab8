import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'

const hero = (name, level, spells, more = {}) => ({ class: name, level, spells, ...more })
const taken = (arena, name) => arena.get(name).max - arena.get(name).hp
const enfeebled = (drawing, e) =>
  new Arena(drawing, { A: hero('Wizard', 5, ['Ray of Enfeeblement']), e })
    .use('A', 'Ray of Enfeeblement', 'e')
    .turnOf('e')

describe('a penalty to damage', () => {
  test('comes off the whole blow', () => {
    const bite = 'Melee Attack Roll: +4, reach 5 feet. Hit: 1 Piercing damage plus 12 Fire damage.'
    const arena = enfeebled('ABe', { sheet: { abilities: [action('Bite', bite)] } })
    expect(taken(arena.roll(19, 19).show(8, 8).use('e', 'Bite', 'B'), 'B')).toBe(13 - 8)
  })
})

test.each([
  ['Ogre', 'Javelin', true],
  ['Goblin Warrior', 'Scimitar', false],
])('the bonus of a %s’s %s tells whether it uses Strength', (monster, weapon, isStrength) => {
  const arena = enfeebled(isStrength ? 'A.B...e. ........' : 'A.Be', monster)
  expect(arena.use('e', weapon, 'B').log('strike').at(-1).includes('disadvantage')).toBe(isStrength)
})

test('no cure helps against the deafness of a Silence', () => {
  const cleric = hero('Cleric', 5, ['Silence', 'Lesser Restoration'])
  const arena = new Arena('....AB...e', {
    A: cleric,
    B: { extras: [{ name: 'Wand', spell: 'Silence' }] },
  })
  arena.use('B', 'Wand: Silence', { x: 9, y: 0, z: 0 })
  expect(arena.conditions('B')).toEqual(['deafened'])
  arena.use('A', 'Lesser Restoration', 'B')
  expect(arena.conditions('B')).toEqual(['deafened'])
})

test('Death Ward keeps off a death from lost Strength', () => {
  const arena = new Arena('Ae', {
    A: hero('Cleric', 9, ['Death Ward'], { scores: { str: 1 } }),
    e: 'Shadow',
  })
  arena.use('A', 'Death Ward', 'A').roll(19).show(4, 4, 4).use('e', 'Draining Swipe', 'A')
  expect(arena.get('A').presence).toBe('present')
  expect(arena.effects('A')).not.toContain('Death Ward')
})

test('what an instantaneous spell leaves behind can’t be dispelled', () => {
  const arena = new Arena('AB.e', {
    A: hero('Cleric', 5, ['Dispel Magic']),
    e: hero('Wizard', 1, ['Ray of Sickness']),
  })
  arena.roll(19).use('e', 'Ray of Sickness', 'B').use('A', 'Dispel Magic', 'B')
  expect(arena.conditions('B')).toEqual(['poisoned'])
})

test('a Twinned spell counts as one level higher', () => {
  const e = hero('Sorcerer', 5, ['Hold Person'], { options: ['Twinned Spell'] })
  const arena = new Arena('ABC.e', {
    A: hero('Cleric', 5, ['Dispel Magic'], { overrides: { saves: { wis: 20 } } }),
    B: hero('Fighter', 1),
    e,
  })
  arena.use('e', 'Hold Person (level 3, Twinned)', 'B').use('A', 'Dispel Magic', 'B')
  expect(arena.log('dispel')[0]).toContain('DC 14')
})

describe('Graze', () => {
  const fighter = hero('Fighter', 1)

  test('is no hit for Uncanny Dodge', () => {
    const arena = new Arena('eA', { e: fighter, A: hero('Rogue', 5) }).use('e', 'Greatsword', 'A')
    expect([taken(arena, 'A'), arena.get('A').reaction]).toEqual([3, 1])
  })

  test('does nothing where a duplicate was hit', () => {
    const arena = new Arena('eA', { e: fighter, A: hero('Wizard', 3, ['Mirror Image']) })
    arena.use('A', 'Mirror Image').roll(19).show(6, 6).use('e', 'Greatsword', 'A')
    expect(taken(arena, 'A')).toBe(0)
  })
})

test('a Death Burst goes off where its creature dies, and not where the body lands', () => {
  const arena = new Arena('AeB', {
    e: { monster: 'Magma Mephit', feetUp: 25, hp: 1 },
    A: hero('Wizard', 1, ['Magic Missile']),
  })
  arena.use('A', 'Magic Missile', 'e')
  expect([arena.get('e').presence, arena.get('e').z, taken(arena, 'B')]).toEqual(['dead', 0, 0])
})

test('a charmed creature’s area leaves out its charmer', () => {
  const arena = new Arena('ABe', {
    A: hero('Wizard', 1, ['Burning Hands']),
    e: hero('Wizard', 1, ['Charm Person']),
  })
  arena.use('e', 'Charm Person', 'A').use('A', 'Burning Hands', { x: 3, y: 0.5, z: 0.5 })
  expect([taken(arena, 'B') > 0, taken(arena, 'e')]).toEqual([true, 0])
})

test('a spell that Slow makes fail has still spent its slot', () => {
  const arena = new Arena(['A..........e', ...Array(8).fill('.'.repeat(12))].join(' '), {
    A: hero('Wizard', 1, ['Magic Missile']),
    e: hero('Wizard', 5, ['Slow']),
  })
  arena
    .use('e', 'Slow', { x: 0, y: 0, z: 0 })
    .show(4, 4)

    .use('A', 'Magic Missile', 'e')
  expect([taken(arena, 'e'), arena.left('A', 'Level 1 slots')]).toEqual([0, 1])
})

test('Grease asks for a save on entering, and again at the end of that turn', () => {
  const arena = new Arena('A.....e', { e: hero('Wizard', 1, ['Grease']) })
  arena.use('e', 'Grease', { x: 1, y: 0, z: 0 }).turnOf('A').roll(20).move('A', 1, 0).endTurn()
  expect(arena.log('save')).toHaveLength(2)
})

test('one blow spends only one of Death Ward and Relentless Endurance', () => {
  const arena = new Arena('Ae', { A: hero('Cleric', 7, ['Death Ward'], { species: 'Orc', hp: 2 }) })
  arena.use('A', 'Death Ward', 'A').roll(19).use('e', 'Sword', 'A')
  expect([arena.get('A').hp, arena.left('A', 'Relentless Endurance')]).toEqual([1, 1])
})
