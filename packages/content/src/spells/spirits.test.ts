import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { SPIRIT_SPELLS } from './spirits.ts'
import { ALLY, at, FAR, high, NEAR, savedAgainst, starting, trial } from './trial.test.setup.ts'

/** A Large spirit on columns 9 and 10 of rows 2 and 3, whose reach of 10 feet starts at column 7. */
const large = (spell, drawing, more?) => trial(spell, drawing, more).cast(undefined, at(7))
const INSIDE = 'A......b'

testScenarios(Object.keys(SPIRIT_SPELLS), {
  'Conjure Animals': {
    'does nothing as it appears, and then bites once a turn': () => {
      const fight = large('Conjure Animals', INSIDE, { up: 1 })
      expect([fight.lost(), fight.rounds().saves(), fight.blows()]).toEqual([
        0,
        ['dex 15'],
        ['4d10 slashing'],
      ])
      expect(large('Conjure Animals', FAR).move('b', 7, 0).endTurn().blows()).toEqual([
        '3d10 slashing',
      ])
    },
    'deals nothing on a success, or to one unseen': () => {
      expect(large('Conjure Animals', INSIDE).endsTurnWith('b', 19).lost()).toBe(0)
      expect(
        large('Conjure Animals', INSIDE, { b: starting('invisible') })
          .rounds()
          .lost(),
      ).toBe(0)
    },
    'moves when its caster does': () => {
      const fight = large('Conjure Animals', FAR)
      expect([
        fight.canCast('move', at(6)),
        fight.move('A', 1, 0).cast('move', at(6)).lost(),
      ]).toEqual([false, 3])
    },
    'helps the caster’s Strength saves within 5 feet': () =>
      expect(
        [0, 1].map((x) =>
          trial('Conjure Animals', '. .A........b')
            .cast(undefined, at(x))
            .probe('str', 'A')
            .edge('save', 'A'),
        ),
      ).toEqual(['advantage', 'none']),
    'needs a free space': () =>
      expect(trial('Conjure Animals', 'A . .........b').canCast(undefined, at(7))).toBe(false),
    'strikes one that it was near already, as it moves in the turn of its casting': () => {
      const fight = trial('Conjure Animals').cast(undefined, at(1, 0)).move('A', 0, 1)
      expect([fight.blows(), fight.cast('move', at(2, 0)).blows()]).toEqual([[], ['3d10 slashing']])
    },
    'strikes one that moves from one space near it to another, on its way out': () => {
      const fight = trial('Conjure Animals', 'A.........b').cast(undefined, at(6, 0))
      const before = fight.turnOf('b').saves().length
      expect([before, fight.move('b', 10, 1).move('b', 14, 1).saves()]).toEqual([0, ['dex 15']])
    },
  },
  'Conjure Elemental': {
    'leaves off one that gains Freedom of Movement, and can seize another': () => {
      const fight = trial('Conjure Elemental', 'A.....b ......c', {
        b: { knows: ['Freedom of Movement'] },
      }).cast('fire', at(6))
      expect(fight.turnOf('b').conditions('b')).toEqual(['restrained'])
      fight.use('b', 'Freedom of Movement', 'b').rounds(2)
      expect([fight.blows(), fight.conditions('c')]).toEqual([['8d8 fire'], ['restrained']])
    },
    'seizes one that enters its space, and none that only passes it': () => {
      const walk = (x) =>
        trial('Conjure Elemental', 'A .........b')
          .cast('cold', at(4))
          .move('b', x, 1)
          .conditions('b')
      expect([walk(7), walk(6)]).toEqual([[], ['restrained']])
    },
    'seizes one that starts its turn beside it, and crushes until a save': () => {
      const fight = trial('Conjure Elemental', 'A.....bc', { up: 1 }).cast('cold').rounds()
      expect([fight.conditions('b'), fight.saves('c'), fight.rounds().blows()]).toEqual([
        ['restrained'],
        [],
        ['9d8 cold', '5d8 cold'],
      ])
      expect(fight.roll(19, 19, 19, 19).turnOf('b').conditions('b')).toEqual([])
    },
  },
  'Conjure Minor Elementals': {
    'adds 2d8 of the best type to hits within 15 feet': () => {
      const shoot = (drawing, more?) =>
        trial('Conjure Minor Elementals', drawing, more)
          .cast()
          .rounds()
          .attack('A', 'b', 15, 'Bow')
          .blows()
      expect(
        [
          shoot('A..b'),
          shoot('A...b'),
          shoot('A..b', { up: 1, b: { vulnerable: ['cold'] } }),
        ].flat(),
      ).toEqual(['1d6 piercing, 2d8 fire', '1d6 piercing', '1d6 piercing, 3d8 cold'])
    },
    'is difficult ground for foes': () =>
      expect(trial('Conjure Minor Elementals', 'A...b').cast().feetTo('b', 3)).toBe(10),
  },
  'Conjure Woodland Beings': {
    ...savedAgainst('Conjure Woodland Beings', 'wis', '5d8 force', '6d8 force', { drawing: NEAR }),
    'strikes as it comes and as a turn ends, but only those in sight': () => {
      expect(trial('Conjure Woodland Beings').cast().move('A', 4, 0).rounds().blows().length).toBe(
        2,
      )
      expect(
        trial('Conjure Woodland Beings', NEAR, { b: starting('invisible') })
          .cast()
          .rounds()
          .lost(),
      ).toBe(0)
    },
    'allows Disengage as a bonus action': () =>
      expect(
        trial('Conjure Woodland Beings', NEAR, { up: 1 })
          .cast()
          .cast('disengage')
          .move('A', 0, 4)
          .entries('strike'),
      ).toEqual([]),
  },
  'Faithful Hound': {
    'either of two can be moved': () => {
      const fight = trial('Faithful Hound', 'A.........b')
        .cast(undefined, at(5, 0))
        .rounds()
        .cast(undefined, at(0, 5))
        .rounds()
        .cast('move', at(0, 7))
      expect(fight.fight.zones.map(({ layout: { centre } }) => [centre.x, centre.y])).toEqual([
        [6, 1],
        [1, 8],
      ])
    },
    'bites one foe within 5 feet as the caster’s turn starts': () => {
      const fight = trial('Faithful Hound', 'A...bc').cast().rounds()
      expect([fight.saves(), fight.blows(), fight.blows('c')]).toEqual([
        ['dex 15'],
        ['4d8 force'],
        [],
      ])
    },
    'moves 30 feet for an action': () => {
      const fight = trial('Faithful Hound', 'A.........b').cast(undefined, at(3)).rounds()
      expect([fight.canCast('move', at(11)), fight.cast('move', at(9)).rounds().lost()]).toEqual([
        false,
        4,
      ])
    },
    'stays when another is called': () =>
      expect(
        trial('Faithful Hound').cast(undefined, at(2, 2)).rounds().cast(undefined, at(3, 3)).fight
          .zones,
      ).toHaveLength(2),
    'goes when its caster is more than 300 feet from it': () => {
      const fight = trial('Faithful Hound', 'A.b', {
        width: 70,
        A: { speeds: { walk: 400 } },
      }).cast(undefined, at(2, 2))
      const { x } = fight.fight.zones[0].layout.centre
      expect(fight.move('A', x + 60, 1).fight.zones).toHaveLength(1)
      expect(fight.move('A', x + 61, 1).fight.zones).toHaveLength(0)
    },
    'appears only in a free space, and moves only on a later turn': () => {
      const fight = trial('Faithful Hound', 'A ...b')
      expect(fight.canCast(undefined, at(2))).toBe(false)
      fight.cast(undefined, at(4)).get('A').action = 1
      expect([fight.canCast('move', at(6)), fight.rounds().canCast('move', at(6))]).toEqual([
        false,
        true,
      ])
    },
  },
  'Guardian of Faith': {
    'deals 20 radiant to a foe that comes near or starts there, until it has dealt 60': () => {
      const fight = trial('Guardian of Faith', 'A.b')
        .cast(undefined, at(3))
        .move('b', 3, 0)
        .rounds(5)
      expect([fight.saves()[0], fight.blows()]).toEqual([
        'dex 15',
        ['20 radiant', '20 radiant', '20 radiant'],
      ])
    },
    'deals half on a success': () =>
      expect(trial('Guardian of Faith', 'A..b').cast().roll(19).rounds().lost()).toBe(10),
    'takes up its space': () => {
      const fight = trial('Guardian of Faith', 'A.b').cast(undefined, at(3))
      expect([fight.canMove('A', 5, 2), fight.canMove('A', 4, 2)]).toEqual([false, true])
    },
    'strikes a foe that is moved from one space near it to another, once in a turn': () => {
      const fight = trial('Guardian of Faith', 'Ab').cast(undefined, at(1))
      expect(fight.blows()).toEqual([])
      expect(fight.probe('push', 'b').probe('push', 'b').blows()).toEqual(['20 radiant'])
    },
    'appears only in a free space': () =>
      expect(trial('Guardian of Faith', 'A . ...b').canCast(undefined, at(1))).toBe(false),
  },
  'Spirit Guardians': {
    'deals 3d8 radiant, or half on a Wisdom save, and more for each level': () => {
      const fight = trial('Spirit Guardians', NEAR, { up: 1 }).cast()
      expect([fight.saves(), fight.blows(), high('Spirit Guardians', NEAR).cast().lost()]).toEqual([
        ['wis 15'],
        ['4d8 radiant'],
        1,
      ])
    },
    'halves a foe’s speed, and spares allies': () => {
      const fight = trial('Spirit Guardians', ALLY).cast()
      expect([fight.get('b').speed, fight.get('P').speed, fight.rounds().lost('P')]).toEqual([
        15, 30, 0,
      ])
    },
    'strikes once a turn: as it comes, is entered, or a turn ends': () => {
      expect(
        trial('Spirit Guardians')
          .cast()
          .move('A', 3, 0)
          .move('A', 2, 0)
          .move('A', 3, 0)
          .rounds()
          .blows().length,
      ).toBe(2)
      expect(trial('Spirit Guardians').cast().move('b', 3, 0).blows().length).toBe(1)
    },
    'does not combine with itself, and the later casting applies': () => {
      const fight = trial('Spirit Guardians', 'AbP', {
        P: { knows: [['Spirit Guardians', { dc: 12 }]] },
      })
      expect(fight.cast().use('P', 'Spirit Guardians').rounds().saves()).toEqual([
        'wis 15',
        'wis 12',
        'wis 12',
      ])
    },
    'goes with a caster who leaves the plane': () => {
      const fight = trial('Spirit Guardians', NEAR, { A: { knows: ['Blink'] } })
        .cast()
        .rounds()
        .use('A', 'Blink')
        .show(6, 6)
        .turnOf('b')
      expect(fight.get('b').speed).toBe(30)
    },
    'spares one that has charmed its caster': () =>
      expect(
        trial('Spirit Guardians').cast().use('b', 'charmed', 'A').move('b', 3, 0).blows(),
      ).toEqual([]),
  },
})
