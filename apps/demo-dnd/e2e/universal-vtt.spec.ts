import { CELLAR } from '@encounter-lab/testing/pictures.ts'
import { expect } from '@playwright/test'
import { field } from './lab.ts'
import { button, expectAccessible, test } from './page.ts'

test('a Universal VTT file comes with its walls and door on its picture', async ({ page }) => {
  await page.goto('/#/import')
  await field(page, 'Pick files').setInputFiles({
    name: 'Cellar.dd2vtt',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(JSON.stringify(CELLAR)),
  })
  await expect(page.getByRole('img', { name: 'The map Cellar' }).locator('image')).toBeVisible()
  await expect(page.getByText('1 of 2 doors')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Keep and add to encounter').click()
  const board = page.getByRole('region', { name: 'Map' })
  await expect(board.locator('image')).toBeVisible()
  expect(
    await board.locator('image').evaluate((image) => {
      const { x, y, width, height } = image.getBBox()
      return [x, y, width, height]
    }),
  ).toEqual([0, 0, 12, 8])
  await expect(board.locator('.partition')).toHaveAttribute('d', /^M8 0L8 3M8 4L8 8/)
  await expect(board.locator('.door')).toHaveAttribute('d', 'M8 3L8 4')
})
