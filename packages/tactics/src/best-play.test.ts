// What default heroes seldom use, each in a place where it is the best play.

import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { smart } from './smart.ts'

const hero = (name, level, more) => ({ class: name, level, ...more })
const knowing = (name, level, spell, more) => hero(name, level, { spells: [spell], ...more })
const maul = action('Maul', 'Melee Attack Roll: +6, reach 5 feet. Hit: 4d8 + 4 Bludgeoning damage.')
/** A dangerous foe that leaves a caster nothing to do with its cantrips and weapons. */
const tough = (more) => ({
  sheet: {
    hp: 200,
    abilities: [maul],
    immune: DAMAGE_TYPES.filter((type) => type !== 'slashing'),
    ...more,
  },
})
const giants = { e: 'Hill Giant', f: 'Hill Giant' }
const fireproof = Object.fromEntries(
  ['e', 'f'].map((name) => [name, { sheet: { hp: 200, immune: ['fire', 'necrotic'] } }]),
)
const owlbears = { e: 'Owlbear', f: 'Owlbear' }
const FAR = 'A.....e.. B........ ......... ......f.. ......... .........'
const NEAR = 'Ae... ..... ..... B....'
const SPENT = { 'Level 1 slots': 4, 'Level 2 slots': 3 }
const barbarian = hero('Barbarian', 9)

test.each([
  ['Fly', FAR, { A: knowing('Wizard', 5, 'Fly'), ...owlbears }],
  ['Draconic Flight', FAR, { A: hero('Warlock', 5, { species: 'Dragonborn' }), ...owlbears }],
  ['Conjure Animals', FAR, { A: knowing('Druid', 5, 'Conjure Animals'), ...fireproof }],
  ['Call Lightning', FAR, { A: knowing('Druid', 5, 'Call Lightning'), ...fireproof }],
  ['Stinking Cloud', FAR, { A: knowing('Wizard', 5, 'Stinking Cloud'), e: tough(), f: tough() }],
  ['Haste', FAR, { A: knowing('Wizard', 5, 'Haste'), B: barbarian, ...giants }],
  [
    'Faerie Fire',
    FAR,
    { A: knowing('Druid', 2, 'Faerie Fire'), B: barbarian, e: tough(), f: tough() },
  ],
  ['Hold Monster', FAR, { A: knowing('Wizard', 9, 'Hold Monster'), B: barbarian, ...giants }],

  ['Suggestion', FAR, { A: knowing('Bard', 3, 'Suggestion'), ...giants }],

  ['Blur', NEAR, { A: knowing('Wizard', 3, 'Blur'), e: tough() }],
  ['Fire Shield', NEAR, { A: knowing('Wizard', 7, 'Fire Shield'), e: 'Frost Giant' }],
  [
    'Protection from Energy',
    FAR,
    { A: knowing('Wizard', 5, 'Protection from Energy'), e: 'Fire Elemental', f: 'Fire Elemental' },
  ],
  [
    'Protection from Evil and Good',
    NEAR,
    { A: knowing('Wizard', 1, 'Protection from Evil and Good'), e: tough({ types: ['fiend'] }) },
  ],
  ['Mage Armor', NEAR, { A: knowing('Wizard', 1, 'Mage Armor', { running: [] }), e: tough() }],

  [
    'Shining Smite',
    'Ae... ..... BCD..',
    {
      A: knowing('Paladin', 5, 'Shining Smite'),
      B: barbarian,
      C: hero('Rogue', 9),
      D: hero('Fighter', 9),
      e: tough({ hp: 400 }),
    },
  ],
  [
    'Wild Shape',
    NEAR,
    {
      A: hero('Druid', 4, { spent: SPENT, forms: ['Black Bear'], without: ["Land's Aid"] }),
      e: {},
    },
  ],
])('it uses %s', (ability, drawing, creatures) => {
  const arena = new Arena(drawing, creatures, { ceiling: 60 })
  const turns = [0, 1].flatMap(() => arena.turnOf('A').roll(15, 15, 15).play('A', smart))
  expect(turns.flatMap((entry) => entry.ability ?? []).join()).toContain(ability)
})
