import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { effect } from '../../builders.ts'
import { buildHero } from '../build.ts'
import {
  can,
  fight,
  hero,
  hurts,
  ownFeatures,
  powersOf,
  taken,
  zapped,
  zapper,
} from './arena.test.support.ts'

const sorcerer = (level, more) => hero('Sorcerer', level, { scores: { cha: 16 }, ...more })
const knowing = (option, spell, drawing = 'A..e..f', more = {}) =>
  fight(sorcerer(5, { options: [`${option} Spell`], spells: [spell], ...more }), drawing)
const points = (arena) => arena.left('A', 'Sorcery Points')
const innate = (more) => fight(sorcerer(1, more), 'A.e').use('A', 'Innate Sorcery')

const companion = () => fight(sorcerer(18, { spells: [], options: [] }), 'A..e... ....... .......')
const apotheosis = () =>
  fight(
    sorcerer(20, {
      spells: [],
      options: ['Quickened Spell', 'Subtle Spell'],
      without: ['Draconic Sorcery'],
    }),
    'A.e',
  )

testScenarios(ownFeatures('Sorcerer'), {
  'Innate Sorcery': {
    'helps no other class’s spell that it has only without a slot': () => {
      const features = [{ name: 'Gift', changes: { freeCastings: [{ spell: 'Guiding Bolt' }] } }]
      expect(
        innate({ features }).use('A', 'Guiding Bolt (at will)', 'e').log('strike')[0],
      ).not.toContain('advantage')
    },
    'adds nothing to the later saves of another class’s spell': () => {
      const arena = fight(sorcerer(5, { spells: ['Searing Smite'] }))
        .use('A', 'Innate Sorcery')
        .wait('A')
        .wait('e')
        .roll(15)
        .use('A', 'Dagger', 'e')
        .wait('e')
      expect(arena.log('save')[0]).toContain('DC 14')
    },
    'adds 1 to the DC of a Dragon’s Breath that a friend exhales': () => {
      const arena = fight(sorcerer(3), 'ABe', { B: {}, e: {} })
        .use('A', 'Innate Sorcery')
        .endTurn()
        .use('A', "Dragon's Breath (fire)", 'B')
      const exhale = arena.get('B').compiled.powers.find(({ name }) => name.includes('exhale fire'))
      expect(arena.use('B', exhale.name, { x: 2.5, y: 0.5, z: 0.5 }).log('save')[0]).toContain(
        'DC 14',
      )
    },
    'gives its spell attacks Advantage, twice a day': () => {
      const arena = innate().use('A', 'Fire Bolt', 'e')
      expect([arena.log('strike')[0], arena.left('A', 'Innate Sorcery')]).toEqual([
        expect.stringContaining('advantage (Innate magic)'),
        1,
      ])
    },
    'helps the later attacks of a running spell': () => {
      const arena = fight(sorcerer(5, { spells: ['Vampiric Touch'] }))
        .use('A', 'Innate Sorcery')
        .use('A', 'Vampiric Touch', 'e')
        .endTurn()
      const again = powersOf(arena).find(
        (name) => name.startsWith('Vampiric Touch (') && !name.includes('Quickened'),
      )
      expect(arena.use('A', again, 'e').log('strike')[1]).toContain('advantage (Innate magic)')
    },
    'adds 1 to the DC': () =>
      expect(
        innate({ spells: ['Charm Person'] })
          .use('A', 'Charm Person', 'e')
          .log('save')[0],
      ).toContain('DC 14'),
    'helps no other class’s spell': () => {
      expect(
        innate({ feats: ['Magic Initiate (Druid)'] })
          .use('A', 'Starry Wisp', 'e')
          .log('strike')[0],
      ).not.toContain('advantage')
      expect(
        innate({ spells: ['Sacred Flame'] })
          .use('A', 'Sacred Flame', 'e')
          .log('save')[0],
      ).toContain('DC 13')
    },
    'adds nothing to the DC of a Breath Weapon': () => {
      const arena = fight(hero('Sorcerer', 1, { species: 'Dragonborn', scores: { con: 10 } })).use(
        'A',
        'Innate Sorcery',
      )
      expect(
        arena.use('A', 'Breath Weapon (cone)', { x: 1.5, y: 0.5, z: 0.5 }).log('save')[0],
      ).toContain('DC 10')
    },
    'adds 1 to the DC to escape one of its spells': () => {
      const arena = fight(
        hero('Sorcerer', 3, { scores: { cha: 16 }, spells: ['Web'] }),
        'A....e.... .......... .......... ..........',
      )
      arena.use('A', 'Innate Sorcery').use('A', 'Web', { x: 4, y: 0, z: 0 }).use('e', 'Escape')
      expect(arena.log('check')[0]).toContain('DC 14')
    },
  },
  'Font of Magic': {
    'makes a slot beyond its usual ones, for 2, 3, 5, 6 or 7 points': () => {
      const made = [1, 2, 3, 4, 5].map((slot) => {
        const arena = fight(sorcerer(9)).use('A', `Create a level ${slot} slot`)
        return [9 - points(arena), arena.left('A', `Level ${slot} slots`)]
      })
      expect(made).toEqual([
        [2, 5],
        [3, 4],
        [5, 4],
        [6, 4],
        [7, 2],
      ])
    },
    'turns a slot into points, up to its level': () => {
      const arena = fight(sorcerer(5, { spent: { 'Sorcery Points': 4 } })).use(
        'A',
        'Burn a level 3 slot',
      )
      expect(points(arena)).toBe(4)
      expect([
        points(arena.use('A', 'Burn a level 2 slot')),
        can(arena, 'Burn a level 1 slot'),
      ]).toEqual([5, false])
    },
  },
  'Draconic Resilience': {
    'adds its level to its hit points, and Charisma to its AC': () =>
      expect(fight(sorcerer(3)).get('A')).toMatchObject({ max: 17 + 3, ac: 15 }),
  },
  'Draconic Spells': {
    'come by level': () =>
      expect([4, 5].map((level) => powersOf(fight(sorcerer(level))).includes('Fear'))).toEqual([
        false,
        true,
      ]),
  },
  'Elemental Affinity': {
    'halves fire': () => expect(taken(zapped(sorcerer(6), hurts(10, 'fire')), 'A')).toBe(5),
    'adds Charisma to fire alone': () =>
      expect(
        ['Fire Bolt', 'Ray of Frost'].map((spell) =>
          taken(fight(sorcerer(6), 'A.e').roll(15).use('A', spell, 'e')),
        ),
      ).toEqual([5, 2]),
  },
  'Sorcery Incarnate': {
    'buys Innate Sorcery for 2 points once none is left': () => {
      expect(can(fight(sorcerer(7)), 'Sorcery Incarnate')).toBe(false)
      const arena = fight(sorcerer(7, { spent: { 'Innate Sorcery': 2 } })).use(
        'A',
        'Sorcery Incarnate',
      )
      expect([points(arena), arena.effects('A')]).toEqual([5, ['Innate magic']])
    },
  },
  'Quickened Spell': {
    'leaves the action for a cantrip, for 2 points': () => {
      const arena = knowing('Quickened', 'Magic Missile').use('A', 'Magic Missile (Quickened)', 'e')
      expect([
        can(arena, 'Fire Bolt', 'e'),
        can(arena, 'Magic Missile', 'e'),
        points(arena),
      ]).toEqual([true, false, 3])
    },
  },
  'Careful Spell': {
    'spares as many as its Charisma modifier': () => {
      const arena = knowing('Careful', 'Fireball', 'A.......BCDFe').use('A', 'Fireball (Careful)', {
        x: 11,
        y: 0,
        z: 0,
      })
      expect([...[...'BCDF'].map((name) => taken(arena, name)), points(arena)]).toEqual([
        0, 0, 0, 8, 4,
      ])
    },
  },
  'Heightened Spell': {
    'gives Disadvantage on each save against the spell': () => {
      const arena = knowing('Heightened', 'Hold Person')
        .use('A', 'Hold Person (Heightened)', 'e')
        .wait('e')
      expect([
        ...arena.log('save').map((line) => line.includes('disadvantage')),
        points(arena),
      ]).toEqual([true, true, 3])
    },
  },
  'Seeking Spell': {
    'rerolls a spell attack that has missed': () => {
      const arena = knowing('Seeking', 'Shield').roll(1, 15).use('A', 'Fire Bolt', 'e')
      expect([taken(arena), points(arena)]).toEqual([2, 4])
    },
  },
  'Twinned Spell': {
    'takes a second target': () =>
      expect(
        knowing('Twinned', 'Hold Person').use('A', 'Hold Person (Twinned)', 'e').conditions('f'),
      ).toContain('paralyzed'),
  },
  'Distant Spell': {
    'doubles the range': () => {
      const arena = knowing('Distant', 'Hold Person', `A${'.'.repeat(23)}e`)
      expect(
        ['Hold Person', 'Hold Person (Distant)'].map((spell) => can(arena, spell, 'e')),
      ).toEqual([false, true])
    },
  },
  'Subtle Spell': {
    'needs no voice': () => {
      const e = zapper(effect('Hushed', { hindrances: ['silenced'] }))
      const arena = fight(sorcerer(2, { options: ['Subtle Spell'] }), 'A.e', { e }).use(
        'e',
        'Zap',
        'A',
      )
      expect(['Fire Bolt', 'Fire Bolt (Subtle)'].map((spell) => can(arena, spell, 'e'))).toEqual([
        false,
        true,
      ])
    },
    'leaves a costly material, by which the spell can be countered': () => {
      const { powers } = fight(hero('Sorcerer', 3, { options: ['Subtle Spell'] })).get('A').compiled
      const isUnseen = (name) =>
        !!powers.find(({ spell, choice }) => spell?.name === name && choice.metamagic).spell.subtle
      expect(['Burning Hands', 'Chromatic Orb'].map(isUnseen)).toEqual([true, false])
    },
  },
  'Empowered Spell': {
    'rolls the low dice again': () =>
      expect(
        taken(
          knowing('Empowered', 'Shield')
            .roll(15)
            .show(10, 2, 9, 7, 1)
            .use('A', 'Fire Bolt (Empowered)', 'e'),
        ),
      ).toBe(7 + 9),
  },
  'Extended Spell': {
    'steadies the concentration': () =>
      expect(
        knowing('Extended', 'Blur')
          .use('A', 'Blur (Extended)')
          .roll(19, 19)
          .use('e', 'Bow', 'A')
          .log('save')[0],
      ).toContain('advantage (Extended)'),
  },
  'Transmuted Spell': {
    'changes the type': () =>
      expect(
        knowing('Transmuted', 'Shield')
          .roll(15)
          .use('A', 'Fire Bolt (Transmuted to cold)', 'e')
          .log('damage')[0],
      ).toContain('cold'),
  },

  ...Object.fromEntries(
    ['fire', 'acid', 'cold', 'lightning', 'poison'].map((type) => [
      `Affinity with ${type}`,
      {
        'resists it, and adds to a spell of that type': () => {
          const A = sorcerer(6, { options: [`Affinity with ${type}`], spells: [] })
          expect(taken(zapped(A, hurts(10, type)), 'A')).toBe(5)
          expect(
            taken(
              fight(A, 'A.e').roll(15).show(8, 1, 2, 3).use('A', `Chromatic Orb (${type})`, 'e'),
            ),
          ).toBe(6 + 3)
        },
      },
    ]),
  ),
  'Dragon Wings': {
    'flies 60 feet until it dismisses them, and again for 3 Sorcery Points': () => {
      const arena = fight(sorcerer(14, { spells: [] })).use('A', 'Dragon Wings')
      expect([
        arena.get('A').status.fly,
        arena.use('A', 'End Dragon Wings').get('A').status.fly,
      ]).toEqual([60, 0])
      expect([
        points(arena.endTurn().use('A', 'Dragon Wings (Sorcery Points)')),
        arena.get('A').status.fly,
      ]).toEqual([11, 60])
    },
  },
  'Dragon Companion': {
    'casts Summon Dragon once without a slot, and may do so for a minute without concentration':
      () => {
        const arena = companion().use(
          'A',
          'Summon Dragon (fire, no concentration, Dragon Companion)',
          'e',
        )
        expect([
          arena.fight.creatures.length,
          arena.left('A', 'Dragon Companion'),
          arena.left('A', 'Level 5 slots'),
        ]).toEqual([3, 0, 3])
        expect([arena.effects('A'), arena.fight.creatures[2].effects[0].spec.until.turns]).toEqual([
          ['Shared resistance'],
          10,
        ])
        expect(companion().use('A', 'Summon Dragon (fire)', 'e').effects('A')).toContain(
          'Concentration',
        )
      },
  },
  'Summoning without materials': {
    'leaves no costly component for Subtle Spell to keep': () =>
      expect(
        [17, 18].map(
          (level) =>
            buildHero(sorcerer(level, { spells: [] })).abilities.find(
              ({ name }) => name === 'Summon Dragon',
            ).variants[0].spell.costly,
        ),
      ).toEqual([true, undefined]),
  },
  'Arcane Apotheosis': {
    'makes one option in a turn free, under Innate Sorcery': () => {
      const arena = apotheosis().use('A', 'Innate Sorcery').endTurn()
      expect(points(arena.roll(15).use('A', 'Fire Bolt (Quickened)', 'e'))).toBe(20)
      expect(points(arena.roll(15).use('A', 'Fire Bolt (Subtle)', 'e'))).toBe(19)
    },
    'does nothing without that': () =>
      expect(points(apotheosis().roll(15).use('A', 'Fire Bolt (Quickened)', 'e'))).toBe(18),
  },
})
