import { notices } from '../shell/notices.ts'
import 'fake-indexeddb/auto'
import { readImport } from '@encounter-lab/importers/read.ts'
import { beforeEach, expect, test } from 'vitest'
import { addMissingItems, itemsOfKind } from '../../storage/items.ts'
import { records } from '../../storage/records.ts'
import { blankCreature } from '../build/blank-creature.ts'
import { monsterItem } from '../build/own-creatures.ts'
import { Inbox, inbox } from './inbox.ts'
import { itemsOf } from './keep.ts'

const paste = (...rows) =>
  inbox.add(readImport(new TextEncoder().encode(['Name,Class,Level', ...rows].join('\n')), ''), '')
const shown = ({ imported: { heroes, errors } } = inbox) => [
  heroes.map(({ listed: combatant }) => `${combatant.name} ${combatant.level}`).sort(),
  errors.length,
]

beforeEach(async () => {
  await inbox.load()
  await inbox.clear()
})

test('text that is corrected and read again replaces what it gave, errors too', async () => {
  await paste('Ash,Bard,3', 'Elm,Monk,3', 'Oak,Druid,lots')
  expect(shown()).toEqual([['Ash 3', 'Elm 3'], 1])
  await paste('Ash,Bard,3', 'Elm,Monk,4', 'Oak,Druid,3')
  expect(shown()).toEqual([['Ash 3', 'Elm 4', 'Oak 3'], 0])
})

test('other text adds to what is there, and the same text adds nothing and keeps edits', async () => {
  await paste('Ash,Bard,3', 'Oak,Druid,lots')
  const [ash] = inbox.entries('heroes')
  inbox.change(ash, { ...ash.value, listed: { ...ash.value.listed, level: 5 } })
  await paste('Elm,Monk,3')
  await paste('Ash,Bard,3')
  expect(shown()).toEqual([['Ash 5', 'Elm 3'], 0])
})

test('a pack is read as one, though it has items as a Foundry actor does', async () => {
  const read = (pack) => readImport(new TextEncoder().encode(JSON.stringify(pack)), 'house.json')
  const pack = { name: 'House', feats: [{ name: 'Stout', changes: { hp: 3 } }], items: [] }
  await inbox.add(read(pack), 'house.json')
  expect(itemsOf(inbox.imported)).toEqual([{ kind: 'pack', name: 'House', data: pack }])
  const faulty = { ...pack, feats: [{ name: 'Stout', changes: { hp: 'many' } }] }
  expect(read(faulty).errors[0].where).toContain('feats[0].changes.hp')
})

test('a review outlasts a reload', async () => {
  await paste('Ash,Bard,3', 'Oak,Druid,lots')
  const reloaded = new Inbox()
  await reloaded.load()
  expect(shown(reloaded)).toEqual([['Ash 3'], 1])
})

test('a corrected hero replaces the earlier one, which is said and can be taken back', async () => {
  await paste('Ash,Bard,3', 'Elm,Monk,3')
  await paste('Ash,Bard,3', 'Elm,Monk,4')
  expect([shown(), notices.current.text]).toEqual([
    [['Ash 3', 'Elm 4'], 0],
    expect.stringContaining('replaced Elm'),
  ])
  await notices.current.action.run()
  expect(shown()).toEqual([['Ash 3', 'Elm 3', 'Elm 4'], 0])
})

test('edits are undone from the last, but for those of what has been discarded', async () => {
  await paste('Ash,Bard,3', 'Elm,Monk,3')
  const setLevel = (at, level) => {
    const hero = inbox.entries('heroes')[at]
    inbox.change(hero, { ...hero.value, listed: { ...hero.value.listed, level } })
  }
  setLevel(0, 4)
  setLevel(0, 5)
  setLevel(1, 9)
  await inbox.discard([inbox.entries('heroes')[1]], '')
  inbox.undoEdit()
  expect(shown()).toEqual([['Ash 4'], 0])
  inbox.undoEdit()
  expect([shown(), inbox.beforeLastEdit]).toEqual([[['Ash 3'], 0], undefined])
})

test('the library lists what is kept in the order of its source', async () => {
  await records.load()
  const rats = Array.from({ length: 200 }, (_, at) => ({ ...blankCreature(), name: `Rat ${at}` }))
  const ids = addMissingItems(rats.map(monsterItem))
  expect(itemsOfKind('monster').map(({ id }) => id)).toEqual(ids)
})
