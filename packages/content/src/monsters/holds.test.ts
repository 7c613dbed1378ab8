import { feetBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { sees } from '@encounter-lab/rules-5e/queries/senses.ts'
import { Arena, allScores } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'

const taken = (arena, name) => arena.get(name).max - arena.get(name).hp
const cannot = (arena, name, ability, target) =>
  arena.refusal(name, arena.choice(name, ability, target))
const LARGE = { sheet: { size: 'large' } }
const NIMBLE = { sheet: { saves: allScores(30) } }

function engulf(drawing, cast = {}, to = { x: 2, y: 0, z: 0 }) {
  const arena = new Arena(drawing, { e: 'Gelatinous Cube', ...cast })
  arena.moves.push(to)
  return arena.use('e', 'Engulf')
}
const engulfed = (arena) =>
  [...arena.fight.creatures].filter(({ flags }) => flags.swallowed).map(({ name }) => name)

const mimic = (A = {}) => new Arena('Ae', { A, e: 'Mimic' })
const darkmantle = (A = {}) =>
  new Arena('AeB', { e: 'Darkmantle', A }).roll(19).use('e', 'Crush', 'A')
const again = (arena) => arena.endTurn().turnOf('e').roll(1, 19).use('e', 'Crush', 'A')

function kraken() {
  const rows = ['e...A.......B', ...Array(4).fill('.'.repeat(13))].join(' ')
  return new Arena(rows, { e: 'Kraken', B: NIMBLE }).roll(19).use('e', 'Tentacle', 'A')
}

function whirlwind(A = {}) {
  const rows = ['e.......A.........B', ...Array(3).fill('.'.repeat(19))].join(' ')
  return new Arena(rows, { e: 'Djinni', A }).use('e', 'Create Whirlwind', { x: 8, y: 1, z: 0 })
}

function heldByWhelm(drawing, cast = {}) {
  const arena = new Arena(drawing, { e: 'Water Elemental', ...cast })
    .move('e', 2, 0)
    .use('e', 'Whelm')
  return arena.fight.creatures.filter(({ name }) => arena.conditions(name).length > 0).length
}

const SCENARIOS = {
  Engulf: {
    'a failed save deals 3d6 and engulfs: restrained, silent and behind total cover': () => {
      const arena = engulf('e.A..B ......')
      expect([taken(arena, 'A'), arena.conditions('A'), arena.get('A').flags.silenced]).toEqual([
        3,
        ['restrained'],
        true,
      ])
      expect(cannot(arena, 'B', 'Bow', 'A')).toBeDefined()
    },
    'it provokes no opportunity attack': () => {
      const arena = engulf('Be..A .....', {}, { x: 3, y: 0, z: 0 })
      expect([engulfed(arena), arena.log('strike')]).toEqual([['A'], []])
    },
    'the engulfed suffocate, take 3d6 on the cube’s turn, and move with it': () => {
      const arena = engulf('e.A...B .......').endTurn().turnOf('e').move('e', 3, 0)
      expect([taken(arena, 'A'), arena.get('A').status.exhaustion, arena.get('A').x]).toEqual([
        6, 1, 3,
      ])
    },
    'a DC 12 Athletics check escapes': () => {
      const arena = engulf('e.A..B ......')
      expect(engulfed(arena.turnOf('A').roll(11).use('A', 'Escape'))).toEqual(['A'])
      expect(engulfed(arena.endTurn().turnOf('A').roll(14).use('A', 'Escape'))).toEqual([])
      expect(arena.left('e', 'Room inside')).toBe(4)
    },
    'a success takes half and steps aside': () => {
      const arena = engulf('e.A..B ...... ......', { A: NIMBLE }, { x: 1, y: 0, z: 0 })
      expect([
        taken(arena, 'A'),
        engulfed(arena),
        feetBetween(arena.get('A'), arena.get('e')),
      ]).toEqual([1, [], 5])
    },
  },
  'Ooze Cube': {
    'it holds four Medium creatures, or one Large': () => {
      expect(engulfed(engulf('e.ABF ..CD.'))).toEqual([...'ABCD'])
      expect(engulf('e.ABF ..CD.').left('e', 'Room inside')).toBe(0)
      expect(engulf('e.A..B ......', { A: LARGE }).left('e', 'Room inside')).toBe(0)
    },
    'whoever walks in saves with disadvantage': () => {
      const arena = new Arena('Ae.B ....', { A: {}, e: 'Gelatinous Cube' })
      expect(engulfed(arena.roll(19, 1).move('A', 1, 0))).toEqual(['A'])
    },
    'a friend pulls a creature out with DC 12 Athletics, and takes 3d6': () => {
      const arena = engulf('e.A.B .....').turnOf('B').roll(12).use('B', 'Free or wake', 'A')
      expect([engulfed(arena), taken(arena, 'B')]).toEqual([[], 3])
    },
  },
  Transparent: {
    'it takes DC 15 Perception to notice it, until it has acted': () => {
      const keen = { sheet: { skills: { perception: 40 } } }
      const dull = { sheet: { skills: { perception: -10 } } }
      const arena = new Arena('Ae.B ....', { e: 'Gelatinous Cube', A: dull, B: keen })
      const noticing = () => [...'AB'].filter((name) => sees(arena.get(name), arena.get('e')))
      expect([noticing(), arena.log('check')[0]]).toEqual([['B'], expect.stringContaining('DC 15')])
      expect(taken(arena.roll(1, 19).use('e', 'Pseudopod', 'A'), 'A')).toBe(5)
      expect(noticing()).toEqual(['A', 'B'])
    },
  },
  Adhesive: {
    'a fist sticks to it, and a weapon’s wielder does not': () => {
      expect(mimic().roll(19).use('A', 'Unarmed Strike', 'e').conditions('A')).toEqual(['grappled'])
      expect(mimic('Guard').roll(19).use('A', 'Spear', 'e').conditions('A')).toEqual([])
    },
    'so does one who shoves it': () => {
      expect(mimic().use('A', 'Shove down', 'e').conditions('A')).toEqual(['grappled'])
    },
    'escaping is DC 13 with disadvantage': () => {
      const arena = mimic().roll(19).use('A', 'Unarmed Strike', 'e').endTurn()
      expect(arena.turnOf('A').roll(19, 12).use('A', 'Escape').conditions('A')).toEqual([
        'grappled',
      ])
      expect(arena.endTurn().turnOf('A').roll(13, 13).use('A', 'Escape').conditions('A')).toEqual(
        [],
      )
    },
    'only an object is sticky': () => {
      const arena = mimic().roll(19).use('A', 'Unarmed Strike', 'e').use('e', 'Blob form')
      expect(arena.conditions('A')).toEqual([])
      expect(arena.turnOf('A').roll(19).use('A', 'Unarmed Strike', 'e').conditions('A')).toEqual([])
    },
  },
  Crush: {
    'once attached it has advantage, and attacks nobody else': () => {
      const arena = darkmantle()
      expect([taken(arena, 'A'), arena.conditions('A')]).toEqual([4, []])
      expect(cannot(arena.endTurn(), 'e', 'Crush', 'B')).toBeDefined()
      expect(taken(again(darkmantle()), 'A')).toBe(8)
    },
    'with advantage it blinds and chokes a Medium creature': () => {
      expect(again(darkmantle()).wait('A').conditions('A')).toEqual(['blinded', 'exhaustion'])
      const large = new Arena('A.e ...', { e: 'Darkmantle', A: LARGE })
        .roll(19)
        .use('e', 'Crush', 'A')
      expect(again(large).conditions('A')).toEqual([])
    },
    'DC 13 Athletics pulls it off': () => {
      expect(darkmantle().turnOf('A').roll(12).use('A', 'Escape').effects('A')).toEqual([
        'Attached',
      ])
      expect(again(darkmantle()).turnOf('A').roll(13).use('A', 'Escape').effects('A')).toEqual([])
    },
  },
  Fling: {
    'both the thrown and the struck save against 4d8 and Prone': () => {
      const arena = kraken()
      const before = taken(arena, 'A')
      arena.use('e', 'Fling', 'B')
      expect([taken(arena, 'A') - before, arena.conditions('A')]).toEqual([4, ['prone']])
      expect([taken(arena, 'B'), arena.conditions('B')]).toEqual([2, []])
      expect(feetBetween(arena.get('A'), arena.get('B'))).toBe(5)
    },
    'it needs a creature in its grip': () => {
      expect(cannot(kraken().use('e', 'Fling', 'B').endTurn(), 'e', 'Fling', 'B')).toMatch(/nobody/)
    },
  },
  Swoop: {
    'it carries its prey 60 feet up, unopposed, and drops it': () => {
      const rows = 'e...A ....B ..... .....'
      const arena = new Arena(rows, { e: 'Roc' }, { ceiling: 200 })
      expect(cannot(arena, 'e', 'Swoop')).toBeDefined()
      const before = taken(arena.roll(19).use('e', 'Talons', 'A'), 'A')
      arena.use('e', 'Swoop')
      expect([arena.get('e').z, taken(arena, 'A') - before, arena.conditions('A')]).toEqual([
        12,
        6,
        ['prone'],
      ])
      expect([arena.log('strike').length, arena.left('e', 'Swoop')]).toEqual([1, 0])
    },
  },
  'Create Whirlwind': {
    'it restrains, deals 6d6 each turn, and a save ends that': () => {
      const arena = whirlwind()
      expect([arena.conditions('A'), arena.conditions('B')]).toEqual([['restrained'], []])
      expect(taken(arena.turnOf('A'), 'A')).toBe(6)
      expect(arena.roll(17).endTurn().conditions('A')).toEqual([])
    },
    'it moves 20 feet as the turn starts, takes its victims along, and catches others': () => {
      const arena = whirlwind().endTurn()
      expect(cannot(arena, 'e', 'Move Whirlwind', { x: 14, y: 1, z: 0 })).toMatch(/range/)
      arena.use('e', 'Move Whirlwind', { x: 12, y: 1, z: 0 })
      expect([arena.get('A').x, arena.conditions('A')]).toEqual([12, ['restrained']])
      arena.endTurn().use('e', 'Move Whirlwind', { x: 16, y: 1, z: 0 })
      expect(arena.conditions('B')).toEqual(['restrained'])
    },
    'it catches one who walks in, but not the djinni': () => {
      const arena = whirlwind().move('e', 5, 0).move('B', 13, 0).endTurn().move('B', 11, 0)
      expect([arena.conditions('e'), arena.conditions('B')]).toEqual([[], ['restrained']])
    },
    'it ends with its concentration': () => {
      const arena = whirlwind().turnOf('B').roll(19, 19).use('B', 'Bow', 'e')
      expect([arena.fight.zones.length, arena.conditions('A')]).toEqual([0, []])
    },
  },
  Whelm: {
    'it holds two Medium creatures, or one Large': () => {
      expect(heldByWhelm('e.AB.. ..C...')).toBe(2)
      expect(heldByWhelm('e.BA. .....', { A: LARGE, B: {} })).toBe(1)
      expect(heldByWhelm('e.BA. .....', { B: {}, A: LARGE })).toBe(1)
    },
  },
  Swallow: {
    'a giant frog’s meal takes no acid if the frog dies first, and spends 5 feet climbing out':
      () => {
        const A = { sheet: { size: 'small' } }
        const arena = new Arena('eA.f', { e: { monster: 'Giant Frog', hp: 1 }, A })
          .roll(19)
          .use('e', 'Bite', 'A')
        const before = taken(arena.endTurn().use('e', 'Swallow', 'A'), 'A')
        arena.turnOf('A').roll(19, 19).use('A', 'Sword', 'e')
        expect([taken(arena, 'A') - before, arena.get('A').feetMoved]).toEqual([0, 5])
      },
  },
  'Entangling Rope': {
    'a rope that is destroyed is not used again': () => {
      const axe = {
        do: 'attack',
        bonus: 30,
        reach: 5,
        hit: [
          { do: 'damage', parts: [{ dice: { count: 0, sides: 1, bonus: 90 }, type: 'slashing' }] },
        ],
      }
      const B = { sheet: { abilities: [{ name: 'Axe', cost: 'action', steps: [axe] }] } }
      const arena = new Arena('e..AB', { e: 'Erinyes', B }).use('e', 'Entangling Rope', 'A')
      expect(arena.turnOf('B').roll(19).use('B', 'Axe', 'A').conditions('A')).toEqual([])
      expect(cannot(arena, 'e', 'Entangling Rope', 'A')).toBeDefined()
    },
  },
}

testScenarios(Object.keys(SCENARIOS), SCENARIOS)
