import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { SERVANT_SPELLS } from './servants.ts'
import { FAR, trial } from './trial.test.setup.ts'

const FIRST = 'Animated Object 1'
const summoned = ({ fight }) => fight.creatures.filter((one) => one.isSummoned && one.isHere)

testScenarios(Object.keys(SERVANT_SPELLS), {
  'Animate Objects': {
    'animates as many as the modifier, with two for a Large one and three for a Huge one': () => {
      const hitPoints = (option) =>
        summoned(trial('Animate Objects').cast(option)).map(({ hp }) => hp)
      expect(
        [undefined, '0 Huge, 2 Large, 0 smaller', '1 Huge, 0 Large, 1 smaller'].map(hitPoints),
      ).toEqual([
        [10, 10, 10, 10],
        [20, 20],
        [40, 10],
      ])
    },
    'they slam by their size and the slot, with the caster’s bonus': () => {
      const slam = (option, up) => {
        const fight = trial('Animate Objects', FAR, { up })
          .cast(option)
          .cast('command')
          .attack(FIRST, 'b', 15, 'Slam')
        return [fight.rolled('strike', FIRST).bonus, ...fight.blows()]
      }
      expect([
        slam(undefined, 0),
        slam(undefined, 1),
        slam('0 Huge, 2 Large, 0 smaller', 0),
        slam('1 Huge, 0 Large, 1 smaller', 1),
      ]).toEqual(['1d4+3', '2d4+3', '2d6+7', '3d12+7'].map((dice) => [7, `${dice} force`]))
    },
    'they only dodge in a round without a command, which takes a bonus action': () => {
      const fight = trial('Animate Objects').cast().cast('command')
      expect([fight.get('A').bonus, fight.get(FIRST).flags.idle]).toEqual([0, false])
      fight.rounds().attack('b', FIRST)
      expect([fight.get(FIRST).flags.idle, fight.edge('strike', 'b')]).toEqual([
        true,
        'disadvantage',
      ])
    },
    'they stop with the spell': () =>
      expect(summoned(trial('Animate Objects').cast().probe('breakConcentration', 'A'))).toEqual(
        [],
      ),
  },
  'Find Familiar': {
    'an Owl is there from the start, which helps but can’t attack': () => {
      const fight = trial('Find Familiar', 'Ab').turnOf('A')
      expect(summoned(fight).map(({ name }) => name)).toEqual(['Owl 1'])
      expect([fight.can('Owl 1', 'Help', 'b'), fight.can('Owl 1', 'Talons', 'b')]).toEqual([
        true,
        false,
      ])
    },
  },
  'Find Steed': {
    'calls a steed that grows with the slot, and flies from level 4 on': () =>
      expect(
        [0, 2].map((up) => {
          const [{ hp, sheet }] = summoned(trial('Find Steed', FAR, { up }).cast())
          return [hp, sheet.ac, sheet.speeds.fly]
        }),
      ).toEqual([
        [25, 12, undefined],
        [45, 14, 60],
      ]),
    'a second steed takes the place of the first, and goes when the caster dies': () => {
      const fight = trial('Find Steed', 'A.....b P').cast().rounds().cast('fiend')
      expect(summoned(fight).map(({ sheet }) => sheet.types)).toEqual([['fiend']])
      expect(summoned(fight.probe('kill', 'A'))).toEqual([])
    },
  },
})
