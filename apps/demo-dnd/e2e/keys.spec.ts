import { expect } from '@playwright/test'
import { begin } from './fifth.ts'
import { button, initiativeOf, test } from './page.ts'

test('after a side panel is used by pointer, the keys are the board’s again', async ({ page }) => {
  await begin(page, 'troll-bridge', 58)
  const board = page.getByRole('grid', { name: 'Battlefield' })
  await page.getByText('How to play').click()
  await expect(board).toBeFocused()

  await initiativeOf(page, 'Troll').getByRole('button').first().click()
  await page.getByRole('dialog').getByLabel('Run by').selectOption('Reckless')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Close|Done/ })
    .click()
  await expect(board).toBeFocused()

  await page.getByText('How to play').press('Enter')
  await expect(page.getByText('How to play')).toBeFocused()
})

test('a letter picks no tactic, and “Mixed” can’t be chosen', async ({ page }) => {
  await begin(page, 'troll-bridge', 58)
  const party = page.getByRole('combobox', { name: /^Party/ })
  await party.press('s')
  await expect(party).toHaveValue('person')

  await page.getByRole('list', { name: 'Initiative' }).locator('[data-side=party]').last().click()
  await page.getByRole('dialog').getByLabel('Run by').selectOption('Smart')
  await page.keyboard.press('Escape')
  await expect(party.getByRole('option', { name: 'Mixed' })).toBeDisabled()
  await button(page, 'Earlier turn').click()
  await expect(page.getByText('Acting here replaces the later turns.')).toBeVisible()
})
