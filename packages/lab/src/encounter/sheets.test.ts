import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Initiative } from '@encounter-lab/tabletop/creature.ts'
import { describe, expect, test } from 'vitest'
import { prepareFight } from '../engine.ts'
import { encounterOf } from './read.ts'
import { resolvedCreature, sheetOf } from './sheets.ts'
import { withTotals } from './totals.ts'

function numbersInFight(listed, more = {}) {
  const world = prepareFight(
    encounterOf({ party: [listed], foes: [{ monster: 'Rat' }], ...more }).setup,
  )
  startFight(world, 1)
  const [
    {
      status: { armorClass },
      max,
      speed,
      entity,
    },
  ] = fightOf(world).creatures
  return { ac: armorClass, hp: max, speed, initiative: entity.read(Initiative, 'bonus') }
}

describe.each(CLASSES.map(({ name }) => name))('a %s', (name) => {
  test.each([1, 6, 10])('of level %i fights with the numbers that were typed', (level) => {
    const overrides = { ac: 13, hp: 33, initiative: 1, speeds: { walk: 25 } }
    const extras = [{ name: 'Ring', bonus: { ac: 1 } }]
    expect(numbersInFight({ class: name, level, overrides, extras })).toEqual({
      ...{ ac: 13, hp: 33, speed: 25, initiative: 1 },
    })
  })

  test.each([1, 6, 10])('of level %i fights with the numbers that are shown', (level) => {
    const { ac, hp, speeds, initiative } = withTotals(sheetOf({ class: name, level }))
    expect(numbersInFight({ class: name, level })).toEqual({
      ...{ ac, hp, speed: speeds.walk, initiative },
    })
  })
})

test.each([
  ['Fighter', { ac: 17 }, { ac: 18 }],
  ['Wizard', { ac: 13 }, { ac: 15 }],
  ['Monk', { speeds: { walk: 30 } }, { speed: 40 }],
])('a %s in a file of version 1 fights as it did then', (name, overrides, then) => {
  expect(numbersInFight({ class: name, level: 3, overrides }, { version: 1 })).toMatchObject(then)
})

describe('an ability that names another', () => {
  const caveatsOf = ({ abilities }) => abilities.flatMap(({ missing = [] }) => missing)

  test('has a caveat once that one is gone', () => {
    const owlbear = STAT_BLOCKS.find(({ name }) => name === 'Owlbear')
    const abilities = owlbear.abilities.map((one) =>
      one.name === 'Rend' ? { ...one, name: 'Gore' } : one,
    )
    expect(caveatsOf(resolvedCreature({ ...owlbear, abilities }))).toEqual([
      'It uses Rend, which this creature does not have.',
    ])
  })

  test('has none in a plain copy of any creature of the bestiary', () => {
    for (const sheet of STAT_BLOCKS)
      expect(caveatsOf(resolvedCreature(sheet))).toEqual(caveatsOf(withSpells(sheet)))
  })
})
