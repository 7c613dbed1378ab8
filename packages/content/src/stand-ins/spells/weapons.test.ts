import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { ALLY, DARK, NEAR, trial } from '../../spells/trial.test.setup.ts'
import { WEAPON_STAND_INS } from './weapons.ts'

const SWORD = '1d8+3 slashing'

const smites = (spell, blow, conditions, b = {}) => ({
  [`adds ${blow} to a hit, and leaves it ${conditions}`]: () => {
    const fight = trial(spell, 'Ab c', { b }).attack('A', 'b')
    expect([fight.blows(), fight.conditions('b'), fight.get('A').bonus]).toEqual([
      [`${SWORD}, ${blow}`],
      conditions,
      0,
    ])
  },
})

const addsToHits = (spell, blow, attacker = 'P') => ({
  [`adds ${blow} to hits`]: () =>
    expect(
      trial(spell, attacker === 'P' ? ALLY : NEAR)
        .cast()
        .rounds()
        .attack(attacker, 'b')
        .blows(),
    ).toEqual([`${SWORD}, ${blow}`]),
})

testScenarios(
  WEAPON_STAND_INS.map(({ name }) => name),
  {
    'Banishing Smite': {
      ...smites('Banishing Smite', '5d10 force', ['incapacitated'], { entry: { hp: 59 } }),
      'banishes none with over 50 hit points left': () =>
        expect(
          trial('Banishing Smite', NEAR, { b: { entry: { hp: 60 } } })
            .attack('A', 'b')
            .get('b').isHere,
        ).toBe(true),
    },
    'Blinding Smite': smites('Blinding Smite', '3d8 radiant', ['blinded']),
    "Crusader's Mantle": addsToHits("Crusader's Mantle", '1d4 radiant'),
    'Elemental Weapon': addsToHits('Elemental Weapon', '1d4 acid'),
    'Fount of Moonlight': addsToHits('Fount of Moonlight', '2d6 radiant', 'A'),
    'Hail of Thorns': {
      'bursts around the target of a shot': () => {
        const fight = trial('Hail of Thorns', 'A.....bcd').attack('A', 'b', 15, 'Bow')
        expect([...'bcd'].map((name) => fight.blows(name).at(-1))).toEqual([
          '1d10 piercing',
          '1d10 piercing',
          undefined,
        ])
      },
    },
    'Holy Weapon': addsToHits('Holy Weapon', '2d8 radiant'),
    'Shadow Blade': {
      'deals 2d8 psychic, with advantage in dim light': () => {
        const fight = trial('Shadow Blade', NEAR, { map: { ...DARK, light: 'dim' } })
          .cast()
          .roll(15)
          .cast('strike')
        expect([fight.blows(), fight.edge('strike', 'A')]).toEqual([['2d8+4 psychic'], 'advantage'])
      },
    },
    'Spirit Shroud': {
      ...addsToHits('Spirit Shroud', '1d8 radiant', 'A'),
      'slows a foe that starts its turn near': () =>
        expect(trial('Spirit Shroud', NEAR).cast().turnOf('b').get('b').speed).toBe(20),
    },
    'Staggering Smite': smites('Staggering Smite', '4d6 psychic', ['incapacitated', 'stunned']),
    'Thunderous Smite': smites('Thunderous Smite', '2d6 thunder', ['prone']),
    'Wrathful Smite': smites('Wrathful Smite', '1d6 necrotic', ['frightened']),
    'Zephyr Strike': {
      'sharpens one attack, and lets the caster walk away': () => {
        const fight = trial('Zephyr Strike', NEAR).cast().attack('A', 'b')
        expect([
          fight.edge('strike', 'A'),
          fight.get('A').speed,
          fight.move('A', 0, 4).entries('strike', 'b'),
        ]).toEqual(['advantage', 60, []])
        expect(fight.rounds().move('A', 0, 0).attack('A', 'b').blows()).toEqual([
          `${SWORD}, 1d8 force`,
          SWORD,
        ])
      },
    },
  },
)
