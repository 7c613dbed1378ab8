import { readFile } from 'node:fs/promises'
import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { expect } from '@playwright/test'
import { awaitChoice, begin, clickAtRandom, followSuggestions } from './fifth.ts'
import {
  button,
  cellOf,
  expectAccessible,
  initiativeOf,
  isOver,
  log,
  PHONE,
  press,
  saved,
  test,
} from './page.ts'

// On both seeds the Wizard goes first.
const SEED = 58
// On this one the suggested moves win, and Shield is offered on the way.
const WIN_SEED = 304

test.describe.configure({ timeout: 120_000 })

for (const device of ['desktop', 'phone']) {
  test.describe(`on a ${device}`, () => {
    if (device === 'phone') test.use(PHONE)
    const use = (at) => (device === 'phone' ? at.tap() : at.click())
    const preview = (at) => (device === 'phone' ? at.tap() : at.hover())

    test('a real fight now: move, attack, cast, react, fall, get healed, reload and win', async ({
      page,
    }) => {
      const tooltip = page.locator('.tooltip')
      const status = page.getByRole('status')
      const hasLogged = (pattern) => async () => pattern.test(await log(page).innerText())
      await page.goto(`/?seed=${WIN_SEED}`)
      await page.getByLabel('Speed').selectOption('Instant')
      await use(page.getByRole('link', { name: 'Encounters' }))
      await use(page.getByRole('link', { name: /Troll Bridge/ }))
      await expect(status).toHaveText("Wizard's turn")

      await preview(cellOf(page, /^\(1,7\)/))
      await expect(tooltip).toContainText(/Move 5 ft.*No opportunity attack/)
      await expect(log(page)).not.toContainText('moves')
      await use(cellOf(page, /^\(1,7\)/))
      await expect(log(page)).toContainText('Wizard moves from (1,6) to (1,7)')

      await use(button(page, 'All actions'))
      await use(page.getByRole('dialog').getByRole('button', { name: 'Fireball' }))
      await preview(cellOf(page, 'Troll 2'))
      await expect(tooltip).toContainText(/Troll 2.*: \d+% to fail.*No allies in the area/)
      await use(cellOf(page, 'Troll 2'))
      await expect(log(page)).toContainText(/8d6 \[(\d, ){7}\d\]/)
      await use(button(page, 'End turn'))

      await followSuggestions(page, use, async () => (await status.innerText()) === "Rogue's turn")
      await use(button(page, 'Shortbow'))
      const target = cellOf(page, 'valid target').first()
      await preview(target)
      await expect(tooltip).toContainText(/\d+% to hit.*against AC/)
      await use(target)
      await expect(log(page)).toContainText(/Shortbow.*d20 \[/)

      const shield = page
        .getByRole('alertdialog')
        .getByRole('button', { name: /Shield/ })
        .first()
      await followSuggestions(page, use, () => shield.isVisible())
      await use(shield)
      await expect(log(page)).toContainText('is not hit after all')

      await awaitChoice(page)
      // It lies where Shield was, and would otherwise be the second half of a double tap.
      await page.waitForTimeout(450)
      await use(initiativeOf(page, 'Fighter'))
      await page.getByLabel('Hit points').fill('0')
      await page.getByLabel('Hit points').press('Enter')
      await use(button(page, 'Close'))
      const healed = /Fighter goes down[\s\S]*Fighter gains \d+ HP/
      await followSuggestions(page, use, hasLogged(healed))
      expect(await log(page).innerText()).toMatch(healed)
      await saved(page)
      const before = [await status.innerText(), await log(page).innerText()]
      await page.reload()
      await awaitChoice(page)
      expect([await status.innerText(), await log(page).innerText()]).toEqual(before)

      await followSuggestions(page, use)
      await expect(status).toHaveText('Victory')
      await expect(
        page.getByRole('region', { name: 'Summary' }).getByRole('row', { name: /Fighter/ }),
      ).toContainText(/\d+ of \d+/)
    })

    test('axe finds nothing in any state', async ({ page }) => {
      await page.goto('/#/encounters')
      await page.getByRole('link', { name: /Troll Bridge/ }).waitFor()
      await expectAccessible(page)
      await begin(page, 'troll-bridge', SEED)
      await use(button(page, 'Magic Missile'))
      await expectAccessible(page)
      for (const opener of [button(page, 'All actions'), initiativeOf(page, 'Wizard')]) {
        await use(opener)
        await expectAccessible(page)
        await use(button(page, 'Close'))
      }
      await followSuggestions(page, use, () => page.getByRole('alertdialog').isVisible())
      await expectAccessible(page)
      await page.getByLabel('Party').selectOption('Smart')
      await page.getByRole('region', { name: 'Summary' }).waitFor()
      await expectAccessible(page)
    })
  })
}

test.describe('a phone', () => {
  test.use(PHONE)

  test('has squares for a thumb, shows what is left to spend and both buttons, and has no small button', async ({
    page,
  }) => {
    await begin(page, 'troll-bridge', SEED)
    await page.reload()
    for (const part of [
      cellOf(page, 'Wizard'),
      button(page, 'Confirm'),
      page.getByRole('list', { name: 'Left to spend' }),
      button(page, 'End turn'),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 })
    expect((await cellOf(page, 'Wizard').boundingBox()).width).toBeGreaterThanOrEqual(38)
    await button(page, 'Magic Missile').tap()
    for (const opener of [button(page, 'All actions'), initiativeOf(page, 'Wizard')]) {
      await opener.tap()
      const small = await page
        .locator(
          'button:not(.out-of-view *), select, summary, nav a, label, input:not([type=checkbox])',
        )
        .evaluateAll((all) =>
          all
            .filter(
              (one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44,
            )
            .map(({ outerHTML }) => outerHTML),
        )
      expect(small).toEqual([])
      await button(page, 'Close').tap()
    }
  })
})

for (const [at, { name, slug }] of READY_MADE.entries()) {
  test(`a player who clicks at random finishes ${name}`, async ({ page }) => {
    await begin(page, slug, at)
    expect(await page.evaluate(clickAtRandom, at + 1)).toMatch(/^(Victory|Defeat|A draw)$/)
  })
}

test('a fight is finished by keyboard alone, with reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.goto(`/?seed=${SEED}#/new/ambush-at-the-ford`)
  const prompt = page.getByRole('alertdialog')
  await expect(page.getByRole('grid')).toBeFocused()
  await expect(button(page, 'End turn')).toBeVisible()
  for (let turn = 0; !(await isOver(page)); ) {
    if (await prompt.isVisible()) await press(page, 'Tab', 'Enter')
    else if (await button(page, 'End turn').isVisible())
      await press(page, 'ArrowRight', 'Enter', `${1 + (turn++ % 3)}`, 'Tab', 'Enter', 'Escape', 'e')
    else await press(page, (await button(page, 'Suggest a move').isVisible()) ? 'e' : 'Space')
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0)
  }
  // The Rogue goes first. How later turns go depends on when a key meets the replay.
  await expect(log(page)).toContainText(
    /Round 1Rogue moves from \(2,3\) to \(3,3\)Rogue (hits|misses)/,
  )
})

