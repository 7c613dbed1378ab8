import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { SUSTAINED_SPELLS } from './sustained.ts'
import {
  at,
  attacks,
  DARK,
  FAR,
  flying,
  NEAR,
  savedAgainst,
  starting,
  trial,
} from './trial.test.setup.ts'

function middleOf({ fight }) {
  const { x, y } = fight.zones[0].layout.centre
  return at(x, y)
}

testScenarios(Object.keys(SUSTAINED_SPELLS), {
  'Arcane Hand': {
    'needs a space that the caster sees, but not a target that it sees': () =>
      expect(
        [{ A: starting('blinded') }, { b: starting('invisible') }].map((more) =>
          trial('Arcane Hand', FAR, more).canCast(),
        ),
      ).toEqual([false, true]),
    'pushes 5 feet, and 5 more for each point of the modifier, and goes along': () => {
      const fight = trial('Arcane Hand').cast('push')
      expect([fight.saves(), fight.get('b').x, middleOf(fight).x]).toEqual([['str 15'], 11, 9])
      expect(trial('Arcane Hand', FAR, { b: { size: 'gargantuan' } }).canCast('push')).toBe(false)
    },
    'grapples on a failed Dexterity save, and crushes for a bonus action': () => {
      const fight = trial('Arcane Hand', FAR, { up: 1 }).cast('grasp').rounds().cast('crush')
      expect([fight.saves(), fight.conditions('b'), fight.blows()]).toEqual([
        ['dex 15'],
        ['grappled'],
        ['6d6+4 bludgeoning'],
      ])
      expect(fight.turnOf('b').roll(15).use('b', 'Escape').conditions('b')).toEqual([])
    },
    'lets go to do something else': () =>
      expect(trial('Arcane Hand').cast('grasp').rounds().cast('strike').conditions('b')).toEqual(
        [],
      ),
    'interposed, it gives its caster half cover and slows foes': () => {
      const fight = trial('Arcane Hand', 'A.....b P').cast('interpose', at(3))
      fight.attack('b', 'A', 15, 'Bow').rounds().attack('b', 'P', 15, 'Bow')
      expect([fight.entries('strike').map(({ cover }) => cover), fight.feetTo('b', 4)]).toEqual([
        [1, 0],
        15,
      ])
    },
    'has AC 20 and its caster’s hit points, and the spell ends with it': () => {
      const after = (face, hp) =>
        trial('Arcane Hand', FAR, { A: { hp } })
          .cast()
          .turnOf('b')
          .roll(face)
          .use('b', 'Sword', at(5)).fight.zones.length
      expect([after(15, 4), after(16, 5), after(16, 4)]).toEqual([1, 1, 0])
    },
    ...attacks('Arcane Hand', '5d8 force', '7d8 force'),
    'strikes again for a bonus action on later turns': () => {
      const fight = trial('Arcane Hand').cast()
      expect([fight.canCast('strike'), fight.rounds().roll(19).cast('strike').blows()]).toEqual([
        false,
        ['5d8 force'],
      ])
    },
  },
  'Call Lightning': {
    ...savedAgainst('Call Lightning', 'dex', '3d10 lightning', '4d10 lightning'),
    'strikes again for an action, but only under the cloud': () => {
      const fight = trial('Call Lightning').cast().rounds()
      expect([
        fight.canCast('bolt', at(18, 1)),
        fight.canCast('bolt', at(21, 1)),
        fight.cast('bolt').blows().length,
      ]).toEqual([true, false, 2])
    },
  },
  'Flame Blade': {
    'strikes for 3d6 and the modifier, and more for each level': () =>
      expect(
        [0, 1].flatMap((up) =>
          trial('Flame Blade', NEAR, { up }).cast().roll(19).cast('strike').blows(),
        ),
      ).toEqual(['3d6+4 fire', '4d6+4 fire']),
    'sheds 10 feet of bright light and 10 of dim': () =>
      expect(trial('Flame Blade', FAR, { map: DARK }).cast().light(2, 3, 4, 5)).toEqual([
        'bright',
        'dim',
        'dim',
        'dark',
      ]),
    'goes when it is let go, and comes back for a bonus action': () => {
      const fight = trial('Flame Blade', NEAR).cast().use('A', 'Bow', 'b').rounds()
      expect([fight.canCast('strike'), fight.cast('evoke').canCast('strike')]).toEqual([
        false,
        true,
      ])
    },
  },
  'Flaming Sphere': {
    'jumps a pit of 10 feet, and no wider one': () => {
      const across = (pit) => {
        const rows = ['A.', '..'].map((start) => `${start}${pit}`)
        const fight = trial('Flaming Sphere', `${rows[0]}.b ${rows[1]}`, { height: 2 })
        fight.cast(undefined, at(0, -1))
        return [fight.canCast('ram', 'b'), fight.canCast('move', at(4, 0))]
      }
      expect([across('__'), across('___')]).toEqual([
        [true, true],
        [false, false],
      ])
    },
    'has to roll around a wall': () => {
      const rams = (row) =>
        trial('Flaming Sphere', `A .${row} .......b`)
          .cast(undefined, at(6, -1))
          .move('A', 0, 2)
          .canCast('ram', 'b')
      expect([rams('......#'), rams('...#######')]).toEqual([true, false])
    },
    'stops against the creature that it rams': () =>
      expect(middleOf(trial('Flaming Sphere').cast(undefined, at(1)).cast('ram', 'b'))).toEqual(
        at(5, 1),
      ),
    'burns one that ends its turn within 5 feet': () => {
      const fight = trial('Flaming Sphere', 'A.....b ...c', { up: 1 }).cast(undefined, at(5))
      expect([fight.lost(), fight.rounds().saves(), fight.blows(), fight.blows('c')]).toEqual([
        0,
        ['dex 15'],
        ['3d6 fire'],
        [],
      ])
    },
    'rams one on the ground within 30 feet': () => {
      const fight = trial('Flaming Sphere', 'A.....b.c.......d', { c: flying(25) }).cast(
        undefined,
        at(6, 1),
      )
      expect([
        fight.canCast('ram', 'c'),
        fight.canCast('ram', 'd'),
        fight.roll(19).cast('ram').lost(),
      ]).toEqual([false, false, 1])
    },
    'rolls to a free square, and takes its light along': () => {
      const fight = trial('Flaming Sphere', FAR, { map: DARK }).cast(undefined, at(9))
      expect(fight.light(13, 14, 17, 18)).toEqual(['bright', 'dim', 'dim', 'dark'])
      expect(fight.cast('move', at(14)).light(18)).toEqual(['bright'])
    },
    'what stands between the caster and its target is no cover against the ram': () => {
      const fight = trial('Flaming Sphere', 'A.P..b').cast(undefined, at(7, 0)).cast('ram', 'b')
      expect(fight.rolled('save', 'b').bonus).toBe(0)
    },
  },
  'Spiritual Weapon': {
    'floats beside its target, where a person may put it': () =>
      expect(
        [
          trial('Spiritual Weapon').cast(),
          trial('Spiritual Weapon').castByHand(undefined, 'b', at(7, 1)),
        ].map(middleOf),
      ).toEqual([at(5), at(7, 1)]),
    'can be cast with no foe in range, and strikes one later': () => {
      const fight = trial('Spiritual Weapon', `A${'.'.repeat(14)}b`)
      expect(fight.canCast()).toBe(false)
      expect(fight.cast('no attack', at(11)).rounds().roll(19).cast('strike', 'b').blows()).toEqual(
        ['1d8+4 force'],
      )
    },
    ...attacks('Spiritual Weapon', '1d8+4 force', '2d8+4 force'),
    'moves 20 feet to strike again, for a bonus action': () => {
      const fight = trial('Spiritual Weapon', 'A.....b...cd').cast().rounds()
      expect([
        fight.canCast('strike', 'd'),
        fight.roll(19).cast('strike', 'c').blows('c'),
        fight.get('A').action,
      ]).toEqual([false, ['1d8+4 force'], 1])
    },
    'can move without striking': () =>
      expect(
        trial('Spiritual Weapon', 'A.....b.......c')
          .cast()
          .rounds()
          .cast('move', at(9))
          .rounds()
          .canCast('strike', 'c'),
      ).toBe(true),
  },
  'Vampiric Touch': {
    ...attacks('Vampiric Touch', '3d6 necrotic', '4d6 necrotic', NEAR),
    'heals half of the damage, and can be repeated': () => {
      const fight = trial('Vampiric Touch', NEAR)
        .probe('fire', 'A')
        .cast()
        .rounds()
        .roll(19)
        .show(6, 3, 3, 3)
        .cast('touch')
      expect([fight.lost(), fight.lost('A')]).toEqual([9, 6])
    },
    'heals by the necrotic damage alone': () => {
      const burning = {
        name: 'Burning touch',
        cost: 'passive',
        grants: {
          triggers: [
            {
              on: 'hits',
              steps: [{ do: 'extra', dice: { count: 0, sides: 1, bonus: 20 }, type: 'fire' }],
            },
          ],
        },
      }
      const fight = trial('Vampiric Touch', 'Ab', {
        A: { abilities: [burning], entry: { hp: 100 } },
      })
        .turnOf('A')
        .roll(15)
        .cast()
      expect([fight.lost(), fight.get('A').hp]).toEqual([23, 101])
    },
  },
})
