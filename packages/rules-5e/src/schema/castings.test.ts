import { buildHero } from '@encounter-lab/content/heroes/build.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'

const SORCERER = { class: 'Sorcerer', level: 10 }

test('a sheet holds a spell once, whatever slots and Metamagic can cast it', () => {
  const fireball = buildHero(SORCERER).abilities.find(({ name }) => name === 'Fireball')
  expect(fireball.variants.map(({ name }) => name)).toEqual(['Fireball'])
  expect(fireball.variants[0].slots.map(({ level }) => level)).toEqual([3, 4, 5])
})

test('a choice names the spell, and takes the slot and the Metamagic as parameters', () => {
  const arena = new Arena('A.........e', { A: SORCERER })
  const aim = { x: 10, y: 0, z: 0 }
  arena.choose('A', { kind: 'use', power: 'Fireball', slot: 5, metamagic: 'Quickened', aim })
  expect(arena.log('damage')[0]).toContain('10d6')
  expect([arena.left('A', 'Level 5 slots'), arena.left('A', 'Sorcery Points')]).toEqual([1, 8])
  expect([arena.get('A').action, arena.get('A').bonus]).toEqual([1, 0])
})

test('without a slot it takes the lowest, and one that it lacks is refused', () => {
  const arena = new Arena('A.........e', { A: SORCERER })
  const fireball = { kind: 'use', power: 'Fireball', aim: { x: 10, y: 0, z: 0 } }
  expect(arena.refusal('A', { ...fireball, slot: 6 })).toBe('That is not on offer')
  expect(arena.refusal('A', { ...fireball, metamagic: 'Twinned' })).toBe('That is not on offer')
  expect(arena.choose('A', fireball).left('A', 'Level 3 slots')).toBe(2)
})
