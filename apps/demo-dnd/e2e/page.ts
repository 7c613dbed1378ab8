import { AxeBuilder } from '@axe-core/playwright'
import { test as base, expect, type Locator, type Page } from '@playwright/test'

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }

/** Any error in a tab, breach of its policy or request to another host, fails the test. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults: string[] = []
    context.on('weberror', (error) => faults.push(`${error.error().stack}`))
    context.on(
      'request',
      (request) => request.url().includes(`${baseURL}`) || faults.push(request.url()),
    )
    context.on(
      'console',
      (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
    )
    await use(page)
    expect(faults).toEqual([])
  },
})

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze()
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([])
}

export async function expectNoOverflow(page: Page): Promise<void> {
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0)
}

/** Waits for the writes that are under way, by queuing behind them until none is left. */
export async function saved(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>): Promise<Value> =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
    const database = await result(indexedDB.open('encounter-lab'))
    const read = async (): Promise<string> =>
      JSON.stringify(
        await result(database.transaction('fights', 'readwrite').objectStore('fights').getAll()),
      )
    for (let [last, now] = ['', await read()]; last !== now; ) [last, now] = [now, await read()]
    database.close()
  })
}

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true })

export const log = (page: Page): Locator => page.getByRole('log', { name: 'Combat log' })

export const cellOf = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('gridcell', { name })

export const initiativeOf = (page: Page, name: string): Locator =>
  page.getByRole('list', { name: 'Initiative' }).getByRole('listitem').filter({ hasText: name })

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key)
}

export async function open(page: Page, seed: number): Promise<void> {
  await page.goto(`/?seed=${seed}`)
  await page.getByRole('grid', { name: 'Battlefield' }).focus()
}

export async function isOver(page: Page): Promise<boolean> {
  return /Victory|Defeat/.test(await page.getByRole('status').innerText())
}

/** Closes in and attacks, going only by what the cells' labels say. */
export async function fightByPointer(
  page: Page,
  point: (at: Locator) => Promise<void>,
): Promise<void> {
  const cells = page.getByRole('gridcell')
  while (!(await isOver(page))) {
    // A click would only skip the replay.
    await page.keyboard.press('Shift')
    const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel ?? ''))
    const where = (word: string): number[] =>
      labels.flatMap((label, at) => (label.includes(word) ? at : []))
    const gap = (at: number): number =>
      Math.min(
        ...where('Goblin').map(
          (foe) =>
            Math.abs((foe % 10) - (at % 10)) + Math.abs(Math.floor(foe / 10) - Math.floor(at / 10)),
        ),
      )
    const [target] = where('in reach')
    const [nearest] = where('reachable').sort((one, other) => gap(one) - gap(other))
    if (target !== undefined) {
      await point(cells.nth(target))
      await point(cells.nth(target))
    } else {
      await point(
        nearest === undefined ? page.getByRole('button', { name: 'End turn' }) : cells.nth(nearest),
      )
    }
  }
}
