import { layersOf } from '@encounter-lab/rules-5e/queries/walls.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { InjectedRng } from '@encounter-lab/tabletop/dice.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { saveAndLoad } from '@encounter-lab/testing/saves.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { describe, expect, test } from 'vitest'
import { area, cube, damage, flat } from '../builders.ts'
import { at, DARK, FAR, flying, high, savedAgainst, starting, trial } from './trial.test.setup.ts'
import { WALL_SPELLS } from './walls.ts'

/** From north to south through column `x`, with its far side to the east. */
const across = (x, more = {}) => ({ ...at(x, 4), facing: 0, ...more })
/** The drawing goes in row 4, which a wall across the map has in its middle. */
const midway = (spell, row, more = {}) => trial(spell, `. . . . ${row}`, more)
const walled = (spell, more = {}, option?) => midway(spell, 'A...b', more).cast(option, across(4))
const behind = (spell, more = {}, option?) => midway(spell, 'A....b', more).cast(option, across(4))
const squares = (fight) => fight.fight.walls[0].layout.ground.length
const steadfast = { saves: { ...DUMMY.saves, dex: 30, str: 30 } }

const measures = (spell, feet, option?) => ({
  [`is up to ${feet} feet long${option ? `, if ${option}` : ''}`]: () => {
    const length = (size) =>
      5 * squares(trial(spell, FAR, { height: 24 }).cast(option, { ...at(3, 11), facing: 0, size }))
    expect([length(undefined), length(15)]).toEqual([feet, 15])
    expect(trial(spell).canCast(option, { ...at(3), size: feet + 5 })).toBe(false)
  },
})
const opaque = (spell) => ({
  'blocks sight': () => expect(behind(spell).sees('A', 'b')).toBe(false),
})
const solid = (spell) => ({
  'stops a walk, an arrow, a push and an area': () => {
    const fight = behind(spell, { b: { knows: ['Lightning Bolt'] } })
    expect([
      fight.canMove('b', 3, 4),
      fight.canMove('b', 4, 4),
      fight.can('b', 'Bow', 'A'),
    ]).toEqual([false, true, false])
    expect(fight.use('b', 'Lightning Bolt', at(0.5, 4.5, 0.5)).lost('A')).toBe(0)
    const pushed = midway(spell, 'A...bc').cast(undefined, across(4)).turnOf('c')
    expect(pushed.probe('push', 'b').get('b').x).toBe(4)
  },
  'a flier gets over it': () =>
    expect(
      [5, 10].map((up) => behind(spell, { b: flying(up) }).canMove('b', 3, 4, up / 5)),
    ).toEqual([false, true]),
  'moves a creature that it cuts to one side': () => {
    const { x } = midway(spell, 'A..b', { b: { size: 'large' } })
      .cast(undefined, across(4))
      .get('b')
    expect([2, 4]).toContain(x)
  },
  'its caster can end it': () =>
    expect(behind(spell).use('A', `${spell} (end)`).fight.walls).toEqual([]),
})
const undispellable = (spell, option?) => ({
  'outlasts Dispel Magic': () => {
    const fight = trial(spell, 'Ac....b', { c: { knows: [['Dispel Magic', { up: 6 }]] } }).cast(
      option,
      at(6),
    )
    expect(
      fight.use('c', 'Dispel Magic (an area)', at(5, 0)).use('c', 'slashing', 'c').fight.walls,
    ).toHaveLength(1)
  },
})
const ETHEREAL = {
  abilities: [{ name: 'Ghostly', cost: 'passive', grants: { benefits: ['ethereal'] } }],
}
const strike = (fight, face, damage = 8) =>
  (fight.get('b').x > 4 ? fight.move('b', 4, 4) : fight)
    .turnOf('b')
    .roll(face)
    .show(8, damage)
    .use('b', 'Sword', at(4, 4))
const sectionHp = (fight) => fight.entries('bond').map(({ hp }) => hp.to)

/** Its glare can't blind what is blind already. */
const prismatic = (b = {}) => behind('Prismatic Wall', { b: { ...starting('blinded'), ...b } })
const layersLeft = ({ fight }) => fight.walls.flatMap(layersOf).length

