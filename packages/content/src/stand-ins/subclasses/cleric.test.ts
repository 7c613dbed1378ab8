import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { fight, hurts, taken, zapped } from '../../heroes/scenarios/arena.test.support.ts'
import { at, attacked, castersOf, namesOf } from './casters.test.support.ts'
import { DOMAINS_OF_AID } from './cleric-of-aid.ts'
import { DOMAINS_OF_BATTLE } from './cleric-of-battle.ts'

const cleric = castersOf('Cleric')
const FALLEN = { class: 'Fighter', level: 5, hp: 0 }

testScenarios(namesOf([...DOMAINS_OF_BATTLE, ...DOMAINS_OF_AID]), {
  'Tempest Domain': {
    'answers a hit with lightning': () =>
      expect(taken(attacked(fight(cleric('Tempest', 1)), [19]))).toBe(2),
    'spends a Channel Divinity and a slot on the highest damage': () => {
      const arena = fight(cleric('Tempest', 3), 'A.....e').use(
        'A',
        'Shatter (Destructive Wrath)',
        at(6),
      )
      expect([
        taken(arena),
        arena.left('A', 'Channel Divinity'),
        arena.left('A', 'Level 2 slots'),
      ]).toEqual([24, 1, 1])
    },
  },
  'Forge Domain': {
    'adds 1 to its AC, and later 2': () =>
      expect(
        [1, 6].map(
          (level) =>
            fight(cleric('Forge', level, { armor: 'Chain Mail' })).get('A').status.armorClass,
        ),
      ).toEqual([19, 20]),
  },
  'Light Domain': {
    'sears only foes': () => {
      const arena = fight(cleric('Light', 3), 'ABe').use('A', 'Radiance of the Dawn')
      expect([taken(arena, 'B'), taken(arena)]).toEqual([0, 5])
    },
    'spoils an attack on an ally, which gains temporary hit points': () =>
      expect(attacked(fight(cleric('Light', 6), 'ABe'), [1, 1, 19, 2], 'B').get('B')).toMatchObject(
        {
          hp: 100,
          temporaryHp: 5,
        },
      ),
  },
  'War Domain': {
    'attacks as a Bonus Action, and turns a miss': () => {
      const arena = fight(cleric('War', 3, { weapons: ['Mace'] }))
        .roll(2)
        .use('A', 'War Priest: Mace', 'e')
      expect([taken(arena), arena.get('A').action]).toEqual([1, 1])
    },
    'turns an ally’s miss': () =>
      expect(taken(fight(cleric('War', 3), 'ABe').roll(2).use('B', 'Sword', 'e'))).toBe(4),
    'keeps up a Spiritual Weapon without Concentration': () =>
      expect(
        fight(cleric('War', 6))
          .roll(15)
          .use('A', 'Spiritual Weapon (Channel Divinity)', 'e')
          .effects('A'),
      ).not.toContain('Concentration'),
  },
  'Death Domain': {
    'adds to a melee hit': () =>
      expect(taken(fight(cleric('Death', 2)).roll(15).use('A', 'Rapier', 'e'))).toBe(12),
    'its cantrip takes two': () => {
      const arena = fight(cleric('Death', 1), 'Ae .f').roll(15, 1, 15).use('A', 'Chill Touch', 'e')
      expect([taken(arena), taken(arena, 'f')]).toEqual([1, 1])
    },
  },
  'Trickery Domain': {
    'its duplicate gives it Advantage': () =>
      expect(
        taken(
          fight(cleric('Trickery', 3))
            .use('A', 'Invoke Duplicity')
            .roll(1, 15)
            .use('A', 'Mace', 'e'),
        ),
      ).toBe(1),
  },
  'Nature Domain': {
    'halves elemental damage': () =>
      expect(
        ['fire', 'force'].map((type) => taken(zapped(cleric('Nature', 6), hurts(10, type)), 'A')),
      ).toEqual([5, 10]),
  },
  'Order Domain': {
    'charms the foes around it': () =>
      expect(fight(cleric('Order', 2)).use('A', "Order's Demand").conditions('e')).toEqual([
        'charmed',
      ]),
    'casts an enchantment as a Bonus Action': () =>
      expect(
        fight(cleric('Order', 6)).use('A', 'Hold Person (Embodiment of the Law)', 'e').get('A'),
      ).toMatchObject({ action: 1, bonus: 0 }),
  },
  'Knowledge Domain': {
    'casts Mind Spike by Channel Divinity': () =>
      expect(
        taken(fight(cleric('Knowledge', 3)).use('A', 'Mind Spike (Channel Divinity)', 'e')),
      ).toBe(3),
  },
  'Grave Domain': {
    'heals the fallen by the most': () =>
      expect(
        [FALLEN, { hp: 1 }].map(
          (B) => fight(cleric('Grave', 1), 'ABe', { B }).use('A', 'Healing Word', 'B').get('B').hp,
        ),
      ).toEqual([11, 6]),
    'doubles the next hit on a marked foe': () => {
      const arena = fight(cleric('Grave', 2), 'ABe').use('A', 'Path to the Grave', 'e')
      expect([taken(arena.roll(15).use('B', 'Sword', 'e')), arena.effects('e')]).toEqual([8, []])
    },
  },
  'Arcana Domain': {
    'turns a Fiend, and later sends a weak one away': () =>
      expect(
        [2, 5].map((level) =>
          fight(cleric('Arcana', level), 'Aef', { e: { sheet: { types: ['fiend'] } } })
            .use('A', 'Arcane Abjuration', 'e')
            .effects('e'),
        ),
      ).toEqual([['Abjured'], ['Sent away']]),
  },
  'Twilight Domain': {
    'allies in its sphere gain temporary hit points as their turns end': () => {
      const arena = fight(cleric('Twilight', 2), 'AB......Ce')
        .use('A', 'Twilight Sanctuary')
        .turnOf('e')
      expect(['A', 'B', 'C'].map((name) => arena.get(name).temporaryHp)).toEqual([3, 3, 0])
    },
  },
  'Peace Domain': {
    'the bonded add a d4 to a close miss': () =>
      expect(taken(fight(cleric('Peace', 1), 'ABe').roll(5).use('B', 'Sword', 'e'))).toBe(4),
  },
})
