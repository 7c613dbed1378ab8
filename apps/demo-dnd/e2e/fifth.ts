import { expect, type Locator, type Page } from '@playwright/test'
import { button, isOver } from './page.ts'

export async function begin(page: Page, slug: string, seed: number): Promise<void> {
  await page.goto(`/?seed=${seed}#/new/${slug}`)
  await page.getByLabel('Speed').selectOption('Instant')
  await awaitChoice(page)
}

/** Until the user has something to decide, or the fight is over. */
export async function awaitChoice(page: Page): Promise<void> {
  await expect(
    button(page, 'Suggest a move').or(page.getByRole('region', { name: 'Summary' })),
  ).toBeVisible({ timeout: 20_000 })
}

/** Does what is suggested until `isThere`, or to the end. */
export async function followSuggestions(
  page: Page,
  use: (at: Locator) => Promise<void>,
  isThere: () => Promise<boolean> = async () => false,
): Promise<void> {
  for (
    await awaitChoice(page);
    !(await isOver(page)) && !(await isThere());
    await awaitChoice(page)
  ) {
    await use(button(page, 'Suggest a move'))
    await use(button(page, 'Confirm'))
  }
}

/**
 * Runs in the page. Clicks at random among what the action bar, its sheet and the board offer, and
 * returns how the fight ended, or what there was when nothing could be clicked.
 */
export async function clickAtRandom(seed: number): Promise<string> {
  let state = seed
  const random = (): number => {
    state = (state * 48271) % 0x7fffffff
    return state / 0x7fffffff
  }
  const all = (selector: string): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>(selector),
  ]
  const labelled = (pattern: RegExp): HTMLElement[] =>
    all('.action-bar button:enabled').filter(({ textContent }) => pattern.test(textContent))
  for (let clicks = 0; clicks < 20_000; clicks++) {
    await new Promise((resolve) => setTimeout(resolve))
    const status = document.querySelector('[role=status]')?.textContent ?? ''
    if (/Victory|Defeat|A draw/.test(status)) return status
    const offers: [HTMLElement[], number][] = document.querySelector('dialog[open]')
      ? [[all('dialog .action button:enabled, dialog header button'), 1]]
      : [
          [all('[data-purpose="valid target"]'), 8],
          [all('[role=gridcell]'), 1],
          [all('.reaction button'), 4],
          [all('.tiles [data-refused=false] button'), 2],
          [all('.option-chips button:enabled'), 1],
          [labelled(/Confirm/), 6],
          [labelled(/Cancel|End turn|No more|Stay|Pass|Skip|Continue/), 2],
          [labelled(/Undo|All actions|Suggest/), 0.5],
        ]
    const open = offers.filter(([elements]) => elements.length > 0)
    if (!open.some(([[first]]) => first?.tagName === 'BUTTON')) return `Nothing to click: ${status}`
    let dice = random() * open.reduce((sum, [, weight]) => sum + weight, 0)
    const [elements = []] =
      open.find(([, weight]) => {
        dice -= weight
        return dice < 0
      }) ?? []
    elements[Math.floor(random() * elements.length)]?.click()
  }
  return 'It never ended'
}
