// @vitest-environment jsdom

import { Health } from '@encounter-lab/tabletop/creature.ts'
import { act, screen, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { HasEffect } from '../ecs/rules/traits.ts'
import { logOf } from '../testing/log.ts'
import { button, cell, gameArea, openPage, selectedCell } from '../testing/page.tsx'
import { scene } from '../testing/scene.ts'

const surrounded = () =>
  scene(
    'RF',
    `.1...
     2R3.4
     ..F..`,
  )
const poisoned = ({ goblin }) => [1, 2, 3, 4].filter((number) => goblin(number).has(HasEffect('*')))
const initiativeItem = (name) =>
  within(screen.getByRole('list', { name: 'Initiative' }))
    .getByText(name)
    .closest('li')

describe('the Poison Strike button', () => {
  it('is in the Actions group next to Attack, and only for the Rogue', async () => {
    const user = openPage(surrounded())
    const names = () =>
      within(screen.getByRole('group', { name: 'Actions' }))
        .getAllByRole('button')
        .map((each) => each.textContent)
    expect(names()).toEqual(['Attack', 'Poison Strike', 'End turn'])
    await user.keyboard('e')
    expect(names()).toEqual(['Attack', 'End turn'])
  })

  it('is disabled with its reason until a target is in reach', async () => {
    const user = openPage(scene('R', 'R.1'))
    expect(button('Poison Strike')).toBeDisabled()
    expect(button('Poison Strike')).toHaveAccessibleDescription('No target in reach')
    await user.keyboard('p')
    expect(selectedCell()).toBeUndefined()
    await user.keyboard('{ArrowRight}')
    expect(button('Poison Strike')).toBeEnabled()
  })

  it('begins targeting and moves the focus to the game area', async () => {
    const setup = surrounded()
    const user = openPage(setup)
    await user.click(button('Poison Strike'))
    expect(gameArea()).toHaveFocus()
    expect(selectedCell()).toContain('Goblin 1')
    await user.keyboard('{Enter}')
    expect(poisoned(setup)).toEqual([1])
  })
})

describe('the P key', () => {
  it('begins targeting, which Tab and Shift+Tab cycle and Enter confirms', async () => {
    const setup = surrounded()
    const user = openPage(setup)
    await user.keyboard('p{Tab}{Tab}')
    expect(selectedCell()).toContain('Goblin 3')
    await user.keyboard('{Tab}')
    expect(selectedCell()).toContain('Goblin 1')
    await user.keyboard('{Shift>}{Tab}{Tab}{/Shift}{Enter}')
    expect(poisoned(setup)).toEqual([2])
    expect([setup.dice.rolls, logOf(setup.world, 'ability').length]).toEqual([0, 1])
  })

  it('is cancelled by Escape', async () => {
    const setup = surrounded()
    const before = setup.fingerprint()
    await openPage(setup).keyboard('p{Escape}{Enter}')
    expect(setup.fingerprint()).toBe(before)
  })

  it('is confirmed by a click on a valid cell, and on no other', async () => {
    const setup = surrounded()
    const user = openPage(setup)
    await user.keyboard('P')
    for (const [x, y] of [
      [4, 1],
      [2, 2],
      [1, 2],
    ])
      await user.click(cell(x, y))
    expect(logOf(setup.world)).toEqual([])
    await user.click(cell(2, 1))
    expect(poisoned(setup)).toEqual([3])
  })

  it('does nothing on a focused button', async () => {
    const setup = surrounded()
    const user = openPage(setup)
    const before = setup.fingerprint()
    act(() => button('Attack').focus())
    await user.keyboard('p')
    expect(setup.fingerprint()).toBe(before)
  })
})

describe('the countdown', () => {
  const labels = () => [
    initiativeItem('Goblin 1').textContent,
    cell(1, 0).getAttribute('aria-label'),
  ]
  const shown = () => labels().map((label) => label.match(/Poisoned.* left( \(new\))?/)?.[0])

  it('is new at first, counts down, and is gone after removal', async () => {
    const user = openPage(scene('RF1', 'R1F'))
    await user.keyboard('p{Enter}')
    for (const label of [
      'Poisoned, 3 turns left (new)',
      'Poisoned, 2 turns left',
      'Poisoned, 2 turns left',
      'Poisoned, 1 turn left',
      'Poisoned, 1 turn left',
      undefined,
    ]) {
      expect(shown()).toEqual([label, label])
      await user.keyboard('e')
    }
  })

  it('is gone after defeat', async () => {
    const setup = scene('RF1', 'R1F.2')
    setup.goblin(1).set(Health, { hp: 1 })
    await openPage(setup).keyboard('p{Enter}e')
    expect(poisoned(setup)).toEqual([1])
    expect(screen.queryByText(/Poisoned, /)).toBeNull()
    expect(screen.queryByLabelText(/Poisoned, /)).toBeNull()
  })
})