testScenarios(Object.keys(WALL_SPELLS), {
  'Antilife Shell': {
    'puts outside a creature that it cuts as it appears': () => {
      const fight = trial('Antilife Shell', 'A.b', { b: { size: 'large' } }).cast()
      expect([fight.get('b').x, fight.canMove('b', 2), fight.canMove('b', 5)]).toEqual([
        3,
        false,
        true,
      ])
    },
    'keeps out the living, and not Constructs or Undead': () =>
      expect(
        ['humanoid', 'undead', 'construct'].map((type) =>
          trial('Antilife Shell', 'A...b', { b: { types: [type] } })
            .cast()
            .canMove('b', 2),
        ),
      ).toEqual([false, true, true]),
    'stops a reaching limb, and no arrow, Reach weapon or spell': () => {
      const long = (name, more) => ({
        name,
        cost: 'action',
        steps: [{ do: 'attack', bonus: 0, reach: 15, hit: [] }],
        ...more,
      })
      const b = {
        knows: ['Fire Bolt'],
        abilities: [long('Tail'), long('Pike', { weapon: { hands: 2 } })],
      }
      const fight = trial('Antilife Shell', 'A..b', { b }).cast()
      expect(['Tail', 'Pike', 'Bow', 'Fire Bolt'].map((name) => fight.can('b', name, 'A'))).toEqual(
        [false, true, true, true],
      )
    },
    'ends if it is forced onto a creature': () =>
      expect(
        [1, 2].map(
          (x) => trial('Antilife Shell', 'A...b').cast().move('A', x, 0).fight.walls.length,
        ),
      ).toEqual([1, 0]),
  },
  'Antimagic Field': {
    'allows no casting inside': () => {
      const fight = trial('Antimagic Field', 'A.b', { b: { knows: ['Fire Bolt'] } }).cast()
      expect([
        fight.can('b', 'Fire Bolt', 'A'),
        fight.move('b', 3, 0).can('b', 'Fire Bolt', 'A'),
      ]).toEqual([false, true])
    },
    'keeps out a spell, and no arrow': () => {
      const fight = trial('Antimagic Field', FAR, { b: { knows: ['Fireball'] } }).cast()
      expect(fight.use('b', 'Fireball', at(0)).lost('A')).toBe(0)
      expect(fight.rounds().attack('b', 'A', 15, 'Bow').lost('A')).toBe(1)
    },
    'suppresses a running spell while its bearer is inside': () => {
      const fight = trial('Antimagic Field', 'A..b', { b: { knows: ['Shield of Faith'] } })
        .cast()
        .use('b', 'Shield of Faith', 'b')
      const acAt = (x) => fight.move('b', x, 0).status('b').armorClass
      expect([acAt(2), acAt(3)]).toEqual([10, 12])
    },
    'allows no teleport into it': () => {
      const fight = trial('Antimagic Field', FAR, { b: { knows: ['Misty Step'] } }).cast()
      fight.moves.push(at(2))
      expect(() => fight.use('b', 'Misty Step')).toThrow('It can’t get there')
    },
  },
  'Blade Barrier': {
    ...savedAgainst('Blade Barrier', 'dex', '6d10 force'),
    ...measures('Blade Barrier', 100),
    'gives three-quarters cover': () =>
      expect(behind('Blade Barrier').attack('b', 'A', 15, 'Bow').entries('strike')[0].cover).toBe(
        2,
      ),
    'is difficult terrain': () => expect(behind('Blade Barrier').feetTo('b', 3)).toBe(15),
    'cuts once a turn, on entering or staying': () => {
      const fight = behind('Blade Barrier').move('b', 4, 4).endTurn()
      expect([fight.saves().length, fight.wait('b').saves().length]).toEqual([1, 2])
    },
    'a ring is 60 feet across': () => {
      const { ground } = trial('Blade Barrier', FAR, { height: 20 }).cast('ring', at(10, 10)).fight
        .walls[0].layout
      expect(ground.filter(({ y }) => y === 10).map(({ x }) => x)).toEqual([4, 15])
    },
  },
  Forcecage: {
    ...undispellable('Forcecage', 'box'),
    'a cage holds a creature, and lets arrows through': () => {
      const fight = trial('Forcecage').cast('cage', at(5))
      expect([
        fight.saves(),
        fight.canMove('b', 4),
        fight.canMove('b', 8),
        fight.canMove('b', 9),
        fight.can('b', 'Bow', 'A'),
      ]).toEqual([[], false, true, false, true])
    },
    'a cage can be 15 feet on a side': () => {
      const fight = trial('Forcecage').cast('medium cage', at(5))
      expect([3, 4, 5, 7, 8, 9].filter((x) => fight.canMove('b', x))).toHaveLength(2)
    },
    'a box stops arrows and spells both ways': () => {
      const knows = ['Sacred Flame']
      const fight = trial('Forcecage', FAR, { A: { knows }, b: { knows } }).cast('box')
      expect([
        fight.can('b', 'Bow', 'A'),
        fight.can('b', 'Sacred Flame', 'A'),
        fight.can('A', 'Sacred Flame', 'b'),
      ]).toEqual([false, false, false])
    },
    'pushes out one that is only partly inside': () => {
      const fight = trial('Forcecage', FAR, { b: { size: 'large' } }).cast('cage', at(7))
      expect(fight.get('b').x).toBe(5)
    },
    'teleporting out takes a Charisma save': () => {
      const tries = (face) => {
        const fight = trial('Forcecage', FAR, { b: { knows: ['Misty Step'] } }).cast('box')
        fight.moves.push(at(2))
        fight.turnOf('b').roll(face).use('b', 'Misty Step')
        return [fight.saves(), fight.get('b').x, fight.get('b').bonus]
      }
      expect([tries(14), tries(15)]).toEqual([
        [['cha 15'], 6, 0],
        [['cha 15'], 2, 0],
      ])
    },
    'bars the ethereal': () =>
      expect(trial('Forcecage', 'A.....b.....c', { b: ETHEREAL }).cast('box').canMove('b', 4)).toBe(
        false,
      ),
  },
  'Globe of Invulnerability': {
    'keeps off the flames of a Wall of Fire': () => {
      const fight = midway('Globe of Invulnerability', '...A......b', {
        b: { knows: ['Wall of Fire'] },
      })
      expect(
        fight.cast().use('b', 'Wall of Fire', across(4)).move('A', 4, 4).endTurn().blows('A'),
      ).toEqual([])
    },
    'stops a spell of level 5 from outside, and one more for each higher slot': () => {
      const burnt = (level, up = 0) =>
        trial('Globe of Invulnerability', FAR, {
          up,
          b: { knows: [['Fireball', { up: level - 3 }]] },
        })
          .cast()
          .use('b', 'Fireball', at(0))
          .lost('A') > 0
      expect([burnt(5), burnt(6), burnt(6, 1)]).toEqual([false, true, false])
    },
    'stops no spell from inside': () =>
      expect(
        trial('Globe of Invulnerability', 'A.b', { b: { knows: ['Sacred Flame'] } })
          .cast()
          .use('b', 'Sacred Flame', 'A')
          .lost('A'),
      ).toBe(1),
    'stays where it was cast': () =>
      expect(
        trial('Globe of Invulnerability', FAR, { b: { knows: ['Sacred Flame'] } })
          .cast()
          .move('A', 3, 0)
          .use('b', 'Sacred Flame', 'A')
          .lost('A'),
      ).toBe(1),
    'is left out of a lasting area': () => {
      const fight = trial('Globe of Invulnerability', FAR, { b: { knows: ['Spike Growth'] } })
        .cast()
        .use('b', 'Spike Growth', at(1, 1))
      expect([fight.feetTo('A', 2), fight.lost('A'), fight.move('A', 3, 0).lost('A')]).toEqual([
        10, 0, 2,
      ])
    },
  },
  Passwall: {
    'does nothing to a Prismatic Wall’s other layers': () =>
      expect(layersLeft(prismatic({ knows: ['Passwall'] }).use('b', 'Passwall', at(4, 4)))).toBe(7),
  },
  'Prismatic Wall': {
    'still blinds once its caster is dead': () => {
      const fight = midway('Prismatic Wall', 'A.P.....b').cast(undefined, across(4))
      expect(fight.turnOf('P').probe('kill', 'A').turnOf('b').conditions('b')).toEqual(['blinded'])
    },
    'a shove through it meets its layers': () =>
      expect(
        prismatic().move('A', 3, 4).move('b', 4, 4).use('b', 'Shove down', 'A').blows(),
      ).toHaveLength(5),
    'a Wind Wall destroys the orange layer, as soon as the red one is gone': () => {
      const frost = {
        name: 'Frost',
        cost: 'free',
        target: area(cube(5), 60),
        steps: [damage(flat(25), 'cold')],
      }
      const fight = prismatic({ knows: ['Wind Wall'], abilities: [frost] })
      expect([
        layersLeft(fight.use('b', 'Wind Wall', across(4))),
        layersLeft(fight.use('b', 'Frost', at(4, 4))),
      ]).toEqual([7, 5])
    },
    'Disintegrate does nothing to the red layer': () => {
      const fight = behind('Prismatic Wall', { b: { knows: ['Disintegrate'] } }).roll(19)
      expect(layersLeft(fight.use('b', 'Disintegrate (a wall)', at(4, 4)))).toBe(7)
    },
    'an Antimagic Field is no guard against its layers': () => {
      const fight = prismatic({ knows: ['Antimagic Field'] }).use('b', 'Antimagic Field')
      expect(fight.move('b', 3, 4).blows()).toHaveLength(5)
    },
    'Dispel Magic does not undo what a layer has done': () => {
      const fight = prismatic({ knows: [['Dispel Magic', { up: 6 }]] }).move('b', 3, 4)
      expect(fight.use('b', 'Dispel Magic', 'b').conditions('b')).toContain('restrained')
    },
    ...measures('Prismatic Wall', 90),
    ...opaque('Prismatic Wall'),
    'fails if a creature is in its way': () =>
      expect(walled('Prismatic Wall').fight.zones).toEqual([]),
    'sheds bright light for 100 feet, and dim light for 100 more': () =>
      expect(
        trial('Prismatic Wall', FAR, { map: DARK, width: 50 })
          .cast(undefined, at(3))
          .light(22, 24, 42, 44),
      ).toEqual(['bright', 'dim', 'dim', 'dark']),
    'blinds a foe within 20 feet that fails a Constitution save': () => {
      const fight = midway('Prismatic Wall', 'A.P.....bc').cast(undefined, across(4)).rounds()
      expect([fight.saves(), ...['b', 'c', 'P'].map((name) => fight.conditions(name))]).toEqual([
        ['con 15'],
        ['blinded'],
        [],
        [],
      ])
    },
    'each layer asks a save of a foe that passes, and none of an ally': () => {
      const fight = prismatic().move('A', 5, 5).move('b', 3, 4)
      expect([fight.blows(), fight.effects('b'), fight.saves(), fight.saves('A')]).toEqual([
        ['fire', 'acid', 'lightning', 'poison', 'cold'].map((type) => `12d6 ${type}`),
        ['Blinded', 'Indigo ray', 'Indigo light', 'Violet ray', 'Violet light'],
        Array(7).fill('dex 15'),
        [],
      ])
    },
    'the same goes for one that reaches through': () =>
      expect(
        prismatic().move('A', 3, 4).move('b', 4, 4).use('b', 'Sword', 'A').blows(),
      ).toHaveLength(5),
    'its layers go in order, each by its own means, and with them what they stop': () => {
      const blast = (type, amount) => ({
        name: type,
        cost: 'free',
        target: area(cube(5), 60),
        steps: [damage(flat(amount), type)],
      })
      const knows = ['Fire Bolt', 'Gust of Wind', 'Passwall', 'Daylight', 'Dispel Magic']
      const bolt = {
        name: 'Bolt',
        cost: 'action',
        magical: true,
        steps: [{ do: 'attack', bonus: 0, range: 60, hit: [] }],
      }
      const fight = prismatic({
        knows,
        probes: [],
        abilities: [bolt, blast('cold', 25), blast('force', 30), blast('fire', 25)],
      })
      const after = (ability, aim = at(4, 4)) => {
        fight.use('b', ability, aim).endTurn()
        return [
          layersLeft(fight),
          ['Bow', 'Bolt', 'Fire Bolt'].filter((shot) => fight.can('b', shot, 'A')).length,
        ]
      }
      expect([
        after('fire'),
        after('cold'),
        after('Gust of Wind', at(3.5, 4.5, 0.5)),
        after('force'),
        after('force'),
        after('Passwall'),
        after('fire'),
        after('Daylight', at(6, 4)),
        after('Dispel Magic (an area)'),
      ]).toEqual([
        [7, 0],
        [6, 1],
        [5, 2],
        [5, 2],
        [4, 2],
        [3, 2],
        [2, 2],
        [1, 3],
        [0, 3],
      ])
    },
  },
  'Resilient Sphere': {
    'ends a grapple on its target, and one by its target': () => {
      const held = () => trial('Resilient Sphere', 'A..Pb').use('b', 'Grapple', 'P')
      expect(
        [held(), held().cast('on an ally'), held().cast()].map((fight) => fight.conditions('P')),
      ).toEqual([['grappled'], [], []])
    },
    'keeps out the damage that a Warding Bond passes on': () => {
      const fight = trial('Resilient Sphere', 'AP....b', { P: { knows: ['Warding Bond'] } })
        .use('P', 'Warding Bond', 'A')
        .cast('on an ally', 'P')
        .probe('fire', 'A')
      expect([fight.lost('A'), fight.lost('P')]).toEqual([5, 0])
    },
    'stops even a spell that ignores cover': () => {
      const fight = trial('Resilient Sphere', 'AP....b', {
        b: { armored: true },
        P: { knows: ['Heat Metal'] },
      })
        .use('P', 'Heat Metal', 'b')
        .cast()
      expect(fight.use('P', 'Heat Metal (sear)', 'b').blows()).toEqual(['2d8 fire'])
    },
    'encloses a foe that fails a Dexterity save, or a willing ally': () => {
      const fight = trial('Resilient Sphere').cast()
      expect([
        fight.saves(),
        fight.effects('b'),
        high('Resilient Sphere').cast().effects('b'),
      ]).toEqual([['dex 15'], ['Resilient Sphere'], []])
      expect(trial('Resilient Sphere', 'APb').cast('on an ally').can('b', 'Sword', 'P')).toBe(false)
    },
    'takes nothing Huge': () =>
      expect(trial('Resilient Sphere', FAR, { b: { size: 'huge' } }).canCast()).toBe(false),
    'lets nothing in or out': () => {
      const fight = trial('Resilient Sphere', FAR, { A: { knows: ['Fireball'] } }).cast()
      expect([
        fight.can('b', 'Bow', 'A'),
        fight.can('A', 'Bow', 'b'),
        fight.use('A', 'Fireball', at(6, 2)).lost(),
      ]).toEqual([false, false, 0])
    },
    'rolls at half speed, for an action': () => {
      const fight = trial('Resilient Sphere').cast()
      expect([
        fight.canMove('b', 10),
        fight.move('b', 9, 0).get('b').action,
        fight.can('A', 'Bow', 'b'),
      ]).toEqual([false, 0, false])
    },
    'others can move it': () =>
      expect(
        trial('Resilient Sphere', 'Ab').cast().rounds().use('A', 'Shove away', 'b').get('b').x,
      ).toBe(2),
  },
  'Wall of Fire': {
    'burns at the end of the very turn in which it appears': () =>
      expect(
        midway('Wall of Fire', '...A.....b')
          .cast('ring, burning inward', at(3, 4))
          .endTurn()
          .blows('A'),
      ).toEqual(['5d8 fire']),
    ...savedAgainst('Wall of Fire', 'dex', '5d8 fire', '6d8 fire'),
    ...measures('Wall of Fire', 60),
    ...opaque('Wall of Fire'),
    'burns a turn that ends in it or within 10 feet of its far side': () =>
      expect(
        [3, 4, 5, 6, 7].map((x) => {
          const fight = midway('Wall of Fire', `A${'.'.repeat(x - 1)}b`).cast(undefined, across(4))
          const before = fight.blows().length
          return fight.wait('b').blows().slice(before)
        }),
      ).toEqual([[], ['5d8 fire'], ['5d8 fire'], ['5d8 fire'], []]),
    'its caster picks the side': () =>
      expect(
        midway('Wall of Fire', 'A..b')
          .cast(undefined, across(4, { facing: 2 }))
          .wait('b')
          .blows(),
      ).toEqual(['5d8 fire']),
    'burns once a turn on entering, with no save': () => {
      const fight = behind('Wall of Fire').move('b', 3, 4).move('b', 5, 4)
      expect([fight.blows(), fight.saves()]).toEqual([['5d8 fire'], []])
    },
    'a ring burns inward or outward': () =>
      expect(
        ['inward', 'outward'].map((way) => {
          const fight = midway('Wall of Fire', 'A.......b..c')
            .cast(`ring, burning ${way}`, at(8, 4))
            .wait('c')
          return [fight.lost('b'), fight.lost('c')]
        }),
      ).toEqual([
        [5, 0],
        [0, 5],
      ]),
  },
  'Wall of Force': {
    ...measures('Wall of Force', 100),
    ...measures('Wall of Force', 50, 'tall'),
    ...solid('Wall of Force'),
    ...undispellable('Wall of Force'),
    'can be seen through, and can’t be struck': () => {
      const fight = walled('Wall of Force')
      expect([fight.sees('A', 'b'), fight.can('b', 'Sword', at(4, 4))]).toEqual([true, false])
    },
    'bars the ethereal': () =>
      expect(
        midway('Wall of Force', 'A....b...c', { b: ETHEREAL })
          .cast(undefined, across(4))
          .canMove('b', 3, 4),
      ).toBe(false),
    'a dome has a roof': () => {
      const fight = midway('Wall of Force', 'A.......b', { b: flying(0) }).cast('dome', at(8, 4))
      expect([
        fight.canMove('b', 8, 4, 1),
        fight.canMove('b', 8, 4, 2),
        fight.canMove('b', 10, 4),
      ]).toEqual([true, false, false])
    },
  },
  'Wall of Ice': {
    ...savedAgainst('Wall of Ice', 'dex', '10d6 cold', '12d6 cold'),
    ...measures('Wall of Ice', 100),
    ...solid('Wall of Ice'),
    'a section has AC 12 and 30 hit points': () =>
      expect([7, 8].map((face) => sectionHp(strike(behind('Wall of Ice'), face)))).toEqual([
        [],
        [19],
      ]),
    'fire deals double, and cold nothing': () =>
      expect(
        ['Fire Bolt', 'Ray of Frost'].map((spell) =>
          sectionHp(
            behind('Wall of Ice', { b: { knows: [spell] } })
              .turnOf('b')
              .roll(15)
              .use('b', spell, at(4, 4)),
          ),
        ),
      ).toEqual([[28], [30]]),
    'a breach lets a creature through, and chills it once a turn': () =>
      expect(
        [0, 1].map((up) => {
          const fight = behind('Wall of Ice', { up })
          for (let round = 0; round < 3; round++) strike(fight, 15).endTurn()
          fight.move('b', 3, 4).move('b', 4, 4)
          return [fight.saves(), fight.blows()]
        }),
      ).toEqual([
        [['con 15'], ['5d6 cold']],
        [['con 15'], ['6d6 cold']],
      ]),
    'an area damages the sections that it reaches': () =>
      expect(
        sectionHp(
          behind('Wall of Ice', { b: { knows: ['Shatter'] } }).use('b', 'Shatter', at(5, 8)),
        ),
      ).toContain(27),
  },
  'Wall of Stone': {
    ...measures('Wall of Stone', 100),
    ...solid('Wall of Stone'),
    ...opaque('Wall of Stone'),
    'a panel has AC 15, and 30 hit points for each inch': () =>
      expect(
        [
          strike(behind('Wall of Stone'), 10),
          strike(behind('Wall of Stone'), 11),
          strike(behind('Wall of Stone', {}, 'tall'), 11),
        ].map(sectionHp),
      ).toEqual([[], [169], [79]]),
    'one that it would surround saves, and leaves for its reaction': () =>
      expect(
        [{}, steadfast].map((b) => {
          const fight = midway('Wall of Stone', 'A.......b', { b }).cast('ring', at(8, 4))
          return [
            fight.saves(),
            fight.fight.walls[0].layout.wall.surrounds(fight.get('b')),
            fight.get('b').reaction,
          ]
        }),
      ).toEqual([
        [['dex 15'], true, 1],
        [['dex 15'], false, 0],
      ]),
  },
  'Wall of Thorns': {
    ...savedAgainst('Wall of Thorns', 'dex', '7d8 piercing', '8d8 piercing'),
    ...measures('Wall of Thorns', 60),
    ...opaque('Wall of Thorns'),
    'costs 4 feet for each foot': () => expect(behind('Wall of Thorns').feetTo('b', 3)).toBe(25),
    'slashes once a turn, on entering or staying': () =>
      expect(
        behind('Wall of Thorns', { up: 1 }).move('b', 4, 4).endTurn().wait('b').blows(),
      ).toEqual(['8d8 slashing', '8d8 slashing']),
  },
  'Wind Wall': {
    ...savedAgainst('Wind Wall', 'str', '4d8 bludgeoning'),
    ...measures('Wind Wall', 50),
    'turns aside an arrow, and no spell or giant’s boulder': () => {
      const shot = (b, ability) =>
        behind('Wind Wall', { b }).attack('b', 'A', 19, ability).lost('A') > 0
      expect([
        shot({}, 'Bow'),
        shot({ knows: ['Fire Bolt'] }, 'Fire Bolt'),
        shot({ size: 'huge' }, 'Bow'),
      ]).toEqual([false, true, true])
    },
    'stops a Small flier and a gas, and nobody else': () => {
      const passes = (b) => behind('Wind Wall', { b }).canMove('b', 3, 4, b.entry ? 1 : 0)
      expect([
        passes({ ...flying(5), size: 'small' }),
        passes(flying(5)),
        passes({ size: 'small' }),
      ]).toEqual([false, true, true])
      const gas = behind('Wind Wall', { b: { knows: ['Gaseous Form'] } }).use(
        'b',
        'Gaseous Form',
        'b',
      )
      expect([gas.canMove('b', 4, 4), gas.canMove('b', 3, 4)]).toEqual([true, false])
    },
    'keeps gas off': () => {
      const fight = midway('Wind Wall', 'A.P..b', { b: { knows: ['Cloudkill'] } }).cast(
        undefined,
        across(4),
      )
      expect(fight.use('b', 'Cloudkill', at(5, 4)).lost('P')).toBe(0)
    },
  },
})

