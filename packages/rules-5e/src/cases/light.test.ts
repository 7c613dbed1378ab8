import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { reckless } from '@encounter-lab/tactics/reckless.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { boxAt } from '../board/box.ts'
import { lightAt } from '../queries/light.ts'
import { sees } from '../queries/senses.ts'
import { correct } from '../session.ts'

const able = (...abilities) => ({ sheet: { abilities: [...DUMMY.abilities, ...abilities] } })

const DARK = { light: 'dark' }
const HUMAN = { class: 'Fighter', level: 1, species: 'Human' }
const lightsOf = ({ fight }, ...columns) => columns.map((x) => lightAt(fight, boxAt(x, 0, 0, 1)))
const zoneSpell = (name, level, effect) => ({
  name,
  cost: 'action',
  spell: { name, level },
  target: { aim: 'area', shape: effect.zone.shape, range: 120 },
  opening: [{ do: 'effect', effect: { name, ...effect } }],
})
const DARKNESS = zoneSpell('Gloom', 2, {
  zone: { shape: { form: 'sphere', size: 15 }, obscures: 'darkness', ends: ['light'], endsUpTo: 2 },
})
const glowing = (level) => ({
  name: 'Shine',
  cost: 'action',
  spell: { name: 'Shine', level },
  steps: [{ do: 'effect', effect: { name: 'Shine', glow: 10 } }],
})

test('a lamp sheds bright and then dim light, and a wall stops it', () => {
  const lamps = [{ at: [0.5, 0.5], bright: 10, dim: 10 }]
  expect(lightsOf(new Arena('A......e', {}, { ...DARK, lamps }), 2, 3, 4, 5)).toEqual([
    'bright',
    'dim',
    'dim',
    'dark',
  ])
  expect(lightsOf(new Arena('A#.....e ........', {}, { ...DARK, lamps }), 2)).toEqual(['dark'])
})

test('one who stands in the dark sees one who stands in the light, and is not seen', () => {
  const arena = new Arena(
    'A......e',
    {},
    { ...DARK, lamps: [{ at: [0.5, 0.5], bright: 5, dim: 5 }] },
  )
  expect([sees(arena.get('e'), arena.get('A')), sees(arena.get('A'), arena.get('e'))]).toEqual([
    true,
    false,
  ])
})

test('a hero who needs light starts with a torch, which lights 20 feet brightly and 20 more dimly', () => {
  expect(lightsOf(new Arena('A..........e', { A: HUMAN }, DARK), 4, 5, 8, 9)).toEqual([
    'bright',
    'dim',
    'dim',
    'dark',
  ])
})

test.each([
  ['by day', HUMAN, {}],
  ['with darkvision', { ...HUMAN, species: 'Dwarf' }, DARK],
])('a hero lights no torch %s', (_, hero, map) => {
  expect(new Arena('A.e', { A: hero }, map).effects('A')).not.toContain('Lit torch')
})

test('a torch that is dropped for a greatsword burns on where it fell, even once its bearer is dead', () => {
  const arena = new Arena('Ae...........B ..............', { A: HUMAN }, DARK).use(
    'A',
    'Greatsword',
    'e',
  )
  expect(arena.effects('A')).toContain('Dropped torch')
  arena.move('A', 6, 0)
  expect(lightsOf(arena, 0, 10)).toEqual(['bright', 'dark'])
  correct(arena.world, 0, { hp: 0 })
  arena.get('A').failures = 2
  arena.endTurn().wait('B').wait('B')
  expect([arena.get('A').presence, ...lightsOf(arena, 0)]).toEqual(['dead', 'bright'])
})

test.each([smart, reckless])('a tactic lights a torch in the dark', (tactic) => {
  const arena = new Arena('A..............e', { A: HUMAN }, DARK)
  arena
    .get('A')
    .effects.find(({ spec }) => spec.takesHand)
    .entity.destroy()
  expect(arena.play('A', tactic).find(({ kind }) => kind === 'use').ability).toBe('Light a torch')
})

test.each([smart, reckless])('a tactic burns a troll that is down', (tactic) => {
  const arena = new Arena('Ae. ...', { A: { ...HUMAN, level: 5 }, e: { monster: 'Troll', hp: 1 } })
  arena.roll(19).use('A', 'Greatsword', 'e')
  expect(arena.get('e').hp).toBe(0)
  arena.roll(19).play('A', tactic)
  expect(arena.world.read(Encounter, 'status')).toBe('victory')
})

test.each([
  [2, []],
  [3, ['Shine']],
])('magical darkness and the light of a level %i spell leave %j', (level, left) => {
  const arena = new Arena('A......e', { A: able(glowing(level)), e: able(DARKNESS) }).use(
    'A',
    'Shine',
  )
  arena.use('e', 'Gloom', { x: 4, y: 0, z: 0 })
  expect(arena.effects('A')).toEqual(left)
})

test('sunlight is bright light too, and does not reach into magical darkness', () => {
  const when = (level) => ({
    name: level,
    cost: 'free',
    when: [{ is: 'light', levels: [level], self: true }],
    steps: [{ do: 'dash' }],
  })
  const refusals = (arena) =>
    ['sunlit', 'bright'].map((name) => !arena.refusal('A', arena.choice('A', name)))
  const cast = { A: able(when('sunlit'), when('bright'), DARKNESS) }
  expect(refusals(new Arena('A.e', cast, { light: 'sunlit' }))).toEqual([true, true])
  expect(refusals(new Arena('A.e', cast))).toEqual([false, true])
  expect(
    refusals(new Arena('A.e', cast, { light: 'sunlit' }).use('A', 'Gloom', { x: 1, y: 0, z: 0 })),
  ).toEqual([false, false])
})

test('a side that starts hidden surprises the other, and stays hidden in the open until it moves', () => {
  const arena = new Arena('A......e', { A: {}, e: { hidden: true } })
  expect(arena.log('initiative').join()).toContain('disadvantage (surprised)')
  expect(arena.wait('e').conditions('e')).toEqual(['invisible'])
  expect(arena.move('e', 6, 0).endTurn().conditions('e')).toEqual([])
})

test('a search in dim light has disadvantage', () => {
  const search = (light) =>
    new Arena('A......e', { A: {}, e: { hidden: true } }, { light })
      .use('A', 'Search')
      .log('check')[0]
  expect(search('dim')).toContain('disadvantage')
  expect(search('bright')).not.toContain('disadvantage')
})

test.each([
  [true, []],
  [undefined, ['invisible']],
])('a spell with verbal %s leaves a hider %j', (verbal, conditions) => {
  const chant = {
    name: 'Chant',
    cost: 'action',
    verbal,
    spell: { name: 'Chant', level: 0 },
    steps: [{ do: 'dash' }],
  }
  expect(
    new Arena('A......e', { A: { hidden: true, ...able(chant) } })
      .use('A', 'Chant')
      .conditions('A'),
  ).toEqual(conditions)
})
