// @vitest-environment jsdom

import '@testing-library/jest-dom/vitest'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { Budget, Controller, Vitals } from '@encounter-lab/rules-5e/state/traits.ts'
import { Position } from '@encounter-lab/tabletop/board.ts'
import { Health } from '@encounter-lab/tabletop/creature.ts'
import { FightEvent } from '@encounter-lab/tabletop/events.ts'
import { act, cleanup, render, screen, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { StrictMode } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { named } from '../../testing/fifth-games.ts'
import { button, cell } from '../../testing/page.tsx'
import { FifthGame } from './fifth-game.ts'
import { FifthPlay } from './fifth-play.tsx'

// jsdom has no workers.
vi.mock('./watch-odds.ts', () => ({ watchOdds: () => () => undefined }))

/** A level 5 hero who goes first, two squares from an Ogre. */
async function openFight(heroClass, more = {}) {
  const hero = { class: heroClass, level: 5, at: [2, 2], without: ['Resourceful'], ...more }
  const { setup } = encounterOf({
    party: [{ ...hero, overrides: { initiative: 40, hp: 50 } }],
    foes: [{ monster: 'Ogre', at: [5, 2], overrides: { hp: 200 } }],
  })
  const game = FifthGame.begin(setup, { seed: 1 })
  game.playback.speed = Number.POSITIVE_INFINITY
  // jsdom lays nothing out, and opens no dialog.
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true
  }
  onTestFinished(cleanup)
  render(
    <StrictMode>
      <FifthPlay game={game} onGame={vi.fn()} />
    </StrictMode>,
  )
  await screen.findByText('End turn')
  return { game, user: userEvent.setup() }
}

const budget = () => screen.getByLabelText('Left to spend')
const log = () => screen.getByRole('log')

test('the keys move a hero, and Undo shows the earlier world', async () => {
  const { user } = await openFight('Fighter')
  await user.keyboard('{ArrowRight}{ArrowRight}{Enter}')
  expect(cell(4, 2)).toHaveAccessibleName(/Fighter/)
  expect(budget()).toHaveTextContent('20 of 30 ft')
  expect(log()).toHaveTextContent('Fighter moves from (2,2) to (4,2)')
  await user.keyboard('u')
  expect(cell(2, 2)).toHaveAccessibleName(/Fighter/)
  expect(budget()).toHaveTextContent('30 of 30 ft')
  expect(log()).not.toHaveTextContent('moves')
})

test('the board, the budget, the log and the pickers follow writes that bypass the game', async () => {
  const { game } = await openFight('Wizard')
  const [wizard, ogre] = [named(game, 'Wizard'), named(game, 'Ogre')]
  const version = game.version()
  act(() => ogre.entity.write(Health, 'hp', 7))
  expect(cell(5, 2)).toHaveAccessibleName(/Ogre, 7\/200 HP/)
  act(() => ogre.entity.set(Position, { x: 9, y: 9 }))
  expect(cell(9, 9)).toHaveAccessibleName(/Ogre/)
  act(() => wizard.entity.write(Budget, 'bonus', 0))
  expect(budget()).toHaveTextContent('Bonus spent')
  act(() => {
    wizard.pools[wizard.compiled.pools.findIndex(({ name }) => name === 'Level 1 slots')].left = 1
  })
  expect(within(budget()).getByLabelText('1 of 4 left')).toBeVisible()
  act(() => ogre.entity.write(Controller, 'tactic', 'reckless'))
  expect(screen.getByLabelText('Foes')).toHaveValue('reckless')
  act(() => game.world.emit(FightEvent, { kind: 'door', actor: ogre.entity, open: true }))
  expect(log()).toHaveTextContent('Ogre opens a door')
  expect(game.version()).toBe(version)
})

test('a creature’s card follows its traits, and a condition ticked there shows on the board', async () => {
  const { game, user } = await openFight('Fighter')
  await user.click(within(screen.getByLabelText('Initiative')).getByText('Ogre'))
  act(() => named(game, 'Ogre').entity.write(Vitals, 'temporaryHp', 9))
  expect(screen.getByLabelText('Temporary')).toHaveValue(9)
  await user.click(screen.getByLabelText('Prone'))
  expect(screen.getByLabelText('Prone')).toBeChecked()
  expect(cell(5, 2)).toHaveAccessibleName(/Prone/)
})

test('a Sorcerer picks a slot level and a Metamagic option apart, and casts with both', async () => {
  const { user } = await openFight('Sorcerer', {
    spells: ['Magic Missile'],
    options: ['Quickened Spell'],
  })
  await user.click(button('Magic Missile'))
  await user.selectOptions(screen.getByLabelText('Slot level'), 'Level 2')
  await user.selectOptions(screen.getByLabelText('Metamagic'), 'Quickened (2 points)')
  expect(screen.getByLabelText('Slot level')).toHaveValue('Level 2')
  await user.keyboard('{Enter}{Enter}{Enter}{Enter}')
  expect(budget()).toHaveTextContent('Bonus spent')
  expect(budget()).not.toHaveTextContent('Action spent')
  expect(within(budget()).getByLabelText('2 of 3 left')).toBeVisible()
})

test('a spell that differs only in its slot level has a chip for each', async () => {
  const { user } = await openFight('Wizard')
  await user.click(button('Magic Missile'))
  await user.click(button('Level 3'))
  await user.keyboard('{Enter}')
  expect(screen.getByRole('status')).toHaveTextContent('target 2 of 5')
})
