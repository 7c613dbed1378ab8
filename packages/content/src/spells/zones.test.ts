import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { damageAlong } from '@encounter-lab/tactics/estimate/hazards.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect, test } from 'vitest'
import {
  at,
  DARK,
  FAR,
  flying,
  high,
  inflicts,
  NEAR,
  savedAgainst,
  starting,
  trial,
} from './trial.test.setup.ts'
import { ZONE_SPELLS } from './zones.ts'

const MEADOW = { map: { ground: 'grass' } }

const difficult = (spell) => ({
  'is difficult terrain': () =>
    expect(
      trial(spell, 'A.....b', { b: { saves: { ...DUMMY.saves, str: 30, dex: 30, con: 30 } } })
        .cast()
        .feetTo('b', 7),
    ).toBe(10),
})
const hides = (spell) => ({
  'hides what is in it': () => expect(trial(spell).cast().sees('A', 'b')).toBe(false),
})
const disperses = (spell) => ({
  'is scattered by a strong wind': () =>
    expect(
      trial(spell, 'A.....b........c', { c: { knows: ['Gust of Wind'] } })
        .cast()
        .use('c', 'Gust of Wind', at(6.5, 0.5, 0.5))
        .effects('A'),
    ).toEqual([]),
})
const escaped = (spell) => ({
  'an Athletics check against the DC frees it': () =>
    expect(
      [14, 15].map((face) =>
        trial(spell).cast().turnOf('b').roll(face).use('b', 'Escape').conditions('b'),
      ),
    ).toEqual([['restrained'], []]),
})
/** How many saves a creature has made after it has walked in, and after it has ended that turn and the next there. */
const meets = (spell, aim, counts) => ({
  'asks for as many saves as its text says': () => {
    const fight = trial(spell, 'A...b').cast(undefined, aim).move('b', 5, 0)
    expect([
      fight.saves().length,
      fight.endTurn().saves().length,
      fight.wait('b').saves().length,
    ]).toEqual(counts)
  },
})
const spares = (spell) => ({
  'spares a flier above it': () =>
    expect(
      trial(spell, FAR, { b: flying(10) })
        .cast()
        .rounds()
        .saves(),
    ).toEqual([]),
})

