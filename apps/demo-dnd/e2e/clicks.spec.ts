import { expect } from '@playwright/test'
import { begin } from './fifth.ts'
import { buildExample, goTo, rowsUnder } from './lab.ts'
import { button, cellOf, initiativeOf, log, PHONE, test } from './page.ts'

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await locator.boundingBox()
  return [x + width / 2, y + height / 2]
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options)
    const twice = async (locator) => {
      if (device === 'desktop') return locator.dblclick()
      const { touchscreen } = locator.page()
      const at = await middleOf(locator)
      await Promise.all([touchscreen.tap(...at), touchscreen.tap(...at)])
    }

    test('a double click confirms once, and ends one turn', async ({ page }) => {
      await begin(page, 'troll-bridge', 58)
      await button(page, 'Fireball').click()
      await twice(button(page, 'Confirm'))
      await expect(log(page)).toContainText('Fireball')
      await expect(page.getByRole('status')).toHaveText("Wizard's turn")
      await twice(button(page, 'End turn'))
      await expect(page.getByRole('status')).toHaveText("Fighter's turn")
    })

    test('a double click removes one hero, keeps one party, opens a dialog and deletes one thing', async ({
      page,
    }) => {
      await buildExample(page)
      await twice(button(page, 'Remove Fighter'))
      await expect(rowsUnder(page, 'Party')).toHaveText(['Cleric', 'Rogue', 'Wizard'])
      await twice(button(page, 'Keep this party'))
      await twice(button(page, 'Share'))
      await button(page, 'Close').click()
      await goTo(page, 'Library')
      await twice(button(page, 'Delete').first())
      await expect(page.locator('.library li')).toHaveCount(2)
      await expect(rowsUnder(page, 'Deleted')).toHaveText(['Troll Bridge'])
    })
  })
}

test.describe('at twice the pixels', () => {
  test.use({ deviceScaleFactor: 2 })

  test('a click on the middle of a square casts the area that is shown', async ({ page }) => {
    await begin(page, 'troll-bridge', 58)
    await button(page, 'Fireball').click()
    const { x, y, width } = await page.getByRole('grid').boundingBox()
    const at = [x + (8.5 * width) / 16 + 0.3, y + (5.5 * width) / 16 + 0.3]
    await page.mouse.move(...at)
    await expect(page.locator('.tooltip')).toContainText('No allies in the area')
    await page.mouse.click(...at)
    await expect(log(page)).toContainText('Fireball')
    await expect(initiativeOf(page, 'Fighter')).toContainText('44/44')
  })
})

test.describe('by touch', () => {
  test.use(PHONE)

  test('an area names its friends first, and hides nobody', async ({ page }) => {
    await begin(page, 'troll-bridge', 58)
    await button(page, 'Fireball').tap()
    await cellOf(page, 'Fighter').tap()
    const lines = page.locator('.tooltip p')
    await expect(lines).toContainText(['Fireball', 'Ally', 'Ally', 'Ally', 'Ally'])
    for (const shown of [lines.last(), button(page, 'Confirm')])
      await expect(shown).toBeInViewport({ ratio: 1 })
    await initiativeOf(page, 'Wizard').scrollIntoViewIfNeeded()
    await expect(initiativeOf(page, 'Wizard').getByText('Mage Armor')).toBeInViewport({ ratio: 1 })
  })

  test('a tap on a label opens its file chooser', async ({ page }) => {
    await page.goto('/#/import')
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Pick files').tap(),
    ])
    expect(chooser.isMultiple()).toBe(true)
  })

  test('a swipe that starts on the timeline only scrolls, and a tap on it rewinds', async ({
    page,
    context,
  }) => {
    await begin(page, 'troll-bridge', 58)
    for (let turns = 0; turns < 2; turns++) await button(page, 'End turn').click()
    const slider = page.getByRole('slider', { name: 'Timeline' })
    await page.getByLabel('Speed').scrollIntoViewIfNeeded()
    await slider.scrollIntoViewIfNeeded()
    const { x, y, height } = await slider.boundingBox()
    const devtools = await context.newCDPSession(page)
    const touch = (type, ...down) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: down.map((by) => ({ x: x + 10, y: y + height / 2 + by })),
      })
    await touch('touchStart', 0)
    for (const by of [20, 60, 100]) await touch('touchMove', by)
    await touch('touchEnd')
    await expect(slider).toHaveValue('2')
    await slider.tap({ position: { x: 10, y: height / 2 } })
    await expect(page.getByRole('status')).toHaveText("Wizard's turn")
  })

  test('the board follows the turn', async ({ page }) => {
    await begin(page, 'troll-bridge', 58)
    await page.getByLabel('Foes').selectOption('You')
    await page.getByLabel('Party').selectOption('Reckless')
    await expect(page.getByRole('status')).toContainText('Troll 1')
    await page.getByRole('list', { name: 'Initiative' }).scrollIntoViewIfNeeded()
    await expect(cellOf(page, 'Troll 1')).toBeInViewport({ ratio: 0.99 })
  })

  test('in Build two taps move a token, and a pinch paints nothing', async ({ page, context }) => {
    await buildExample(page)
    const [x, y] = await middleOf(cellOf(page, 'Fighter'))
    await page.touchscreen.tap(x, y)
    await page.touchscreen.tap(x, y + 2 * ((await cellOf(page, 'Fighter').boundingBox()).width + 2))
    await expect(cellOf(page, 'Fighter')).toHaveAccessibleName(/^\(4,7\)/)
    await button(page, 'Undo').click()

    await button(page, 'Wall').click()
    const grid = page.getByRole('grid')
    const [[across, down], { width }] = [await middleOf(grid), await grid.boundingBox()]
    const devtools = await context.newCDPSession(page)
    const touch = (type, ...offsets) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ id, x: across + offset, y: down })),
      })
    await touch('touchStart', -20)
    await touch('touchStart', -20, 20)
    for (const spread of [40, 60, 80]) await touch('touchMove', -spread, spread)
    await touch('touchEnd')
    await expect.poll(async () => (await grid.boundingBox()).width).toBeGreaterThan(width)
    await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true')
  })
})
