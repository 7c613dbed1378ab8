import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { AFFLICTION_SPELLS } from './afflictions.ts'
import {
  at,
  FAR,
  flying,
  high,
  inflicts,
  repeatsSave,
  savedAgainst,
  trial,
} from './trial.test.setup.ts'

/** "c" keeps the fight going. */
const PAIR = 'A.....b c'

function stoneAfter(...faces) {
  const fight = trial('Flesh to Stone', PAIR).cast()
  for (const face of faces) fight.endsTurnWith('b', face)
  return fight
}

const divineWord = (hp, more = {}, begin = trial) =>
  begin('Divine Word', PAIR, { b: { entry: { hp }, ...more } }).cast()

testScenarios(Object.keys(AFFLICTION_SPELLS), {
  Befuddlement: {
    ...savedAgainst('Befuddlement', 'int', '10d12 psychic'),
    'bars spells and the Magic action, but neither weapons nor concentration': () => {
      const fight = trial('Befuddlement', FAR, { b: { knows: ['Sunbeam', 'Misty Step'] } })
      fight
        .use('b', 'Sunbeam', at(9, 0.5, 0.5))
        .turnOf('A')
        .roll(1)
        .show(12, ...Array(10).fill(1))
        .roll(19)
        .cast()
      expect([
        fight.can('b', 'Misty Step'),
        fight.can('b', 'Sunbeam (beam)', at(9, 0.5, 0.5)),
        fight.can('b', 'Bow', 'A'),
        fight.effects('b').includes('Sunbeam'),
      ]).toEqual([false, false, true, true])
    },
    'is ended by Heal and Greater Restoration, and not by Remove Curse or Dispel Magic': () => {
      const after = (spell) =>
        trial('Befuddlement', 'A.....bc', { c: { knows: [spell] } })
          .cast()
          .turnOf('c')
          .roll(20)
          .use('c', spell, 'b')
          .effects('b').length
      expect(['Heal', 'Greater Restoration', 'Remove Curse', 'Dispel Magic'].map(after)).toEqual([
        0, 0, 1, 1,
      ])
    },
  },
  Compulsion: {
    'a direction is nothing to one that is no longer Charmed': () => {
      const fight = trial('Compulsion').cast().cast('south')
      const cure = { do: 'cure', conditions: ['charmed'] }
      const abilities = [
        { name: 'Cure', cost: 'free', target: { aim: 'creature', range: 60 }, steps: [cure] },
      ]
      const cured = trial('Compulsion', FAR, { A: { abilities } })
        .cast()
        .cast('south')
        .use('A', 'Cure', 'b')
      expect(
        [fight, cured].map((one) => [one.turnOf('b').get('b').y, one.canMove('b', 7, 1)]),
      ).toEqual([
        [6, false],
        [0, true],
      ])
    },
    ...inflicts('Compulsion', 'wis', ['charmed']),
    'takes each foe within 30 feet': () => {
      const fight = trial('Compulsion', 'APd...bc').cast()
      expect([...'Pdbc'].map((name) => fight.conditions(name).length)).toEqual([0, 1, 1, 0])
    },
    'a bonus action sends it one way with all its movement, after which it saves again': () => {
      const fight = trial('Compulsion').cast().cast('south')
      expect(fight.get('A').bonus).toBe(0)
      const { x, y } = fight.turnOf('b').get('b')
      expect([x, y, fight.canMove('b', 7, 6), fight.saves().length]).toEqual([6, 6, false, 2])
      fight.turnOf('A').cast('east').roll(19).turnOf('b')
      expect([fight.get('b').x, fight.effects('b'), fight.canMove('b', 13, 6)]).toEqual([
        12,
        [],
        false,
      ])
    },
    'can send it along a diagonal': () => {
      const { x, y } = trial('Compulsion').cast().cast('southeast').turnOf('b').get('b')
      expect([x, y]).toEqual([12, 6])
    },
    'without a direction, it neither moves nor saves': () => {
      const fight = trial('Compulsion').cast().rounds()
      expect([fight.get('b').x, fight.saves().length]).toEqual([6, 1])
    },
  },
  'Divine Word': {
    'sends a Fiend home even from a Forcecage': () => {
      const fight = trial('Divine Word', PAIR, {
        A: { knows: ['Forcecage'] },
        b: { types: ['fiend'] },
      })
      fight.use('A', 'Forcecage (cage)', at(5)).rounds().cast()
      expect([fight.saves(), fight.get('b').isHere]).toEqual([['cha 15'], false])
    },
    'sends home a fiend that a Death Ward keeps alive': () => {
      const b = { types: ['fiend'], knows: ['Death Ward'], entry: { hp: 20 } }
      const fight = trial('Divine Word', FAR, { b }).use('b', 'Death Ward', 'b').cast()
      expect([fight.get('b').timesDead, fight.get('b').isHere]).toEqual([0, false])
    },
    'does more, the fewer hit points a foe has': () => {
      expect(
        [21, 30, 31, 40, 41, 50, 51].map((hp) => divineWord(hp).conditions('b').join()),
      ).toEqual([
        ...Array(2).fill('blinded,deafened,incapacitated,stunned'),
        ...Array(2).fill('blinded,deafened'),
        ...Array(2).fill('deafened'),
        '',
      ])
      expect([divineWord(20).get('b').timesDead, divineWord(20).saves()]).toEqual([1, ['cha 15']])
    },
    'deafens for a minute, and does the rest for longer': () =>
      expect([41, 31].map((hp) => divineWord(hp).rounds(10).conditions('b').length)).toEqual([
        0, 2,
      ]),
    'sends home a creature of another plane, whatever its hit points': () =>
      expect(
        ['celestial', 'elemental', 'fey', 'fiend', 'aberration'].map(
          (type) => divineWord(500, { types: [type] }).get('b').isHere,
        ),
      ).toEqual([false, false, false, false, true]),
    'spares those that save, allies, and those beyond 30 feet': () => {
      expect(divineWord(20, {}, high).get('b').hp).toBe(20)
      const weak = { entry: { hp: 5 } }
      const fight = trial('Divine Word', 'AP.....b', { P: weak, b: weak }).cast()
      expect([fight.get('P').hp, fight.get('b').hp]).toEqual([5, 5])
    },
  },
  Eyebite: {
    'one that panics and has nowhere to go still can’t attack': () =>
      expect(
        trial('Eyebite', 'Ab', { width: 2, height: 1 }).cast('panicked').can('b', 'Sword', 'A'),
      ).toBe(false),
    'puts none to sleep whom magic can’t, but one that is only immune to Exhaustion': () => {
      const abilities = [{ name: 'Wakeful', cost: 'passive', grants: { benefits: ['sleepless'] } }]
      expect(
        [{ abilities }, { conditionImmune: ['exhaustion'] }].map((b) =>
          trial('Eyebite', FAR, { b }).canCast('asleep'),
        ),
      ).toEqual([false, true])
    },
    'puts to sleep until damage or a friend wakes it': () => {
      const asleep = () => trial('Eyebite', 'A.....bc').cast('asleep')
      expect([asleep().conditions('b'), asleep().saves()]).toEqual([
        ['incapacitated', 'prone', 'unconscious'],
        ['wis 15'],
      ])
      expect(asleep().probe('fire', 'b').conditions('b')).toEqual(['prone'])
      expect(asleep().use('c', 'Free or wake', 'b').conditions('b')).toEqual(['prone'])
      expect(trial('Eyebite', FAR, { b: { types: ['humanoid', 'elf'] } }).canCast('asleep')).toBe(
        false,
      )
    },
    sickens: () => expect(trial('Eyebite').cast('sickened').conditions('b')).toEqual(['poisoned']),
    'makes it dash away, until it is 60 feet off and can’t see the caster': () => {
      const fled = (b) => trial('Eyebite', FAR, { b, height: 1 }).cast('panicked').wait('b')
      expect([fled({}).get('b').x, fled({}).conditions('b')]).toEqual([18, ['frightened']])
      expect(fled({ entry: { conditions: ['blinded'] } }).conditions('b')).toEqual(['blinded'])
    },
    'takes another with each later action, but none that has saved': () => {
      const fight = high('Eyebite', 'A.....bc').cast('sickened').rounds()
      expect(fight.canCast('asleep, again', 'b')).toBe(false)
      expect(fight.cast('sickened, again', 'c').conditions('c')).toEqual(['poisoned'])
      expect([fight.rounds(8).conditions('c'), fight.rounds().conditions('c')]).toEqual([
        ['poisoned'],
        [],
      ])
    },
  },
  'Flesh to Stone': {
    'one that can’t be petrified stays restrained after three failures, with no more saves': () => {
      const fight = trial('Flesh to Stone', PAIR, { b: { conditionImmune: ['petrified'] } })
      fight.cast().rounds(5)
      expect([fight.conditions('b'), fight.saves().length]).toEqual([['restrained'], 4])
      expect(fight.rounds(5).conditions('b')).toEqual([])
    },
    'goes no further once its target has Freedom of Movement': () => {
      const fight = trial('Flesh to Stone', FAR, { b: { knows: ['Freedom of Movement'] } }).cast()
      fight.use('b', 'Freedom of Movement', 'b').rounds(4)
      expect([fight.saves(), fight.conditions('b')]).toEqual([['con 15'], []])
    },
    'does nothing to one that magic can’t restrain': () => {
      const fight = trial('Flesh to Stone', FAR, { b: { knows: ['Freedom of Movement'] } })
      fight.use('b', 'Freedom of Movement', 'b').cast().rounds(3)
      expect([fight.saves(), fight.conditions('b')]).toEqual([['con 15'], []])
    },
    'after the whole minute there is no spell to dispel': () => {
      const fight = trial('Flesh to Stone', 'A.....bc', {
        c: { knows: [['Dispel Magic', { up: 6 }]] },
      })
      fight.cast().rounds(10).use('c', 'Dispel Magic', 'b')
      expect(fight.conditions('b')).toContain('petrified')
    },
    ...inflicts('Flesh to Stone', 'con', ['restrained']),
    'reaches 60 feet': () =>
      expect(
        [11, 12].map((gap) => trial('Flesh to Stone', `A${'.'.repeat(gap)}b`).canCast()),
      ).toEqual([true, false]),
    'stops one that saves, as a Construct does, until the caster’s next turn': () => {
      for (const fight of [
        high('Flesh to Stone'),
        trial('Flesh to Stone', FAR, { b: { types: ['construct'] } }),
      ])
        expect([
          fight.cast().get('b').speed,
          fight.conditions('b'),
          fight.rounds().get('b').speed,
        ]).toEqual([0, [], 30])
    },
    'ends at three successes, and petrifies at three failures': () => {
      expect(stoneAfter(1, 19, 1, 19).conditions('b')).toEqual(['restrained'])
      expect(stoneAfter(1, 19, 1, 19, 19).effects('A')).toEqual([])
      expect(stoneAfter(1, 19, 1, 19, 1).conditions('b')).toEqual([
        'incapacitated',
        'petrified',
        'restrained',
      ])
    },
    'the stone lasts only if the caster concentrates for the whole minute': () => {
      const broken = (rounds) =>
        stoneAfter(1, 1, 1).rounds(rounds).probe('breakConcentration', 'A').conditions('b')
      expect([broken(7), broken(8)]).toEqual([[], ['incapacitated', 'petrified']])
    },
  },
  'Irresistible Dance': {
    ...inflicts('Irresistible Dance', 'wis', ['charmed']),
    'keeps even one that saves in place for a turn': () => {
      const fight = high('Irresistible Dance').cast()
      expect([fight.canMove('b', 7), fight.wait('b').canMove('b', 7)]).toEqual([false, true])
    },
    'keeps it in place, hampers its attacks and Dexterity saves, and helps its attackers': () => {
      const fight = trial('Irresistible Dance', 'A....Pb').cast()
      expect([
        fight.probe('dex', 'b').edge('save', 'b'),
        fight.attack('P', 'b').edge('strike', 'P'),
        fight.attack('b', 'P').edge('strike', 'b'),
        fight.canMove('b', 7),
      ]).toEqual(['disadvantage', 'advantage', 'disadvantage', false])
    },
    'lets a flyer stay up': () =>
      expect(
        trial('Irresistible Dance', FAR, { b: flying(10) })
          .cast()
          .rounds()
          .get('b').z,
      ).toBe(2),
    'allows a new save only for an action': () => {
      const fight = trial('Irresistible Dance').cast().rounds()
      expect([fight.saves().length, fight.use('b', 'Escape').conditions('b')]).toEqual([
        1,
        ['charmed'],
      ])
      expect(fight.rounds().turnOf('b').roll(15).use('b', 'Escape').conditions('b')).toEqual([])
      expect([fight.saves().at(-1), fight.get('b').action]).toEqual(['wis 15', 0])
    },
  },
  Maze: {
    'leaves it its concentration, so that its tentacles still take hold': () => {
      const fight = trial('Maze', 'A.....b.c . . .......P', { b: { knows: ['Black Tentacles'] } })
      fight.use('b', 'Black Tentacles', at(10, 3)).cast().move('P', 10, 3)
      expect(fight.conditions('P')).toEqual(['restrained'])
    },
    'takes it off the map without a save': () => {
      const fight = trial('Maze', PAIR).cast().rounds()
      expect([fight.saves(), fight.get('b').isHere]).toEqual([[], false])
    },
    'lets it out for its action and a DC 20 Investigation check': () => {
      const fight = trial('Maze', PAIR).cast().roll(19).rounds()
      expect(fight.get('b').isHere).toBe(false)
      const { x, action } = fight.roll(20).turnOf('b').get('b')
      expect([x, action, fight.effects('A')]).toEqual([6, 0, []])
    },
  },
  Weird: {
    'does no more harm to one that has become immune to fear': () => {
      const fight = trial('Weird', `A${'.'.repeat(9)}b`, { b: { knows: ['Heroism'] } }).cast()
      expect(fight.use('b', 'Heroism', 'b').rounds(2).blows()).toEqual(['10d10 psychic'])
    },
    ...savedAgainst('Weird', 'wis', '10d10 psychic'),
    ...repeatsSave('Weird', 'wis'),
    'frightens foes alone, and deals 5d10 at each failed save': () => {
      const fight = trial('Weird', 'A....Pb').cast().wait('b')
      expect([fight.conditions('b'), fight.blows(), fight.lost('P')]).toEqual([
        ['frightened'],
        ['10d10 psychic', '5d10 psychic'],
        0,
      ])
    },
    'has a radius of 30 feet': () => {
      const fight = trial('Weird', `A${'.'.repeat(11)}bc`).cast(undefined, at(7, 1))
      expect([fight.lost('b'), fight.lost('c')]).toEqual([10, 0])
    },
  },
})
