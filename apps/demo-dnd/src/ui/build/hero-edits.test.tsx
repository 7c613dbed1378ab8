// @vitest-environment jsdom

import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'
import { readPartySheet } from '@encounter-lab/importers/heroes/sheet/read.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { withChosenSpells } from '@encounter-lab/lab/encounter/spell-list.ts'
import { cleanup, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { afterEach, expect, test, vi } from 'vitest'
import { refittedIfValid, withLevel } from './combatant-edits.ts'
import { withClassReplaced } from './hero/hero-edits.ts'
import { NoteList } from './note-list.tsx'

afterEach(cleanup)

const fightWith = (hero) => encounterOf({ party: [hero], foes: [{ monster: 'Rat' }] })
const { file } = fightWith({ class: 'Bard', level: 1 })

const spellsOf = (hero) =>
  fightWith(hero)
    .setup.sheets[0].abilities.filter(({ variants }) => variants?.[0].spell?.level > 0)
    .map(({ name }) => name)

test('a lower level leaves no slot or running spell behind that would be refused', () => {
  const wizard = {
    ...{ class: 'Wizard', level: 6, spells: ['Haste', 'Mage Armor'], without: ['Sculpt Spells'] },
    ...{ running: ['Haste', 'Mage Armor'], spent: { 'Level 3 slots': 1, 'Level 1 slots': 1 } },
    overrides: { saves: { int: 9 } },
    scores: { int: 18 },
  }
  expect(() => fightWith({ ...wizard, level: 2 })).toThrow()
  const [lower] = fightWith(withLevel(file, wizard, 2)).file.party
  expect([spellsOf(lower).includes('Haste'), lower.running]).toEqual([false, ['Mage Armor']])
  expect([lower.spent, lower.overrides]).toEqual([{ 'Level 1 slots': 1 }, { saves: { int: 8 } }])
})

test.each([1, 2, 10])('going to level %i and back loses no choice', (level) => {
  const wizard = { class: 'Wizard', level: 6, spells: ['Haste'], without: ['Sculpt Spells'] }
  expect(withLevel(file, withLevel(file, wizard, level), 6)).toEqual(wizard)
})

test('a Wizard with spells of its own gains the usual ones of its new levels, and no earlier one', () => {
  const raised = spellsOf(withLevel(file, { class: 'Wizard', level: 3, spells: ['Grease'] }, 5))
  expect(raised).toEqual(expect.arrayContaining(['Grease', 'Fireball']))
  expect(raised).not.toContain('Magic Missile')
})

test('a spell that is chosen at a lower level joins those kept for the higher one', () => {
  const lower = withLevel(file, { class: 'Wizard', level: 6, spells: ['Haste', 'Sleep'] }, 2)
  const edited = withChosenSpells(lower, BUILT_IN, ['Grease'])
  expect(withLevel(file, edited, 6).spells).toEqual(['Grease', 'Haste'])
})

test('picking a level fixes a hero whose level was refused', () => {
  expect(withLevel(file, { class: 'Monk', level: 14 }, 10)).toEqual({ class: 'Monk', level: 10 })
})

test('another species forgets the features of the last that were left out', () => {
  const hero = { class: 'Monk', level: 1, species: 'Elf', without: ['Luck', 'Martial Arts'] }
  expect(refittedIfValid(file, hero).without).toEqual(['Martial Arts'])
})

test('correcting a guessed class keeps the numbers, and removes the note', () => {
  const sheet = 'Name,Level,AC,HP,Str,Dex,Con,Int,Wis,Cha\nUrsa,3,16,28,16,12,14,8,10,10'
  const [{ listed: combatant }] = readPartySheet(sheet).heroes
  expect(fightWith(combatant).caveats.join()).toContain('Ursa: No class is given')
  const { setup, caveats } = fightWith(withClassReplaced(combatant, 0, 'Barbarian', BUILT_IN))
  expect(setup.sheets[0]).toMatchObject({ name: 'Barbarian', ac: 16, hp: 28, scores: { str: 16 } })
  expect(caveats.filter((caveat) => caveat.startsWith('Ursa:'))).toEqual([])
})

test('the notes that still apply are shown, and can be cleared one by one', async () => {
  const notes = [{ text: 'One' }, { text: 'Two', standIn: 3 }, { text: 'Gone', standIn: 'Elf' }]
  const onChange = vi.fn()
  render(<NoteList combatant={{ class: 'Monk', level: 3, notes }} onChange={onChange} />)
  expect(screen.getAllByRole('listitem').map((item) => item.firstChild.textContent)).toEqual([
    'One',
    'Two',
  ])
  await userEvent.click(screen.getByRole('button', { name: 'Clear: One' }))
  expect(onChange).toHaveBeenCalledWith({ class: 'Monk', level: 3, notes: notes.slice(1) })
})
