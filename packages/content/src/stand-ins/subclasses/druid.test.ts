import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import {
  can,
  fight,
  hurts,
  inflicts,
  powersOf,
  taken,
  zapper,
} from '../../heroes/scenarios/arena.test.support.ts'
import { at, castersOf, namesOf } from './casters.test.support.ts'
import { DRUID_CIRCLES } from './druid.ts'

const druid = castersOf('Druid')
const shaped = (level, beast, more, ...rest) =>
  fight(druid('Moon', level, more), ...rest).use('A', `Wild Shape (${beast})`)
const SPIDER = 'Giant Spider'

testScenarios(namesOf(DRUID_CIRCLES), {
  'Circle of the Moon': {
    'takes stronger shapes, with three times the temporary hit points and a better AC': () =>
      expect(shaped(3, SPIDER, { forms: [SPIDER] }, 'A..e ....').get('A')).toMatchObject({
        temporaryHp: 9,
        status: { armorClass: 16 },
      }),
    'offers the listed Beasts up to a third of its level': () => {
      const shapes = (level) =>
        powersOf(fight(druid('Moon', level, { forms: ['Lion', 'Mammoth'] }))).filter((name) =>
          name.startsWith('Wild Shape'),
        )
      expect([17, 18].map((level) => shapes(level).length)).toEqual([1, 2])
    },
    'casts its Circle’s spells in a shape, and no others': () => {
      const arena = shaped(3, 'Brown Bear', {}, 'A..e ....').endTurn()
      expect(can(arena, 'Starry Wisp', 'e')).toBe(true)
      expect(powersOf(arena).filter((name) => /Entangle|Fireball/.test(name))).toEqual([])
    },
    'adds Wisdom to Constitution saves in a shape': () => {
      const poisoned = (level) =>
        shaped(level, SPIDER, { forms: [SPIDER] }, 'A..e ....', {
          e: zapper(inflicts('blinded', 15, 'con')),
        })
          .roll(11)
          .use('e', 'Zap', 'A')
          .conditions('A')
      expect([5, 6].map(poisoned)).toEqual([['blinded'], []])
    },
    'adds 2d10 to a Beast’s hit from level 14': () => {
      const dealt = (level) =>
        taken(
          shaped(level, SPIDER, { forms: [SPIDER] }, 'A.e ...')
            .roll(15)
            .use('A', 'Bite', 'e'),
        )
      expect(dealt(14) - dealt(13)).toBe(2)
    },
  },
  'Circle of the Shepherd': {
    'the bear gives its side temporary hit points': () => {
      const arena = fight(druid('Shepherd', 4), 'ABe').use('A', 'Spirit Totem (bear)', at(1))
      expect(['A', 'B', 'e'].map((name) => arena.get(name).temporaryHp)).toEqual([9, 9, 0])
    },
    'the unicorn spreads healing': () => {
      const arena = fight(druid('Shepherd', 4), 'ABCe', { B: { hp: 1 }, C: { hp: 1 } })
      expect(
        arena.use('A', 'Spirit Totem (unicorn)').use('A', 'Cure Wounds', 'B').get('C').hp,
      ).toBe(5)
    },
    'four bears come as it drops': () =>
      expect(
        fight(druid('Shepherd', 14, { hp: 1 }), 'A........e B.........', {
          e: zapper(hurts(5, 'fire')),
        }).use('e', 'Zap', 'A').fight.creatures,
      ).toHaveLength(7),
  },
  'Circle of Dreams': {
    'heals from afar, with a temporary hit point for each die': () =>
      expect(
        fight(druid('Dreams', 6), 'A....Be', { B: { hp: 1 } })
          .use('A', 'Balm of the Summer Court (3d6)', 'B')
          .get('B'),
      ).toMatchObject({ hp: 4, temporaryHp: 3 }),
  },
  'Circle of Spores': {
    'harms a foe that starts its turn close by, twice as much while the spores live': () => {
      const start = () => fight(druid('Spores', 3))
      expect(
        [start(), start().use('A', 'Symbiotic Entity')].map((arena) => taken(arena.turnOf('e'))),
      ).toEqual([1, 2])
    },
    'the spores die with the temporary hit points': () => {
      const left = (amount) =>
        fight(druid('Spores', 3), 'A...e', { e: zapper(hurts(amount, 'fire')) })
          .use('A', 'Symbiotic Entity')
          .use('e', 'Zap', 'A')
          .effects('A')
      expect([11, 12].map(left)).toEqual([['Living spores'], []])
    },
  },
  'Circle of Wildfire': {
    'its spirit bursts in, and then shoots': () => {
      const arena = fight(druid('Wildfire', 3), 'A...e.').use('A', 'Summon Wildfire Spirit', 'e')
      expect([taken(arena), arena.get('Wildfire Spirit 1').max]).toEqual([2, 20])
      expect(taken(arena.roll(15, 15).use('Wildfire Spirit 1', 'Flame Seed', 'e'))).toBe(5)
    },
  },
  'Circle of the Stars': {
    'the Archer shoots at once, and on later turns': () => {
      const arena = fight(druid('Stars', 3), 'A...e').roll(15).use('A', 'Starry Form (Archer)', 'e')
      expect(taken(arena.endTurn().roll(15).use('A', 'Luminous arrow', 'e'))).toBe(8)
    },
    'the Chalice adds to healing': () =>
      expect(
        fight(druid('Stars', 3), 'ABe', { B: { hp: 1 } })
          .use('A', 'Starry Form (Chalice)')
          .use('A', 'Cure Wounds', 'B')
          .get('B').hp,
      ).toBe(10),
    'the Dragon keeps its concentration': () => {
      const arena = fight(druid('Stars', 3), 'A...e')
        .use('A', 'Starry Form (Dragon)')
        .use('A', 'Guidance (athletics)', 'A')
      expect(arena.roll(19).use('e', 'Bow', 'A').effects('A')).toContain('Concentration')
    },
  },
  'Circle of the Sea': {
    'chills and pushes a foe, and only the first time costs a Wild Shape': () => {
      const arena = fight(druid('Sea', 3), 'fAe....').use('A', 'Wrath of the Sea', 'e').endTurn()
      arena.use('A', 'Wrath of the Sea (again)', 'f')
      expect([
        taken(arena),
        taken(arena, 'f'),
        arena.get('e').x,
        arena.left('A', 'Wild Shape'),
      ]).toEqual([3, 3, 5, 1])
    },
  },
})
