import { startFight } from '@encounter-lab/lab/api/index.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { reckless } from '@encounter-lab/tactics/reckless.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'

const able = (...abilities) => ({ sheet: { abilities: [...DUMMY.abilities, ...abilities] } })

const SHOVER = able({
  name: 'Gust',
  cost: 'action',
  target: { aim: 'creature', range: 30 },
  steps: [{ do: 'push', feet: 20 }],
})
const placeOf = (arena, name) => {
  const { x, y, z } = arena.get(name)
  return [x, y, z]
}
const moveTo = (x, y, z = 0) => ({ kind: 'move', to: { x, y, z } })
const DIGGER = { sheet: { speeds: { walk: 30, burrow: 30 }, abilities: [DUMMY.abilities[0]] } }

test('a creature that is pushed into a pit falls 10 feet, takes 1d6 and lies there', () => {
  const arena = new Arena('Ae_...', { A: SHOVER }).show(6, 4).use('A', 'Gust', 'e')
  expect([placeOf(arena, 'e'), arena.get('e').hp, arena.conditions('e')]).toEqual([
    [2, 0, -2],
    96,
    ['prone'],
  ])
})

test('a chasm is as deep as the map says, and deals a die for each 10 feet', () => {
  const arena = new Arena('Ae!...', { A: SHOVER }, { hazards: { chasmDepth: 60 } }).use(
    'A',
    'Gust',
    'e',
  )
  expect([arena.get('e').z, arena.get('e').hp]).toEqual([-12, 94])
})

test('a flier is pushed over a pit, and a Large creature stands astride a small one', () => {
  const flier = new Arena('Ae_....', {
    A: SHOVER,
    e: { sheet: { speeds: { walk: 30, fly: 30 } } },
  }).use('A', 'Gust', 'e')
  expect(placeOf(flier, 'e')).toEqual([5, 0, 0])
  const ogre = new Arena('Ae._.... ........', { A: SHOVER, e: 'Ogre' }).use('A', 'Gust', 'e')
  expect(ogre.get('e').z).toBe(0)
})

test('climbing out costs twice the depth, and takes as many turns as that needs', () => {
  const arena = new Arena('Ae_...', { A: SHOVER }).use('A', 'Gust', 'e')
  expect(arena.refusal('e', moveTo(3, 0))).toBeDefined()
  arena.choose('e', { kind: 'stand' }).use('e', 'Climb out')
  expect(arena.get('e').z).toBe(-1)
  arena.endTurn().use('e', 'Climb out')
  expect([arena.get('e').z, arena.get('e').feetMoved, arena.get('e').isAloft]).toEqual([
    0,
    10,
    false,
  ])
})

test('what is down a pit is out of reach, and in view only from near it', () => {
  const arena = new Arena('Ae_..B..C', { A: SHOVER }).use('A', 'Gust', 'e').move('B', 3, 0)
  expect(arena.refusal('B', arena.choice('B', 'Sword', 'e'))).toBe('Out of range')
  expect(arena.refusal('B', arena.choice('B', 'Bow', 'e'))).toBeUndefined()
  expect(arena.refusal('C', arena.choice('C', 'Bow', 'e'))).toBe('Behind total cover')
})

test('a long jump clears as many feet as its Strength, and nobody stops over a pit', () => {
  expect(placeOf(new Arena('A.__..e').move('A', 4, 0), 'A')).toEqual([4, 0, 0])
  expect(new Arena('A.___.e').refusal('A', moveTo(5, 0))).toBeDefined()
  expect(new Arena('A.__..e').refusal('A', moveTo(2, 0))).toBeDefined()
})

test('fire burns once in a turn: on entering it, or on ending a turn in it', () => {
  const arena = new Arena('A^^^..e').move('A', 3, 0).endTurn()
  expect(arena.get('A').hp).toBe(98)
  expect(arena.wait('A').get('A').hp).toBe(96)
})

test('acid deals the map’s dice to one that is pushed through it', () => {
  const arena = new Arena('Ae%....', { A: SHOVER }, { hazards: { acid: '5d4' } }).use(
    'A',
    'Gust',
    'e',
  )
  expect([placeOf(arena, 'e'), arena.get('e').hp]).toEqual([[5, 0, 0], 95])
})

test('a walk goes around fire if it can', () => {
  expect(new Arena('A.^..e ..^... ......').move('A', 4, 0).get('A').hp).toBe(100)
})