testScenarios(Object.keys(ZONE_SPELLS), {
  'Black Tentacles': {
    ...savedAgainst('Black Tentacles', 'str', '3d6 bludgeoning', undefined, { half: false }),
    ...difficult('Black Tentacles'),
    ...escaped('Black Tentacles'),
    ...spares('Black Tentacles'),
    ...meets('Black Tentacles', at(5), [1, 1, 2]),
    'holds a creature only once': () =>
      expect(
        trial('Black Tentacles')
          .cast()
          .rounds()
          .turnOf('b')
          .roll(15)
          .use('b', 'Escape')
          .conditions('b'),
      ).toEqual([]),
  },
  Cloudkill: {
    'drifts the whole 10 feet even when it is centred beside its caster': () => {
      const fight = trial('Cloudkill', 'A....................b').cast(undefined, at(1, 1)).rounds()
      expect(fight.entries('zone').at(-1).at).toMatchObject({ x: 3, y: 3 })
    },
    ...savedAgainst('Cloudkill', 'con', '5d8 poison', '6d8 poison'),
    ...hides('Cloudkill'),
    ...disperses('Cloudkill'),
    'drifts 10 feet away as the caster’s turn starts': () => {
      const fight = trial('Cloudkill', 'A.....b.....cd').cast().rounds()
      expect([fight.lost('c'), fight.lost('d'), fight.blows().length]).toEqual([5, 0, 2])
    },
  },
  Entangle: {
    ...inflicts('Entangle', 'str', ['restrained']),
    ...difficult('Entangle'),
    ...escaped('Entangle'),
    ...spares('Entangle'),
    ...meets('Entangle', at(5), [0, 0, 0]),
    'spares its caster': () =>
      expect(trial('Entangle').cast(undefined, at(0)).saves('A')).toEqual([]),
    'takes its vines along as its minute ends': () =>
      expect(trial('Entangle').cast().rounds(10).effects('A')).toEqual([]),
  },
  'Fog Cloud': {
    ...hides('Fog Cloud'),
    ...disperses('Fog Cloud'),
    'does not spread through a wall': () =>
      expect(
        trial('Fog Cloud', 'A.#b.c ..# ..# ..# ..# ..# ..# ..# ..# ..#')
          .cast(undefined, at(1, 1))
          .sees('b', 'c'),
      ).toBe(true),
  },
  Grease: {
    ...inflicts('Grease', 'dex', ['prone']),
    ...difficult('Grease'),
    ...spares('Grease'),
    ...meets('Grease', at(5), [1, 2, 3]),
  },
  'Gust of Wind': {
    'pushes along the line, as it is cast and as a turn ends': () => {
      const fight = trial('Gust of Wind', '. A .b').cast(undefined, at(20, 2, 0.5))
      const place = () => [fight.get('b').x, fight.get('b').y]
      expect(place()).toEqual([4, 2])
      fight.wait('b')
      expect(place()).toEqual([7, 2])
    },
    'slows nobody who leaves': () => expect(high('Gust of Wind').cast().feetTo('b', 7)).toBe(5),
    'goes along with the caster': () =>
      expect(
        [0, 4].map((y) => high('Gust of Wind').cast().move('A', 1, y).wait('b').saves().length),
      ).toEqual([2, 1]),
    'turns for a bonus action on a later turn': () => {
      const fight = high('Gust of Wind', 'A.....b . . c').cast()
      expect(fight.canCast('turn', at(0.5, 5, 0.5))).toBe(false)
      expect([
        fight
          .rounds()
          .cast('turn', at(0.5, 5, 0.5))
          .get('A').action,
        fight.wait('c').get('c').y,
      ]).toEqual([1, 6])
    },
    'pushes 15 feet on a failed Strength save, now and as a turn ends': () => {
      const fight = trial('Gust of Wind', NEAR).cast()
      expect([fight.saves(), fight.get('b').x, fight.rounds().get('b').x]).toEqual([
        ['str 15'],
        4,
        7,
      ])
    },
    'slows an approach': () => expect(high('Gust of Wind').cast().feetTo('b', 5)).toBe(10),
    'puts out flames': () =>
      expect(trial('Gust of Wind').probe('ignite', 'b').cast().effects('b')).toEqual([]),
  },
  'Insect Plague': {
    ...savedAgainst('Insect Plague', 'con', '4d10 piercing', '5d10 piercing'),
    ...difficult('Insect Plague'),
    ...meets('Insect Plague', at(9, 1), [1, 1, 2]),
    'is difficult in the air too': () =>
      expect(
        trial('Insect Plague', FAR, { b: flying(10) })
          .cast()
          .feetTo('b', 7),
      ).toBe(10),
    'obscures lightly': () => {
      const fight = trial('Insect Plague', FAR, { b: { entry: { hidden: true } } })
        .cast()
        .rounds()
        .use('A', 'Search')
      expect(fight.edge('check', 'A')).toBe('disadvantage')
    },
  },
  Moonbeam: {
    ...savedAgainst('Moonbeam', 'con', '2d10 radiant', '3d10 radiant'),
    ...meets('Moonbeam', at(6, 1), [1, 1, 2]),
    'is filled with dim light': () =>
      expect(trial('Moonbeam', FAR, { map: DARK }).cast().light(5, 6, 7, 8)).toEqual([
        'dark',
        'dim',
        'dim',
        'dark',
      ]),
    'moves 60 feet onto another for an action': () => {
      const fight = trial('Moonbeam', 'A.....b...........c').cast().rounds()
      expect([fight.canCast('move', at(21, 1)), fight.cast('move', at(18, 1)).lost('c')]).toEqual([
        false,
        2,
      ])
    },
    'ends another shape, and bars it until the creature leaves': () => {
      const fight = trial('Moonbeam', FAR, { b: { knows: ['Gaseous Form'] } })
        .use('b', 'Gaseous Form', 'b')
        .cast()
      expect([
        fight.effects('b').includes('Gaseous Form'),
        fight.get('b').flags.noShapeShifting,
        fight.move('b', 9, 0).get('b').flags.noShapeShifting,
      ]).toEqual([false, true, false])
    },
    'moves only on a later turn': () => {
      const fight = trial('Moonbeam').cast()
      fight.get('A').action = 1
      expect([fight.canCast('move'), fight.rounds().canCast('move')]).toEqual([false, true])
    },
  },
  'Plant Growth': {
    'a second casting leaves the first one standing': () => {
      const fight = trial('Plant Growth', FAR, { ...MEADOW, width: 60 }).cast(undefined, at(1))
      expect(fight.rounds().cast(undefined, at(30)).feetTo('A', 1)).toBe(20)
    },
    'costs anyone 4 feet for each foot, for good': () => {
      const fight = trial('Plant Growth', FAR, MEADOW).cast().rounds(11)
      expect([fight.feetTo('A', 1), fight.feetTo('b', 7)]).toEqual([20, 20])
    },
    'leaves out the squares that a person picks': () =>
      expect(
        trial('Plant Growth', FAR, MEADOW)
          .castByHand(undefined, undefined, at(1), at(2), PASS)
          .feetTo('A', 3),
      ).toBe(30),
    'needs plants': () => expect(trial('Plant Growth').canCast()).toBe(false),
    'reaches 150 feet, and 100 more': () => {
      const fight = trial('Plant Growth', FAR, { ...MEADOW, width: 60 })
      expect([31, 32].map((x) => fight.canCast(undefined, at(x)))).toEqual([true, false])
      expect(
        Math.max(
          ...fight
            .cast(undefined, at(31))
            .entries('use')[0]
            .covers.map(({ x }) => x),
        ),
      ).toBe(50)
    },
  },
  Silence: {
    'deafens, stops thunder and stops verbal spells': () => {
      const fight = trial('Silence', FAR, { b: { knows: ['Light'] } }).cast()
      expect([fight.conditions('b'), fight.takes('b', 'thunder'), fight.can('b', 'Light')]).toEqual(
        [['deafened'], 0, false],
      )
      expect(fight.move('b', 12, 0).can('b', 'Light')).toBe(true)
    },
    'deafens only those that are entirely inside': () =>
      expect(
        trial('Silence', FAR, { b: { size: 'large' } })
          .cast(undefined, at(11, 1))
          .conditions('b'),
      ).toEqual([]),
  },
  'Sleet Storm': {
    ...difficult('Sleet Storm'),
    ...hides('Sleet Storm'),
    ...meets('Sleet Storm', at(9, 1), [1, 1, 2]),
    'trips and breaks concentration as a turn starts': () => {
      const fight = trial('Sleet Storm', FAR, { b: { knows: ['Blur'] } })
        .use('b', 'Blur')
        .cast()
        .turnOf('b')
      expect([fight.saves(), fight.effects('b')]).toEqual([['dex 15'], ['Prone']])
    },
    'douses flames': () =>
      expect(trial('Sleet Storm').probe('ignite', 'b').cast().effects('b')).toEqual([]),
  },
  'Spike Growth': {
    'spares one that flies low over it, and one that jumps until it lands': () => {
      expect(
        trial('Spike Growth', FAR, { b: flying(0) })
          .cast()
          .move('b', 9, 0)
          .blows(),
      ).toEqual([])
      const abilities = [
        { name: 'Leap', cost: 'bonus', steps: [{ do: 'move', gait: 'jump', distance: 30 }] },
      ]
      const fight = trial('Spike Growth', FAR, { b: { abilities } }).cast()
      fight.moves.push(at(9))
      expect([fight.use('b', 'Leap').get('b').x, fight.blows()]).toEqual([9, ['2d4 piercing']])
    },
    'one that did not see it cast knows of it only after a Search': () => {
      const fears = (fight) => damageAlong(fight.get('b'), [{ ...at(7), span: 1 }]) > 0
      const blind = () => trial('Spike Growth', FAR, { b: starting('blinded') }).cast()
      const searched = (face) => blind().turnOf('b').roll(face, face).use('b', 'Search')
      expect(
        [trial('Spike Growth').cast(), blind(), searched(14), searched(15)].map(fears),
      ).toEqual([true, false, false, true])
    },
    ...difficult('Spike Growth'),
    'deals 2d4 for each 5 feet, walked or pushed': () => {
      expect(trial('Spike Growth').cast().move('b', 8, 0).blows()).toEqual([
        '2d4 piercing',
        '2d4 piercing',
      ])
      expect(trial('Spike Growth').cast().probe('push', 'b').lost()).toBe(4)
    },
  },
  'Stinking Cloud': {
    ...hides('Stinking Cloud'),
    ...disperses('Stinking Cloud'),
    'poisons for the turn that starts in it, and takes all its actions': () => {
      const fight = trial('Stinking Cloud', FAR, { b: { knows: ['Divine Favor'] } })
        .cast()
        .turnOf('b')
      expect([
        fight.saves(),
        fight.conditions('b'),
        fight.can('b', 'Dodge'),
        fight.can('b', 'Divine Favor'),
        fight.endTurn().conditions('b'),
      ]).toEqual([['con 15'], ['poisoned'], false, false, []])
    },
  },
  Web: {
    'a square that fire reaches burns one that starts there, and is gone in a round': () => {
      const fight = trial('Web', 'A.....bc').cast().rounds().probe('fire', 'b').rounds()
      expect([
        fight.blows(),
        fight.blows('c'),
        fight.conditions('b'),
        fight.conditions('c'),
      ]).toEqual([['10 fire', '2d4 fire'], [], [], ['restrained']])
      expect(fight.rounds().blows()).toHaveLength(2)
    },
    'a Fireball burns all of it': () => {
      const fight = trial('Web', 'A....b', { A: { knows: ['Fireball'] } })
        .cast(undefined, at(6))
        .rounds()
        .use('A', 'Fireball', at(8, 2))
        .rounds()
      expect(fight.feetTo('b', 7)).toBe(10)
    },
    ...difficult('Web'),
    ...escaped('Web'),
    ...meets('Web', at(5), [1, 1, 2]),
    'restrains on a failed Dexterity save, only while in the webs': () => {
      const fight = trial('Web', 'A.....b').cast(undefined, at(3)).turnOf('b')
      expect([
        fight.saves(),
        fight.conditions('b'),
        fight.use('A', 'push', 'b').conditions('b'),
      ]).toEqual([['dex 15'], ['restrained'], []])
    },
    'spares a Web Walker': () => {
      const fight = trial('Web', FAR, {
        b: { abilities: [{ name: 'Web Walker', cost: 'passive' }] },
      }).cast()
      expect([fight.feetTo('b', 7), fight.saves()]).toEqual([5, []])
    },
  },
})

test('a zone that fells its own caster goes on to the others in it, beside other zones', () => {
  const druid = (more) => ({ class: 'Druid', level: 3, spells: ['Moonbeam'], ...more })
  const arena = new Arena('B.....A. ......e. f......g', {
    B: druid(),
    f: druid(),
    A: druid({ hp: 1 }),
  })
  arena.use('B', 'Moonbeam', { x: 3, y: 1, z: 0 }).use('f', 'Moonbeam', { x: 3, y: 2, z: 0 })
  arena.use('A', 'Moonbeam', { x: 7, y: 1, z: 0 })
  expect([arena.get('A').hp, arena.fight.zones.length]).toEqual([0, 2])
  expect(arena.get('e').hp).toBe(98)
})
