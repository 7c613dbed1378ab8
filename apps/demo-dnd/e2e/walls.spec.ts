import { expect } from '@playwright/test'
import { button, log, press, test } from './page.ts'
import { arrows, FIRST, LAST, play } from './staged.ts'

test('a wall is sized, turned, aimed and drawn', async ({ page }) => {
  await play(page, {
    map: { width: 16, height: 10 },
    party: [{ class: 'Wizard', level: 9, spells: ['Wall of Fire'], at: [2, 4], ...FIRST }],
    foes: [{ monster: 'Troll', at: [7, 4], ...LAST }],
  })
  await button(page, 'Wall of Fire').click()
  await page.getByRole('combobox', { name: 'Facing' }).selectOption('Faces south-east')
  await page.getByRole('combobox', { name: 'Size' }).selectOption('30 ft long')
  await page.getByRole('grid').focus()
  await press(page, ...arrows('Right', 5))
  await button(page, 'Confirm').click()
  await expect(log(page)).toContainText('Wall of Fire')
  const faces = await page.locator('.raised-wall').getAttribute('d')
  // On a diagonal, 30 feet take five squares, with two sides each.
  expect(faces?.match(/M/g)).toHaveLength(10)
})
