import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect, test } from 'vitest'
import { saveForHalf } from '../../builders.ts'
import { FEATS } from '../../srd/feats.ts'
import { SPECIES } from '../../srd/species.ts'
import { buildHero } from '../build.ts'
import { featuresOf } from '../features.ts'
import {
  abilityNames,
  can,
  FULL_PLANS,
  fight,
  hero,
  hurts,
  SHARED,
  taken,
  zapped,
} from './arena.test.support.ts'

/** For each feature that consists in others: without it, they are gone too. */
const headings = {}
for (const { feats: _, ...plan } of FULL_PLANS) {
  for (const gained of featuresOf(plan).filter(({ parent }) => parent)) {
    const [part, parent] = [gained.name, gained.parent.name]
    headings[parent] ??= {}
    headings[parent][`gives a ${plan.class} ${part}`] = () =>
      expect(
        [[], [parent]].map((without) => abilityNames({ ...plan, without }).includes(part)),
      ).toEqual([true, false])
  }
}

testScenarios(SHARED, {
  ...headings,
  'Ability Score Improvement': {
    'adds 2 at levels 4 and 8, and a Fighter’s at 6 and a Rogue’s at 10 too': () => {
      const total = (name, level) =>
        Object.values(buildHero({ class: name, level }).scores).reduce((sum, score) => sum + score)
      expect([
        total('Bard', 3),
        total('Bard', 4),
        total('Bard', 10),
        total('Fighter', 6),
        total('Rogue', 10),
      ]).toEqual([75, 77, 79, 79, 81])
    },
    'claims to add nothing to scores that are all given': () => {
      const text = (scores) =>
        buildHero({ class: 'Fighter', level: 4, scores }).abilities.find(
          ({ name }) => name === 'Ability Score Improvement',
        ).builtIn
      expect(text({ str: 15, dex: 14, con: 13, int: 12, wis: 10, cha: 8 })).toBe(
        'The scores that are given count as raised already.',
      )
      expect(text({ str: 15 })).toMatch(/^Adds 2.* counts as raised already\.$/)
      expect(text(undefined)).toMatch(/^Adds 2.* under 20\.$/)
    },
    'stops at 20': () =>
      expect(buildHero({ class: 'Fighter', level: 8 }).scores).toMatchObject({ str: 20, con: 17 }),
  },
  Spellcasting: {
    'casts from slots, at 8 plus its modifier and Proficiency Bonus': () => {
      const arena = fight(hero('Cleric', 1)).use('A', 'Inflict Wounds', 'e')
      expect([arena.left('A', 'Level 1 slots'), arena.log('save')[0]]).toEqual([
        1,
        expect.stringContaining('DC 13'),
      ])
    },
  },
  'Unarmored Defense': {
    'adds a Barbarian’s Constitution, beside a shield too': () =>
      expect(
        buildHero({ class: 'Barbarian', level: 1, armor: 'None', shield: true, weapons: [] }).ac,
      ).toBe(16),
    'adds a Monk’s Wisdom, without a shield': () =>
      expect(
        [false, true].map(
          (shield) => buildHero({ class: 'Monk', level: 1, scores: { wis: 16 }, shield }).ac,
        ),
      ).toEqual([16, 15]),
  },
  'Weapon Mastery': {
    'is for as many weapons as the class says, and a Barbarian’s only for melee ones': () => {
      const weapons = ['Longbow', 'Mace', 'Club', 'Javelin']
      const mastered = (name) =>
        buildHero({ class: name, level: 1, weapons })
          .abilities.filter(({ weapon, steps }) => weapon && steps[0].hit.length > 1)
          .map((one) => one.name)
      expect(['Fighter', 'Barbarian', 'Ranger', 'Rogue'].map(mastered)).toEqual([
        ['Longbow', 'Mace', 'Club'],
        ['Mace', 'Club'],
        ['Longbow', 'Mace'],
        ['Mace', 'Club'],
      ])
    },
  },
  'Extra Attack': {
    'gives a second attack from level 5, and no third': () => {
      for (const name of ['Barbarian', 'Fighter', 'Monk', 'Paladin', 'Ranger']) {
        const once = (level) => fight(hero(name, level)).use('A', 'Unarmed Strike', 'e')
        const arenas = [once(4), once(5), once(5).use('A', 'Unarmed Strike', 'e')]
        expect(arenas.map((arena) => can(arena, 'Unarmed Strike', 'e'))).toEqual([
          false,
          true,
          false,
        ])
      }
    },
  },
  Expertise: {
    'doubles the Proficiency Bonus in two skills, and later in two more': () => {
      const doubled = ([name, level]) => {
        const [all, fewer] = [[], ['Expertise']].map((without) =>
          buildHero({ class: name, level, without }),
        )
        return Object.keys(all.skills).filter(
          (one) => all.skills[one] - fewer.skills[one] === all.proficiency,
        ).length
      }
      expect(
        [
          ['Rogue', 5],
          ['Rogue', 6],
          ['Bard', 2],
          ['Bard', 9],
          ['Ranger', 9],
        ].map(doubled),
      ).toEqual([2, 4, 2, 4, 2])
    },
  },
  Evasion: {
    'takes half on a failed Dexterity save and none on a success, unless incapacitated': () => {
      const after = (face, conditions) =>
        taken(
          zapped(hero('Rogue', 7, { conditions }), saveForHalf('dex', 15, hurts(20, 'fire')), face),
          'A',
        )
      expect([after(1), after(20), after(20, ['incapacitated'])]).toEqual([10, 0, 10])
    },
  },
  'Channel Divinity': {
    'has 2 uses, and a Cleric’s 3 from level 6': () =>
      expect(
        [hero('Cleric', 2), hero('Cleric', 6), hero('Paladin', 10)].map((A) =>
          fight(A).left('A', 'Channel Divinity'),
        ),
      ).toEqual([2, 3, 2]),
  },
  'Potent Spellcasting': {
    'adds Wisdom to the cantrips of its class alone': () => {
      const dealt = (name, spell, ...faces) =>
        taken(
          fight(hero(name, 7, { feats: ['Magic Initiate (Wizard)'] }), 'A.e')
            .roll(...faces)
            .use('A', spell, 'e'),
        )
      expect([dealt('Cleric', 'Sacred Flame'), dealt('Cleric', 'Ray of Frost', 15)]).toEqual([6, 2])
      expect([dealt('Druid', 'Fire Bolt', 15), dealt('Druid', 'Ray of Frost', 15)]).toEqual([6, 2])
    },
  },
})