test('a wall keeps its length, its facing and its damage through a save', () => {
  const fight = strike(midway('Wall of Ice', 'A....b').cast(undefined, across(4, { size: 20 })), 15)
  fight.world.remove(InjectedRng)
  const [before, after] = [fight.fight, fightOf(saveAndLoad(fight.world))].map(
    ({ walls }) => walls[0].layout.wall.faces,
  )
  expect([after, after.length]).toEqual([before, 4])
})

describe('the tactics', () => {
  const used = (events) => events.filter(({ kind }) => kind === 'use').map(({ ability }) => ability)
  const brute = {
    probes: [],
    abilities: [
      {
        name: 'Maul',
        cost: 'action',
        steps: [
          {
            do: 'attack',
            bonus: 9,
            reach: 5,
            hit: [
              {
                do: 'damage',
                parts: [{ dice: { count: 0, sides: 1, bonus: 40 }, type: 'bludgeoning' }],
              },
            ],
          },
        ],
      },
    ],
  }

  test('lay a Wall of Fire through a row of foes', () => {
    const fight = trial('Wall of Fire', 'A.....b . ......c . ......d', { A: { probes: [] } })
    fight.play('A', smart)
    expect(['b', 'c', 'd', 'A'].map((name) => fight.lost(name) > 0)).toEqual([
      true,
      true,
      true,
      false,
    ])
  })

  test('shut in one foe of two, and never the only one', () => {
    const play = (row) =>
      used(
        midway('Wall of Force', row, { A: { probes: [] }, b: brute, c: brute }).play('A', smart),
      ).join()
    expect(play('A.......b..........c')).toMatch(/dome|globe/)
    expect(play('A.......b')).not.toMatch(/Wall/)
  })

  test('drop a wall that only keeps the last foe off', () => {
    const fight = midway('Wall of Force', 'A.......b', { A: { probes: [] } })
      .cast('dome', at(8, 4))
      .endTurn()
    expect(used(fight.play('A', smart))).toContain('Wall of Force (end)')
  })

  test('break through a wall that cuts them off', () => {
    const fight = behind('Wall of Ice', { b: brute }).turnOf('b').roll(15)
    fight.play('b', smart)
    expect(sectionHp(fight)).toEqual([0])
  })
})
