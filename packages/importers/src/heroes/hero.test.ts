import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { heroInEncounter } from '@encounter-lab/testing/heroes.ts'
import { expect, test } from 'vitest'
import { heroSummary } from '../summary.ts'
import { importedHero } from './hero.ts'

const SCORES = { str: 18, dex: 14, con: 14, int: 10, wis: 10, cha: 16 }
const heroOf = (name, level, facts = {}, packs = undefined) =>
  importedHero({ name: 'Ash', classes: [{ name, level }], scores: SCORES, ...facts }, '', packs)
const named = (...names) => names.map((name) => ({ name }))
const classesOf = (levels) => Object.entries(levels).map(([name, level]) => ({ name, level }))
const abilitiesOf = ({ listed, packs }) =>
  sheetOf(listed, { packs }).abilities.map(({ name }) => name)

const charm = (name) => ({ name, attunement: true, ability: { grants: { ac: 1 } } })
const PACK = {
  name: 'Our table',
  subclasses: [
    { class: 'Rogue', name: 'Cutpurse', features: [{ name: 'Quick Feet', changes: { walk: 40 } }] },
  ],
  feats: [
    { name: 'Brawler', changes: { hp: 3 } },
    { name: 'Daydreamer', ability: { missing: ['It never dreams.'] } },
    { name: 'Warded', choice: { options: named('Warded (Fire)', 'Warded (Cold)') } },
  ],
  items: ['Red Charm', 'Blue Charm', 'Green Charm', 'Grey Charm'].map(charm),
}

test.each(CLASSES.map(({ name }) => name))(
  'a %s has the level, AC, hit points, speed and initiative that were given',
  (name) => {
    for (const level of [1, 14]) {
      const { listed } = heroOf(name, level, {
        ac: 14,
        hp: 33,
        speeds: { walk: 45 },
        initiative: -1,
      })
      const hero = heroInEncounter(listed)
      expect(hero).toMatchObject({
        cr: level,
        ac: 14,
        hp: 33,
        speed: 45,
        initiative: -1,
        scores: SCORES,
      })
      expect(hero.running.join()).not.toContain('Mage Armor')
    }
  },
)

test('a Mage Armor among the hero’s spells does not change the given AC, and a note says how to have it cast', () => {
  const { listed, notes } = heroOf('Wizard', 3, { ac: 12, spells: ['Mage Armor'] })
  expect(heroInEncounter(listed)).toMatchObject({ ac: 12, running: [] })
  expect(notes.join()).toContain('For AC 15, add Mage Armor under Already running')
})

test('several classes keep their own levels, hit dice and slots, and the first its saves', () => {
  const hero = heroOf('', 1, { classes: classesOf({ Fighter: 2, Wizard: 11 }), feats: [] })
  expect(heroSummary(hero)).toMatchObject({
    class: 'Fighter / Wizard',
    level: 13,
    hp: 10 + 6 + 11 * 4 + 13 * 2,
    saves: { str: 9, int: 0 },
    slots: [4, 3, 3, 3, 2, 1],
  })
})

test.each([
  [{ Paladin: 6, Warlock: 3 }, ['The Fiend', 'Devotion'], ['Oath of Devotion', 'Fiend Patron'], []],
  [{ Fighter: 5, Rogue: 3 }, ['Thief', 'Thief'], ['None', 'Thief'], ['Thief']],
  [{ Monk: 1, Bard: 3 }, ['College of Lure'], [undefined, 'None'], ['College of Lure']],
  [{ Fighter: 5, Cleric: 1 }, ['Life'], [undefined, 'Life Domain'], []],
  [{ Fighter: 2, Rogue: 4 }, ['Cutpurse'], [undefined, 'None'], ['Cutpurse']],
  [{ Rogue: 3, Bard: 5 }, ['Cutpurse', 'Lore'], ['None', 'College of Lore'], ['Cutpurse']],
  [
    { Rogue: 3, Bard: 5 },
    ['Thief', 'Lore', 'Cutpurse'],
    ['Thief', 'College of Lore'],
    ['Cutpurse'],
  ],
])('%j with the subclasses %j has %j', (levels, subclasses, wanted, lacking) => {
  const { listed, missing } = heroOf('', 1, { classes: classesOf(levels), subclasses })
  expect(listed.classes.map(({ subclass }) => subclass)).toEqual(wanted)
  expect(missing).toEqual(lacking.map((name) => ({ kind: 'subclass', name })))
})

