import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { expect, test } from 'vitest'
import { refittedIfValid } from '../combatant-edits.ts'
import { ContentSearch } from './content-search.ts'
import { withChoice } from './feat-edits.ts'
import { declaredAt, withFeatureChanged } from './feature-edits.ts'
import { featureRowsOf } from './feature-rows.ts'
import { withClassChanged, withClasses, withClassReplaced, withOptions } from './hero-edits.ts'
import { problemsOf } from './hero-problems.tsx'
import { viewOf } from './hero-view.ts'

const { file } = encounterOf({ party: [{ class: 'Bard', level: 1 }], foes: [{ monster: 'Rat' }] })
const view = (hero, packs) => viewOf({ ...file, packs }, hero)
const FIGHTER = { class: 'Fighter', level: 5 }
const WIZARD = { class: 'Wizard', level: 5, spells: ['Fireball', 'Sleep'] }

function added(hero, text, library = []) {
  const search = new ContentSearch(view(hero), library)
  return search.add(search.find(text).slice(0, 1))
}

test.each([
  ['longsword +1', FIGHTER, { items: ['+1 Longsword'] }],
  [
    '+2 rapier',
    FIGHTER,
    { items: ['+2 Rapier'], weapons: expect.not.arrayContaining(['Greatsword']) },
  ],
  ['shield', FIGHTER, { shield: true }],
  ['shield', WIZARD, { spells: ['Fireball', 'Sleep', 'Shield'] }],
  ['halberd', { ...FIGHTER, weapons: ['Dagger'] }, { weapons: ['Dagger', 'Halberd'] }],
  ['half plate', FIGHTER, { armor: 'Half Plate Armor' }],
  ['wood el', FIGHTER, { species: 'Wood Elf' }],
  ['devotion', { class: 'Paladin', level: 3 }, { subclass: 'Oath of Devotion' }],
  ['hunter', FIGHTER, { classes: [FIGHTER, { class: 'Ranger', level: 3, subclass: 'Hunter' }] }],
  ['firebal', { ...WIZARD, spells: [] }, { spells: ['Fireball'] }],
])('the search for "%s" adds what was meant', (text, hero, expected) => {
  const changed = added(hero, text).hero
  expect(changed).toMatchObject(expected)
  expect(problemsOf(view(changed))).toEqual([])
})

test('a misspelt name is only guessed at', () => {
  const search = new ContentSearch(view(WIZARD), [])
  expect(search.find('lightening bolt')).toEqual([])
  expect(search.guess('lightening bolt')[0].name).toBe('Lightning Bolt')
})

test('a fighting style replaces the one before it, wherever that is written', () => {
  const stylesOf = (hero) =>
    view(hero)
      .features.map(({ name }) => name)
      .filter((name) => /^(Defense|Dueling|Archery|Great Weapon F)/.test(name))
      .sort()
  const choose = (hero, choice, option) => {
    const now = view(hero)
    return withChoice(
      now,
      now.features.find(({ name }) => name === choice),
      option,
    )
  }
  const duelist = added(FIGHTER, 'duelling').hero
  expect([stylesOf(FIGHTER), stylesOf(duelist)]).toEqual([['Defense'], ['Dueling']])
  expect(stylesOf(choose(duelist, 'Fighting Style', 'Archery'))).toEqual(['Archery'])
  const champion = choose({ ...FIGHTER, level: 8 }, 'Additional Fighting Style', 'Archery')
  expect(stylesOf(champion)).toEqual(['Archery', 'Defense'])
})

test('what is found in the library brings its pack, and no other', () => {
  const library = ['Stout', 'Nimble'].map((name) => ({
    name,
    feats: [{ name, changes: { hp: 7 } }],
  }))
  const { hero, packs } = added(FIGHTER, 'nimble', library)
  expect(packs).toEqual([library[1]])
  expect(sheetOf(hero, { packs }).hp).toBe(sheetOf(FIGHTER).hp + 7)
})

test('a change of class or level keeps what was typed', () => {
  const typed = { items: ['Cloak of Protection'], feats: ['Alert'], overrides: { hp: 50 } }
  const hero = { ...WIZARD, ...typed }
  const { content } = view(hero)
  expect(withClassReplaced(hero, 0, 'Ranger', content)).toMatchObject({
    ...typed,
    spells: ['Sleep'],
  })
  const both = withClasses(hero, [
    { class: 'Wizard', level: 5 },
    { class: 'Cleric', level: 1 },
  ])
  const lower = withClassChanged(both, 0, { level: 2 })
  expect([view(lower).spells, view(lower).sheet.hp]).toEqual([['Sleep'], 50])
  expect(withClassChanged(lower, 0, { level: 5 })).toEqual(both)
})

test('one choice leaves the usual options of another alone', () => {
  const warlock = view({ class: 'Warlock', level: 5, species: 'Dragonborn' })
  const invocationsOf = (hero) =>
    view(hero).features.flatMap(({ name, parent, kind }) =>
      kind === 'class' && parent?.offered ? name : [],
    )
  const lineage = warlock.features.find(({ kind, offered }) => kind === 'species' && offered)
  const wanted = lineage.offered.options[2].name
  const chosen = withOptions(warlock, lineage, [wanted])
  expect(view(chosen).features.map(({ name }) => name)).toContain(wanted)
  expect(invocationsOf(warlock.hero)).not.toEqual([])
  for (const hero of [chosen, refittedIfValid(file, { ...chosen, species: 'Dwarf' })])
    expect(invocationsOf(hero)).toEqual(invocationsOf(warlock.hero))
})

test.each([
  [{ ...FIGHTER, spells: ['Fireball'] }, /no slot for Fireball\. Remove it under Spells/],
  [{ ...FIGHTER, shield: true }, /both hands\. Put the shield away/],
  [{ class: 'Witch', level: 3, species: 'Moth', spells: ['Fly'] }, /"Witch".*Pick another class/],
  [{ ...FIGHTER, features: [{ name: 'Odd', block: 'Gone' }] }, /"Gone".*under Your own/],
])('%j says how to mend it', (hero, message) => {
  expect(problemsOf(view(hero)).join()).toMatch(message)
})

test('a stand-in that is made from a block takes other parameters', () => {
  const hero = { class: 'Ranger', level: 11, subclass: 'Fey Wanderer' }
  const rowIn = (one) =>
    featureRowsOf(one).find(({ gained }) => gained?.feature.block?.startsWith('Extra damage'))
  const { origin } = rowIn(view(hero))
  const feature = declaredAt(view(hero), origin)
  const { packs } = withFeatureChanged(view(hero), origin, {
    ...feature,
    with: { dice: 7, die: 12 },
  })
  expect(rowIn(view(hero, packs)).lines.join()).toContain('7d12')
})

test('an edited stand-in is copied whole into a pack of the user’s, and is still not automated', () => {
  const hero = { class: 'Paladin', level: 7, subclass: 'Vengeance' }
  const rowIn = (one) => featureRowsOf(one).find(({ name }) => name === 'Oath spells')
  const { origin, standing } = rowIn(view(hero))
  const feature = declaredAt(view(hero), origin)
  const edit = (changes) => withFeatureChanged(view(hero), origin, { ...feature, changes })
  const edited = view(hero, edit({ hp: 3 }).packs)
  expect([standing, rowIn(edited).standing]).toEqual(['standIn', 'approximated'])
  expect(edited.sheet.hp).toBe(sheetOf(hero).hp + 3)
  expect(edited.features.map(({ name }) => name)).toEqual(
    view(hero).features.map(({ name }) => name),
  )
  expect(() => edit({ hp: 'many' })).toThrow(/^changes\.hp: /)
})
