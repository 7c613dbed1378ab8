import { expect } from '@playwright/test'
import { awaitChoice, begin } from './fifth.ts'
import { buildExample, enter, field, goTo, inRow, openFile, paste, pick, rowsUnder } from './lab.ts'
import { button, log, saved, test } from './page.ts'

const RATS = { name: 'Rats', party: [{ class: 'Monk', level: 2 }], foes: [{ monster: 'Rat' }] }
const saveState = (page) => page.locator('.save-state')

test('a deleted encounter says so in every tab, and comes back as the one that it was', async ({
  page,
  context,
}) => {
  await buildExample(page)
  await expect(saveState(page)).toHaveText('Saved')
  const other = await context.newPage()
  await other.goto('/#/library')
  await inRow(other, 'Troll Bridge', 'Delete').click()
  await expect(page.getByRole('status')).toContainText('Troll Bridge is deleted')
  await button(page, 'Bring it back').click()
  await enter(page, 'Encounter', 'Back again')
  await expect(other.locator('.library li b')).toHaveText(['Back again'])
})

test('a second tab follows a fight, and either can play on', async ({ page, context }) => {
  await begin(page, 'troll-bridge', 58)
  await saved(page)
  const other = await context.newPage()
  await other.goto(page.url())
  await awaitChoice(other)
  await button(page, 'End turn').click()
  await expect(other.getByRole('status')).toHaveText("Fighter's turn")
  await button(other, 'End turn').click()
  await expect(page.getByRole('status')).toHaveText("Cleric's turn")
  await goTo(page, 'Library')
  await expect(page.locator('.library li b')).toHaveText(['Troll Bridge'])
})

test('restarts leave one fight to carry on, and the last can be taken back', async ({ page }) => {
  await begin(page, 'troll-bridge', 58)
  for (let times = 0; times < 4; times++) {
    await button(page, 'End turn').click()
    await button(page, 'Restart').click()
    await expect(page.getByRole('status')).toHaveText("Wizard's turn")
  }
  await button(page, 'Go back to it').click()
  await expect(page.getByRole('status')).toHaveText("Fighter's turn")
  await expect(log(page)).toBeVisible()
  await goTo(page, 'Encounters')
  await expect(page.locator('.unfinished a')).toHaveCount(1)
})

test('a file that is imported twice is one encounter', async ({ page }) => {
  await openFile(page, RATS)
  await openFile(page, RATS)
  await goTo(page, 'Library')
  await expect(rowsUnder(page, 'Encounters')).toHaveText(['Rats'])
})

test('on a later visit, an import changes only the encounter that is chosen, and Undo outlasts a reload', async ({
  page,
  context,
}) => {
  await openFile(page, RATS)
  await expect(saveState(page)).toHaveText('Saved')
  const later = await context.newPage()
  await later.goto('/#/import')
  await paste(later, 'Name,Class,Level\nAsh,Bard,3\nElm,Druid,3')
  await expect(later.locator('.import-bar option:checked')).toHaveText('A new encounter')
  await pick(later, 'Add to', 'Rats')
  await expect(later.locator('.import-bar')).toContainText('replaces its party')
  await button(later, 'Keep and add to encounter').click()
  await expect(rowsUnder(later, 'Party')).toHaveText(['Ash', 'Elm'])
  await expect(saveState(later)).toHaveText('Saved')
  await later.reload()
  await button(later, 'Undo').click()
  await expect(rowsUnder(later, 'Party')).toHaveText(['Monk'])
})

test('a search finds a party by a member, and only what it shows is removed for good', async ({
  page,
}) => {
  await buildExample(page)
  await button(page, 'Keep this party').click()
  await button(page, 'Keep this map').click()
  await goTo(page, 'Library')
  for (let left = 3; left > 0; left--) await button(page, 'Delete').first().click()
  await page.getByRole('searchbox').fill('wizards')
  await expect(page.getByRole('region', { name: 'Deleted' }).getByRole('listitem')).toContainText([
    'Party',
    'Encounter',
  ])
  page.once('dialog', (dialog) => dialog.accept())
  await button(page, 'Remove these 2 for good').click()
  await page.getByRole('searchbox').fill('')
  await expect(page.getByRole('listitem')).toContainText(['Map'])
})

test('over its real quota, storage says so, can be emptied, and then saves what waited', async ({
  page,
  context,
  baseURL,
}) => {
  await buildExample(page)
  await button(page, 'Keep this map').click()
  await expect(saveState(page)).toHaveText('Saved')
  const devtools = await context.newCDPSession(page)
  const limit = (quotaSize) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize })
  await limit(1)
  // The browser caches the free space that it last found, for up to half a minute.
  test.setTimeout(120_000)
  await expect(async () => {
    await enter(page, 'Encounter', `Full ${Date.now()}`)
    await expect(saveState(page)).toHaveText('Not saved', { timeout: 1000 })
  }).toPass({ timeout: 90_000 })
  await expect(page.getByRole('alert')).toContainText('storage is full')

  const name = await field(page, 'Encounter').inputValue()
  await goTo(page, 'Library')
  await inRow(page, 'Troll Bridge', 'Delete').click()
  page.once('dialog', (dialog) => dialog.accept())
  await inRow(page, 'Troll Bridge', 'Remove for good').click()
  const other = await context.newPage()
  await other.goto('/#/library')
  await expect(other.locator('.library li')).toHaveCount(1)
  await limit(undefined)
  await button(page, 'Try again').click()
  await expect(other.locator('.library li b')).toHaveText([name])
})

test('the browser is asked to keep the library once there is work in it', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute('data-asked', true)
  })
  await page.goto('/')
  await button(page, 'End turn').waitFor()
  await expect(page.locator('body')).not.toHaveAttribute('data-asked')
  await button(page, 'End turn').click()
  await expect(page.locator('body')).toHaveAttribute('data-asked')
})
