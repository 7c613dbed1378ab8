import { expect } from '@playwright/test'
import {
  cellOf,
  expectAccessible,
  fightByPointer,
  initiativeOf,
  isOver,
  log,
  open,
  PHONE,
  press,
  saved,
  test,
} from './page.ts'

// On this seed the Wizard acts straight after the Rogue, and before Goblin 4.
const SEED = 25

test('poison is applied, grants advantage, ticks and wears off', async ({ page }) => {
  const expectCountdown = async (label) => {
    await expect(initiativeOf(page, 'Goblin 4').getByText(label, { exact: true })).toBeVisible()
    await expect(cellOf(page, 'Goblin 4')).toHaveAttribute(
      'aria-label',
      new RegExp(label.replace(/[()]/g, '.')),
    )
  }
  await open(page, SEED)
  await expect(page.getByRole('status')).toHaveText("Rogue's turn")
  await expect(page.getByRole('button', { name: 'Poison Strike' })).toBeDisabled()

  await press(page, 'ArrowRight', 'ArrowRight', 'p', 'Enter')
  await expectCountdown('Poisoned, 3 turns left (new)')
  await expect(log(page)).toContainText('Goblin 4 is poisoned (3 turns, 2 damage per turn)')
  await expect(page.getByRole('status')).toHaveText("Wizard's turn")

  await press(page, 'ArrowRight', 'a', 'Tab')
  await expect(page.getByText('Goblin 4: 80% to hit')).toBeVisible()
  await press(page, 'Enter')
  await expect(log(page)).toContainText(/Fire Bolt, advantage \(Poisoned\): d20 \[\d+, \d+\]/)
  await expectCountdown('Poisoned, 3 turns left')

  await press(page, 'e')
  await expectCountdown('Poisoned, 2 turns left')
  await press(page, 'e', 'e', 'e')
  await expectCountdown('Poisoned, 1 turn left')
  while (!(await log(page).innerText()).includes('Poison wears off Goblin 4'))
    await press(page, 'e')
  await expect(log(page).getByText('Goblin 4 takes 2 poison damage')).toHaveCount(3)
  await expect(initiativeOf(page, 'Goblin 4')).not.toContainText('Poisoned')
})

test('a fight is won by mouse, and the same clicks give the same log', async ({ page }) => {
  await open(page, SEED)
  await fightByPointer(page, (at) => at.click())
  await expect(page.getByRole('status')).toHaveText('Victory')
  const first = await log(page).innerText()
  await page.getByRole('button', { name: 'Restart' }).click()
  await fightByPointer(page, (at) => at.click())
  expect(await log(page).innerText()).toBe(first)
})

test('a fight is lost by keyboard, and another begun', async ({ page }) => {
  await open(page, SEED)
  while (!(await isOver(page))) await press(page, 'e')
  await expect(page.getByRole('status')).toHaveText('Defeat')
  await press(page, 'Shift', 'Tab', 'Enter')
  await expect(page.getByRole('status')).toHaveText(/'s turn/)
  await expect(page).not.toHaveURL(/seed/)
})

test('axe finds nothing while moving, aiming or at the end', async ({ page }) => {
  await open(page, SEED)
  for (const keys of [
    ['Shift'],
    ['ArrowRight', 'ArrowRight', 'p', 'Enter', 'a'],
    Array(60).fill('e'),
  ]) {
    await press(page, ...keys)
    await expectAccessible(page)
  }
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('the board and the actions fit, and a fight is won by touch', async ({ page }) => {
    await open(page, SEED)
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.99 })
    await expect(page.getByRole('button', { name: 'End turn' })).toBeInViewport({ ratio: 1 })
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
    await fightByPointer(page, (at) => at.tap())
    await expect(page.getByRole('status')).toHaveText('Victory')
  })
})

test('the devtools load only when asked for, and stepping leaves the fight alone', async ({
  page,
}) => {
  const scripts = []
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  )
  await open(page, SEED)
  expect(scripts.join()).not.toContain('devtools')
  await page.getByRole('button', { name: 'Devtools' }).click()
  const panel = page.getByRole('region', { name: 'Devtools' })
  await expect(panel.getByRole('list', { name: 'Entities' })).toContainText('Poisoned')
  expect(scripts.join()).toContain('devtools')

  await panel.getByRole('button', { name: 'Step' }).click({ clickCount: 8 })
  await expect(panel.getByRole('row', { name: /ai\/move/ })).toContainText(
    'skipped by dnd/monster-turn',
  )
  await expect(page.getByRole('status')).toHaveText("Rogue's turn")
  await expectAccessible(page)
})

test('a reload comes back to the fight, with its undo history', async ({ page }) => {
  await open(page, SEED)
  const start = await log(page).innerText()
  await press(page, 'e', 'e')
  await expect(page).toHaveURL(/#\/play\/\w/)
  await saved(page)
  const later = await log(page).innerText()
  await page.reload()
  await expect(log(page)).toHaveText(later, { useInnerText: true })
  await press(page, 'u', 'u')
  await expect(log(page)).toHaveText(start, { useInnerText: true })
})
