import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { expect, test } from 'vitest'
import { withAwaitedIds } from './members.ts'
import { encounterOf } from './read.ts'

const { file } = encounterOf({
  party: [{ class: 'Fighter', level: 3 }],
  foes: [
    { monster: 'Wolf', count: 3 },
    { monster: 'Ogre', arrives: { whenDown: 'wolf 2' } },
    { monster: 'Rat', arrives: { whenBloodied: 'Fighter' } },
  ],
})
const awaitedIn = (changed) => {
  const { entrants } = encounterOf(changed).setup
  return entrants.flatMap(({ arrives }) => (arrives ? entrants[arrives.entrant].name : []))
}

test('ids change nothing in the fight, and are given once', () => {
  const withIds = withAwaitedIds(file)
  expect(encounterOf(withIds).setup).toEqual(encounterOf(file).setup)
  expect(withAwaitedIds(withIds)).toBe(withIds)
})

test('a latecomer waits for the same combatant after it is renamed, numbered or has a namesake', () => {
  const { party, foes, ...rest } = withAwaitedIds(file)
  const renamed = [
    { class: 'Bard', level: 1, name: 'Fighter' },
    { ...party[0], name: 'Brand' },
  ]
  expect(awaitedIn({ ...rest, party: renamed, foes: foes.slice(1) })).toEqual(['Wolf 1', 'Brand'])
})

test('one that waits for a combatant who has been removed is refused', () => {
  const gone = { ...withAwaitedIds(file), party: [{ class: 'Fighter', level: 1 }] }
  expect(() => encounterOf(gone)).toThrow('foes[4].arrives: It waits for')
})

test('a creature with an id of its own fights beside its namesake of the bestiary', () => {
  const ogre = STAT_BLOCKS.find(({ name }) => name === 'Ogre')
  const { entrants, sheets } = encounterOf({
    creatures: [{ ...ogre, id: 'Ogre #2', hp: 5 }],
    party: file.party,
    foes: [{ monster: 'Ogre' }, { monster: 'Ogre #2' }],
  }).setup
  expect(entrants.slice(1).map(({ name, sheet }) => [name, sheets[sheet].hp])).toEqual([
    ['Ogre 1', 68],
    ['Ogre 2', 5],
  ])
})
