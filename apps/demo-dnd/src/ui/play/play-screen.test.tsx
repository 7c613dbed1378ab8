// @vitest-environment jsdom

import { Health } from '@encounter-lab/tabletop/creature.ts'
import { Rng } from '@encounter-lab/tabletop/dice.ts'
import { act, fireEvent, screen, within } from '@testing-library/react'
import { afterEach, expect, it, vi } from 'vitest'
import { button, cell, gameArea, openPage, selectedCell } from '../../testing/page.tsx'
import { scene } from '../../testing/scene.ts'
import { seedFromAddress } from './seed.ts'

afterEach(() => vi.useRealTimers())

it('labels each cell, and marks whose turn it is', () => {
  openPage(scene('FR', 'F1R'))
  expect(screen.getAllByRole('gridcell').length).toBe(80)
  expect(
    [cell(0, 0), cell(1, 0), cell(0, 1), cell(9, 7)].map((each) => each.getAttribute('aria-label')),
  ).toEqual([
    '(0,0) Fighter, 26/26 HP',
    '(1,0) Goblin 1, 16/16 HP, in reach',
    '(0,1) empty, reachable',
    '(9,7) empty',
  ])
  expect(screen.getByRole('listitem', { current: true })).toHaveTextContent('Fighter 26/26')
  expect(screen.getByRole('status')).toHaveTextContent("Fighter's turn")
})

it('moves by arrow and by click, and shows the steps as one move', async () => {
  const user = openPage(scene('F', 'F........1'))
  await user.keyboard('{ArrowUp}{ArrowRight}{ArrowDown}')
  await user.click(cell(3, 1))
  await user.keyboard('{ArrowRight}')
  expect(screen.getByRole('log', { name: 'Combat log' }).textContent).toBe(
    'Fighter moves from (0,0) to (3,1)',
  )
  expect(screen.getByText('0 of 4 steps left')).toBeVisible()
})

it('previews an attack on a first click, and makes it on a second', async () => {
  const setup = scene('F', 'F1')
  setup.dice.next(20, 20).next(8, 8, 7)
  const user = openPage(setup)
  await user.click(cell(1, 0))
  expect(screen.getByText('Goblin 1: 55% to hit: +5 against AC 15')).toBeVisible()
  await user.click(cell(1, 0))
  expect(screen.getByRole('log')).toHaveTextContent(
    'd20 [20] + 5 = 25 against AC 15, natural 20 · Damage: 2d8 [8, 7] + 3',
  )
  expect(screen.getByRole('status')).toHaveTextContent('Victory')
  expect(button('End turn')).toBeDisabled()
})

it('shows the chance to hit a goblin that is pointed at, and says when it is out of reach', async () => {
  const user = openPage(scene('F', 'F..1'))
  await user.click(cell(3, 0))
  expect(screen.getByText('Goblin 1: 55% to hit: +5 against AC 15')).toBeVisible()
  expect(screen.getByText(/Out of reach: it is 3 steps away/)).toBeVisible()
})

it('moves nobody with the click that skips a replay', async () => {
  const user = openPage(scene('F1', 'F........1'))
  await user.keyboard('e')
  await user.click(cell(0, 1))
  expect(cell(0, 0)).toHaveAccessibleName(/Fighter/)
  await user.click(cell(0, 1))
  expect(cell(0, 1)).toHaveAccessibleName(/Fighter/)
})

it('leaves alone keys with a modifier, a held E, and Tab unless aiming', async () => {
  const setup = scene('F', 'F1')
  const user = openPage(setup)
  const before = setup.fingerprint()
  await user.keyboard('{Control>}e{/Control}{Alt>}a{/Alt}{Meta>}{ArrowDown}{/Meta}')
  fireEvent.keyDown(gameArea(), { key: 'e', repeat: true })
  expect(setup.fingerprint()).toBe(before)
  await user.tab()
  expect(button('Attack')).toHaveFocus()
  await user.keyboard('{Enter}')
  expect(selectedCell()).toContain('Goblin 1')
  await user.click(button('Cancel'))
  expect(setup.fingerprint()).toBe(before)
})

it('undoes a step, and an attack with the turns that followed it', async () => {
  const user = openPage(scene('F1', 'F.1'))
  const page = () => [
    ...screen.getAllByRole('gridcell').map((each) => each.getAttribute('aria-label')),
    screen.getByRole('log').textContent,
  ]
  const pages = []
  for (const keys of ['{ArrowRight}', 'a{Enter}', 'e']) {
    pages.push(page())
    await user.keyboard(keys)
  }
  for (const before of pages.reverse()) {
    expect(page()).not.toEqual(before)
    await user.keyboard('u{Escape}')
    expect(page()).toEqual(before)
  }
})

it('filters the log', async () => {
  const user = openPage(scene('F1', 'F..1'))
  await user.keyboard('{ArrowRight}e')
  await user.type(screen.getByRole('searchbox'), 'GOBLIN, moves')
  expect(screen.getByRole('log').textContent).toMatch(
    /^(Round 1)?Goblin 1 moves from \(3,0\) to \(2,0\)$/,
  )
})

it('ends in defeat, restarts on the same seed, and starts a new fight on another', async () => {
  const setup = scene('W1', 'W1')
  setup.wizard.set(Health, { hp: 1 })
  setup.dice.next(20, 19)
  const user = openPage(setup)
  await user.click(button('End turn'))
  expect(screen.getByRole('status')).toHaveTextContent('Defeat')
  await user.click(button('Restart'))
  expect(
    within(screen.getByRole('list', { name: 'Initiative' })).getAllByRole('listitem').length,
  ).toBe(7)
  expect(setup.world.read(Rng, 'seed')).toBe(1)
  vi.spyOn(Math, 'random').mockReturnValueOnce(0.5)
  await user.click(button('New fight'))
  expect(screen.getByRole('link', { name: 'seed 500000' })).toHaveAttribute('href', '?seed=500000')
})

it("replays the monsters' turns one after another, behind the labels, until any input", () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  openPage(scene('W12', 'W..1 .... 2...'))
  const caption = () => document.querySelector('.caption')?.textContent
  const firstGoblinX = () =>
    document.querySelector('.token:has(.token-number)').style.getPropertyValue('--x')
  fireEvent.keyDown(gameArea(), { key: 'e' })
  expect(cell(1, 0)).toHaveAccessibleName(/Goblin 1/)
  act(() => void vi.advanceTimersByTime(1))
  const shown = []
  for (let animation = 0; animation < 6; animation++) {
    shown.push(`${caption()} @${firstGoblinX()}`)
    act(() => void vi.advanceTimersToNextTimer())
  }
  expect(shown).toEqual([
    "Goblin 1's turn @3",
    'Goblin 1 moves from (3,0) to (1,0) @2',
    'Goblin 1 moves from (3,0) to (1,0) @1',
    'Goblin 1 misses Wizard @1',
    "Goblin 2's turn @1",
    'Goblin 2 moves from (0,2) to (0,1) @1',
  ])
  expect(caption()).toBe('Goblin 2 misses Wizard')
  fireEvent.pointerDown(document.body)
  expect(caption()).toBeUndefined()
})

it.each([
  ['?seed=41', { seed: 41 }],
  ['?seed=0', { seed: 0 }],
  ['?seed=abc', { seed: expect.any(Number), problem: expect.stringContaining('whole number') }],
  ['?', { seed: expect.any(Number) }],
])('reads the seed of %s', (address, expected) => {
  history.replaceState(null, '', address)
  expect(seedFromAddress()).toEqual(expected)
})
