import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import {
  fight,
  hurts,
  inflicts,
  taken,
  zapped,
  zapper,
} from '../../heroes/scenarios/arena.test.support.ts'
import { at, attacked, castersOf, namesOf } from './casters.test.support.ts'
import { WIZARD_SCHOOLS } from './wizard-schools.ts'
import { WIZARD_TRADITIONS } from './wizard-traditions.ts'

const wizard = (subclass, level, more) =>
  castersOf('Wizard')(subclass, level, {
    spells: ['Magic Missile', ...(level > 2 ? ['Hold Person', 'Blur'] : [])],
    ...more,
  })
const PORTENTS = [3, 8, 13, 18].map((face) => `Portent of ${face}`)

testScenarios(namesOf([...WIZARD_SCHOOLS, ...WIZARD_TRADITIONS]), {
  Diviner: {
    'starts with two dice, and later three': () => {
      const dice = (level) => {
        const arena = fight(wizard('Divination', level))
        return PORTENTS.reduce((sum, name) => sum + arena.left('A', name), 0)
      }
      expect([3, 14].map(dice)).toEqual([2, 3])
    },
    'a low die fails a foe’s save': () => {
      const arena = fight(wizard('Divination', 3))
      const { compiled, pools } = arena.get('A')
      pools[compiled.poolNamed(PORTENTS[0])].left = 1
      expect(arena.roll(19).use('A', 'Hold Person', 'e').conditions('e')).toContain('paralyzed')
    },
  },
  Necromancer: {
    'regains hit points when its spell kills': () =>
      expect(
        [1, 50].map(
          (hp) =>
            fight(wizard('Necromancy', 2, { hp: 1 }), 'Ae.f', { e: { hp } })
              .use('A', 'Magic Missile', 'e')
              .get('A').hp,
        ),
      ).toEqual([3, 1]),
    'brings two stronger Skeletons, for a slot': () => {
      const arena = fight(wizard('Necromancy', 6))
      expect([arena.get('Skeleton 2').max, arena.left('A', 'Level 3 slots')]).toEqual([19, 2])
    },
  },
  Abjurer: {
    'its ward takes the first damage': () =>
      expect(taken(zapped(wizard('Abjuration', 3), hurts(10, 'fire')), 'A')).toBe(1),
  },
  Transmuter: {
    'its stone helps Constitution saves': () =>
      expect(
        [5, 6].map((level) => fight(wizard('Transmutation', level)).get('A').sheet.saves.con),
      ).toEqual([0, 3]),
  },
  Illusionist: {
    'a hit falls on its double': () =>
      expect(taken(attacked(fight(wizard('Illusion', 10)), [20]), 'A')).toBe(0),
  },
  Conjurer: {
    'damage does not end its conjuration': () => {
      const arena = fight(wizard('Conjuration', 10, { spells: ['Fog Cloud'] }), 'A.......e', {
        e: zapper(hurts(10, 'fire')),
      })
      expect(arena.use('A', 'Fog Cloud', at(4)).use('e', 'Zap', 'A').effects('A')).toContain(
        'Concentration',
      )
    },
  },
  Enchanter: {
    'its gaze holds a foe beside it': () =>
      expect(
        fight(wizard('Enchantment', 2)).use('A', 'Hypnotic Gaze', 'e').conditions('e'),
      ).toEqual(['charmed', 'incapacitated']),
    'an enchantment takes two': () =>
      expect(
        fight(wizard('Enchantment', 10), 'Ae...f').use('A', 'Hold Person', 'e').conditions('f'),
      ).toContain('paralyzed'),
  },
  'War Magic': {
    'adds 4 to a failed save': () =>
      expect(
        [7, 8].map((face) =>
          zapped(wizard('War Magic', 2), inflicts('blinded', 17), face).conditions('A'),
        ),
      ).toEqual([['blinded'], []]),
    'is harder to hit while it concentrates': () =>
      expect(fight(wizard('War Magic', 10)).use('A', 'Blur').get('A').status.armorClass).toBe(14),
  },
  Bladesinger: {
    'its song adds to AC and speed, and it stabs by Intelligence': () => {
      const arena = fight(wizard('Bladesinging', 3))
        .use('A', 'Bladesong')
        .roll(15)
        .use('A', 'Rapier', 'e')
      expect([arena.get('A').status.armorClass, arena.get('A').speed, taken(arena)]).toEqual([
        15, 40, 4,
      ])
    },
    'spends a slot to lessen damage': () =>
      expect(
        taken(
          fight(wizard('Bladesinger', 10), 'Ae', { e: zapper(hurts(12, 'fire')) })
            .use('A', 'Bladesong')
            .use('e', 'Zap', 'A'),
          'A',
        ),
      ).toBe(7),
  },
  'Chronurgy Magic': {
    'has a foe roll its save again': () =>
      expect(
        fight(wizard('Chronurgy', 2, { spells: ['Hideous Laughter'] }))
          .roll(19, 2)
          .use('A', 'Hideous Laughter', 'e')
          .conditions('e'),
      ).toContain('incapacitated'),
  },
  'Order of Scribes': {
    'turns a spell’s fire to force': () =>
      expect(
        taken(
          fight(wizard('Scribes', 2), 'A..e', { e: { sheet: { immune: ['fire'] } } })
            .roll(15)
            .use('A', 'Fire Bolt (Rewritten to force)', 'e'),
        ),
      ).toBe(1),
  },
  'Graviturgy Magic': {
    'adds a d10 to an ally’s hit': () =>
      expect(taken(fight(wizard('Graviturgy', 10), 'ABe').roll(15).use('B', 'Sword', 'e'))).toBe(5),
    'pins the foes that start their turns near it': () => {
      const arena = fight(wizard('Graviturgy', 14)).use('A', 'Event Horizon').turnOf('e')
      expect([taken(arena), arena.get('e').speed]).toEqual([2, 0])
    },
  },
})
