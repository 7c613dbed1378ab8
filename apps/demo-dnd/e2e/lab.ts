import { readFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'
import { button } from './page.ts'

export const field = (within: Page | Locator, label: string): Locator =>
  within
    .getByLabel(label, { exact: true })
    .or(within.getByRole('textbox', { name: label, exact: true }))

export const pick = (within: Page | Locator, label: string, option: string): Promise<unknown> =>
  within.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option })

export async function enter(within: Page | Locator, label: string, text: string): Promise<void> {
  await field(within, label).fill(text)
  await field(within, label).blur()
}

export function goTo(page: Page, screen: string): Promise<void> {
  return page.getByRole('navigation').getByRole('link', { name: screen }).click()
}

export async function openFile(page: Page, encounter: object): Promise<void> {
  await page.goto('/#/import')
  await field(page, 'Pick files').setInputFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(encounter)),
  })
  await page.getByRole('region', { name: 'Estimate' }).waitFor()
}

export async function downloaded(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return readFile(await file.path())
}

export async function simulated(page: Page): Promise<{ anyLost: { rate: number } }> {
  await pick(page, 'Number of fights', '1,000')
  return JSON.parse(`${await downloaded(page, 'JSON')}`)
}

/** Drags across the map, from one point to another, in squares. */
export async function draw(
  page: Page,
  tool: string,
  from: readonly number[],
  to = from,
): Promise<void> {
  await page
    .getByRole('group', { name: 'Tools' })
    .getByRole('button', { name: tool, exact: true })
    .click()
  const grid = page.getByRole('grid')
  await grid.evaluate((element) => element.scrollIntoView({ block: 'end' }))
  const { x = 0, y = 0, width = 0 } = (await grid.boundingBox()) ?? {}
  const square = width / Number(await grid.getAttribute('aria-colcount'))
  const moveTo = ([across = 0, down = 0]: readonly number[]): Promise<void> =>
    page.mouse.move(x + across * square, y + down * square)
  await moveTo(from)
  await page.mouse.down()
  await moveTo(to)
  await page.mouse.up()
}

/** Pastes into the Import box, and waits until it has been read. */
export async function paste(page: Page, text: string): Promise<void> {
  await field(page, 'Text to import').evaluate((box, words) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', words)
    box.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    )
  }, text)
  await page.getByText(/^Read \d/).waitFor()
}

export function drop(page: Page, name: string, text: string): Promise<void> {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([file.text], file.name))
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      )
    },
    { name, text },
  )
}

export const rowsUnder = (page: Page, heading: string): Locator =>
  page.getByRole('region', { name: heading }).getByRole('listitem').locator('b')

export const inRow = (page: Page, row: string, name: string): Locator =>
  page.getByRole('listitem', { name: row }).getByRole('button', { name, exact: true })

/** One of the ready-made encounters, in Build. */
export async function buildExample(page: Page, name = 'Troll Bridge'): Promise<void> {
  await page.goto('/#/build')
  await pick(page, 'Start from an example', name)
  await button(page, 'Save').click()
}
