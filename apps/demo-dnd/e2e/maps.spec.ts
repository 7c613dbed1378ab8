import { chequeredPng } from '@encounter-lab/testing/pictures.ts'
import { expect } from '@playwright/test'
import { unzipSync } from 'fflate'
import { awaitChoice } from './fifth.ts'
import { downloaded, draw, field, goTo, openFile } from './lab.ts'
import { button, expectAccessible, PHONE, saved, test } from './page.ts'

test.describe.configure({ timeout: 180_000 })

const RATS = {
  name: 'Rats',
  party: [{ class: 'Fighter', level: 3 }],
  foes: [{ monster: 'Giant Rat' }],
}
const PNG = chequeredPng(600, 400, 50)

const picture = (page) => page.locator('.board > .scenery image')
const addPicture = (page, name, buffer = PNG) =>
  field(page, 'Add a picture').setInputFiles({ name, mimeType: 'image/png', buffer })

/** Where the picture is drawn on the board, in squares. */
async function expectPicture(page, place) {
  await expect(picture(page)).toHaveAttribute('href', /^blob:/)
  const drawn = () =>
    picture(page).evaluate((image) => {
      const grid = document.querySelector('[role=grid]')
      const [board, box] = [grid.getBoundingClientRect(), image.getBoundingClientRect()]
      return [box.x - board.x, box.y - board.y, box.width, box.height].map(
        (length) => Math.round((10 * length * grid.ariaColCount) / board.width) / 10 + 0,
      )
    })
  await expect.poll(drawn).toEqual(place)
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options)

    test('a picture is aligned, fought on, and still there after a reload', async ({ page }) => {
      await openFile(page, RATS)
      await addPicture(page, 'Cellar 6x4.png')
      const dialog = page.getByRole('dialog')
      await expect(dialog).toContainText('6 × 4 squares')
      await field(dialog, 'Squares across').fill('12')
      await expect(field(dialog, 'Pixels a square')).toHaveValue('50')
      const view = dialog.getByRole('application')
      await (device === 'phone' ? view.tap() : view.click())
      for (const [label, middle] of [
        ['Offset across', 300],
        ['Offset down', 200],
      ])
        expect(Math.abs((await field(dialog, label).inputValue()) - middle)).toBeLessThan(4)
      await field(dialog, 'Offset across').fill('8')
      await field(dialog, 'Offset down').fill('0')
      await view.press('ArrowRight')
      await button(page, 'Move the grid right').click()
      await expect(field(dialog, 'Offset across')).toHaveValue('10')
      await expectAccessible(page)
      await button(page, 'Use this grid').click()
      const place = [-0.2, 0, 12, 8]
      await expectPicture(page, place)
      await expectAccessible(page)

      await button(page, 'Remove the picture').click()
      await expect(picture(page)).toHaveCount(0)
      await button(page, 'Undo').click()
      await saved(page)
      await page.reload()
      await expectPicture(page, place)

      await button(page, 'Play it').click()
      await awaitChoice(page)
      await expect(page).toHaveURL(/#\/play\/\w/)
      await saved(page)
      await page.reload()
      await expectPicture(page, place)
    })
  })
}

test('a file and a backup carry the picture, and a link says that it does not', async ({
  page,
  browser,
  baseURL,
}) => {
  const place = [0, 0, 12, 8]
  const inNewBrowser = async (label, name, buffer) => {
    const elsewhere = await browser.newPage()
    await elsewhere.goto(`${baseURL}/#/${label === 'Restore' ? 'library' : 'import'}`)
    await field(elsewhere, label).setInputFiles({ name, mimeType: 'application/zip', buffer })
    return elsewhere
  }
  await openFile(page, RATS)
  await addPicture(page, 'Cellar 12x8.png')
  await button(page, 'Use this grid').click()
  await draw(page, 'Thin wall', [6, 0.1], [6, 5])
  await button(page, 'Keep this map').click()
  await button(page, 'Share').click()
  await expect(page.getByRole('dialog')).toContainText('leaves the map’s picture out')
  const archive = await downloaded(page, 'Save as a file')
  await button(page, 'Close').click()
  await expectPicture(await inNewBrowser('Pick files', 'Rats.zip', archive), place)

  await goTo(page, 'Library')
  const maps = (on) => on.getByRole('region', { name: 'Maps' })
  await button(maps(page), 'Rename').click()
  await field(page, 'Name').fill('Cellar')
  await expectAccessible(page)
  await field(page, 'Name').press('Enter')
  await expect(maps(page).locator('b')).toHaveText(['Cellar'])
  const backup = await downloaded(page, 'Back up')
  const pictures = Object.entries(unzipSync(backup)).filter(([path]) => path.endsWith('.png'))
  expect(pictures.map(([, bytes]) => PNG.equals(bytes))).toEqual([true])
  const restored = await inNewBrowser('Restore', 'backup.zip', backup)
  await button(maps(restored), 'Use').click()
  await expectPicture(restored, place)
})

test('a picture that is missing, damaged or an SVG is named, and the ground is drawn', async ({
  page,
}) => {
  const gone = { id: '0'.repeat(64), x: 0, y: 0, width: 12, height: 8 }
  await openFile(page, { ...RATS, map: { width: 12, height: 8, picture: gone } })
  const editor = page.getByRole('region', { name: 'Map' })
  await expect(editor).toContainText('picture is not in this browser')
  await expect(editor.locator('.scenery')).toHaveAttribute('data-pictured', 'false')
  await addPicture(page, 'map.png', Buffer.from('<svg width="60" height="40"></svg>'))
  await expect(editor).toContainText('not a PNG, JPEG or WebP')
  await addPicture(page, 'map.png', PNG.subarray(0, 30))
  await expect(editor).toContainText('cut short')
})