test('only a feature that says so is labelled noncombat', () => {
  const plans = [
    ...FULL_PLANS.flatMap((plan) =>
      [{}, { armor: 'None' }, { armor: 'Plate Armor', shield: true, weapons: [] }].map((gear) => ({
        ...plan,
        ...gear,
        without: [],
      })),
    ),
    ...SPECIES.map(({ name }) => ({
      class: 'Monk',
      level: 10,
      species: name,
      feats: FEATS.map((feat) => feat.name),
    })),
  ]
  for (const plan of plans) {
    const { abilities } = buildHero(plan)
    for (const { name, feature } of featuresOf(plan)) {
      const { level } = supportOf(abilities.find((ability) => ability.name === name))
      expect([name, level === 'noncombat']).toEqual([name, !!feature.noncombat])
    }
  }
})

test.each([
  [{ level: 7 }, ['Defense', 'Great Weapon Fighting']],
  [{ level: 1, options: ['Archery'] }, ['Archery']],
  [{ level: 7, options: ['Great Weapon Fighting'] }, ['Defense', 'Great Weapon Fighting']],
  [{ level: 7, options: ['Two-Weapon Fighting', 'Archery'] }, ['Archery', 'Two-Weapon Fighting']],
  [{ level: 7, feats: ['Archery'] }, ['Archery']],
  [{ level: 1, feats: ['Alert'], options: ['Archery'] }, ['Archery']],
])('a Fighter with %j has the styles %j', (plan, styles) => {
  const all = ['Archery', 'Defense', 'Great Weapon Fighting', 'Two-Weapon Fighting']
  expect(abilityNames({ class: 'Fighter', ...plan }).filter((name) => all.includes(name))).toEqual(
    styles,
  )
})

test.each([
  ['Sorcerer', 'Draconic Bloodline', 'Draconic Sorcery'],
  ['Wizard', 'School of Evocation', 'Evoker'],
  ['Monk', 'Way of the Open Hand', 'Warrior of the Open Hand'],
  ['Warlock', 'The Fiend', 'Fiend Patron'],
])('a %s’s %s is the %s', (name, subclass, today) =>
  expect(abilityNames({ class: name, level: 3, subclass })).toContain(today),
)
