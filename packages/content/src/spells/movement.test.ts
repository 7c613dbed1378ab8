import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { MOVEMENT_SPELLS } from './movement.ts'
import { ALLY, at, FAR, flying, HERO, high, trial } from './trial.test.setup.ts'

const WALLED = 'A#.b ##'
function teleport(fight, x) {
  fight.moves.push(at(x))
  return fight.cast().get('A').x
}

const OUT_THERE = 'A.............b'
const reversed = (map) => trial('Reverse Gravity', OUT_THERE, { map }).cast()

testScenarios(Object.keys(MOVEMENT_SPELLS), {
  Blink: {
    'takes the caster out of reach on a 4 to 6': () =>
      expect(
        [3, 4].map((face) => trial('Blink').cast().show(6, face).can('b', 'Bow', 'A')),
      ).toEqual([true, false]),
    'brings it back within 10 feet as its turn starts': () => {
      const fight = trial('Blink').cast().show(6, 6)
      fight.moves.push(at(2))
      expect([fight.rounds().get('A').x, fight.status('A').isApart]).toEqual([2, false])
    },
  },
  'Dimension Door': {
    'takes an ally out of the stomach that both are in': () => {
      const steps = [{ do: 'effect', effect: { name: 'Eaten', hindrances: ['swallowed'] } }]
      const abilities = [
        { name: 'Eat', cost: 'free', target: { aim: 'creature', range: 30 }, steps },
      ]
      const fight = trial('Dimension Door', ALLY, { b: { abilities } })
      fight.use('b', 'Eat', 'A').use('b', 'Eat', 'P').moves.push(at(20))
      expect([fight.cast('with an ally').get('A').x, fight.effects('P')]).toEqual([20, []])
    },
    'takes an ally from within 5 feet to a space beside the caster': () => {
      const fight = trial('Dimension Door', 'AP.....b Q. ..R')
      expect(fight.canCast('with an ally', 'R')).toBe(false)
      fight.castByHand('with an ally', 'P', at(20, 5), at(21, 6))
      expect(['A', 'P', 'Q'].map((name) => fight.get(name).x)).toEqual([20, 21, 0])
    },
    'goes 500 feet': () =>
      expect(teleport(trial('Dimension Door', FAR, { width: 101 }), 100)).toBe(100),
    'goes to a place out of sight': () =>
      expect(teleport(trial('Dimension Door', WALLED), 2)).toBe(2),
  },
  'Expeditious Retreat': {
    'gives a Dash now, and one for each later bonus action': () => {
      const fight = trial('Expeditious Retreat', 'A . b').cast()
      expect([
        fight.canMove('A', 12),
        fight.rounds().canMove('A', 12),
        fight.cast('dash').canMove('A', 12),
      ]).toEqual([true, false, true])
    },
  },
  'Feather Fall': {
    'spares a falling ally damage and the Prone condition': () => {
      const fight = trial('Feather Fall', 'A.P.....b', { P: flying(30) }).probe('restrained', 'P')
      expect([
        fight.get('P').z,
        fight.lost('P'),
        fight.conditions('P'),
        fight.get('A').reaction,
      ]).toEqual([0, 0, ['restrained'], 0])
    },
  },
  Fly: {
    'gives 60 feet of flight, and hovering': () => {
      const fight = trial('Fly', 'AP......b').cast().move('P', 1, 0, 4).probe('restrained', 'P')
      expect([fight.get('P').z, trial('Fly', ALLY).cast().status('P').fly]).toEqual([4, 60])
    },
    'lets it fall at the end': () =>
      expect(
        trial('Fly', 'AP......b')
          .cast()
          .move('P', 1, 0, 4)
          .probe('breakConcentration', 'A')
          .blows('P'),
      ).toEqual(['2d6 bludgeoning']),
  },
  'Freedom of Movement': {
    'slips a grapple when cast with a higher slot too': () =>
      expect(
        trial('Freedom of Movement', ALLY, { up: 1 })
          .cast()
          .use('b', 'Grapple', 'P')
          .use('P', 'Freedom of Movement (slip free)')
          .conditions('P'),
      ).toEqual([]),
    'ignores difficult terrain': () =>
      expect(trial('Freedom of Movement', 'AP~~...b').cast().feetTo('P', 3)).toBe(10),
    'ignores magic that slows or paralyses': () => {
      const under = (spell) =>
        trial('Freedom of Movement', 'AP.....b', { b: { knows: [spell] } })
          .cast()
          .turnOf('b')
          .roll(spell === 'Hold Person' ? 1 : 19)
          .use('b', spell, 'P')
          .get('P').speed
      expect(['Hold Person', 'Ray of Frost'].map(under)).toEqual([30, 30])
    },
    'slips a grapple for 5 feet of movement': () => {
      const fight = trial('Freedom of Movement', ALLY).cast().use('b', 'Grapple', 'P')
      expect(fight.conditions('P')).toEqual(['grappled'])
      fight.use('P', 'Freedom of Movement (slip free)')
      expect([fight.conditions('P'), fight.get('P').feetMoved, fight.get('P').action]).toEqual([
        [],
        5,
        1,
      ])
    },
    'slips a spider’s web, as a tactic knows to': () => {
      const fight = new Arena('AP..b. ......', {
        A: { class: 'Cleric', level: 7, spells: ['Freedom of Movement'] },
        b: 'Giant Spider',
      })
      fight.use('A', 'Freedom of Movement', 'P').use('b', 'Web', 'P')
      expect(fight.conditions('P')).toEqual(['restrained'])
      fight.play('P', smart)
      expect([fight.conditions('P'), fight.log('check')]).toEqual([[], []])
    },
  },
  'Gaseous Form': {
    'only flies, at 10 feet, and can share a space': () => {
      const fight = trial('Gaseous Form', ALLY).cast()
      expect([fight.status('P').walk, fight.status('P').fly, fight.canMove('P', 2)]).toEqual([
        0,
        10,
        true,
      ])
    },
    'resists weapons, is never prone and saves better': () => {
      const fight = trial('Gaseous Form', ALLY).cast().probe('prone', 'P')
      expect([
        fight.takes('P', 'slashing'),
        fight.conditions('P'),
        ['str', 'dex', 'con', 'wis'].map((score) => fight.probe(score, 'P').edge('save', 'P')),
      ]).toEqual([5, [], ['advantage', 'advantage', 'advantage', 'none']])
    },
    'neither attacks nor casts': () => {
      const fight = trial('Gaseous Form', ALLY, { P: { knows: ['Light'] } }).cast()
      expect([fight.can('P', 'Sword', 'b'), fight.can('P', 'Light')]).toEqual([false, false])
    },
    'ends with an action, or at 0 hit points': () => {
      expect(trial('Gaseous Form', ALLY).cast().use('P', 'Escape').effects('P')).toEqual([])
      expect(
        trial('Gaseous Form', ALLY, { P: HERO })
          .cast()
          .probe('drop', 'P')
          .effects('P')
          .includes('Gaseous Form'),
      ).toBe(false)
    },
    'neither grapples nor drops what it holds': () => {
      const fight = trial('Gaseous Form', ALLY).cast().probe('disarm', 'P')
      expect([fight.can('P', 'Grapple', 'b'), fight.effects('P')]).toEqual([
        false,
        ['Gaseous Form'],
      ])
    },
    'may do harm that is no attack': () => {
      const fight = trial('Gaseous Form', ALLY).cast()
      expect([fight.can('P', 'Sword', 'b'), fight.can('P', 'fire', 'b')]).toEqual([false, true])
    },
    'gains no walking speed from a bonus': () =>
      expect(
        trial('Gaseous Form', ALLY, { P: { knows: ['Longstrider'] } })
          .use('P', 'Longstrider', 'P')
          .cast()
          .status('P'),
      ).toMatchObject({ walk: 0, fly: 20 }),
    'flies 10 feet even under Fly': () => {
      expect(
        trial('Gaseous Form', 'APQb', { Q: { knows: ['Fly'] } })
          .cast()
          .use('Q', 'Fly', 'P')
          .status('P').fly,
      ).toBe(10)
    },
    'takes a Magic action to end, which Action Surge does not give': () => {
      const surge = { name: 'Surge', cost: 'free', steps: [{ do: 'surge' }] }
      const fight = trial('Gaseous Form', ALLY, { P: { abilities: [surge] } })
        .cast()
        .use('P', 'Dodge')
        .use('P', 'Surge')
      expect([fight.can('P', 'Escape'), fight.can('P', 'Dash')]).toEqual([false, true])
    },
  },
  Jump: {
    'clears a wide chasm': () => {
      const fight = trial('Jump', 'AP!!!!.b', { height: 1 }).turnOf('A')
      expect([
        trial('Jump', 'AP!!!!.b', { height: 1 }).canMove('P', 6),
        fight.cast().canMove('P', 6),
      ]).toEqual([false, true])
    },
  },
  Levitate: {
    'keeps another within its range': () => {
      const fight = trial('Levitate', undefined, { map: { ceiling: 120 } }).cast()
      for (let turn = 0; turn < 3; turn++) fight.rounds().cast('20 ft up', 'b')
      expect(fight.get('b').z).toBe(12)
    },
    'lifts a foe 20 feet on a failed Constitution save, where it can’t move': () => {
      const fight = trial('Levitate').cast().rounds()
      expect([
        fight.saves(),
        fight.get('b').z,
        fight.canMove('b', 5, 0, 4),
        high('Levitate').cast().get('b').z,
      ]).toEqual([['con 15'], 4, false, 0])
    },
    'lifts or shifts it by any height up to 20 feet': () => {
      const fight = trial('Levitate').cast('15 ft')
      expect([fight.get('b').z, fight.rounds().cast('5 ft down', 'b').get('b').z]).toEqual([3, 2])
    },
    'lets it pull itself along a wall, at the cost of a climb': () => {
      const fight = (b?) => trial('Levitate', 'A.b ..######', { b }).cast()
      const along = (x) => fight().canMove('b', x, 0, 4)
      expect([along(5), along(6), along(0), fight().feetTo('b', 4)]).toEqual([
        true,
        false,
        false,
        20,
      ])
      expect(fight({ speeds: { walk: 30, climb: 30 } }).feetTo('b', 4)).toBe(10)
    },
    'lets it pull itself down a wall': () => {
      const fight = trial('Levitate', 'A.b ..#').cast()
      expect(fight.canMove('b', 2, 0, 0)).toBe(false)
      expect([fight.move('b', 2, 0, 1).get('b').z, fight.get('b').feetMoved]).toEqual([1, 30])
    },
    'lets it cross under a roof, and not under the open sky': () =>
      expect(
        ['cave', 'grass'].map((ground) =>
          trial('Levitate', FAR, { map: { ground, ceiling: 25 } })
            .cast()
            .canMove('b', 4, 0, 4),
        ),
      ).toEqual([true, false]),
    'holds a flier too': () =>
      expect(
        trial('Levitate', FAR, { b: flying(0) })
          .cast()
          .canMove('b', 5, 0, 4),
      ).toBe(false),
    'an action moves another up or down': () => {
      const fight = trial('Levitate').cast().rounds().cast('20 ft up', 'b')
      expect([
        fight.get('b').z,
        fight.get('A').action,
        fight.rounds().cast('10 ft down', 'b').get('b').z,
      ]).toEqual([8, 0, 6])
    },
    'the caster moves itself once a turn, without an action': () => {
      const fight = trial('Levitate').cast('on an ally', 'A').rounds().cast('float 20 ft up')
      expect([fight.get('A').z, fight.get('A').action, fight.canCast('float 20 ft up')]).toEqual([
        8,
        1,
        false,
      ])
    },
    'that is part of its move': () => {
      const fight = trial('Levitate', FAR, { A: { speeds: { walk: 15 } } })
      fight.cast('on an ally', 'A').rounds()
      expect(fight.canCast('float 20 ft up')).toBe(false)
      expect(fight.cast('float 10 ft up').get('A').feetMoved).toBe(10)
    },
    'lets it down unharmed': () => {
      const fight = trial('Levitate').cast().probe('breakConcentration', 'A')
      expect([fight.get('b').z, fight.lost(), fight.conditions('b')]).toEqual([0, 0, []])
    },
  },
  'Reverse Gravity': {
    'can be centred in the air, over those on the ground': () => {
      const fight = trial('Reverse Gravity', 'A.....bc', { b: flying(15) })
      fight.cast(undefined, at(7, 1, 2))
      expect([fight.get('b').z > 3, fight.saves('c'), fight.get('c').z]).toEqual([true, [], 0])
    },
    'a failed Dexterity save lifts a creature to the top, and it falls as the spell ends': () => {
      const fight = reversed({ ground: 'grass', ceiling: 120 }).rounds()
      expect([fight.saves(), fight.get('b').z, fight.lost()]).toEqual([['dex 15'], 19, 0])
      expect([fight.probe('breakConcentration', 'A').blows(), fight.get('b').z]).toEqual([
        ['9d6 bludgeoning'],
        0,
      ])
    },
    'a success keeps it down': () =>
      expect(high('Reverse Gravity', OUT_THERE).cast().get('b').z).toBe(0),
    'it strikes a ceiling as it would the ground': () => {
      const fight = reversed({ ceiling: 25 })
      expect([fight.blows(), fight.get('b').z, fight.conditions('b')]).toEqual([
        ['2d6 bludgeoning'],
        4,
        ['prone'],
      ])
    },
    'lifts one that walks in': () =>
      expect(
        trial('Reverse Gravity', `${OUT_THERE}...........c`).cast().move('c', 24, 0).get('c')
          .isAloft,
      ).toBe(true),
  },
  'Time Stop': {
    'gives 1d4 + 1 turns in a row': () =>
      expect(
        [1, 2, 3, 4].map(
          (face) => trial('Time Stop').show(4, face).cast().turnOf('b').get('A').turnsStarted - 1,
        ),
      ).toEqual([2, 3, 4, 5]),
    'nobody reacts meanwhile': () =>
      expect(trial('Time Stop', 'Ab').cast().move('A', 0, 3).entries('strike')).toEqual([]),
    'ends once the caster affects another, and not itself': () => {
      const fight = trial('Time Stop', FAR, { A: { knows: ['Blur'] } })
        .show(4, 4)
        .cast()
        .rounds()
        .use('A', 'Blur')
        .rounds()
      expect(fight.get('b').turnsStarted).toBe(0)
      expect(fight.attack('A', 'b', 15, 'Bow').endTurn().fight.active.name).toBe('b')
    },
  },
  Longstrider: {
    'adds 10 feet of speed': () =>
      expect(trial('Longstrider', ALLY).cast().get('P').speed).toBe(40),
  },
  'Misty Step': {
    'goes 30 feet, and provokes nothing': () => {
      const fight = trial('Misty Step', 'A b')
      expect([teleport(fight, 6), fight.entries('strike')]).toEqual([6, []])
      expect(() => teleport(trial('Misty Step', 'A b'), 7)).toThrow()
    },
    'needs to see the place': () => {
      expect(() => teleport(trial('Misty Step', WALLED), 2)).toThrow()
      expect(() =>
        teleport(
          trial('Misty Step', FAR, { b: { knows: ['Fog Cloud'] } }).use('b', 'Fog Cloud', at(1, 1)),
          2,
        ),
      ).toThrow()
    },
  },
  'Spider Climb': {
    'climbs out of a pit at full speed': () => {
      const fallen = () => trial('Spider Climb', 'AP._.....b').probe('push', 'P')
      const feet = (fight) => fight.choose('P', { kind: 'stand' }).use('P', 'Climb out').get('P').z
      const climber = trial('Spider Climb', 'AP._.....b').cast().probe('push', 'P')
      expect([feet(fallen()), feet(climber)]).toEqual([-1, 0])
    },
  },
})
