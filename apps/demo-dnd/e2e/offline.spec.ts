import { once } from 'node:events'
import { appendFileSync, cpSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { expect } from '@playwright/test'
import sirv from 'sirv'
import { awaitChoice } from './fifth.ts'
import { downloaded, goTo, openFile, paste, simulated } from './lab.ts'
import { button, expectAccessible, log, saved, test } from './page.ts'

test.describe.configure({ timeout: 120_000 })

/** A plain static host, with the built app deep in it. */
async function host() {
  const root = test.info().outputPath('host')
  const folder = join(root, 'games/lab')
  cpSync('dist', folder, { recursive: true })
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const stop = () => server.close().closeAllConnections()
  return { url: `http://127.0.0.1:${server.address().port}/games/lab/`, folder, stop }
}

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller)

test.describe('under a sub-path', () => {
  test.use({ baseURL: 'http://127.0.0.1', serviceWorkers: 'allow' })

  test('after one visit it can be installed, and all of it works with the host gone', async ({
    page,
  }) => {
    const { url, stop } = await host()
    await page.goto(url)
    await installed(page)
    const devtools = await page.context().newCDPSession(page)
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors')
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
    stop()

    await page.goto(`${url}?seed=3#/import`)
    await paste(page, WARDEN_TEXT)
    await button(page, 'Keep and add to encounter').click()
    await page.getByRole('region', { name: 'Estimate' }).waitFor()
    await goTo(page, 'Simulate')
    expect((await simulated(page)).runs).toBe(1000)
    await button(page, 'Play it').click()
    await expect(log(page)).toContainText('Bog Warden')
  })

  test('an update waits until it is asked for, and the fight goes on after it', async ({
    page,
  }) => {
    const { url, folder, stop } = await host()
    await page.goto(`${url}?seed=58#/new/troll-bridge`)
    await page.getByLabel('Speed').selectOption('Instant')
    await installed(page)
    await button(page, 'End turn').click()
    await awaitChoice(page)
    await saved(page)
    const [address, before] = [page.url(), await log(page).innerText()]

    appendFileSync(
      join(folder, 'sw.js'),
      "\nself.addEventListener('message', ({ source }) => source.postMessage('new'))",
    )
    await page.evaluate(async () => {
      document.body.dataset.visit = 'first'
      await (await navigator.serviceWorker.ready).update()
    })
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed')
    await expect(page.locator('body')).toHaveAttribute('data-visit', 'first')

    const isNew = (on) =>
      on.evaluate(
        () =>
          new Promise((resolve) => {
            navigator.serviceWorker.onmessage = () => resolve(true)
            navigator.serviceWorker.controller.postMessage('')
            setTimeout(resolve, 1000, false)
          }),
      )
    expect(await isNew(page)).toBe(false)
    await page.getByRole('button', { name: /A new version is ready/ }).click()
    await expect(page.locator('body')).not.toHaveAttribute('data-visit')
    expect([await isNew(page), page.url()]).toEqual([true, address])
    await awaitChoice(page)
    expect(await log(page).innerText()).toBe(before)
    stop()
  })
})

const WOLVES = { name: 'Wolves', party: [{ class: 'Monk', level: 2 }], foes: [{ monster: 'Wolf' }] }

for (const [part, files] of [
  ['screen', '**/simulate-screen-*.js'],
  ['worker', '**/simulator.worker-*.js'],
]) {
  test(`when a ${part} crashes, the page says so and offers the user’s work as files`, async ({
    context,
  }) => {
    await context.route(files, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: "throw new Error('Broken')" }),
    )
    const page = await context.newPage()
    await openFile(page, WOLVES)
    await goTo(page, 'Simulate')
    await expect(page.getByText('Something went wrong.').first()).toBeVisible()
    await expectAccessible(page)
    expect(JSON.parse(`${await downloaded(page, 'Save the encounter')}`)).toMatchObject(WOLVES)
    expect(`${await downloaded(page, 'Back up the library')}`).toContain('records/')
  })
}