test('a feat that comes later here is missing, and not dropped in silence', () => {
  const { missing, notes } = heroOf('Monk', 1, { feats: named('Grappler') })
  expect([missing, notes[0]]).toEqual([
    [{ kind: 'feat', name: 'Grappler' }],
    expect.stringContaining('needs level 4'),
  ])
})

test('the note on an unknown subclass lapses when the hero is given one', () => {
  const { listed } = heroOf('Monk', 3, { subclasses: ['Ember'], armor: { name: 'None' } })
  const isNoted = (subclass) =>
    heroInEncounter({ ...listed, subclass })
      .caveats.join()
      .includes('"Ember"')
  expect(['None', 'Open Hand'].map(isNoted)).toEqual([true, false])
})

test('an unknown subclass gives none of the usual one’s features', () => {
  expect(abilitiesOf(heroOf('Rogue', 3))).toContain('Fast Hands')
  expect(abilitiesOf(heroOf('Rogue', 3, { subclasses: ['Cutpurse'] }))).not.toContain('Fast Hands')
})

test('an aura and a cloak are not counted twice in saves', () => {
  const items = named('Cloak of Protection')
  const saves = { str: 8, dex: 6, con: 6, int: 4, wis: 7, cha: 10 }
  expect(heroSummary(heroOf('Paladin', 6, { saves, items })).saves).toEqual(saves)
  const withoutAura = heroOf('Paladin', 6, { saves: { wis: 3, cha: 6 } })
  expect(heroSummary(withoutAura).saves).toMatchObject({ wis: 6, cha: 9 })
})

test.each([
  [
    'Tinker',
    5,
    {},
    { class: 'Fighter', subclass: 'None' },
    'no class named "Tinker"',
    'class Tinker',
  ],
  [
    '',
    1,
    { classes: classesOf({ Tinker: 4, Monk: 2 }) },
    { class: 'Monk', level: 6 },
    'count as Monk levels',
    'class Tinker',
  ],
  [
    '',
    1,
    { classes: named('Rogue', 'Monk'), level: 5 },
    { classes: [{ level: 3 }, { level: 2 }] },
    'Rogue 3 and Monk 2',
    '',
  ],
  ['Fighter', undefined, { hp: 44 }, { level: 5 }, 'No level is given', ''],
  [
    'Rogue',
    3,
    { subclasses: ['Cutpurse'] },
    { subclass: 'None' },
    '"Cutpurse", so it has none',
    'subclass Cutpurse',
  ],
  ['Cleric', 1, { subclasses: ['Life'] }, { subclass: 'Life Domain' }, 'before Cleric level 3', ''],
  [
    'Bard',
    1,
    { species: 'Moth Dwarf' },
    { species: 'Dwarf' },
    '"Moth Dwarf" is played as Dwarf',
    '',
  ],
  [
    'Bard',
    1,
    { species: 'Mothfolk' },
    { without: expect.arrayContaining(['Resourceful']) },
    '"Mothfolk"',
    'species Mothfolk',
  ],
  ['Bard', 1, { armor: { name: 'Beetle shell' } }, {}, '"Beetle shell" is played as', ''],
  [
    'Monk',
    1,
    { weapons: named('Katana') },
    { weapons: ['Longsword'] },
    '"Katana" is played as a Longsword',
    '',
  ],
  [
    'Monk',
    1,
    { weapons: named('Yoyo', 'Club') },
    { weapons: ['Club'] },
    'Weapons left out: "Yoyo"',
    'item Yoyo',
  ],
  [
    'Fighter',
    1,
    { shield: { name: 'Shield' }, weapons: named('Mace', 'Longbow') },
    { weapons: ['Mace'] },
    '"Longbow"',
    '',
  ],
  [
    'Fighter',
    1,
    { shield: { name: 'Shield' }, weapons: named('Maul') },
    { shield: false },
    'Its shield is left out',
    '',
  ],
  [
    'Wizard',
    3,
    { spells: ['Moon Dart', 'Olm’s Acid Arrow', 'Fire Bolt'] },
    { spells: ['Acid Arrow', 'Fire Bolt'] },
    '"Moon Dart"',
    'spell Moon Dart',
  ],
  [
    'Wizard',
    3,
    { spells: ['Sleep', 'Fireball', 'Fire Bolt'] },
    { spells: ['Sleep', 'Fire Bolt'] },
    'no slot for are left out: "Fireball"',
    'spell Fireball',
  ],
  [
    'Wizard',
    3,
    { spells: ['Sleep'] },
    { spells: expect.arrayContaining(['Fire Bolt']) },
    'Usual spells fill the gaps',
    '',
  ],
  [
    'Fighter',
    4,
    { resistant: ['Fire', 'fire by night'] },
    { overrides: { resistant: ['fire'] } },
    '"fire by night"',
    '',
  ],
])(
  '%s %s with %j says how it differs, at the import and in the caveats',
  (name, level, facts, wanted, words, lacking) => {
    const { listed, notes, missing } = heroOf(name, level, facts)
    expect(listed).toMatchObject(wanted)
    expect(heroInEncounter(listed).caveats).toContain(
      `Ash: ${notes.find((note) => note.includes(words))}`,
    )
    expect(missing.map(({ kind, name }) => `${kind} ${name}`).join()).toBe(lacking)
  },
)

