import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { buildHero } from '../build.ts'
import { WEAPONS } from '../gear.ts'
import { can, fight, hero, taken } from './arena.test.support.ts'

const fighter = (weapons, more, level = 1) =>
  hero('Fighter', level, { weapons, scores: { str: 16, dex: 14 }, ...more })
const plain = (weapons, more, level) =>
  fighter(weapons, { without: ['Weapon Mastery'], ...more }, level)
const hit = (weapon, ...rest) =>
  fight(fighter([weapon]), ...rest)
    .roll(15)
    .use('A', weapon, 'e')
const strike = (A, weapon, drawing) => fight(A, drawing).use('A', weapon, 'e').log('strike')[0]
const inTheDark = (A) => fight({ species: 'Human', ...A }, 'Ae', {}, { light: 'dark' })

const PROPERTIES = [
  ...new Set(WEAPONS.flatMap(({ properties, mastery }) => [...properties, mastery])),
]

testScenarios(PROPERTIES, {
  martial: {
    'adds no Proficiency Bonus for the untrained': () =>
      expect(
        ['Wizard', 'Fighter'].map(
          (name) =>
            buildHero({ class: name, level: 1, weapons: ['Flail'], scores: { str: 10 } })
              .abilities[0].steps[0].bonus,
        ),
      ).toEqual([0, 2]),
  },
  ranged: {
    'goes by Dexterity': () => expect(taken(hit('Shortbow', 'A.e'))).toBe(3),
    'has Disadvantage past its range, and stops at its long range': () => {
      expect(
        [5, 6].map((gap) =>
          strike(plain(['Sling']), 'Sling', `A${'.'.repeat(gap)}e`).includes('long range'),
        ),
      ).toEqual([false, true])
      expect(can(fight(plain(['Sling']), `A${'.'.repeat(24)}e`), 'Sling', 'e')).toBe(false)
    },
    'a thrown melee weapon keeps its Strength': () => expect(taken(hit('Javelin', 'A..e'))).toBe(4),
    'a Blowgun adds no modifier': () => expect(taken(hit('Blowgun', 'A.e'))).toBe(1),
  },
  ammunition: {
    'takes a second hand to load': () =>
      expect(
        inTheDark(plain(['Sling']))
          .use('A', 'Sling', 'e')
          .effects('A'),
      ).toEqual(['Dropped torch']),
  },
  finesse: {
    'takes the better score': () =>
      expect(
        [18, 8].map((dex) =>
          taken(
            fight(plain(['Rapier'], { scores: { str: 12, dex } }))
              .roll(15)
              .use('A', 'Rapier', 'e'),
          ),
        ),
      ).toEqual([5, 2]),
  },
  heavy: {
    'has Disadvantage under a score of 13': () => {
      const isHampered = (weapon, scores, drawing) =>
        strike(plain([weapon], { scores }), weapon, drawing).includes('disadvantage')
      expect([
        isHampered('Maul', { str: 12 }),
        isHampered('Maul', { str: 13 }),
        isHampered('Longbow', { dex: 12 }, 'A.e'),
      ]).toEqual([true, false, true])
    },
  },
  light: {
    'gives a bonus attack without the modifier': () => {
      const arena = fight(plain(['Club', 'Club']))
        .use('A', 'Club', 'e')
        .roll(15)
        .use('A', 'Club (extra attack)', 'e')
      expect([taken(arena), arena.get('A').bonus]).toEqual([1, 0])
    },
    'only after an attack with another Light weapon': () => {
      const after = (first) =>
        can(
          fight(plain(['Club', 'Sickle', 'Mace'])).use('A', first, 'e'),
          'Club (extra attack)',
          'e',
        )
      expect(['Sickle', 'Club', 'Mace'].map(after)).toEqual([true, false, false])
    },
  },
  loading: {
    'fires once in an action': () =>
      expect(
        ['Light Crossbow', 'Shortbow'].map((bow) =>
          can(fight(plain([bow], {}, 5)).use('A', bow, 'e'), bow, 'e'),
        ),
      ).toEqual([false, true]),
  },
  reach: {
    'adds 5 feet': () =>
      expect(
        ['Whip', 'Mace'].map((weapon) => can(fight(plain([weapon]), 'A.e'), weapon, 'e')),
      ).toEqual([true, false]),
  },
  twoHanded: {
    'lets go of a grapple': () =>
      expect(
        ['Maul', 'Mace'].map((weapon) =>
          fight(plain([weapon], {}, 5))
            .use('A', 'Grapple', 'e')
            .use('A', weapon, 'e')
            .conditions('e'),
        ),
      ).toEqual([[], ['grappled']]),
  },
  versatile: {
    'has its larger die only in melee with both hands free': () => {
      const most = (arena) => taken(arena.roll(15).show(8, 8).use('A', 'Spear', 'e'))
      const A = plain(['Spear'])
      expect(
        [fight(A), fight(A, 'A.e'), fight({ ...A, shield: true }), inTheDark(A)].map(most),
      ).toEqual([11, 9, 9, 9])
    },
  },
  Cleave: {
    'comes once a turn, even with two weapons that have it': () => {
      const arena = fight(fighter(['Greataxe', 'Halberd'], {}, 5), 'Ae .f')
        .roll(15, 1, 15)
        .use('A', 'Greataxe', 'e')
      expect(arena.roll(15).use('A', 'Halberd', 'e').log('strike')).toHaveLength(3)
    },
    'strikes a neighbour without the modifier, once a turn': () => {
      const arena = fight(fighter(['Greataxe'], {}, 5), 'Ae .f')
        .roll(15, 1, 15)
        .use('A', 'Greataxe', 'e')
      expect([taken(arena), taken(arena, 'f')]).toEqual([4, 1])
      expect(arena.roll(15).use('A', 'Greataxe', 'e').log('strike')).toHaveLength(3)
    },
  },
  Graze: {
    'deals the modifier on a miss': () =>
      expect(taken(fight(fighter(['Greatsword'])).use('A', 'Greatsword', 'e'))).toBe(3),
  },
  Nick: {
    'makes the extra attack free, once a turn, whichever weapon has it': () => {
      for (const [first, second] of [
        ['Club', 'Sickle'],
        ['Sickle', 'Club'],
      ]) {
        const extra = `${second} (extra attack)`
        const arena = fight(fighter(['Club', 'Sickle']))
          .use('A', first, 'e')
          .use('A', extra, 'e')
        expect([arena.get('A').bonus, can(arena, extra, 'e')]).toEqual([1, false])
      }
    },
  },
  Push: {
    'moves a creature up to 10 feet, or not at all': () => {
      const after = (...declined) => {
        const arena = fight(fighter(['Warhammer'])).roll(15)
        arena.declined.push(...declined)
        return arena.use('A', 'Warhammer', 'e').get('e').x
      }
      expect([after(), after('10 feet'), after('Push')]).toEqual([3, 2, 1])
    },
    'is used by the smart tactic to put a foe in the fire': () => {
      const arena = fight(fighter(['Warhammer']), 'Ae.^').roll(15)
      arena.play('A', smart)
      expect(arena.get('e').x).toBe(3)
    },
  },
  Sap: {
    'hampers its next attack': () =>
      expect(hit('Mace').use('e', 'Sword', 'A').log('strike')[1]).toContain(
        'disadvantage (Sapped)',
      ),
  },
  Slow: {
    'takes 10 feet, however often it hits': () =>
      expect(
        fight(fighter(['Club'], {}, 5))
          .roll(15)
          .use('A', 'Club', 'e')
          .roll(15)
          .use('A', 'Club', 'e')
          .get('e').speed,
      ).toBe(20),
    'needs damage': () =>
      expect(hit('Club', 'Ae', { e: { sheet: { immune: ['bludgeoning'] } } }).get('e').speed).toBe(
        30,
      ),
  },
  Topple: {
    'forces a Constitution save at DC 13': () => {
      const arena = hit('Maul')
      expect([arena.log('save')[0], arena.conditions('e')]).toEqual([
        expect.stringMatching(/Constitution .* DC 13/),
        ['prone'],
      ])
    },
  },
  Vex: {
    'helps the wielder’s next attack': () =>
      expect(hit('Rapier').endTurn().use('A', 'Rapier', 'e').log('strike')[1]).toContain(
        'advantage (Vexed)',
      ),
  },
  Armour: {
    'slows the weak, and hampers Stealth': () => {
      const wearer = fight(plain([], { scores: { str: 12 } })).get('A')
      expect([wearer.speed, checkModifiers(wearer, 'stealth').disadvantage]).toEqual([
        20,
        'Chain Mail',
      ])
    },
  },
  Torch: {
    'is lit as a bonus action, lights 20 and 40 feet, and burns for 1': () => {
      const arena = fight(plain([]))
        .use('A', 'Light a torch')
        .roll(15)
        .use('A', 'Burn with the torch', 'e')
      expect([arena.get('A').status.glowBright, arena.get('A').status.glow, taken(arena)]).toEqual([
        20, 40, 1,
      ])
    },
    'burns from the start for one who needs it and lacks Light': () => {
      const lights = (name, more) =>
        inTheDark(hero(name, 1, { feats: undefined, ...more }))
          .effects('A')
          .filter((one) => one !== 'Mage Armor')
      expect([lights('Fighter'), lights('Fighter', { species: 'Dwarf' })]).toEqual([
        ['Lit torch'],
        [],
      ])
      for (const name of ['Bard', 'Cleric', 'Sorcerer', 'Wizard'])
        expect(lights(name)).toEqual(['Light'])
    },
  },
  'Potion of Healing': {
    'wakes a friend for a bonus action': () => {
      const arena = fight(hero('Fighter', 3), 'AB.e', { B: hero('Wizard', 3, { hp: 0 }) }).use(
        'A',
        'Potion of Healing',
        'B',
      )
      expect([
        arena.get('B').hp,
        arena.get('A').action,
        arena.left('A', 'Potion of Healing'),
      ]).toEqual([4, 1, 0])
    },
  },
  "Healer's Kit": {
    'stabilises without a check': () =>
      expect(
        fight(hero('Fighter', 1), 'AB.e', { B: hero('Wizard', 1, { hp: 0 }) })
          .use('A', "Healer's Kit", 'B')
          .get('B').isStable,
      ).toBe(true),
  },
  'Holy Water': {
    'burns a Fiend for 2d8, in place of one attack': () => {
      const arena = fight(hero('Paladin', 5), 'Afe', { e: { sheet: { types: ['fiend'] } } })
      expect(can(arena, 'Holy Water', 'f')).toBe(false)
      expect([taken(arena.use('A', 'Holy Water', 'e')), can(arena, 'Longsword', 'f')]).toEqual([
        2,
        true,
      ])
    },
  },
})
