import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { ATTACK_SPELLS } from './attacks.ts'
import {
  ALLY,
  at,
  attacks,
  FAR,
  flying,
  HERO,
  high,
  NEAR,
  savedAgainst,
  starting,
  trial,
} from './trial.test.setup.ts'

testScenarios(Object.keys(ATTACK_SPELLS), {
  'Acid Arrow': {
    ...attacks('Acid Arrow', '4d4 acid', '5d4 acid'),
    'burns once more at the end of its next turn': () =>
      expect(high('Acid Arrow', FAR, { up: 1 }).cast().rounds(2).blows()).toEqual([
        '5d4 acid',
        '3d4 acid',
      ]),
    'splashes half of the first damage on a miss': () =>
      expect(trial('Acid Arrow').cast().rounds().lost()).toBe(2),
  },
  Blight: {
    ...savedAgainst('Blight', 'con', '8d8 necrotic', '9d8 necrotic'),
    'a Plant fails without a roll, unless something turns the failure': () => {
      const resists = { name: 'Resist', cost: 'free', on: 'failsSave', steps: [{ do: 'succeed' }] }
      const lost = (abilities) => {
        const fight = trial('Blight', FAR, { b: { types: ['plant'], abilities } })
        return fight
          .cast()
          .entries('save', 'b')
          .map(({ roll }) => [roll, fight.lost()])
      }
      expect([lost([]), lost([resists])]).toEqual([[[undefined, 8]], [[undefined, 4]]])
    },
  },
  'Burning Hands': {
    ...savedAgainst('Burning Hands', 'dex', '3d6 fire', '4d6 fire', { drawing: NEAR }),
  },
  'Chain Lightning': {
    ...savedAgainst('Chain Lightning', 'dex', '10d8 lightning'),
    'leaps only within 30 feet of the first, seen or not': () => {
      const fight = trial('Chain Lightning', 'A.....b.....cd', { c: starting('invisible') }).cast()
      expect([fight.lost('c'), fight.lost('d')]).toEqual([10, 0])
    },
    'cover against a leap counts from the first target': () => {
      const fight = trial('Chain Lightning', 'A.P...c ....... ....... ......b')
      fight.cast()
      expect(fight.rolled('save', 'c').bonus).toBe(0)
      expect(
        trial('Chain Lightning', 'A.....c ....... ......P ....... ......b')
          .cast()
          .rolled('save', 'c').bonus,
      ).toBeGreaterThanOrEqual(2)
    },
  },
  'Chromatic Orb': {
    ...attacks('Chromatic Orb', '3d8 acid', '4d8 acid'),
    'leaps on doubles, once for each level of the slot': () => {
      const leaps = (up) =>
        high('Chromatic Orb', 'A...bcde', { up })
          .show(8, 2, 2, 2, ...Array(up).fill(2))
          .roll(19)
          .cast('cold')
          .entries('strike').length
      expect([leaps(0), leaps(1)]).toEqual([2, 3])
    },
    'does not leap without doubles': () =>
      expect(high('Chromatic Orb', 'A...bc').show(8, 1, 2, 3).cast().entries('strike').length).toBe(
        1,
      ),
    'leaps beyond its range at no disadvantage': () => {
      const fight = high('Chromatic Orb', `A${'.'.repeat(17)}b...c`).cast()
      expect([fight.entries('strike').length, fight.edge('strike', 'A')]).toEqual([2, 'none'])
    },
    'meets cover from the creature that it leaps from, and not from the caster': () => {
      // Both rolls just reach AC 10, and the wall hides "c" from the caster.
      const fight = trial('Chromatic Orb', 'A.....b #####.. ......c')
        .turnOf('A')
        .roll(3)
        .show(8, 2, 2, 2)
        .roll(3)
      expect([fight.sees('A', 'c'), fight.cast().lost('c')]).toEqual([false, 3])
    },
  },
  'Cone of Cold': {
    ...savedAgainst('Cone of Cold', 'con', '8d8 cold', '9d8 cold'),
  },
  'Dissonant Whispers': {
    ...savedAgainst('Dissonant Whispers', 'wis', '3d6 psychic', '4d6 psychic'),
    'spends its reaction on running, after a failure': () => {
      const fight = trial('Dissonant Whispers').cast()
      expect([fight.get('b').x, fight.get('b').reaction]).toEqual([12, 0])
      expect(high('Dissonant Whispers').cast().get('b').x).toBe(6)
    },
    'does not send it into a harmful zone': () => {
      const fight = trial('Dissonant Whispers', 'Ab P', {
        height: 2,
        P: { knows: ['Moonbeam'] },
      }).use('P', 'Moonbeam', at(8, 1))
      expect(fight.cast().get('b').x).toBe(6)
    },
  },
  'Finger of Death': {
    'one that is revived in time does not rise': () => {
      const fight = trial('Finger of Death', 'A..bc', { b: { hp: 5 }, c: { knows: ['Revivify'] } })
        .cast()
        .use('c', 'Revivify', 'b')
        .rounds()
      expect([fight.get('b').hp, fight.fight.creatures.length]).toEqual([1, 3])
    },
    ...savedAgainst('Finger of Death', 'con', '7d8+30 necrotic'),
    'raises a slain Humanoid as the caster’s next turn starts': () => {
      const zombies = (fight) =>
        fight.fight.creatures.filter(
          ({ sheet, isHere, team }) => sheet.name === 'Zombie' && isHere && team === 0,
        ).length
      const slay = (types) => trial('Finger of Death', 'A..b..c', { b: { hp: 5, types } }).cast()
      expect(
        [slay(['humanoid']).turnOf('c'), slay(['humanoid']).rounds(), slay(['beast']).rounds()].map(
          zombies,
        ),
      ).toEqual([0, 1, 0])
    },
  },
  Fireball: {
    ...savedAgainst('Fireball', 'dex', '8d6 fire', '9d6 fire'),
    'burns allies too': () => expect(trial('Fireball', 'A....Pb').cast().lost('P')).toBe(8),
    'is easier to dodge behind another creature': () => {
      const fight = trial('Fireball', 'A......b.c').cast(undefined, at(6, 0))
      expect(['b', 'c'].map((name) => fight.rolled('save', name).bonus)).toEqual([0, 2])
    },
  },
  'Flame Strike': {
    ...savedAgainst('Flame Strike', 'dex', '5d6 fire, 5d6 radiant', '6d6 fire, 6d6 radiant'),
    'is 40 feet high': () =>
      expect(
        [35, 40].map((feetUp) =>
          trial('Flame Strike', FAR, { b: flying(feetUp) })
            .cast()
            .lost(),
        ),
      ).toEqual([10, 0]),
  },
  'Guiding Bolt': {
    ...attacks('Guiding Bolt', '4d6 radiant', '5d6 radiant'),
    'helps one attack, until the end of the caster’s next turn': () => {
      const fight = high('Guiding Bolt', 'A.bP').cast()
      expect([fight.attack('P', 'b').edge('strike', 'P'), fight.effects('b')]).toEqual([
        'advantage',
        [],
      ])
      const unused = high('Guiding Bolt').cast().rounds()
      expect([unused.effects('b'), unused.endTurn().effects('b')]).toEqual([['Guiding Bolt'], []])
    },
  },
  Harm: {
    ...savedAgainst('Harm', 'con', '14d6 necrotic'),
    'lowers the maximum after a failure, but not below 1': () =>
      expect(
        [trial('Harm'), high('Harm'), trial('Harm', FAR, { b: { hp: 14, ...HERO } })].map(
          (fight) => fight.cast().get('b').max,
        ),
      ).toEqual([486, 500, 1]),
  },
  'Hellish Rebuke': {
    'answers damage with 2d10 fire, or half on a Dexterity save': () => {
      const fight = trial('Hellish Rebuke', FAR, { up: 1 }).use('b', 'cold', 'A')
      expect([fight.saves(), fight.blows(), fight.get('A').reaction]).toEqual([
        ['dex 15'],
        ['3d10 fire'],
        0,
      ])
      expect(trial('Hellish Rebuke').turnOf('b').roll(19).use('b', 'cold', 'A').lost()).toBe(1)
    },
    'needs the dealer in sight within 60 feet': () => {
      expect(trial('Hellish Rebuke', 'A............b').use('b', 'cold', 'A').lost()).toBe(0)
      expect(
        trial('Hellish Rebuke', FAR, { b: starting('invisible') })
          .use('b', 'cold', 'A')
          .lost(),
      ).toBe(0)
    },
  },
  'Ice Knife': {
    ...attacks('Ice Knife', '1d10 piercing', '1d10 piercing'),
    'bursts on all within 5 feet, hit or miss': () => {
      const fight = trial('Ice Knife', 'A....Pb.c', { up: 1 }).cast()
      expect([fight.saves(), fight.blows(), fight.blows('P'), fight.blows('c')]).toEqual([
        ['dex 15'],
        ['3d6 cold'],
        ['3d6 cold'],
        [],
      ])
    },
    'does not burst where a Sanctuary has turned it away': () =>
      expect(
        trial('Ice Knife', FAR, { b: { knows: ['Sanctuary'] } })
          .use('b', 'Sanctuary', 'b')
          .cast()
          .saves(),
      ).toEqual([]),
  },
  'Ice Storm': {
    ...savedAgainst('Ice Storm', 'dex', '2d10 bludgeoning, 4d6 cold', '3d10 bludgeoning, 4d6 cold'),
    'leaves difficult ground until the end of the caster’s next turn': () => {
      const fight = trial('Ice Storm').cast()
      expect([fight.feetTo('b', 7), fight.rounds().feetTo('b', 6)]).toEqual([10, 5])
    },
  },
  'Inflict Wounds': {
    ...savedAgainst('Inflict Wounds', 'con', '2d10 necrotic', '3d10 necrotic', { drawing: NEAR }),
  },
  'Lightning Bolt': {
    ...savedAgainst('Lightning Bolt', 'dex', '8d6 lightning', '9d6 lightning'),
    'is easier to dodge behind another creature': () => {
      const fight = trial('Lightning Bolt', 'A.b.c').cast()
      expect(['b', 'c'].map((name) => fight.rolled('save', name).bonus)).toEqual([0, 2])
    },
  },
  'Magic Missile': {
    'has three sure darts, and one more for each level': () => {
      expect(trial('Magic Missile').cast().blows()).toEqual(['1d4+1 and 1d4+1 and 1d4+1 force'])
      expect(trial('Magic Missile', FAR, { up: 2 }).cast().lost()).toBe(10)
    },
  },
  'Mind Spike': {
    ...savedAgainst('Mind Spike', 'wis', '3d8 psychic', '4d8 psychic'),
    'shows an invisible target to the caster alone': () => {
      const fight = trial('Mind Spike', ALLY).cast().probe('invisible', 'b')
      expect([fight.sees('A', 'b'), fight.sees('P', 'b')]).toEqual([true, false])
    },
  },
  'Power Word Kill': {
    'kills at 100 hit points, and otherwise deals 12d12': () => {
      const on = (hp) => trial('Power Word Kill', 'A.b.c', { b: { hp } }).cast()
      expect([on(100).get('b').presence, on(101).blows()]).toEqual(['dead', ['12d12 psychic']])
    },
  },
  'Ray of Sickness': {
    ...attacks('Ray of Sickness', '2d8 poison', '3d8 poison'),
    'poisons until the end of the caster’s next turn': () => {
      const fight = high('Ray of Sickness').cast().rounds()
      expect([fight.conditions('b'), fight.endTurn().conditions('b')]).toEqual([['poisoned'], []])
    },
  },
  'Scorching Ray': {
    ...attacks('Scorching Ray', '2d6 fire', '2d6 fire'),
    'has three rays, and one more for each level': () =>
      expect(
        [0, 1].map((up) => trial('Scorching Ray', FAR, { up }).cast().entries('strike').length),
      ).toEqual([3, 4]),
  },
  Shatter: {
    ...savedAgainst('Shatter', 'con', '3d8 thunder', '4d8 thunder'),
    'is harder on a Construct': () =>
      expect(
        ['construct', 'beast'].map((type) =>
          trial('Shatter', FAR, { b: { types: [type] } })
            .cast()
            .edge('save', 'b'),
        ),
      ).toEqual(['disadvantage', 'none']),
  },
  Thunderwave: {
    ...savedAgainst('Thunderwave', 'con', '2d8 thunder', '3d8 thunder', { drawing: NEAR }),
    'pushes 10 feet after a failure': () =>
      expect(
        [trial('Thunderwave', NEAR), high('Thunderwave', NEAR)].map(
          (fight) => fight.cast().get('b').x,
        ),
      ).toEqual([3, 1]),
    'pushes a whole row': () => {
      const fight = trial('Thunderwave', 'Abc').cast()
      expect([fight.get('b').x, fight.get('c').x]).toEqual([3, 4])
    },
    'does not start behind a wall': () =>
      expect(trial('Thunderwave', 'A#b .#. .#. .#.').canCast(undefined, at(1, 0))).toBe(false),
  },
  'Vitriolic Sphere': {
    ...savedAgainst('Vitriolic Sphere', 'dex', '10d4 acid', '12d4 acid'),
    'burns once more at the end of its next turn': () =>
      expect(trial('Vitriolic Sphere', FAR, { up: 1 }).cast().rounds(2).blows()).toEqual([
        '12d4 acid',
        '5d4 acid',
      ]),
  },
})
