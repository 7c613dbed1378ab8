import { expect, test } from 'vitest'
import { summarize } from '../text/abilities/creature.ts'
import { encounterOf } from './read.ts'
import {
  variantOf,
  withFoeCount,
  withFoeDamage,
  withFoeHp,
  withLevelsShifted,
  withPartySize,
} from './variants.ts'

const { file } = encounterOf({
  party: [
    {
      class: 'Wizard',
      level: 5,
      at: [0, 0],
      spells: ['Fireball', 'Sleep'],
      spent: { 'Level 3 slots': 1 },
      hp: 16,
    },
    { class: 'Fighter', level: 4, name: 'Bron', overrides: { hp: 50 } },
    { monster: 'Guard' },
  ],
  foes: [
    { monster: 'Young Green Dragon', at: [9, 9], hp: 68 },
    { monster: 'wolf', at: [15, 15] },
    { monster: 'Wolf', count: 2 },
  ],
})
const setupOf = (changed) => encounterOf(changed).setup
const namesOf = (changed, wanted) =>
  setupOf(changed).entrants.flatMap(({ name, side }) => (side === wanted ? name : []))
const sheetOf = (changed, at) => setupOf(changed).sheets[setupOf(changed).entrants[at].sheet]

test('a lower level drops the slots that it lacks, and keeps wounds and overrides in step', () => {
  const lower = withLevelsShifted(file, -2)
  expect(lower.party.slice(0, 2)).toMatchObject([
    { level: 3, spells: ['Fireball', 'Sleep'], spellsChosenAt: 5, spent: {}, hp: 10 },
    { level: 2, overrides: { hp: 34 } },
  ])
  expect(variantOf(() => lower)).toBeDefined()
  expect(variantOf(() => withLevelsShifted(file, 16))).toBeUndefined()
})

test('a party grows by its first heroes and shrinks by its last, and keeps its allies', () => {
  expect(namesOf(withPartySize(file, 4), 'party')).toEqual([
    'Wizard 1',
    'Bron',
    'Guard',
    'Wizard 2',
    'Fighter',
  ])
  expect(namesOf(withPartySize(file, 1), 'party')).toEqual(['Wizard', 'Guard'])
})

test.each([0, 1, 2, 3, 4, 7])('there can be %i wolves, placed or not', (count) => {
  expect(namesOf(withFoeCount(file, 'Wolf', count), 'foes').length).toBe(1 + count)
})

test('scaled hit points leave a hurt foe as hurt', () => {
  const tougher = withFoeHp(file, 1.5)
  expect([sheetOf(tougher, 3).hp, setupOf(tougher).entrants[3].hp]).toEqual([204, 102])
})

test.each([0.5, 0.85, 2])(
  'damage scaled by %d comes close to that, breath and bare strike included',
  (scale) => {
    const damages = (changed) =>
      summarize(sheetOf(changed, 3)).abilities.flatMap(({ averageDamage }) => averageDamage ?? [])
    expect(damages(file)).toEqual([18, 42])
    const bareStrike = 5
    const isClose = damages(withFoeDamage(file, scale)).map(
      (damage, at) => Math.abs(damage - scale * [18, 42, bareStrike][at]) <= 1.5,
    )
    expect(isClose).toEqual([true, true, true])
  },
)
