import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { spellNamed, usagesOfSpell } from './book.ts'

const CASTER = { dc: 19, bonus: 11, modifier: 5, level: 20 }
const GIANT = 'Stone Giant'
const FOES = 'A..P......b..c...'

/** "A" has this one spell, and nothing else to do. */
function arenaWith(name, drawing, creatures = { b: GIANT, c: GIANT }) {
  const spell = spellNamed(name)
  const variants = usagesOfSpell(spell, spell.level, CASTER)
  const A = { sheet: { cr: 20, hp: 200, abilities: [{ name, cost: 'action', variants }] } }
  const floor = '.'.repeat(drawing.length)
  return new Arena([floor, drawing, floor, floor, floor].join(' '), { A, ...creatures })
}

const usesOf = (arena) =>
  arena.play('A', smart).flatMap((entry) => (entry.kind === 'use' ? entry.ability : []))

test.each([
  'Animate Objects',
  'Arcane Sword',
  'Befuddlement',
  'Conjure Fey',
  'Dominate Monster',
  'Mass Suggestion',
  'Conjure Celestial',
  'Disintegrate',
  'Eyebite',
  'Fire Storm',
  'Flesh to Stone',
  'Holy Aura',
  'Irresistible Dance',
  'Maze',
  'Prismatic Spray',
  'Shapechange',
  'Sunbeam',
  'True Polymorph',
  'Weird',
])('smart finds a use for %s', (name) => {
  expect(usesOf(arenaWith(name, FOES)).join()).toContain(name)
})

test('smart spreads a Meteor Swarm over two groups, and spares itself', () => {
  const arena = arenaWith('Meteor Swarm', `A${'.'.repeat(19)}b${'.'.repeat(19)}c`, {})
  usesOf(arena)
  expect([...'Abc'].map((name) => arena.get(name).hp)).toEqual([200, 60, 60])
})

test.each(['Heal', 'Mass Heal', 'Power Word Heal'])('smart raises an ally with %s', (name) => {
  const arena = arenaWith(name, FOES, { P: { hp: 0, deathSaves: true } })
  usesOf(arena)
  expect(arena.get('P').hp).toBeGreaterThanOrEqual(70)
})

test('smart speaks a Divine Word only to foes that it can harm', () => {
  const speaksTo = (hp) =>
    usesOf(arenaWith('Divine Word', 'A..b', { b: { hp } })).includes('Divine Word')
  expect([speaksTo(100), speaksTo(20)]).toEqual([false, true])
})

test('smart lets a foe out of the Maze once no other is left', () => {
  const isBack = (drawing) => {
    const arena = arenaWith('Maze', drawing, {}).use('A', 'Maze', 'b').endTurn()
    usesOf(arena)
    return arena.log('use').some((line) => line.includes('Maze (end)'))
  }
  expect([isBack('A..bc'), isBack('A..b')]).toEqual([false, true])
})

test('smart commands the objects that it has animated', () => {
  expect(usesOf(arenaWith('Animate Objects', FOES))).toContain('Animate Objects (command)')
})

test('smart goes on with the fight when all its foes follow a suggestion', () => {
  const arena = arenaWith('Mass Suggestion', 'A.Pbc...', {}).use('A', 'Mass Suggestion', 'b')
  arena.endTurn().use('A', 'Mass Suggestion', 'c').play('P', smart)
  expect([arena.get('b').flags.idle, arena.get('c').flags.idle]).toEqual([true, true])
  expect(arena.log('strike')).toHaveLength(1)
})

test('smart gives Animal Shapes only to those who fight better as Beasts', () => {
  const arena = arenaWith('Animal Shapes', 'A..P..Q...b..', { P: 'Commoner', Q: 'Gladiator' })
  usesOf(arena)
  expect([...'PQ'].map((name) => arena.get(name).sheet.name)).toEqual(['Hippopotamus', 'Gladiator'])
})