test('a game master runs a monster, corrects it, rewinds, and saves the log', async ({ page }) => {
  await begin(page, 'troll-bridge', SEED)
  await expect(page.locator('.odds-panel')).toContainText(/\d+% win/)
  await initiativeOf(page, 'Troll 1').click()
  await page.getByLabel('Run by').selectOption('You')
  await page.getByLabel('Hit points').fill('12')
  await page.getByLabel('Poisoned').check()
  await button(page, 'Close').click()
  await expect(initiativeOf(page, 'Troll 1')).toContainText(/12\/94.*Poisoned/)
  // The foes first, or the fight would run on by itself between the two.
  await page.getByLabel('Foes').selectOption('You')
  await page.getByLabel('Party').selectOption('Reckless')
  await expect(page.getByRole('status')).toContainText(/Troll|Goblin/)

  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()])
  expect(await readFile(await file.path(), 'utf8')).toContain(
    'Troll 1 loses 82 HP (Corrected by hand)',
  )
  await page.getByRole('slider', { name: 'Timeline' }).fill('0')
  await expect(initiativeOf(page, 'Troll 1')).toContainText('94/94')
})

test('zooming in lets the board be dragged, and a drag is no move', async ({ page }) => {
  await begin(page, 'troll-bridge', SEED)
  await button(page, 'Zoom in').click({ clickCount: 2 })
  const grid = page.getByRole('grid')
  const before = await grid.boundingBox()
  await page.mouse.move(400, 300)
  await page.mouse.down()
  await page.mouse.move(650, 380, { steps: 5 })
  await page.mouse.up()
  expect((await grid.boundingBox()).x - before.x).toBeGreaterThan(200)
  await expect(log(page)).not.toContainText('moves')
  await expect(page.getByRole('dialog')).toBeHidden()
})

for (const [cause, sabotage] of Object.entries({
  unavailable: () =>
    Object.defineProperties(
      window,
      Object.fromEntries(
        ['indexedDB', 'localStorage'].map((name) => [name, { get: () => JSON.parse('') }]),
      ),
    ),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  },
})) {
  test(`with storage ${cause}, the page says so and plays on`, async ({ page }) => {
    await page.addInitScript(sabotage)
    await begin(page, 'troll-bridge', SEED)
    await button(page, 'End turn').click()
    await expect(page.getByRole('alert')).toContainText(`storage is ${cause}`)
    await awaitChoice(page)
    await button(page, 'Undo').click()
    await expect(page.getByRole('status')).toHaveText("Wizard's turn")
  })
}
