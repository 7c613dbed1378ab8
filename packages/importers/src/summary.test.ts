import { expect, test } from 'vitest'
import { heroNotes, needALookText } from './summary.ts'

test('a hero’s review gives each missing name once', () => {
  const missing = [
    { kind: 'subclass', name: 'Ember' },
    { kind: 'feat', name: 'Cook' },
  ]
  const notes = ['It has the usual weapons.', 'There is no subclass named "Ember", so it has none.']
  expect(heroNotes({ missing, notes })).toEqual({
    missing: [
      'Missing: there is no subclass named "Ember", so it has none.',
      'Missing: the feat "Cook".',
    ],
    others: ['It has the usual weapons.'],
  })
})

test('an import says how many monsters need a look, if it has several', () => {
  expect(needALookText([{ concern: 1.2 }, { concern: 0.4 }, {}])).toMatch(/^1 of the 3 monsters/)
  expect(needALookText([{ concern: 1.2 }])).toBe('')
})
