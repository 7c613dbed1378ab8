import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { trial } from './trial.test.setup.ts'
import { WISH_SPELLS } from './wish.ts'

testScenarios(Object.keys(WISH_SPELLS), {
  Wish: {
    'duplicates a spell at that spell’s own level': () =>
      expect(trial('Wish').cast('Disintegrate').blows()).toEqual(['10d6+40 force']),
    'brings instant health to all allies': () => {
      const ailing = { entry: { hp: 1, conditions: ['charmed'] } }
      const fight = trial('Wish', 'APQ..b', { P: ailing, Q: ailing }).cast('instant health')
      expect([fight.lost('P'), fight.lost('Q'), fight.conditions('Q')]).toEqual([0, 0, []])
    },
  },
})
