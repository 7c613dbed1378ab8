import { Arena } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { ALLY, attacks, DARK, FAR, high, NEAR, trial } from './trial.test.setup.ts'
import { WEAPON_SPELLS } from './weapons.ts'

const hit = (spell, more?) => trial(spell, NEAR, more).attack('A', 'b')
const STAFF = { name: 'Quarterstaff', cost: 'action', weapon: { hands: 1 } }
const hero = (spells, weapons, level = 1) =>
  new Arena('Ab', { A: { class: 'Druid', level, spells, weapons } })

testScenarios(Object.keys(WEAPON_SPELLS), {
  'Divine Favor': {
    'adds 1d4 radiant to hits with weapons': () => {
      const fight = trial('Divine Favor', NEAR)
        .cast()
        .attack('A', 'b')
        .rounds()
        .attack('A', 'b', 15, 'Unarmed Strike')
      expect(fight.blows()).toEqual(['1d8+3 slashing, 1d4 radiant', '1 bludgeoning'])
    },
  },
  'Divine Smite': {
    'adds 2d8 radiant for a bonus action': () => {
      const fight = hit('Divine Smite')
      expect([fight.blows(), fight.get('A').bonus]).toEqual([['1d8+3 slashing, 2d8 radiant'], 0])
    },
    'adds a die for each level, and for a Fiend or an Undead': () =>
      expect(
        ['fiend', 'undead'].flatMap((type) =>
          hit('Divine Smite', { up: 1, b: { types: [type] } }).blows(),
        ),
      ).toEqual(['1d8+3 slashing, 4d8 radiant', '1d8+3 slashing, 4d8 radiant']),
    'does not follow a bow': () =>
      expect(trial('Divine Smite').attack('A', 'b', 15, 'Bow').blows()).toEqual(['1d6 piercing']),
  },
  'Ensnaring Strike': {
    'restrains on a failed Strength save, and pierces each turn': () => {
      const fight = hit('Ensnaring Strike', { up: 1 }).turnOf('b')
      expect([fight.saves(), fight.conditions('b'), fight.blows()[1]]).toEqual([
        ['str 15'],
        ['restrained'],
        '2d6 piercing',
      ])
    },
    'gives a Large creature advantage': () =>
      expect(hit('Ensnaring Strike', { b: { size: 'large' } }).edge('save', 'b')).toBe('advantage'),
    'ends on an Athletics check by it or a neighbour': () => {
      expect(
        hit('Ensnaring Strike').turnOf('b').roll(15).use('b', 'Escape').conditions('b'),
      ).toEqual([])
      expect(
        trial('Ensnaring Strike', 'Abc')
          .attack('A', 'b')
          .turnOf('c')
          .roll(15)
          .use('c', 'Free or wake', 'b')
          .conditions('b'),
      ).toEqual([])
    },
  },
  'Magic Weapon': {
    'gives one weapon +1': () => {
      const fight = trial('Magic Weapon', ALLY).cast().attack('P', 'b')
      expect([fight.rolled('strike', 'P').bonus, fight.lost()]).toEqual([5, 5])
      expect(fight.rounds().attack('P', 'b', 1, 'Bow').rolled('strike', 'P').bonus).toBe(4)
    },
    'gives +2 from level 3 and +3 from level 6': () =>
      expect(
        [1, 3, 4].map((up) => trial('Magic Weapon', ALLY, { up }).cast().attack('P', 'b').lost()),
      ).toEqual([6, 6, 7]),
    'ends when it is cast again': () =>
      expect(trial('Magic Weapon', ALLY).cast().rounds().cast(undefined, 'A').effects('P')).toEqual(
        [],
      ),
    'adds to True Strike': () => {
      const weapons = [
        { name: 'Sword', attack: { do: 'attack', bonus: 7, reach: 5, tags: ['weapon'], hit: [] } },
      ]
      const fight = trial('Magic Weapon', NEAR, {
        A: { knows: [['True Strike', { weapons }]] },
      }).cast()
      expect(fight.attack('A', 'b', 15, 'True Strike (Sword)').rolled('strike', 'A').bonus).toBe(8)
    },
    'can’t be cast on a weapon that another’s casting has made magical': () =>
      expect(
        trial('Magic Weapon', ALLY, { up: 1, P: { knows: ['Magic Weapon'] } })
          .use('P', 'Magic Weapon', 'P')
          .canCast(),
      ).toBe(false),
  },
  'Searing Smite': {
    'adds fire, and burns each turn until a Constitution save': () => {
      const fight = hit('Searing Smite', { up: 1 }).rounds().show(6, 1, 1).roll(19).rounds(2)
      expect([fight.blows(), fight.saves()]).toEqual([
        ['1d8+3 slashing, 2d6 fire', '2d6 fire', '2d6 fire'],
        ['con 15', 'con 15'],
      ])
    },
    'burns once in a turn under two castings, and allows a save against each': () => {
      const fight = trial('Searing Smite', 'AbP', { P: { knows: ['Searing Smite'] } })
        .attack('A', 'b')
        .attack('P', 'b')
      expect([fight.turnOf('b').blows().slice(2), fight.saves()]).toEqual([
        ['1d6 fire'],
        ['con 15', 'con 15'],
      ])
    },
  },
  Shillelagh: {
    'is part of an Extra Attack, even with a shield in the other hand': () => {
      const multiattacks = [{ parts: [{ count: 2, options: ['Quarterstaff'] }] }]
      const abilities = [{ name: 'Attack', cost: 'action', multiattacks }, STAFF]
      const fight = trial('Shillelagh', NEAR, { A: { abilities, shield: true } }).cast()
      expect(fight.rounds().roll(19).cast('strike').roll(19).cast('strike').blows()).toEqual([
        '1d8+4 force',
        '1d8+4 force',
      ])
    },
    'adds to another spell on the weapon': () => {
      const fight = hero(['Shillelagh', 'Magic Weapon'], ['Club'], 3)
        .use('A', 'Magic Weapon', 'A')
        .endTurn()
        .use('A', 'Shillelagh')
      expect(fight.roll(19).use('A', 'Shillelagh (strike)', 'b').log('strike').join()).toContain(
        'Magic Weapon',
      )
    },
    'strikes by the spellcasting ability, with a die that grows': () => {
      const strike = (level) =>
        trial('Shillelagh', NEAR, { level }).cast().roll(19).cast('strike').blows()
      expect([1, 5, 11, 17].flatMap(strike)).toEqual([
        '1d8+4 force',
        '1d10+4 force',
        '1d12+4 force',
        '2d6+4 force',
      ])
    },
    'can deal the weapon’s own type': () =>
      expect(
        trial('Shillelagh', NEAR, { b: { immune: ['force'] } })
          .cast()
          .roll(19)
          .cast('strike')
          .blows(),
      ).toEqual(['1d8+4 bludgeoning']),
    'ends when the weapon is dropped': () =>
      expect(trial('Shillelagh', NEAR).cast().probe('disarm', 'A').canCast('strike')).toBe(false),
    'needs a Club or a Quarterstaff': () =>
      expect(
        ['Club', 'Sickle'].map((weapon) =>
          hero(['Shillelagh'], [weapon])
            .get('A')
            .compiled.powers.some(({ name }) => name === 'Shillelagh'),
        ),
      ).toEqual([true, false]),
  },
  'Shining Smite': {
    'adds 2d6 radiant, and more for each level': () =>
      expect([0, 1].flatMap((up) => hit('Shining Smite', { up }).blows())).toEqual([
        '1d8+3 slashing, 2d6 radiant',
        '1d8+3 slashing, 3d6 radiant',
      ]),
    'sheds 5 feet of bright light, reveals, and helps attacks': () => {
      const fight = hit('Shining Smite', {
        map: DARK,
        A: { senses: { darkvision: 60 } },
        b: { senses: { darkvision: 60 } },
      }).probe('invisible', 'b')
      expect([fight.light(2, 3), fight.conditions('b')]).toEqual([['bright', 'dark'], []])
      expect(fight.rounds().attack('A', 'b').edge('strike', 'A')).toBe('advantage')
    },
  },
  'True Strike': {
    ...attacks('True Strike', '1d8+4 radiant', '1d8+4 and 1d6 radiant'),
    'can deal the weapon’s own type': () =>
      expect(
        high('True Strike', FAR, { b: { immune: ['radiant'] } })
          .cast()
          .blows(),
      ).toEqual(['1d8+4 piercing']),
    'uses a hero’s own weapon with its spellcasting ability': () => {
      const arena = hero(['True Strike'], ['Sickle'])
        .turnOf('A')
        .roll(19)
        .show(4, 4)
        .use('A', 'True Strike (Sickle)', 'b')
      expect(100 - arena.get('b').hp).toBe(
        4 + Math.floor((arena.get('A').sheet.scores.wis - 10) / 2),
      )
    },
  },
})
