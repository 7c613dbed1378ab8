import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { SUMMON_SPELLS } from './summons.ts'
import { at, FAR, trial } from './trial.test.setup.ts'

const summoned = (spell, option, up = 0) => {
  const fight = trial(spell, FAR, { up }).cast(option)
  return { fight, spirit: fight.fight.creatures.at(-1) }
}
const comesAndGoes = (spell, option) => ({
  'appears in a space within 60 feet, which a person picks': () => {
    const { x, y } = trial(spell)
      .castByHand(option, 'A', at(12, 5), ...(spell === 'Summon Dragon' ? [PASS] : []))
      .fight.creatures.at(-1)
    expect([
      x,
      y,
      trial(spell, 'A...........b').cast(option).fight.creatures.at(-1).x <= 12,
    ]).toEqual([12, 5, true])
  },
  'acts right after the caster, and goes alive with the spell': () => {
    const { fight, spirit } = summoned(spell, option)
    expect([fight.endTurn().fight.active, spirit.team].map((one) => one.name ?? one)).toEqual([
      spirit.name,
      0,
    ])
    fight.use('b', 'breakConcentration', 'A')
    expect([spirit.isHere, spirit.timesDead]).toEqual([false, 0])
  },
})

testScenarios(Object.keys(SUMMON_SPELLS), {
  'Giant Insect': {
    ...comesAndGoes('Giant Insect', 'wasp'),
    'has numbers by the level of the slot': () => {
      const { spirit } = summoned('Giant Insect', 'wasp', 1)
      expect([spirit.status.armorClass, spirit.hp, spirit.sheet.speeds]).toEqual([
        16,
        40,
        { walk: 40, climb: 40, fly: 40 },
      ])
    },
    'attacks twice, and a spider’s web takes all speed': () => {
      const {
        fight,
        spirit: { name },
      } = summoned('Giant Insect', 'spider')
      fight.attack(name, 'b', 15, 'Poison Jab').roll(15, 15).use(name, 'Web Bolt', 'b')
      expect([fight.blows(), fight.get('b').speed, fight.can(name, 'Poison Jab', 'b')]).toEqual([
        ['1d6+7 piercing, 1d4 poison', '1d10+7 bludgeoning'],
        0,
        false,
      ])
    },
    'a centipede poisons for a bonus action': () => {
      const { fight, spirit } = summoned('Giant Insect', 'centipede')
      expect([
        fight.use(spirit.name, 'Venomous Spew', 'b').saves(),
        fight.conditions('b'),
        spirit.action,
      ]).toEqual([['con 15'], ['poisoned'], 1])
    },
  },
  'Summon Dragon': {
    'can share another resistance than that of its breath': () => {
      const fight = trial('Summon Dragon')
      fight.castByHand('fire', 'A', PASS, fight.choice('A', 'Summon Dragon: resist cold instead'))
      expect([
        fight.takes('A', 'cold'),
        fight.takes('A', 'fire'),
        fight.fight.creatures.at(-1).isHere,
      ]).toEqual([5, 10, true])
    },
    ...comesAndGoes('Summon Dragon', 'fire'),
    'has numbers by the level of the slot, and shares a resistance': () => {
      const { fight, spirit } = summoned('Summon Dragon', 'cold', 1)
      expect([
        spirit.status.armorClass,
        spirit.hp,
        fight.takes('A', 'cold'),
        fight.takes('A', 'fire'),
      ]).toEqual([20, 60, 5, 10])
    },
    'rends twice and breathes': () => {
      const {
        fight,
        spirit: { name },
      } = summoned('Summon Dragon', 'acid')
      fight
        .attack(name, 'b', 15, 'Rend')
        .attack(name, 'b', 15, 'Rend')
        .use(name, 'Breath Weapon', at(6.5, 0.5, 0.5))
      expect([fight.blows(), fight.saves()]).toEqual([
        ['1d6+9 piercing', '1d6+9 piercing', '2d6 acid'],
        ['dex 15'],
      ])
    },
  },
})
