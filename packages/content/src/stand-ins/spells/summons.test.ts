import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { trial } from '../../spells/trial.test.setup.ts'
import { SUMMON_STAND_INS } from './summons.ts'

function summons(spell, numbers, higher) {
  const numbersAt = (up) => {
    const { sheet, team } = trial(spell, undefined, { up }).cast().fight.creatures[2]
    return team === 0 && [sheet.ac, sheet.hp, sheet.abilities[0].multiattacks[0].parts[0].count]
  }
  return {
    'calls an ally whose AC, hit points and attacks grow with the slot': () =>
      expect([numbersAt(0), numbersAt(2)]).toEqual([numbers, higher]),
  }
}

testScenarios(
  SUMMON_STAND_INS.map(({ name }) => name),
  {
    'Summon Aberration': summons('Summon Aberration', [15, 40, 2], [17, 60, 3]),
    'Summon Beast': summons('Summon Beast', [13, 30, 1], [15, 40, 2]),
    'Summon Celestial': summons('Summon Celestial', [16, 40, 2], [18, 60, 3]),
    'Summon Construct': summons('Summon Construct', [17, 40, 2], [19, 70, 3]),
    'Summon Elemental': summons('Summon Elemental', [15, 50, 2], [17, 70, 3]),
    'Summon Fey': summons('Summon Fey', [15, 30, 1], [17, 50, 2]),
    'Summon Fiend': summons('Summon Fiend', [18, 50, 3], [20, 80, 4]),
    'Summon Shadowspawn': summons('Summon Shadowspawn', [14, 35, 1], [16, 65, 2]),
    'Summon Undead': summons('Summon Undead', [14, 20, 1], [16, 40, 2]),
  },
)
