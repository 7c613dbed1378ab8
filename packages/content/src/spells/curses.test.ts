import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { CURSE_SPELLS } from './curses.ts'
import { FAR, HERO, high, NEAR, repeatsSave, savedAgainst, trial } from './trial.test.setup.ts'

const cursed = (option, more?) => trial('Bestow Curse', NEAR, more).cast(option)
const ARMOURED = { b: { armored: true } }

testScenarios(Object.keys(CURSE_SPELLS), {
  Bane: {
    'takes 1d4 off attacks and saves, after a failed Charisma save': () => {
      const fight = trial('Bane', NEAR).cast()
      expect(fight.saves()).toEqual(['cha 15'])
      expect(fight.show(4, 4).probe('dex', 'b').rolled('save', 'b').bonus).toBe(-4)
      expect(fight.attack('b', 'A', 1).rolled('strike', 'b').bonus).toBe(3)
    },
  },
  'Bestow Curse': {
    'hampers one ability, after a failed Wisdom save': () => {
      const fight = cursed('Strength')
      expect(fight.saves()).toEqual(['wis 15'])
      expect([
        fight.probe('str', 'b').edge('save', 'b'),
        fight.probe('athletics', 'b').edge('check', 'b'),
        fight.probe('dex', 'b').edge('save', 'b'),
      ]).toEqual(['disadvantage', 'disadvantage', 'none'])
    },
    'hampers attacks on the caster alone': () =>
      expect(
        ['A', 'P'].map((target) =>
          trial('Bestow Curse', 'AbP').cast('aim').attack('b', target).edge('strike', 'b'),
        ),
      ).toEqual(['disadvantage', 'none']),
    'forces a Dodge, and leaves the bonus action': () => {
      const fight = cursed('will', { b: { knows: ['Divine Favor'] } }).turnOf('b')
      expect([
        fight.effects('b').includes('Dodging'),
        fight.can('b', 'Sword', 'A'),
        fight.can('b', 'Divine Favor'),
      ]).toEqual([true, false, true])
    },
    'adds 1d8 necrotic to the caster’s attacks and spells': () => {
      const fight = cursed('rot', { A: { knows: ['Sacred Flame'] } })
        .rounds()
        .attack('A', 'b', 20)
        .probe('cold', 'b')
      expect(fight.rounds().use('A', 'Sacred Flame', 'b').blows()).toEqual([
        '2d8+3 slashing, 2d8 necrotic',
        '10 cold',
        '1d8 radiant',
        '1d8 necrotic',
      ])
    },
    'outlasts a minute from level 4, and concentration from level 5': () => {
      expect(cursed('aim', { up: 1 }).rounds(11).effects('b')).toEqual(['Bestow Curse'])
      expect([1, 2].map((up) => cursed('aim', { up }).effects('A'))).toEqual([
        ['Concentration'],
        [],
      ])
    },
  },
  Contagion: {
    ...savedAgainst('Contagion', 'con', '11d8 necrotic', undefined, { drawing: NEAR, half: false }),
    'poisons, and hampers the saves of the chosen ability': () => {
      const fight = trial('Contagion', NEAR).cast('Wisdom')
      const edges = ['wis', 'dex'].map((score) => fight.probe(score, 'b').edge('save', 'b'))
      expect([fight.conditions('b'), edges]).toEqual([['poisoned'], ['disadvantage', 'none']])
    },
    'three successes end it, and three failures end the saves': () => {
      const course = (...faces) => {
        const fight = trial('Contagion', NEAR).cast()
        for (const face of faces) fight.endsTurnWith('b', face)
        return [fight.conditions('b'), fight.saves().length - 1]
      }
      expect([course(19, 1, 19, 1), course(19, 1, 19, 1, 19), course(1, 19, 1, 1, 19, 19)]).toEqual(
        [
          [['poisoned'], 4],
          [[], 5],
          [['poisoned'], 4],
        ],
      )
    },
    'a cure needs a Constitution save': () =>
      expect(
        [14, 15].map((face) =>
          trial('Contagion', 'Abc', { c: { knows: ['Lesser Restoration'] } })
            .cast()
            .turnOf('c')
            .roll(face)
            .use('c', 'Lesser Restoration', 'b')
            .conditions('b'),
        ),
      ).toEqual([['poisoned'], []]),
  },
  'Heat Metal': {
    'stays on the weapon that it was cast on': () => {
      const abilities = [{ ...DUMMY.abilities[0], name: 'Axe', weapon: { hands: 1, metal: true } }]
      const searsAfter = (weapon) =>
        high('Heat Metal', NEAR, { b: { abilities } })
          .cast('weapon')
          .attack('b', 'A', 1, weapon)
          .canCast('weapon, sear')
      expect(['Sword', 'Axe'].map(searsAfter)).toEqual([true, false])
    },
    'hampers no longer once the spell has ended': () =>
      expect(
        trial('Heat Metal', NEAR, ARMOURED).cast().probe('breakConcentration', 'A').effects('b'),
      ).toEqual([]),
    'burns the wearer of metal armour, and hampers it until the caster’s next turn': () => {
      const fight = trial('Heat Metal', NEAR, { ...ARMOURED, up: 1 }).cast()
      expect([
        fight.blows(),
        fight.attack('b', 'A').edge('strike', 'b'),
        fight.probe('stealth', 'b').edge('check', 'b'),
      ]).toEqual([['3d8 fire'], 'disadvantage', 'disadvantage'])
      expect(fight.rounds().attack('b', 'A').edge('strike', 'b')).toBe('none')
    },
    'needs metal': () => expect(trial('Heat Metal').canCast()).toBe(false),
    'burns again as a bonus action on later turns': () => {
      const fight = trial('Heat Metal', FAR, ARMOURED).cast()
      expect(fight.canCast('sear')).toBe(false)
      expect(fight.rounds().cast('sear').blows()).toEqual(['2d8 fire', '2d8 fire'])
    },
    'makes the holder of a weapon save or drop it': () => {
      const fight = trial('Heat Metal').cast('weapon')
      expect([fight.saves(), fight.get('b').flags.weaponDropped]).toEqual([['con 15'], true])
      expect(
        trial('Heat Metal', NEAR)
          .show(8, 1, 1)
          .roll(19)
          .cast('weapon')
          .attack('b', 'A')
          .edge('strike', 'b'),
      ).toBe('disadvantage')
    },
    'does nothing to one that takes no damage': () =>
      expect(
        trial('Heat Metal', FAR, { b: { immune: ['fire'] } })
          .cast('weapon')
          .saves(),
      ).toEqual([]),
    'sears again behind total cover': () => {
      const fight = trial('Heat Metal', 'A.b ### ...', { b: { armored: true } })
        .cast()
        .use('b', 'Dash')
        .move('b', 0, 2)
        .turnOf('A')
      expect([fight.sees('A', 'b'), fight.cast('sear').blows().length]).toEqual([false, 2])
    },
    'heats a magic weapon too': () =>
      expect(
        trial('Heat Metal', FAR, { b: { knows: ['Magic Weapon'] } })
          .use('b', 'Magic Weapon', 'b')
          .canCast('weapon'),
      ).toBe(true),
  },
  Hex: {
    'adds 1d6 necrotic to the caster’s hits alone': () =>
      expect(trial('Hex', 'AbP').cast().attack('A', 'b').attack('P', 'b').blows()).toEqual([
        '1d8+3 slashing, 1d6 necrotic',
        '1d8+3 slashing',
      ]),
    'hampers checks with the chosen ability': () => {
      const fight = trial('Hex').cast('Dexterity')
      expect(
        ['stealth', 'athletics'].map((skill) => fight.probe(skill, 'b').edge('check', 'b')),
      ).toEqual(['disadvantage', 'none'])
    },
    'moves on a later turn than the one in which its bearer drops': () => {
      const fight = trial('Hex', 'Abc').cast().rounds()
      expect(fight.canCast('move', 'c')).toBe(false)
      expect(fight.probe('drop', 'b').canCast('move', 'c')).toBe(false)
      expect(fight.rounds().cast('move', 'c').effects('c')).toEqual(['Hex'])
    },
    'stays on a bearer that gets up, until it is moved': () => {
      const fight = trial('Hex', 'Abc', { b: HERO }).cast().probe('drop', 'b').rounds()
      expect([
        fight.effects('b').includes('Hex'),
        fight.cast('move', 'c').effects('b').includes('Hex'),
      ]).toEqual([true, false])
    },
    'can be dispelled after it has moved': () => {
      const fight = trial('Hex', 'Abc', { c: { knows: ['Dispel Magic'] } })
        .cast()
        .probe('drop', 'b')
        .rounds()
        .cast('move', 'c')
      expect(fight.use('c', 'Dispel Magic', 'c').effects('c')).toEqual([])
    },
    'stays where it is on one that a ward keeps from dropping': () => {
      const fight = trial('Hex', 'Abc', { b: { hp: 5, knows: ['Death Ward'] } })
        .cast()
        .use('b', 'Death Ward', 'b')
        .probe('fire', 'b')
        .rounds()
      expect([fight.get('b').hp, fight.canCast('move', 'c')]).toEqual([1, false])
    },
    'moves on from one that is killed outright': () =>
      expect(
        trial('Hex', 'Abc').cast().probe('kill', 'b').rounds().cast('move', 'c').effects('c'),
      ).toEqual(['Hex']),
  },
  "Hunter's Mark": {
    'ends whole when its bearer is dispelled, and not at all when its caster is': () => {
      const left = (target) =>
        trial("Hunter's Mark", NEAR, { b: { knows: ['Dispel Magic'] } })
          .cast()
          .use('b', 'Dispel Magic', target)
          .effects('A')
      expect(['b', 'A'].map(left)).toEqual([[], ['Concentration', 'Tracking']])
    },
    'helps to find the bearer that it has moved to': () => {
      const fight = trial("Hunter's Mark", 'Ab..c', {
        c: { entry: { hidden: true } },
        A: { senses: { truesight: 60 } },
      })
      fight.cast().rounds().probe('kill', 'b').cast('move', 'c')
      expect(fight.use('A', 'Search').edge('check', 'A')).toBe('advantage')
    },
    'can’t gain a level as it moves': () => {
      const A = { class: 'Ranger', level: 9 }
      const arena = new Arena('Ab.c', { A, b: { sheet: { hp: 1 } }, c: { sheet: { hp: 300 } } })
      arena
        .use('A', "Hunter's Mark (level 2)", 'b')
        .roll(19, 19)
        .use('A', 'Shortsword', 'b')
        .endTurn()
      const moves = ['move', 'move, level 2', 'move, level 3']
      expect(
        moves.map((move) => !arena.refusal('A', arena.choice('A', `Hunter's Mark (${move})`, 'c'))),
      ).toEqual([true, true, false])
    },
    'adds 1d6 force to the caster’s hits': () =>
      expect(trial("Hunter's Mark", NEAR).cast().attack('A', 'b').blows()).toEqual([
        '1d8+3 slashing, 1d6 force',
      ]),
    'helps to find its bearer alone': () => {
      const search = (target) =>
        trial("Hunter's Mark", 'A.b.c', {
          c: { entry: { hidden: true } },
          A: { senses: { truesight: 60 } },
        })
          .cast(undefined, target)
          .use('A', 'Search')
          .edge('check', 'A')
      expect([search('c'), search('b')]).toEqual(['advantage', 'none'])
    },
    'moves as soon as its bearer drops': () =>
      expect(
        trial("Hunter's Mark", 'Abc')
          .cast()
          .rounds()
          .probe('drop', 'b')
          .cast('move', 'c')
          .effects('c'),
      ).toEqual(["Hunter's Mark"]),
  },
  'Phantasmal Force': {
    'harms only within 5 feet of the phantasm': () =>
      expect(
        [5, 4].map(
          (x) => trial('Phantasmal Force').cast().move('b', x, 0).wait('A').blows().length,
        ),
      ).toEqual([2, 1]),
    'a cage holds it as a real one would': () =>
      expect(trial('Phantasmal Force').cast('a cage').canMove('b', 5)).toBe(false),
    'deals 2d8 psychic on the caster’s turns, after a failed Intelligence save': () => {
      const fight = trial('Phantasmal Force').cast().rounds().endTurn()
      expect([fight.saves(), fight.blows()]).toEqual([['int 15'], ['2d8 psychic', '2d8 psychic']])
    },
    'ends on an Investigation check': () => {
      const fight = trial('Phantasmal Force').cast().turnOf('b').roll(15).use('b', 'Escape')
      expect([fight.entries('check')[0].skill, fight.effects('b')]).toEqual(['investigation', []])
    },
  },
  'Phantasmal Killer': {
    ...savedAgainst('Phantasmal Killer', 'wis', '4d10 psychic', '5d10 psychic'),
    ...repeatsSave('Phantasmal Killer', 'wis'),
    'hampers attacks and checks, and hurts at each failure': () => {
      const fight = trial('Phantasmal Killer', NEAR)
        .cast()
        .attack('b', 'A', 1)
        .probe('stealth', 'b')
        .endTurn()
      expect([fight.edge('strike', 'b'), fight.edge('check', 'b'), fight.blows().length]).toEqual([
        'disadvantage',
        'disadvantage',
        2,
      ])
    },
    'does not fool truesight': () =>
      expect(
        trial('Phantasmal Killer', FAR, { b: { senses: { truesight: 30 } } })
          .cast()
          .effects('b'),
      ).toEqual([]),
  },
  'Ray of Enfeeblement': {
    'needs concentration even after a success': () =>
      expect(
        high('Ray of Enfeeblement').cast().probe('breakConcentration', 'A').effects('b'),
      ).toEqual([]),
    ...repeatsSave('Ray of Enfeeblement', 'con'),
    'hampers Strength, and takes 1d8 off damage': () => {
      const fight = trial('Ray of Enfeeblement', NEAR)
        .cast()
        .turnOf('b')
        .roll(19, 19)
        .show(8, 8, 5)
        .use('b', 'Sword', 'A')
      expect([
        fight.edge('strike', 'b'),
        fight.lost('A'),
        fight.probe('str', 'b').edge('save', 'b'),
        fight.probe('dex', 'b').edge('save', 'b'),
      ]).toEqual(['disadvantage', 6, 'disadvantage', 'none'])
    },
    'hampers one attack after a success': () => {
      const fight = high('Ray of Enfeeblement', NEAR).cast().attack('b', 'A')
      expect([fight.edge('strike', 'b'), fight.effects('b')]).toEqual(['disadvantage', []])
    },
  },
})
