import { expect } from '@playwright/test'
import { awaitChoice, begin } from './fifth.ts'
import { buildExample, downloaded, enter, field, goTo, paste, pick, rowsUnder } from './lab.ts'
import { button, log, saved, test } from './page.ts'

test('after the first End turn, each tab leads to its screen, and Back to the fight', async ({
  page,
}) => {
  await page.goto('/')
  await button(page, 'End turn').click()
  const [address, before] = [page.url(), await log(page).innerText()]
  for (const tab of ['Encounters', 'Build', 'Simulate', 'Library']) {
    await goTo(page, tab)
    await expect(page.locator(`main.${tab.toLowerCase()}`)).toBeVisible()
  }
  for (let steps = 4; steps > 0; steps--) await page.goBack()
  await expect(log(page)).toHaveText(before, { useInnerText: true })
  await page.goto('/')
  await expect(page).toHaveURL(address)
})

test('a fight that was only begun comes back with its dice, and Back starts no other', async ({
  page,
}) => {
  await page.goto('/#/encounters')
  await page.getByRole('link', { name: /Webbed Wood/ }).click()
  await page.getByLabel('Speed').selectOption('Instant')
  await awaitChoice(page)
  await saved(page)
  const before = await log(page).innerText()
  await page.reload()
  await expect(log(page)).toHaveText(before, { useInnerText: true })
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Pick a fight' })).toBeVisible()
})

test('a pause outlasts a reload', async ({ page }) => {
  await begin(page, 'troll-bridge', 58)
  await page.getByLabel('Speed').selectOption('0.5×')
  await page.getByLabel('Party').selectOption('Smart')
  await button(page, 'Pause').click()
  await saved(page)
  await page.reload()
  await expect(page.getByRole('status')).toContainText('paused')
})

test('a shared encounter stays open in Build, through a reload, with its seed and number of fights', async ({
  page,
}) => {
  await buildExample(page)
  await goTo(page, 'Simulate')
  await pick(page, 'Number of fights', '1,000')
  await enter(page, 'Seed', '7')
  await button(page, 'Share').click()
  await expect(field(page, 'Link')).toHaveValue(/shared/)
  const link = await field(page, 'Link').inputValue()
  const { simulation } = JSON.parse(`${await downloaded(page, 'Save as a file')}`)
  expect(simulation).toEqual({ seed: 7, runs: 1000 })
  await button(page, 'Close').click()
  await enter(page, 'Encounter', 'My own')

  await page.goto(link)
  await goTo(page, 'Build')
  await page.reload()
  await expect(field(page, 'Encounter')).toHaveValue('Troll Bridge')
  await goTo(page, 'Simulate')
  await expect(field(page, 'Seed')).toHaveValue('7')
  await expect(page.getByText('of 1,000 fights')).toBeVisible()
  await goTo(page, 'Library')
  await expect(rowsUnder(page, 'Encounters')).toHaveText(['My own'])
  await goTo(page, 'Build')
  await enter(page, 'Encounter', 'Changed')
  await expect(page).toHaveURL(/#\/build\/\w+$/)
})

test('an import that waits for review outlasts a reload', async ({ page }) => {
  await page.goto('/#/import')
  await paste(page, 'Name,Class,Level\nAsh,Bard,3\nOak,Druid,lots')
  await page.reload()
  await expect(page.getByRole('status')).toHaveText('Read 1 hero.')
  await expect(field(page, 'Text to import')).toHaveValue(/lots/)
})
