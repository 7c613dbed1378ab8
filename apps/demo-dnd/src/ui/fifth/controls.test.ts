import { action, DUMMY } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { named, runUntilIdle, startGame } from '../../testing/fifth-games.ts'
import { logRows } from '../log/log-rows.ts'
import { actionsOf } from './actions.ts'

const hero = (name, more) => ({
  class: name,
  level: 5,
  at: [5, 5],
  overrides: { initiative: 40 },
  without: ['Resourceful'],
  ...more,
})
const ogre = (name, ...at) => ({ monster: 'Ogre', name, at })
const guard = (name, ...at) => ({ monster: 'Guard', name, at })

function point({ controls }, x, y, gesture = 'hover') {
  const at = { x: x + 0.5, y: y + 0.5 }
  if (gesture === 'click') controls.point({ ...at, gesture: 'hover' })
  controls.point({ ...at, gesture })
}
const choose = (game, name) =>
  actionsOf(game)
    .find(({ label }) => label === name)
    .onChoose()
const tooltipOf = ({ controls }) => [
  controls.preview.tooltip.title,
  ...controls.preview.tooltip.lines.map(({ text }) => text),
]
const namesIn = ({ log }, wanted) =>
  log.filter(({ kind }) => kind === wanted).map(({ actor }) => actor.name)

describe('moving', () => {
  const crowded = () =>
    startGame({
      party: [hero('Fighter', { overrides: { initiative: 40, hp: 200 } })],
      foes: [guard('Near', 6, 5), guard('Far', 3, 8), ogre('Big', 8, 1)],
    })

  test('each square warns of exactly the opportunity attacks that moving there provokes', () => {
    const game = crowded()
    const squares = game.controls.highlights.moves
    const counts = new Set()
    for (const { x, y, purpose } of squares) {
      point(game, x, y)
      const warned =
        tooltipOf(game)
          .join()
          .match(/Near|Far|Big/g) ?? []
      game.controls.confirm()
      expect(namesIn(game, 'strike').sort()).toEqual(warned.sort())
      expect(purpose).toBe(warned.length > 0 ? 'reachable, provokes' : 'reachable')
      counts.add(warned.length)
      game.undo()
    }
    expect([...counts].sort()).toEqual([0, 1, 2])
  })

  test('a first tap previews the path and its cost, and only a second on the same square goes', () => {
    const game = startGame({
      map: { rows: Array(9).fill('......~~....') },
      party: [hero('Fighter')],
      foes: [guard('Guard', 0, 0)],
    })
    point(game, 4, 5, 'tap')
    point(game, 8, 5, 'tap')
    expect([
      tooltipOf(game)[0],
      game.controls.preview.path.length,
      named(game, 'Fighter').x,
    ]).toEqual(['Move 25 ft', 4, 5])
    point(game, 8, 5, 'tap')
    expect([named(game, 'Fighter').x, named(game, 'Fighter').feetMoved]).toEqual([8, 25])
  })

  test('a click on a foe out of reach walks up to it, and the next one strikes', () => {
    const game = startGame({ party: [hero('Fighter')], foes: [ogre('Ogre', 9, 5)] })
    point(game, 9, 5, 'click')
    expect([named(game, 'Fighter').x, namesIn(game, 'strike')]).toEqual([8, []])
    point(game, 9, 5, 'click')
    expect(game.log.find(({ kind }) => kind === 'strike').ability).toBe('Greatsword')
  })
})

describe('confirming', () => {
  test('a second tap on any square of a Large foe strikes it', () => {
    const game = startGame({ party: [hero('Fighter')], foes: [ogre('Ogre', 6, 5)] })
    point(game, 6, 5, 'tap')
    point(game, 7, 6, 'tap')
    expect(namesIn(game, 'strike')).toEqual(['Fighter'])
  })

  test('a click casts an area where it is shown, even if the click itself would round to another square', () => {
    const game = startGame({ party: [hero('Wizard')], foes: [ogre('Ogre', 14, 5)] })
    choose(game, 'Fireball')
    game.controls.point({ x: 14.5, y: 5.5, gesture: 'hover' })
    const { area } = game.controls.preview
    game.controls.point({ x: 14.49, y: 5.49, gesture: 'click' })
    expect(game.log.findLast(({ kind }) => kind === 'use').covers).toEqual(area)
  })

  test('a click on what is not shown only previews it', () => {
    const game = startGame({ party: [hero('Fighter')], foes: [ogre('Ogre', 15, 5)] })
    game.controls.point({ x: 6.5, y: 5.5, gesture: 'click' })
    expect([tooltipOf(game)[0], named(game, 'Fighter').x]).toEqual(['Move 5 ft', 5])
  })

  test('a tile shows the dice of the slot that is chosen', () => {
    const game = startGame({ party: [hero('Cleric')], foes: [ogre('Ogre', 9, 5)] })
    const { powers } = game.controls.powerGroups.find(({ name }) => name === 'Guiding Bolt')
    game.controls.select({ power: powers[1] })
    expect(actionsOf(game).find(({ isChosen }) => isChosen).summary).toContain('5d6')
  })
})

