import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { heroInEncounter } from '@encounter-lab/testing/heroes.ts'
import { expect, test } from 'vitest'
import { importedHero } from './hero.ts'

const SCORES = { str: 18, dex: 14, con: 14, int: 10, wis: 10, cha: 16 }
const heroOf = (name, level, facts = {}) =>
  importedHero({ name: 'Ash', classes: [{ name, level }], scores: SCORES, ...facts }, '')
const weaponsNamed = (...names) => names.map((name) => ({ name }))

test.each(CLASSES.map(({ name }) => name))(
  'a %s has the AC, hit points, speed and initiative that were given',
  (name) => {
    for (const level of [1, 6, 14]) {
      const { listed } = heroOf(name, level, {
        ac: 14,
        hp: 33,
        speeds: { walk: 45 },
        initiative: -1,
      })
      const hero = heroInEncounter(listed)
      expect(hero).toMatchObject({ ac: 14, hp: 33, speed: 45, initiative: -1, scores: SCORES })
      expect(hero.running.join()).not.toContain('Mage Armor')
    }
  },
)

test('a Mage Armor among the hero’s spells does not change the given AC, and a note says how to have it cast', () => {
  const { listed, notes } = heroOf('Wizard', 3, { ac: 12, spells: ['Mage Armor'] })
  expect(heroInEncounter(listed)).toMatchObject({ ac: 12, running: [] })
  expect(notes.join()).toContain('For AC 15, add Mage Armor under Already running')
})

test('level 14 keeps its hit points, saves, attack bonus and highest spells', () => {
  const { listed } = heroOf('Sorcerer', 14, {
    spells: ['Fireball', 'Chain Lightning', 'Finger of Death', 'Disintegrate'],
  })
  // 6 + 13 × 4, with 2 for Constitution and 1 for Draconic Resilience at each level.
  expect(heroInEncounter(listed)).toMatchObject({
    cr: 10,
    hp: 100,
    proficiency: 5,
    saves: { con: 7, cha: 8, str: 4 },
  })
  expect(listed.extras).toMatchObject([
    { spell: 'Chain Lightning' },
    { spell: 'Finger of Death' },
    { bonus: { attack: 1, dc: 1 } },
  ])
})

test('several classes give their own hit dice, and the first its saves', () => {
  const classes = [
    { name: 'Fighter', level: 2 },
    { name: 'Wizard', level: 3 },
  ]
  const { listed } = heroOf('', 1, { classes, feats: ['Tough'] })
  expect(heroInEncounter(listed)).toMatchObject({
    name: 'Wizard',
    cr: 5,
    hp: 10 + 6 + 3 * 4 + 5 * 4,
    saves: { str: 7, int: 0 },
  })
})

test('a paladin’s aura is not counted twice', () => {
  const saves = (given) => heroInEncounter(heroOf('Paladin', 6, { saves: given }).listed).saves
  expect(saves({ wis: 6, cha: 9 })).toEqual(saves({ wis: 3, cha: 6 }))
})

test.each([
  ['Fighter', 14, {}, { level: 10 }, 'imported at level 14'],
  [
    'Artificer',
    5,
    {},
    { class: 'Wizard', overrides: { hp: 38 } },
    'The Artificer is played as a Wizard',
  ],
  ['Gunslinger', 5, {}, { class: 'Fighter' }, 'no class named "Gunslinger"'],
  ['Fighter', undefined, { hp: 44 }, { level: 5 }, 'No level is given'],
  [
    '',
    1,
    { classes: [{ name: 'Rogue', level: 3, subclass: 'Cutpurse' }] },
    {},
    '"Cutpurse" is played as Thief',
  ],
  [
    '',
    1,
    {
      classes: [
        { name: 'Rogue', level: 3 },
        { name: 'Monk', level: 1 },
      ],
    },
    { level: 4 },
    '"Rogue 3" and "Monk 1"',
  ],
  ['Bard', 1, { species: 'Half-Orc' }, { species: 'Orc' }, '"Half-Orc" is played as Orc'],
  ['Bard', 1, { species: 'Mothfolk' }, {}, '"Mothfolk" is played as Human'],
  ['Bard', 1, { armor: 'Beetle shell' }, {}, '"Beetle shell" is played as'],
  [
    'Monk',
    1,
    { weapons: weaponsNamed('Katana') },
    { weapons: ['Longsword'] },
    '"Katana" is played as a Longsword',
  ],
  [
    'Monk',
    1,
    { weapons: weaponsNamed('Net', 'Club') },
    { weapons: ['Club'] },
    'Weapons left out: "Net"',
  ],
  [
    'Monk',
    1,
    { weapons: weaponsNamed('Club', '+2 Spear') },
    { extras: [{ bonus: { attack: 2, damage: 2 } }] },
    'counts for all its attacks',
  ],
  [
    'Fighter',
    1,
    { shield: true, weapons: weaponsNamed('Mace', 'Longbow') },
    { weapons: ['Mace'] },
    '"Longbow"',
  ],
  [
    'Fighter',
    1,
    { shield: true, weapons: weaponsNamed('Maul') },
    { shield: false },
    'Its shield is left out',
  ],
  [
    'Wizard',
    3,
    { spells: ['Moon Dart', 'Olm’s Acid Arrow'] },
    { spells: ['Acid Arrow', 'Fire Bolt'] },
    '"Moon Dart"',
  ],
  [
    'Wizard',
    3,
    { spells: ['Sleep', 'Fireball'] },
    { spells: ['Sleep'] },
    'no slot for are left out: "Fireball"',
  ],
  [
    'Fighter',
    3,
    { spells: ['Shield'] },
    { extras: [{ spell: 'Shield', charges: 1 }] },
    'casts it once',
  ],
  [
    'Fighter',
    4,
    { feats: ['Fighting Style: Defence', 'Brawler'] },
    { feats: ['Defense'] },
    '"Brawler"',
  ],
  [
    'Fighter',
    4,
    { resistant: ['Fire', 'fire by night'] },
    { overrides: { resistant: ['fire'] } },
    '"fire by night"',
  ],
])(
  '%s %s with %j is approximated, and says so at the import and in the caveats',
  (name, level, facts, wanted, words) => {
    const { listed, notes } = heroOf(name, level, facts)
    expect(listed).toMatchObject(wanted)
    expect(heroInEncounter(listed).caveats).toContain(
      `Ash: ${notes.find((note) => note.includes(words))}`,
    )
  },
)

test('a hero made only of SRD content gets no note', () => {
  const classes = [{ name: 'Warlock', level: 5, subclass: 'The Fiend' }]
  const facts = {
    species: 'high elf',
    armor: 'Studded leather',
    weapons: weaponsNamed('daggers'),
    spells: ['hex'],
    feats: ['Agonizing Blast'],
  }
  const { listed } = heroOf('', 1, { classes, ...facts })
  expect([listed.notes, listed.options]).toEqual([undefined, ['Agonizing Blast']])
})

test('a note is dropped only when the substitute that it is about is replaced', () => {
  const { listed } = heroOf('Monk', 1, { species: 'Wood Elf', weapons: weaponsNamed('Katana') })
  const left = (change) =>
    heroInEncounter({ ...listed, feats: [], ...change }).caveats.map(
      (text) => /"(.*)"/.exec(text)[1],
    )
  expect(left({ weapons: ['Club', 'longsword'] })).toEqual(['Wood Elf', 'Katana'])
  expect(left({ weapons: ['Club'] })).toEqual(['Wood Elf'])
  expect(left({ species: 'Orc' })).toEqual(['Katana'])
})