test('a hero made only of SRD content gets no note, and misses nothing', () => {
  const { listed, missing } = heroOf('', 1, {
    classes: [{ name: 'Warlock', level: 5, subclass: 'The Fiend' }],
    species: 'Elf, High',
    armor: { name: 'Studded leather' },
    weapons: named('daggers'),
    spells: ['hex', 'Eldritch Blast', 'Comprehend Languages'],
    feats: named('Invocation: Agonizing Blast'),
  })
  expect([listed.notes, listed.features, missing]).toEqual([undefined, undefined, []])
  expect(listed).toMatchObject({ species: 'High Elf', options: ['Agonizing Blast'] })
})

test('a note is dropped only when the substitute that it is about is replaced', () => {
  const { listed } = heroOf('Monk', 1, { species: 'Moth Orc', weapons: named('Katana'), feats: [] })
  const left = (change) =>
    heroInEncounter({ ...listed, ...change }).caveats.flatMap(
      (text) => /^Ash: .*"(.*)"/.exec(text)?.[1] ?? [],
    )
  expect(left({ weapons: ['Club', 'longsword'] })).toEqual(['Moth Orc', 'Katana'])
  expect(left({ weapons: ['Club'] })).toEqual(['Moth Orc'])
  expect(left({ species: 'Dwarf' })).toEqual(['Katana'])
})

test.each([
  [{ feats: [] }, ['Defense']],
  [{ feats: named('Alert') }, ['Alert', 'Defense']],
  [{ feats: named('Fighting Style: Archery') }, ['Archery']],
  [{ features: named('Archery Fighting Style') }, ['Archery']],
  [{ feats: named('Spoon Fighting') }, []],
  [{ feats: [], isComplete: true }, []],
  [{}, undefined],
])('a fighter with %j has the feats %j', (facts, feats) => {
  expect(heroOf('Fighter', 4, facts).listed.feats).toEqual(feats)
})

test('what is assumed is said', () => {
  expect(heroOf('Sorcerer', 3).notes.join()).toMatch(
    /usual one, Draconic Sorcery.*Quickened Spell.*usual armour, weapons, spells and feats/,
  )
  expect(heroOf('Fighter', 1, { feats: [] }).notes.join()).toContain(
    'fighting style is given, it has Defense',
  )
})

test('Magic Initiate casts the hero’s own spell, and brings no other', () => {
  const hero = heroOf('Fighter', 1, {
    feats: named('Magic Initiate'),
    spells: ['Guidance', 'Bless'],
  })
  const spells = sheetOf(hero.listed).abilities.flatMap(({ variants = [] }) =>
    variants.filter(({ spell }) => spell),
  )
  expect([...new Set(spells.map(({ spell }) => spell.name))]).toEqual(['Guidance', 'Bless'])
  expect(spells.at(-1).spends).toMatchObject([{ pool: 'Magic Initiate' }])
  expect(hero.missing).toEqual([])
})

test('a low spell from outside its class is cast once without a slot, as a caveat says', () => {
  const { listed, missing } = heroOf('Fighter', 3, { spells: ['Misty Step'] })
  const { abilities, caveats } = heroInEncounter(listed)
  expect(abilities.find(({ name }) => name === 'Misty Step').variants).toHaveLength(1)
  expect([caveats.join(), missing]).toEqual([expect.stringContaining('once a day'), []])
})

