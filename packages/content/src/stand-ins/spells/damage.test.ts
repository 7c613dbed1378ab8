import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { at, attacks, FAR, high, NEAR, savedAgainst, trial } from '../../spells/trial.test.setup.ts'
import { DAMAGE_STAND_INS } from './damage.ts'

const leaves = (spell, conditions, drawing = FAR) => ({
  [`leaves it ${conditions}`]: () =>
    expect(trial(spell, drawing).cast().conditions('b')).toEqual(conditions),
})

testScenarios(
  DAMAGE_STAND_INS.map(({ name }) => name),
  {
    'Arms of Hadar': {
      ...savedAgainst('Arms of Hadar', 'str', '2d6 necrotic', '3d6 necrotic', { drawing: NEAR }),
      'takes away reactions': () =>
        expect(trial('Arms of Hadar', NEAR).cast().move('A', 0, 4).entries('strike', 'b')).toEqual(
          [],
        ),
    },
    'Binding Ice': {
      ...savedAgainst('Binding Ice', 'con', '3d8 cold', '4d8 cold'),
      'holds it until an action frees it': () => {
        const fight = trial('Binding Ice').cast()
        expect([fight.get('b').speed, fight.use('b', 'Escape').get('b').speed]).toEqual([0, 30])
      },
    },
    Catapult: savedAgainst('Catapult', 'dex', '3d8 bludgeoning', '4d8 bludgeoning', {
      half: false,
    }),
    'Caustic Brew': {
      'burns as each turn starts': () =>
        expect(trial('Caustic Brew').cast().rounds(2).blows()).toEqual(['2d4 acid', '2d4 acid']),
    },
    'Chaos Bolt': attacks('Chaos Bolt', '2d8 and 1d6 force', '2d8 and 2d6 force'),
    'Cloud of Daggers': {
      'cuts as it appears, and one that stays': () =>
        expect(trial('Cloud of Daggers').cast().rounds().blows()).toEqual([
          '4d4 slashing',
          '4d4 slashing',
        ]),
    },
    'Conjure Barrage': savedAgainst('Conjure Barrage', 'dex', '5d8 force', '6d8 force'),
    'Conjure Volley': savedAgainst('Conjure Volley', 'dex', '8d8 force'),
    'Destructive Wave': {
      ...savedAgainst('Destructive Wave', 'con', '5d6 thunder, 5d6 radiant'),
      ...leaves('Destructive Wave', ['prone']),
    },
    'Earth Tremor': {
      ...savedAgainst('Earth Tremor', 'dex', '1d6 bludgeoning', '2d6 bludgeoning', {
        drawing: NEAR,
        half: false,
      }),
      ...leaves('Earth Tremor', ['prone'], NEAR),
    },
    'Erupting Earth': {
      ...savedAgainst('Erupting Earth', 'dex', '3d12 bludgeoning', '4d12 bludgeoning'),
      'leaves rubble': () => expect(trial('Erupting Earth').cast().feetTo('b', 8)).toBe(20),
    },
    'Horrid Wilting': savedAgainst('Horrid Wilting', 'con', '12d8 necrotic'),
    'Hunger of Hadar': {
      'blinds, chills as a turn starts and burns as it ends': () => {
        const fight = trial('Hunger of Hadar').cast().rounds()
        expect([fight.conditions('b'), fight.blows()]).toEqual([
          ['blinded'],
          ['2d6 cold', '2d6 acid'],
        ])
      },
    },
    'Mind Whip': {
      ...savedAgainst('Mind Whip', 'int', '3d6 psychic'),
      'lets it move or act, and not both': () =>
        expect(trial('Mind Whip').cast().move('b', 7, 0).can('b', 'Bow', 'A')).toBe(false),
    },
    'Psychic Lance': {
      ...savedAgainst('Psychic Lance', 'int', '7d6 psychic', '8d6 psychic'),
      ...leaves('Psychic Lance', ['incapacitated']),
    },
    'Psychic Scream': {
      ...savedAgainst('Psychic Scream', 'int', '14d6 psychic'),
      ...leaves('Psychic Scream', ['incapacitated', 'stunned']),
    },
    Scorcher: savedAgainst('Scorcher', 'dex', '3d8 fire', '4d8 fire'),
    'Sickening Radiance': {
      'burns and exhausts in each turn, until the spell ends': () => {
        const fight = trial('Sickening Radiance', 'A.........b').cast().rounds(2)
        expect([fight.blows(), fight.status('b').exhaustion]).toEqual([
          ['4d10 radiant', '4d10 radiant'],
          2,
        ])
        expect(fight.probe('breakConcentration', 'A').effects('b')).toEqual([])
      },
    },
    'Snowball Swarm': savedAgainst('Snowball Swarm', 'dex', '3d6 cold', '4d6 cold'),
    'Steel Wind Strike': {
      'attacks up to five foes': () => {
        const fight = high('Steel Wind Strike', 'Abcdefg').cast()
        expect([fight.entries('strike', 'A').length, fight.blows()]).toEqual([5, ['6d10 force']])
      },
    },
    'Synaptic Static': {
      ...savedAgainst('Synaptic Static', 'int', '8d6 psychic'),
      'takes 1d6 from attacks': () =>
        expect(
          trial('Synaptic Static', 'A.....b').cast().attack('b', 'A', 6, 'Bow').lost('A'),
        ).toBe(0),
    },
    'Thunder Step': {
      'teleports, and blasts the place that it left': () => {
        const fight = trial('Thunder Step', NEAR)
        fight.moves.push(at(15))
        expect([fight.cast().get('A').x, fight.blows(), fight.lost('A')]).toEqual([
          15,
          ['3d10 thunder'],
          0,
        ])
      },
    },
    'Tidal Wave': {
      ...savedAgainst('Tidal Wave', 'dex', '4d8 bludgeoning'),
      ...leaves('Tidal Wave', ['prone']),
    },
    'Witch Bolt': {
      ...attacks('Witch Bolt', '2d12 lightning', '3d12 lightning'),
      'arcs on later turns for a bonus action, even after a miss': () => {
        const fight = trial('Witch Bolt').cast()
        expect([fight.canCast('arc'), fight.rounds().cast('arc').blows()]).toEqual([
          false,
          ['1d12 lightning'],
        ])
      },
    },
  },
)
