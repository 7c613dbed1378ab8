import { Arena } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { hero } from '../heroes/scenarios/arena.test.support.ts'
import { DEBUFF_SPELLS } from './debuffs.ts'
import {
  ALLY,
  at,
  DARK,
  FAR,
  high,
  inflicts,
  NEAR,
  repeatsSave,
  starting,
  trial,
} from './trial.test.setup.ts'

const bolt = (drawing, b?) =>
  trial('Counterspell', drawing, { b: { knows: ['Magic Missile'], ...b } }).turnOf('b')
const dispeller = (known, more?) =>
  trial('Dispel Magic', 'A.....b', { b: { knows: [known] }, ...more })

testScenarios(Object.keys(DEBUFF_SPELLS), {
  Banishment: {
    'leaves behind, and free, whomever its target has engulfed': () => {
      const fight = trial('Banishment', 'A.Pb.....c', {
        b: { entry: { monster: 'Gelatinous Cube' } },
      })
      fight.moves.push(at(2))
      expect(fight.use('b', 'Engulf').conditions('P')).toEqual(['restrained'])
      expect([fight.cast().conditions('P'), fight.get('P').occupiesSpace]).toEqual([[], true])
    },
    'takes its target’s aura along, and the map’s sunlight off it': () => {
      const after = (monster) =>
        trial('Banishment', 'APb..c', { b: { entry: { monster } }, map: { light: 'sunlit' } })
          .cast()
          .rounds()
      expect([after('Fire Elemental').blows('P'), after('Vampire Spawn').blows()]).toEqual([[], []])
    },
    'a Fiend that is not to return never meets what lies where it stood': () => {
      const blows = (type) =>
        trial('Banishment', 'AP....b.....c', {
          b: { types: [type] },
          P: { knows: ['Insect Plague'] },
        })
          .cast()
          .use('P', 'Insect Plague', at(7, 2))
          .turnOf('A')
          .rounds(9)
          .blows()
      expect([blows('fiend'), blows('beast')]).toEqual([[], ['4d10 piercing']])
    },
    'takes it off the map after a failed Charisma save, until the spell ends': () => {
      const fight = trial('Banishment', 'A.b.c').cast()
      expect([fight.saves(), fight.conditions('b'), fight.can('A', 'fire', 'b')]).toEqual([
        ['cha 15'],
        ['incapacitated'],
        false,
      ])
      expect(fight.probe('breakConcentration', 'A').can('A', 'fire', 'b')).toBe(true)
    },
    'sends a Fiend away, alive, after the whole minute': () => {
      const after = (type) =>
        trial('Banishment', 'A.b.c', { b: { types: [type] } })
          .cast()
          .rounds(10)
          .get('b')
      expect([after('fiend').isHere, after('fiend').timesDead, after('beast').isHere]).toEqual([
        false,
        0,
        true,
      ])
      expect(
        trial('Banishment', 'A.b.c', { b: { types: ['fiend'] } })
          .cast()
          .rounds(9)
          .turnOf('c')
          .probe('breakConcentration', 'A')
          .get('b').isHere,
      ).toBe(true)
    },
    'ends a grapple on its target': () => {
      const fight = trial('Banishment', 'APb').use('P', 'Grapple', 'b')
      expect([
        fight.conditions('b'),
        fight.cast().probe('breakConcentration', 'A').conditions('b'),
      ]).toEqual([['grappled'], []])
    },
  },
  'Blindness/Deafness': {
    ...inflicts('Blindness/Deafness', 'con', ['blinded'], { repeats: true }),
    'can deafen instead': () =>
      expect(trial('Blindness/Deafness').cast('deafened').conditions('b')).toEqual(['deafened']),
  },
  'Color Spray': {
    'does not fool truesight': () =>
      expect(
        trial('Color Spray', NEAR, { b: { senses: { truesight: 60 } } })
          .cast()
          .conditions('b'),
      ).toEqual([]),
    ...inflicts('Color Spray', 'con', ['blinded'], { drawing: NEAR }),
    'lasts until the end of the caster’s next turn': () => {
      const fight = trial('Color Spray', NEAR).cast().rounds()
      expect([fight.conditions('b'), fight.endTurn().conditions('b')]).toEqual([['blinded'], []])
    },
  },
  Counterspell: {
    'allows no second spell after a Quickened one': () => {
      const arena = new Arena('A.b', {
        A: hero('Sorcerer', 3, {
          spells: ['Magic Missile'],
          options: ['Quickened Spell', 'Subtle Spell'],
        }),
        b: { extras: [{ name: 'Counter', spell: 'Counterspell', dc: 15 }] },
      }).use('A', 'Magic Missile (Quickened)', 'b')
      expect([
        arena.get('b').hp,
        arena.refusal('A', arena.choice('A', 'Magic Missile', 'b')),
      ]).toEqual([100, 'It has spent a spell slot this turn'])
    },
    'wastes the action on a failed Constitution save': () => {
      const fight = bolt(FAR).use('b', 'Magic Missile', 'A')
      expect([fight.saves(), fight.lost('A'), fight.get('b').action]).toEqual([['con 15'], 0, 0])
      expect(bolt(FAR).roll(19).use('b', 'Magic Missile', 'A').lost('A')).toBe(6)
    },
    'is logged with the spell that it stops': () =>
      expect(bolt(FAR).use('b', 'Magic Missile', 'A').log('mishap')).toEqual([
        "b's Magic Missile is foiled (Counterspell)",
      ]),
    'needs the caster in sight within 60 feet, and a component': () => {
      const subtle = { knows: [['Magic Missile', { without: ['verbal', 'somatic'] }]] }
      expect(
        [bolt('A............b'), bolt(FAR, starting('invisible')), bolt(FAR, subtle)].map((fight) =>
          fight.use('b', 'Magic Missile', 'A').lost('A'),
        ),
      ).toEqual([6, 6, 6])
    },
    'leaves the slot unspent': () => {
      const arena = new Arena('A.b', {
        A: { class: 'Wizard', level: 1, spells: ['Magic Missile'] },
        b: { extras: [{ name: 'Counter', spell: 'Counterspell', dc: 15 }] },
      }).use('A', 'Magic Missile', 'b')
      expect([arena.get('b').hp, arena.left('A', 'Level 1 slots')]).toEqual([100, 2])
    },
  },
  'Dispel Magic': {
    'ends a spell of level 3 or lower': () =>
      expect(dispeller('Fly').use('b', 'Fly', 'b').cast().effects('b')).toEqual([]),
    'needs a check against 10 and the level for a higher one': () => {
      const left = (face, up) =>
        dispeller('Stoneskin', { up })
          .use('b', 'Stoneskin', 'b')
          .turnOf('A')
          .roll(face)
          .cast()
          .effects('b')
          .includes('Stoneskin')
      expect([left(9, 0), left(10, 0), left(1, 1)]).toEqual([true, false, false])
    },
    'leaves the target’s zone elsewhere': () =>
      expect(
        dispeller('Spike Growth')
          .use('b', 'Spike Growth', at(20, 5))
          .cast()
          .effects('b')
          .includes('Spike Growth'),
      ).toBe(true),
    'ends the whole spell at a place': () => {
      const fight = dispeller('Entangle').use('b', 'Entangle', at(0))
      expect([
        fight.conditions('A'),
        fight.cast('an area', at(1)).conditions('A'),
        fight.effects('b'),
      ]).toEqual([['restrained'], [], []])
    },
    'checks for each casting of one spell': () => {
      const fight = trial('Dispel Magic', 'Abc', {
        b: { knows: ['Longstrider'] },
        c: { knows: [['Longstrider', { up: 3 }]] },
      })
      expect(
        fight.use('b', 'Longstrider', 'b').use('c', 'Longstrider', 'b').cast().effects('b'),
      ).toEqual(['Longstrider'])
    },
    'makes an ability check, which poison hampers': () => {
      const fight = trial('Dispel Magic', NEAR, {
        A: starting('poisoned'),
        b: { knows: ['Stoneskin'] },
      })
      expect(fight.use('b', 'Stoneskin', 'b').cast().edge('dispel', 'A')).toBe('disadvantage')
    },
    'leaves lying one that a spell has knocked down': () => {
      const fight = trial('Dispel Magic', 'AP....b', { P: { knows: ['Grease'] } }).use(
        'P',
        'Grease',
        at(6, 0),
      )
      expect(fight.cast().conditions('b')).toEqual(['prone'])
    },
    'leaves the hail of an Ice Storm': () => {
      const fight = trial('Dispel Magic', FAR, { b: { knows: ['Ice Storm'] } }).use(
        'b',
        'Ice Storm',
        at(15, 1),
      )
      expect(fight.roll(20).cast('an area', at(15, 1)).fight.zones).toHaveLength(1)
    },
  },
  'Faerie Fire': {
    'sheds 10 feet of dim light and reveals, after a failed Dexterity save': () => {
      const fight = trial('Faerie Fire', FAR, { map: DARK, b: starting('invisible') }).cast()
      expect([fight.saves(), fight.light(6, 8, 9), fight.sees('A', 'b')]).toEqual([
        ['dex 15'],
        ['dim', 'dim', 'dark'],
        true,
      ])
    },
    'helps attackers that see it': () => {
      const edge = (P) =>
        trial('Faerie Fire', 'A..Pb', { P }).cast().attack('P', 'b').edge('strike', 'P')
      expect([edge({}), edge(starting('blinded'))]).toEqual(['advantage', 'disadvantage'])
    },
    'comes from above, so that no creature gives cover': () => {
      const fight = trial('Faerie Fire', 'A.....bcd').cast()
      expect(['b', 'c', 'd'].map((name) => fight.rolled('save', name).bonus)).toEqual([0, 0, 0])
    },
  },
  Polymorph: {
    'a flier falls as the Beast, on its temporary hit points': () => {
      const b = { speeds: { walk: 30, fly: 30 }, entry: { feetUp: 30 } }
      const fight = trial('Polymorph', FAR, { b }).cast()
      expect([fight.blows(), fight.lost(), fight.get('b').sheet.name]).toEqual([
        ['3d6 bludgeoning'],
        2,
        'b',
      ])
    },
    'ends before the same blow drops its target, whose own traits then answer': () => {
      const fight = trial('Polymorph', 'A.b.c', { b: { entry: { monster: 'Zombie', hp: 3 } } })
      expect(fight.cast().roll(20).probe('fire', 'b').get('b').hp).toBe(1)
    },
    'gives a foe a Beast’s stat block after a failed Wisdom save': () => {
      const fight = trial('Polymorph').cast()
      const { sheet, hp, temporaryHp } = fight.get('b')
      expect([fight.saves(), sheet.name, sheet.types, hp, temporaryHp]).toEqual([
        ['wis 15'],
        'Rat',
        ['humanoid'],
        500,
        1,
      ])
    },
    'ends with the temporary hit points': () => {
      const fight = trial('Polymorph').cast().probe('fire', 'b')
      expect([fight.get('b').sheet.name, fight.lost()]).toEqual(['b', 9])
    },
    'takes an ally without a save, up to its challenge rating': () => {
      expect(trial('Polymorph', ALLY, { P: { cr: 6 } }).canCast('Giant Ape')).toBe(false)
      const fight = trial('Polymorph', 'AP....b', { P: { cr: 7 } }).cast('Giant Ape')
      expect([
        fight.saves('P'),
        fight.get('P').temporaryHp,
        fight.probe('breakConcentration', 'A').get('P').temporaryHp,
      ]).toEqual([[], 168, 0])
    },
    'takes away spells and gear': () => {
      const fight = trial('Polymorph', ALLY, {
        forms: ['Wolf'],
        P: { cr: 1, knows: ['Light'] },
      }).cast('Wolf')
      expect(
        fight
          .get('P')
          .compiled.powers.filter(({ name }) => ['Bite', 'Sword', 'Light'].includes(name))
          .map(({ name }) => name),
      ).toEqual(['Bite'])
    },
  },
  Slow: {
    ...repeatsSave('Slow', 'wis'),
    'halves speed, takes 2 off AC and Dexterity saves, and stops reactions': () => {
      const fight = trial('Slow', NEAR).cast().probe('dex', 'b').move('A', 0, 4)
      expect([
        fight.get('b').speed,
        fight.status('b').armorClass,
        fight.rolled('save', 'b').bonus,
        fight.entries('strike'),
      ]).toEqual([15, 8, -2, []])
    },
    'allows one attack, and then no bonus action': () => {
      const abilities = [
        {
          name: 'Multiattack',
          cost: 'action',
          multiattacks: [{ parts: [{ count: 2, options: ['Sword'] }] }],
        },
      ]
      const fight = trial('Slow', NEAR, { b: { abilities, knows: ['Divine Favor'] } })
        .cast()
        .attack('b', 'A')
      expect([fight.can('b', 'Sword', 'A'), fight.can('b', 'Divine Favor')]).toEqual([false, false])
    },
    'spoils one in four spells that have a somatic component': () => {
      const works = (spell, face) =>
        trial('Slow', FAR, { b: { knows: [spell] } })
          .cast()
          .turnOf('b')
          .show(4, face)
          .use('b', spell)
          .effects('b')
          .includes(spell)
      expect([works('Divine Favor', 4), works('Divine Favor', 3), works('Blur', 4)]).toEqual([
        false,
        true,
        true,
      ])
    },
    'halves a speed that is halved already': () =>
      expect(
        trial('Slow', 'A.....b P', { P: { knows: ['Spirit Guardians'] } })
          .cast()
          .move('P', 5, 1)
          .use('P', 'Spirit Guardians')
          .get('b').speed,
      ).toBe(7),
  },
  Telekinesis: {
    'lifts it 30 feet at a time': () =>
      expect(trial('Telekinesis', 'A.b').cast('lift').get('b').z).toBe(6),
    'lifts it no further than its range': () =>
      expect(
        trial('Telekinesis', 'A.b', { map: { ceiling: 120 } })
          .cast('lift')
          .rounds()
          .cast('grip and lift')
          .rounds()
          .cast('grip and lift')
          .get('b').z,
      ).toBe(12),
    'suspends one that is immune to being restrained': () => {
      const fight = trial('Telekinesis', 'A.b', { b: { conditionImmune: ['restrained'] } })
        .cast('lift')
        .rounds()
      expect([fight.get('b').z, fight.lost()]).toEqual([6, 0])
    },
    'grips again only on a later turn': () => {
      const fight = trial('Telekinesis').cast()
      fight.get('A').action = 1
      expect([fight.canCast('grip'), fight.rounds().canCast('grip')]).toEqual([false, true])
    },
    'moves it where a person says, and never out of range': () =>
      expect(
        [
          trial('Telekinesis').castByHand(undefined, 'b', at(2, 4)),
          trial('Telekinesis', 'A.........b').cast(),
        ].map((fight) => fight.get('b').x),
      ).toEqual([2, 12]),
    'holds it in the air, until a turn ends without a new grip': () => {
      const fight = trial('Telekinesis', 'A.b')
        .cast('lift')
        .rounds()
        .cast('grip and lift')
        .endTurn()
      expect([fight.get('b').z, fight.lost()]).toEqual([11, 0])
      expect([fight.wait('A').blows(), fight.get('b').z]).toEqual([['5d6 bludgeoning'], 0])
    },
    'pulls a weapon away after a failed Strength save': () =>
      expect(
        [trial, high].map(
          (start) => start('Telekinesis').cast('disarm').get('b').flags.weaponDropped,
        ),
      ).toEqual([true, false]),
    'moves nothing Gargantuan': () =>
      expect(trial('Telekinesis', FAR, { b: { size: 'gargantuan' } }).canCast()).toBe(false),
    'moves it 30 feet and restrains it, after a failed Strength save': () => {
      const fight = trial('Telekinesis', 'A.b').cast().rounds()
      expect([
        fight.saves(),
        fight.get('b').x,
        fight.conditions('b'),
        fight.endTurn().conditions('b'),
      ]).toEqual([['str 15'], 8, ['restrained'], []])
    },
    'lets go of one to grip another': () => {
      const fight = trial('Telekinesis', 'A.b c').cast().rounds().cast('grip', 'c')
      expect([fight.conditions('b'), fight.conditions('c')]).toEqual([[], ['restrained']])
    },
  },
})