test('a magic weapon’s bonus is its alone', () => {
  const { abilities } = heroSummary(heroOf('Fighter', 1, { weapons: named('Club', '+2 Spear') }))
  const toHit = (weapon) => abilities.find(({ name }) => name === weapon).toHit
  expect([toHit('Club'), toHit('Spear')]).toEqual([6, 8])
})

test('a wand’s bonus shows in its spells’ attacks, and a potion that it only carries is not drunk', () => {
  const items = [
    { name: 'Wand of the War Mage, +2' },
    { name: 'Potion of Giant Strength (Fire)', isConsumable: true },
  ]
  const hero = heroOf('Sorcerer', 1, { items, spells: ['Fire Bolt', 'Sleep'] })
  const { abilities, scores } = heroSummary(hero)
  expect([abilities.find(({ name }) => name === 'Fire Bolt').toHit, scores.str]).toEqual([7, 18])
  expect(hero.missing).toEqual([{ kind: 'item', name: items[1].name }])
})

test('a resistance shows a dragonborn’s ancestry', () => {
  const facts = {
    species: 'Dragonborn',
    resistant: ['Cold'],
    features: named('Breath Weapon - White'),
  }
  expect(heroOf('Bard', 1, facts).listed.options).toEqual(['White Dragonborn'])
})

test('a hero that is too weak for its class’s usual armour is not slowed by it', () => {
  const { listed } = heroOf('Fighter', 8, { scores: { ...SCORES, str: 8, dex: 20 }, ac: 17 })
  expect([listed.armor, heroInEncounter(listed).speed]).toEqual(['Studded Leather Armor', 30])
})

test('the user’s packs are looked in, and go with a hero that needs them', () => {
  const facts = { subclasses: ['Cutpurse'], feats: named('Brawler', 'Warded (cold)', 'Daydreamer') }
  const hero = heroOf('Rogue', 3, facts, [PACK])
  expect(abilitiesOf(hero)).toEqual(
    expect.arrayContaining(['Quick Feet', 'Brawler', 'Warded (Cold)']),
  )
  expect([hero.packs, hero.missing]).toEqual([[PACK], [{ kind: 'feat', name: 'Daydreamer' }]])
  expect(heroOf('Rogue', 3, {}, [PACK]).packs).toBeUndefined()
})

test('it has only the items that it can use, and the fourth attunement is missing', () => {
  const items = [
    { name: 'Cloak of Protection', isStowed: true },
    ...named(...PACK.items.map(({ name }) => name), 'Odd Spoon'),
  ]
  const { listed, missing, notes } = heroOf('Rogue', 3, { items }, [PACK])
  expect(listed.items).toEqual(['Red Charm', 'Blue Charm', 'Green Charm'])
  expect(missing.map(({ name }) => name)).toEqual(['Grey Charm', 'Odd Spoon'])
  expect(notes.join()).toMatch(/not attuned do nothing: "Cloak of Protection"/)
})

test('a feature of a known class is never added, and one of an unknown subclass brings its text', () => {
  const text = 'When you pick a pocket, the target has a bad day.'
  const { listed, notes, missing } = heroOf('Rogue', 3, {
    subclasses: ['Cutpurse'],
    features: [
      { name: 'Sneak Attack', text },
      { name: 'Old Trick', text, owner: { kind: 'class', name: 'Rogue' } },
      { name: 'Light Fingers', text, owner: { kind: 'subclass', name: 'Cutpurse' } },
    ],
  })
  expect(listed.features).toMatchObject([{ name: 'Light Fingers', source: { text } }])
  const ability = sheetOf(listed).abilities.find(({ name }) => name === 'Light Fingers')
  expect(supportOf(ability)).toEqual({ level: 'ignored', note: 'It is not played.' })
  expect(notes.join()).toContain('not at all: "Old Trick"')
  expect(missing).toEqual([{ kind: 'subclass', name: 'Cutpurse' }])
})

test('an unknown potion never counts as a lasting trait', () => {
  const items = [
    { name: 'Ember Draught', text: 'You have resistance to fire damage.', isConsumable: true },
  ]
  expect(heroOf('Rogue', 1, { items }).missing).toEqual([{ kind: 'item', name: 'Ember Draught' }])
})

test('an unknown feat is missing unless its text is read', () => {
  const feats = [
    { name: 'Ember Skin', text: 'You have resistance to fire damage.' },
    { name: 'Spoon Bender' },
  ]
  expect(heroOf('Rogue', 4, { feats }).missing).toEqual([{ kind: 'feat', name: 'Spoon Bender' }])
})
