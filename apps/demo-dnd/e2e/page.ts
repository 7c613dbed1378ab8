import type { Locator, Page } from '@playwright/test'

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
