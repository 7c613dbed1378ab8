import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { can, fight, powersOf, taken } from '../../heroes/scenarios/arena.test.support.ts'
import { BARD_COLLEGES } from './bard.ts'
import { attacked, castersOf, namesOf } from './casters.test.support.ts'

const bard = castersOf('Bard')
const INSPIRATION = 'Bardic Inspiration'
const stab = (arena, weapon = 'Rapier') => arena.roll(15).use('A', weapon, 'e')

testScenarios(namesOf(BARD_COLLEGES), {
  'College of Glamour': {
    'gives allies temporary hit points for one die': () => {
      const arena = fight(bard('Glamour', 3), 'ABe').use('A', 'Mantle of Inspiration', 'B')
      expect([arena.get('B').temporaryHp, arena.left('A', INSPIRATION)]).toEqual([2, 2])
    },
    'frightens a foe after an illusion': () =>
      expect(fight(bard('Glamour', 3)).use('A', 'Mirror Image').conditions('e')).toEqual([
        'frightened',
      ]),
    'commands as a Bonus Action, while it concentrates': () => {
      const arena = fight(bard('Glamour', 6))
      arena.use(
        'A',
        powersOf(arena).find((name) => /^Command.*Majesty/.test(name)),
        'e',
      )
      expect([arena.get('A').action, arena.effects('A').includes('Concentration')]).toEqual([
        1,
        true,
      ])
    },
    'an attacker must save to hit it': () =>
      expect(
        [2, 19].map((face) =>
          taken(
            attacked(fight(bard('Glamour', 14)).use('A', 'Unbreakable Majesty'), [19, face]),
            'A',
          ),
        ),
      ).toEqual([0, 4]),
  },
  'College of Whispers': {
    'adds psychic dice to a hit': () =>
      expect([3, 15].map((level) => taken(stab(fight(bard('Whispers', level)), 'Dagger')))).toEqual(
        [5, 11],
      ),
  },
  'College of Valor': {
    'an inspired ally adds the die to its AC': () => {
      const arena = attacked(fight(bard('Valor', 3), 'ABe').use('A', INSPIRATION, 'B'), [6], 'B')
      expect([taken(arena, 'B'), arena.effects('B')]).toEqual([0, []])
    },
    'attacks and casts a cantrip in one action': () =>
      expect(taken(stab(stab(fight(bard('Valor', 6))), 'True Strike (Rapier)'))).toBe(8),
    'attacks as a Bonus Action after a spell': () => {
      const arena = fight(bard('Valor', 14))
      expect(can(arena, 'Battle Magic: Rapier', 'e')).toBe(false)
      expect(can(arena.use('A', 'Mirror Image'), 'Battle Magic: Rapier', 'e')).toBe(true)
    },
  },
  'College of Swords': {
    'a flourish adds damage and AC, or cuts a second foe': () => {
      const after = (declined) => {
        const arena = fight(bard('Swords', 3), 'fAe')
        arena.declined.push(declined)
        return [taken(stab(arena)), taken(arena, 'f'), arena.get('A').status.armorClass]
      }
      expect(['slashing', 'defensive'].map(after)).toEqual([
        [4, 0, 17],
        [4, 1, 14],
      ])
    },
  },
  'College of Eloquence': {
    'takes its die from a foe’s next save': () =>
      expect(
        fight(bard('Eloquence', 3, { spells: ['Hold Person'] }))

          .roll(13)
          .use('A', 'Hold Person', 'e')
          .conditions('e'),
      ).toContain('paralyzed'),
  },
  'College of Creation': {
    'animates an item that fights': () =>
      expect(
        taken(fight(bard('Creation', 6), 'Ae ..').roll(15).use('Dancing Item 1', 'Slam', 'e')),
      ).toBe(4),
  },
  'College of Dance': {
    'adds Charisma to its AC, and strikes as it inspires': () => {
      const arena = fight(bard('Dance', 3), 'BAe').roll(15).use('A', 'Agile Strikes', 'B')
      expect([arena.get('A').ac, arena.effects('B'), taken(arena)]).toEqual([15, ['Inspired'], 3])
    },
  },
  'College of Spirits': {
    'tells the tale that it holds, and rolls for the next': () => {
      const arena = fight(bard('Spirits', 3), 'A..e')
      const [held] = arena.effects('A')
      const target = held.includes('Friends') ? 'A' : 'e'
      arena
        .show(6, 1, 1, 1)
        .use('A', `Tales from Beyond (${held.replace('Tale of the ', '')})`, target)
      expect([arena.effects('A'), arena.left('A', INSPIRATION)]).toEqual([
        ['Tale of the Renowned Duelist'],
        2,
      ])
    },
  },
})
