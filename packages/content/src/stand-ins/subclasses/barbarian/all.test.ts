import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import {
  can,
  fight,
  hero,
  hurts,
  inflicts,
  taken,
  zapper,
} from '../../../heroes/scenarios/arena.test.support.ts'
import { attack } from '../../martial.test.support.ts'
import { BARBARIAN_PATHS } from './all.ts'

// Up to level 8, its Maul deals 8 in a Rage.
const barbarian = (subclass, level, options = undefined, more = {}) =>
  hero('Barbarian', level, {
    subclass,
    options,
    scores: { str: 18, con: 16 },
    weapons: ['Maul'],
    shield: false,
    without: ['Weapon Mastery', 'Instinctive Pounce'],
    ...more,
  })
const raging = (A, drawing = 'AeB', others = {}) => fight(A, drawing, others).use('A', 'Rage')
const zaps = (type) => ({ e: zapper(hurts(10, type)) })
const zap = (arena, who = 'A') => taken(arena.use('e', 'Zap', who), who)

testScenarios(
  BARBARIAN_PATHS.map(({ name }) => name),
  {
    'Path of the Totem Warrior': {
      'a Bear resists all but psychic damage': () =>
        expect(
          ['radiant', 'slashing', 'psychic'].map((type) =>
            zap(raging(barbarian('Totem Warrior', 3), 'Ae', zaps(type))),
          ),
        ).toEqual([5, 5, 10]),
      'that ends with the Rage': () =>
        expect(
          zap(raging(barbarian('Totem Warrior', 3), 'Ae', zaps('fire')).endTurn().wait('A')),
        ).toBe(10),
      'a Wolf gives its allies Advantage, and not itself': () => {
        const arena = attack(raging(barbarian('Totem Warrior', 3, ['Wolf'])), 'Maul', 1)
        expect(taken(arena.roll(1, 15).use('B', 'Sword', 'e'))).toBe(4)
      },
      'an attuned Bear draws attacks': () =>
        expect(
          taken(raging(barbarian('Totem Warrior', 14)).roll(19, 2).use('e', 'Sword', 'B'), 'B'),
        ).toBe(0),
    },
    'Path of the Wild Heart': {
      'a Bear resists fewer types': () =>
        expect(
          ['fire', 'radiant'].map((type) =>
            zap(raging(barbarian('Wild Heart', 3), 'Ae', zaps(type))),
          ),
        ).toEqual([5, 10]),
      'a Ram knocks down': () =>
        expect(
          attack(raging(barbarian('Wild Heart', 14, ['Ram'])), 'Maul', 15).conditions('e'),
        ).toEqual(['prone']),
    },
    'Path of the Beast': {
      'claws once more': () =>
        expect(
          taken(
            attack(attack(raging(barbarian('Beast', 3)), 'Claws', 15), 'Bestial Claws: Claws', 15),
          ),
        ).toBe(14),
      'heals by biting': () =>
        expect(
          attack(raging(barbarian('Beast', 3, ['Bite'], { hp: 1 })), 'Bite', 15).get('A').hp,
        ).toBe(3),
      'calls its allies to the hunt': () =>
        expect(taken(raging(barbarian('Beast', 14)).roll(15).use('B', 'Sword', 'e'))).toBe(5),
    },
    'Path of the Ancestral Guardian': {
      'spoils and halves the attacks of the first that it hits': () => {
        const hurt = (second) =>
          taken(
            attack(raging(barbarian('Ancestral Guardian', 3)), 'Maul', 15)
              .roll(19, second)
              .use('e', 'Sword', 'B'),
            'B',
          )
        expect([2, 19].map(hurt)).toEqual([0, 2])
      },
      'shields an ally, and at level 14 strikes back': () =>
        expect(
          [6, 14].map((level) => {
            const arena = raging(barbarian('Ancestral Guardian', level), 'AeB', zaps('fire'))
            return [zap(arena, 'B'), taken(arena)]
          }),
        ).toEqual([
          [8, 0],
          [6, 4],
        ]),
    },
    'Path of the Zealot': {
      'adds to its first hit': () =>
        expect(taken(attack(attack(raging(barbarian('Zealot', 6)), 'Maul', 15), 'Maul', 15))).toBe(
          20,
        ),
      'heals itself': () =>
        expect(
          fight(barbarian('Zealot', 3, undefined, { hp: 1 }))
            .use('A', 'Warrior of the Gods (3d12)')
            .get('A').hp,
        ).toBe(4),
      'rolls a save again': () =>
        expect(
          raging(barbarian('Zealot', 6), 'Ae', { e: zapper(inflicts('blinded')) })
            .roll(2, 19)
            .use('e', 'Zap', 'A')
            .conditions('A'),
        ).toEqual([]),
    },
    'Path of the Battlerager': {
      'attacks with its spikes': () =>
        expect(
          taken(attack(raging(barbarian('Battlerager', 3)).endTurn(), 'Armor Spikes', 15)),
        ).toBe(7),
      'gains temporary hit points by recklessness': () =>
        expect(
          zap(raging(barbarian('Battlerager', 6), 'Ae', zaps('fire')).use('A', 'Reckless Attack')),
        ).toBe(7),
    },
    'Path of the Giant': {
      'reaches further and adds a die': () =>
        expect(taken(attack(raging(barbarian('Giant', 6), '..... .A.e. .....'), 'Maul', 15))).toBe(
          9,
        ),
    },
    'Path of the Storm Herald': {
      'a Sea strikes one foe, and a Desert all': () =>
        expect(
          ['Sea', 'Desert']
            .map((option) => raging(barbarian('Storm Herald', 5, [option]), 'BAef'))
            .map((arena) => [taken(arena) + taken(arena, 'f'), taken(arena, 'B')]),
        ).toEqual([
          [1, 0],
          [6, 3],
        ]),
      'a Tundra protects allies': () =>
        expect(
          zap(raging(barbarian('Storm Herald', 5, ['Tundra']), 'AeB', zaps('fire')), 'B'),
        ).toBe(7),
      'shares its Resistance': () =>
        expect(zap(raging(barbarian('Storm Herald', 10), 'AeB', zaps('lightning')), 'B')).toBe(5),
    },
    'Path of Wild Magic': {
      'rolls on its table as it rages': () => {
        const surge = (face) => fight(barbarian('Wild Magic', 3)).show(8, face).use('A', 'Rage')
        expect([
          taken(surge(1)),
          surge(8).conditions('e'),
          surge(6).get('A').status.armorClass - surge(4).get('A').status.armorClass,
        ]).toEqual([1, ['blinded'], 1])
        expect([8, 1].map((face) => can(surge(face).endTurn(), 'Surge of light', 'e'))).toEqual([
          true,
          false,
        ])
      },
    },
    'Path of the World Tree': {
      'gives temporary hit points to itself and an ally': () => {
        const arena = raging(barbarian('World Tree', 5), 'AeB', zaps('fire'))
        expect([zap(arena), zap(arena.turnOf('A'), 'B')]).toEqual([5, 8])
      },
      'pulls a foe in and holds it': () => {
        const { x, speed } = raging(barbarian('World Tree', 6), 'A....e').turnOf('e').get('e')
        expect([x, speed]).toEqual([1, 0])
      },
      'topples from 15 feet': () =>
        expect(
          attack(fight(barbarian('World Tree', 10), 'A..e'), 'Maul', 15).conditions('e'),
        ).toEqual(['prone']),
    },
  },
)
