import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { CANTRIPS } from './cantrips.ts'
import {
  ALLY,
  attacks,
  DARK,
  FAR,
  HERO,
  high,
  NEAR,
  savedAgainst,
  starting,
  trial,
} from './trial.test.setup.ts'

testScenarios(Object.keys(CANTRIPS), {
  'Acid Splash': {
    ...savedAgainst('Acid Splash', 'dex', '1d6 acid', '2d6 acid', { half: false }),
  },
  'Chill Touch': {
    ...attacks('Chill Touch', '1d10 necrotic', '2d10 necrotic', NEAR),
    'stops healing until the end of the caster’s next turn': () => {
      const fight = high('Chill Touch', NEAR, { b: { knows: ['Cure Wounds'] } }).cast()
      expect(fight.use('b', 'Cure Wounds', 'b').lost()).toBe(1)
      expect(fight.rounds().use('b', 'Cure Wounds', 'b').lost()).toBe(0)
    },
  },
  'Eldritch Blast': {
    ...attacks('Eldritch Blast', '1d10 force', '1d10 force'),
    'has a beam more at levels 5, 11 and 17': () =>
      expect(
        [4, 5, 11, 17].map(
          (level) => trial('Eldritch Blast', FAR, { level }).cast().entries('strike').length,
        ),
      ).toEqual([1, 2, 3, 4]),
  },
  'Fire Bolt': {
    ...attacks('Fire Bolt', '1d10 fire', '2d10 fire'),
    'grows again at levels 11 and 17': () =>
      expect([11, 17].flatMap((level) => high('Fire Bolt', FAR, { level }).cast().blows())).toEqual(
        ['3d10 fire', '4d10 fire'],
      ),
  },
  Guidance: {
    'adds 1d4 to each check with the chosen skill': () => {
      const fight = trial('Guidance', ALLY).cast('stealth')
      expect(fight.show(4, 4).probe('stealth', 'P').rolled('check', 'P').bonus).toBe(4)
      expect(fight.probe('stealth', 'P').rolled('check', 'P').bonus).toBe(1)
      expect(fight.probe('athletics', 'P').rolled('check', 'P').bonus).toBe(0)
    },
  },
  'Poison Spray': {
    ...attacks('Poison Spray', '1d12 poison', '2d12 poison'),
  },
  'Produce Flame': {
    'sheds 20 feet of bright light and 20 of dim': () =>
      expect(trial('Produce Flame', FAR, { map: DARK }).cast().light(4, 5, 8, 9)).toEqual([
        'bright',
        'dim',
        'dim',
        'dark',
      ]),
    'is hurled 60 feet, once it burns': () => {
      const fight = trial('Produce Flame', 'A...........bc', { level: 5 })
      expect(fight.canCast('hurl')).toBe(false)
      expect(fight.cast().canCast('hurl', 'c')).toBe(false)
      expect(fight.roll(19).cast('hurl').blows()).toEqual(['2d8 fire'])
    },
  },
  'Ray of Frost': {
    ...attacks('Ray of Frost', '1d8 cold', '2d8 cold'),
    'takes 10 feet of speed until the caster’s next turn': () => {
      const fight = high('Ray of Frost').cast()
      expect([fight.turnOf('b').get('b').speed, fight.rounds().get('b').speed]).toEqual([20, 30])
    },
  },
  Resistance: {
    'takes 1d4 off the chosen type, once a turn': () => {
      const fight = trial('Resistance', ALLY).cast('fire')
      expect(['cold', 'fire', 'fire'].map((type) => fight.takes('P', type))).toEqual([10, 9, 10])
      expect(fight.rounds().show(4, 4).takes('P', 'fire')).toBe(6)
    },
  },
  'Sacred Flame': {
    ...savedAgainst('Sacred Flame', 'dex', '1d8 radiant', '2d8 radiant', { half: false }),
    'ignores cover': () =>
      expect(trial('Sacred Flame', 'A..c..b').cast().rolled('save', 'b').bonus).toBe(0),
  },
  'Shocking Grasp': {
    ...attacks('Shocking Grasp', '1d8 lightning', '2d8 lightning', NEAR),
    'stops opportunity attacks until its turn starts': () => {
      expect(high('Shocking Grasp', NEAR).cast().move('A', 0, 4).entries('strike', 'b')).toEqual([])
      expect(
        high('Shocking Grasp', NEAR).cast().rounds().move('A', 0, 4).entries('strike', 'b').length,
      ).toBe(1)
    },
  },
  'Sorcerous Burst': {
    ...attacks('Sorcerous Burst', '1d8 acid', '2d8 acid'),
    'has a choice of types': () =>
      expect(high('Sorcerous Burst').cast('psychic').blows()).toEqual(['1d8 psychic']),
    'adds a die for each 8, up to the modifier': () =>
      expect(high('Sorcerous Burst').show(8, 8, 8, 8, 8, 8, 8).cast().blows()).toEqual([
        '5d8 acid',
      ]),
  },
  'Spare the Dying': {
    'makes a dying creature stable': () => {
      const fight = trial('Spare the Dying', ALLY, { P: HERO }).probe('drop', 'P').cast().rounds()
      expect([fight.get('P').hp, fight.entries('deathSave')]).toEqual([0, []])
    },
    'reaches 15 feet, and 30 at level 5': () => {
      const reaches = (drawing, level) =>
        trial('Spare the Dying', drawing, { level, P: HERO }).probe('drop', 'P').canCast()
      expect([reaches('A..Pb', 1), reaches('A...Pb', 1), reaches('A.....Pb', 5)]).toEqual([
        true,
        false,
        true,
      ])
    },
  },
  'Starry Wisp': {
    ...attacks('Starry Wisp', '1d8 radiant', '2d8 radiant'),
    'sheds 10 feet of dim light and reveals, until the end of the caster’s next turn': () => {
      const fight = high('Starry Wisp', FAR, { map: DARK, b: starting('invisible') })
        .roll(19, 19)
        .cast()
        .rounds()
      expect([fight.light(6, 8, 9), fight.sees('A', 'b')]).toEqual([['dim', 'dim', 'dark'], true])
      expect(fight.endTurn().conditions('b')).toEqual(['invisible'])
    },
  },
  'Vicious Mockery': {
    ...savedAgainst('Vicious Mockery', 'wis', '1d6 psychic', '2d6 psychic', { half: false }),
    'hampers one attack in its next turn': () => {
      const fight = trial('Vicious Mockery', NEAR).cast()
      expect([fight.attack('b', 'A').edge('strike', 'b'), fight.effects('b')]).toEqual([
        'disadvantage',
        [],
      ])
      expect(trial('Vicious Mockery').cast().wait('b').effects('b')).toEqual([])
    },
  },
})