test('nobody is scattered onto a hazard, or may be placed over a pit', async () => {
  const map = { rows: ['.^^%_!.'] }
  const fight = { map, party: [{ monster: 'Guard' }], foes: [{ monster: 'Guard' }] }
  expect(
    startFight(fight, { control: 'both' })
      .creatures.map(({ at }) => at[0])
      .sort(),
  ).toEqual([0, 6])
  expect(() => encounterOf({ ...fight, party: [{ monster: 'Guard', at: [4, 0] }] })).toThrow(
    'over a pit',
  )
})

test('smart shoves a foe into a chasm, and steps out of fire', () => {
  const shove = new Arena('Ae!.', { A: { sheet: { scores: { ...DUMMY.scores, str: 18 } } } })
  shove.play('A', smart)
  expect(shove.get('e').z).toBe(-20)
  const burning = new Arena('A^e ...').move('A', 1, 0)
  burning.play('A', smart)
  expect(placeOf(burning, 'A')).not.toEqual([1, 0, 0])
})

test.each([smart, reckless])('a tactic climbs out of a pit', (tactic) => {
  const arena = new Arena('Ae_...', { A: SHOVER }).use('A', 'Gust', 'e')
  arena.play('e', tactic)

  expect(arena.get('e').z).toBe(0)
})

test('a burrower is out of reach underground, passes under a wall, and sets off a readied attack as it comes up', () => {
  const arena = new Arena('A.#.e ..#..', { e: DIGGER, A: {} }, { ground: 'grass' })
    .use('e', 'Burrow')
    .move('e', 1, 0)
  expect(arena.refusal('A', arena.choice('A', 'Sword', 'e'))).toBe('Behind total cover')
  arena.choose('A', { kind: 'ready', power: 'Sword' }).use('e', 'Emerge')
  expect(arena.log('strike')).toHaveLength(1)
})

test('digging in beside a foe provokes it', () => {
  expect(
    new Arena('Ae', { e: DIGGER }, { ground: 'sand' }).use('e', 'Burrow').log('strike'),
  ).toHaveLength(1)
})

test.each([
  ['stone', [], undefined],
  ['cave', ['earthGlide'], 30],
  ['stone', ['earthGlide'], undefined],
  ['stone', ['tunneler'], 15],
])('in %s, with %j, it burrows at %s feet', (ground, benefits, speed) => {
  const sheet = {
    ...DIGGER.sheet,
    abilities: [{ name: 'Trait', cost: 'passive', grants: { benefits } }],
  }
  const arena = new Arena('A...e', { e: { sheet } }, { ground })
  const refusal = arena.refusal('e', arena.choice('e', 'Burrow'))
  expect(refusal ? undefined : arena.use('e', 'Burrow').get('e').speed).toBe(speed)
})

test.each([smart, reckless])('a tactic brings a burrower up beside a distant foe', (tactic) => {
  const arena = new Arena('A............e', { e: DIGGER }, { ground: 'sand' })
  arena.play('e', tactic)
  expect(arena.effects('e')).toEqual(['Underground'])
  expect(arena.play('e', tactic).some(({ kind }) => kind === 'strike')).toBe(true)
})

const spikes = {
  name: 'Spikes',
  cost: 'bonus',
  spell: { name: 'Spikes', level: 1 },
  target: { aim: 'area', range: 60, shape: { form: 'cube', size: 10 } },
  opening: [
    {
      do: 'effect',
      effect: {
        name: 'Spikes',
        stacks: true,
        zone: {
          shape: { form: 'cube', size: 10 },
          side: 'foes',
          on: ['stride'],
          steps: [
            { do: 'damage', parts: [{ dice: { count: 0, sides: 1, bonus: 5 }, type: 'piercing' }] },
          ],
        },
      },
    },
  ],
}

test('a creature that is pushed right through a zone meets each square of it', () => {
  const arena = new Arena('Ae......', { A: able(spikes, ...SHOVER.sheet.abilities.slice(-1)) })
  expect(arena.use('A', 'Spikes', { x: 2, y: 0, z: 0 }).use('A', 'Gust', 'e').get('e').hp).toBe(90)
})

test('so does one that is dragged', () => {
  const arena = new Arena('eA......', { A: able(spikes) }).use('A', 'Spikes', { x: 1, y: 0, z: 0 })
  expect(arena.use('A', 'Grapple', 'e').move('A', 4, 0).get('e').hp).toBe(90)
})

test('two zones of one spell do not both deal damage', () => {
  const arena = new Arena('A.e....B', { A: able(spikes), B: able(spikes) })
  const aim = { x: 3, y: 0, z: 0 }
  expect(arena.use('A', 'Spikes', aim).use('B', 'Spikes', aim).move('e', 3, 0).get('e').hp).toBe(95)
})
