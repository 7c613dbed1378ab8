// Times each screen and command on a usual input, and on one of ten times that size or more.

import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import type { Page } from '@playwright/test'
import { CLI } from './command.ts'
import { APP, serveProductionBuild } from './serve-build.ts'

const PARTY = ['Fighter', 'Cleric', 'Rogue', 'Wizard']

function inputs(
  monsters: number,
  side: number,
  combatants: number,
  hp: number,
): { text: string; encounter: string } {
  const blocks = Array.from({ length: monsters }, (_, at) =>
    WARDEN_TEXT.replace('Bog', `Fen ${at}`)
      .replaceAll('+7', `+${at % 20}`)
      .replace('DC 14', `DC ${10 + (at % 13)}`),
  )
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) =>
      x % 9 === 4 && y % 7 < 2 ? '#' : (x * y) % 31 === 5 ? '~' : '.',
    ).join(''),
  )
  const party = PARTY.map((name) => ({
    class: name,
    level: 5,
    count: combatants / 8,
    overrides: { hp },
  }))
  const foes = [{ monster: 'Bugbear Warrior', count: combatants / 2, overrides: { hp } }]
  return { text: blocks.join('\n'), encounter: JSON.stringify({ map: { rows }, party, foes }) }
}

const SIZES = { usual: inputs(20, 20, 8, 40), large: inputs(1000, 100, 40, 700) }

const folder = mkdtempSync(join(tmpdir(), 'bench-'))
const table: Record<string, Record<string, number>> = {}

function record(step: string, size: string, value: number): void {
  table[step] = { ...table[step], [size]: Math.round(value) }
}

function timeCommands(size: string, text: string, encounter: string): void {
  for (const args of [
    ['import', text],
    ['fight', encounter],
    ['simulate', encounter, '--runs', '100'],
    ['monsters'],
  ]) {
    const started = performance.now()
    const { status, stdout } = spawnSync(process.execPath, [CLI, ...args], { maxBuffer: 2 ** 28 })
    if (status !== 0) throw new Error(`${args[0]} failed`)
    record(`command: ${args[0]}`, size, performance.now() - started)
    if (args[0] === 'fight') record('(lines of its log)', size, `${stdout}`.split('\n').length)
  }
}

/** A read waits for the writes that are under way. */
const AFTER_WRITES = `new Promise((resolve) => {
  indexedDB.open('encounter-lab').onsuccess = ({ target: { result } }) => {
    result.transaction('moments').objectStore('moments').count().onsuccess = () => resolve()
  }
})`

async function timeScreens(
  page: Page,
  url: string,
  size: string,
  text: string,
  encounter: string,
): Promise<void> {
  const time = async (
    step: string,
    act: () => Promise<unknown>,
    selector: string,
    words = '',
  ): Promise<void> => {
    const started = performance.now()
    await act()
    await page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll(wanted.selector)].some((one) =>
          one.textContent.includes(wanted.words),
        ),
      { selector, words },
      { timeout: 120_000 },
    )
    await page.evaluate(
      'new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))',
    )
    record(step, size, performance.now() - started)
  }
  // Looking an element up by its role would take longer than what is timed.
  const click = (words: string) => (): Promise<unknown> =>
    page.evaluate(
      `[...document.querySelectorAll('button, a')].find((one) => (one.ariaLabel ?? one.textContent).startsWith(${JSON.stringify(words)})).click()`,
    )
  const pick = (path: string) => (): Promise<void> =>
    page.locator('input[type=file]').setInputFiles(path)
  const type = (words: string) => (): Promise<void> =>
    page.locator('input[type=search]').fill(words)

  await time('Import: open', () => page.goto(`${url}?seed=1#/import`), '.import-box')
  await time('Import: read', pick(text), '.review')
  await time('Import: review one', click('Review Fen 1 '), '.marked-text')
  await time('Import: keep', click('Keep'), '[role=status]', 'Your library')
  await time('Library: open', click('Library'), '.library li')
  await time('Library: search', type('fen 17'), '.library li:first-child', '17')
  await time('Library: delete one', click('Delete'), '.notice')
  await time('Library: reload', () => page.reload(), '.library li')
  await click('Import')()
  await page.waitForSelector('.import-box')
  await time('Build: open a file', pick(encounter), '.map-editor [role=grid]')
  await time('Build: first estimate', async () => undefined, '.estimate', 'fights')
  await time('Build: open the bestiary', click('Add monsters'), '.bestiary li')
  await time('Build: search it', type('fen 12 '), '.bestiary li:first-child', '12')
  await time('Build: add a monster', click('Add Fen'), '.bestiary li', '1 in the fight')
  await click('Close')()
  await time('Build: undo', click('Undo'), 'button[aria-disabled=false]', 'Redo')
  await time('Simulate: first estimate', click('Simulate'), '.key-figures')
  await page.waitForSelector('[aria-label^="Open: "]', { timeout: 600_000 })
  await time('Play: open a simulated fight', click('Open: '), '[role=log]')
  await time('Play: save it', () => page.evaluate(AFTER_WRITES), '[role=log]')
  const slider = page.locator('input[type=range]')
  const last = (await slider.getAttribute('max')) ?? ''
  await time('Play: go to its end', () => slider.fill(last), '.summary')
  await time(
    'Play: go back a turn',
    () => slider.fill(`${Number(last) - 1}`),
    '[role=status]',
    'paused',
  )
  await time('Play: reload', () => page.reload(), '[role=log]')
  // The library lists only fights that the user has taken part in.
  await click('Take over')()
  await click('Library')()
  const copy = page.locator('[aria-label=Fights] li:first-child button', { hasText: 'Copy' })
  for (let copies = size === 'usual' ? 300 : 10; copies > 1; copies--) await copy.click()
  await time('Library: back up', click('Back up'), '.notice', 'backup is made')
}

const { browser, url, close } = await serveProductionBuild(APP, join(folder, 'app'))
try {
  for (const [size, { text, encounter }] of Object.entries(SIZES)) {
    const paths = [join(folder, 'monsters.txt'), join(folder, 'encounter.json')] as const
    writeFileSync(paths[0], text)
    writeFileSync(paths[1], encounter)
    timeCommands(size, ...paths)
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: 'block',
    })
    await timeScreens(page, url, size, ...paths)
    await page.close()
  }
} finally {
  console.log('In milliseconds:')
  console.table(table)
  await close()
  rmSync(folder, { recursive: true })
}