describe('aiming', () => {
  test('a preview says what a target is immune to, and why there is no target', () => {
    const game = startGame({
      party: [hero('Bard', { spells: ['Hypnotic Pattern', 'Hold Person'] })],
      foes: [{ monster: 'Animated Armor', at: [15, 5] }],
    })
    choose(game, 'Hypnotic Pattern')
    expect(tooltipOf(game).join()).toMatch(/Animated Armor: \d+% to fail, immune to Charmed/)
    choose(game, 'Hold Person')
    expect(tooltipOf(game)[1]).toMatch(/no target from here\. Animated Armor: (?!.*range)/)
  })

  test('the arrows still point once the fight is over', () => {
    const game = startGame({ party: [hero('Fighter')], foes: [guard('Guard', 6, 5)] }, 1, 'none')
    game.controls.moveCursor({ x: 1, y: 0 })
    expect([game.fight.isOngoing, game.controls.preview.cursor]).toEqual([false, { x: 1, y: 0 }])
  })

  test("the chance to hit counts each face of Bless's die, and gives its reasons", () => {
    const game = startGame({
      party: [hero('Fighter'), { class: 'Cleric', level: 1, at: [4, 5], running: ['Bless'] }],
      foes: [{ ...guard('Guard', 6, 5), conditions: ['prone'], overrides: { ac: 24 } }],
    })
    point(game, 6, 5)
    // It needs 16, 15, 14 or 13 on the better of two dice: 1 − (15² + 14² + 13² + 12²) / 1600.
    expect(tooltipOf(game).slice(1)).toEqual([
      expect.stringContaining('Guard: 54% to hit'),
      '+7 against AC 24, +1d4 Bless, advantage (prone target)',
    ])
  })

  test.each([
    ['Fireball', 9, 5],
    ['Burning Hands', 8, 5],
    ['Thunderwave', 7, 5],
  ])('%s previews exactly those who then have to save, and marks allies', (spell, x, y) => {
    const game = startGame({
      party: [hero('Wizard', { level: 5 }), guard('Friend', 7, 5)],
      foes: [ogre('Inside', 8, 5), ogre('Outside', 16, 16)],
    })
    choose(game, spell)
    point(game, x, y)
    const caught = tooltipOf(game).flatMap((line) => line.match(/^[\w ]+(?=: \d+% to fail)/) ?? [])
    game.controls.confirm()
    expect(caught).toEqual(expect.arrayContaining(['Ally Friend', 'Inside']))
    expect(caught.map((name) => name.replace('Ally ', '')).sort()).toEqual(
      namesIn(game, 'save').sort(),
    )
  })

  test('a spell from a higher slot takes its targets one by one', () => {
    const game = startGame({
      party: [hero('Wizard')],
      foes: [ogre('One', 9, 5), ogre('Other', 9, 9)],
    })
    const { powers } = game.controls.powerGroups.find(({ name }) => name === 'Magic Missile')
    game.controls.select({ power: powers[1] })
    for (const y of [5, 9, 9, 9]) point(game, 9, y, 'click')
    const darts = game.log
      .filter(({ kind }) => kind === 'damage')
      .map(({ actor, shares }) => [actor.name, shares[0].rolls.length])
    expect(darts).toEqual([
      ['One', 1],
      ['Other', 3],
    ])
    expect(actionsOf(game).find(({ label }) => label === 'Misty Step').disabledReason).toBe(
      'It has spent a spell slot this turn',
    )
  })

  test('a friend under a flying foe can be pointed at', () => {
    const game = startGame({
      party: [hero('Cleric'), { ...guard('Friend', 7, 5), hp: 1 }],
      foes: [{ monster: 'Wyvern', at: [7, 5], feetUp: 10 }],
    })
    choose(game, 'Healing Word')
    point(game, 7, 5, 'click')
    expect(named(game, 'Friend').hp).toBeGreaterThan(1)
  })
})

test('a lair action is aimed like any other, and is logged under its round', () => {
  const bough = action(
    'Falling Bough',
    'One creature within 60 feet must succeed on a DC 30 Dexterity saving throw or take 5 fire damage.',
    'lair',
  )
  const game = startGame(
    {
      creatures: [{ ...DUMMY, initiative: -20, abilities: [bough] }],
      party: [hero('Fighter', { overrides: { initiative: -20 } })],
      foes: [{ monster: 'Dummy', at: [9, 5], inLair: true }],
    },
    1,
    'both',
  )
  expect(game.question.kind).toBe('lair')
  choose(game, 'Falling Bough')
  point(game, 5, 5, 'click')
  const rows = logRows(runUntilIdle(game).log).map((row) => row.heading ?? row.entry.kind)
  expect(rows).toEqual(['initiative', 'initiative', 'Round 1', 'use', 'save', 'damage'])
})

test('a push of up to some distance ends on the square that is clicked', () => {
  const game = startGame({
    party: [{ monster: 'Bronze Dragon Wyrmling', at: [2, 5], overrides: { initiative: 40 } }],
    foes: [{ ...guard('Near', 3, 5), conditions: ['paralyzed'] }],
  })
  choose(game, 'Repulsion Breath')
  point(game, 3, 5, 'click')
  runUntilIdle(game)
  expect(game.controls.highlights.moves.map(({ x }) => x)).toEqual([3, 4, 5, 6, 7, 8, 9])
  point(game, 5, 5, 'click')
  runUntilIdle(game)
  expect(named(game, 'Near').x).toBe(5)
})
