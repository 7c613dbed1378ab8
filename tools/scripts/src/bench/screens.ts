// Measures the size of the first screen's script, the time to a first estimate and the time from
// input to paint, on the production build. Encounter files replace the built-in ones.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import type { Page } from '@playwright/test'
import { ENCOUNTERS } from './encounters.ts'
import { APP, serveProductionBuild } from './serve-build.ts'

const INPUTS = 240

/** A task that a frame's callback posts runs once that frame is painted. */
const STOPWATCH = `for (const type of ['pointermove', 'click', 'keydown'])
  addEventListener(type, ({ timeStamp }) => {
    window.painted = new Promise((resolve) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.now() - timeStamp)
      port2.postMessage(0)
    }))
  }, true)`

const folder = mkdtempSync(join(tmpdir(), 'bench-'))
const { browser, url, close } = await serveProductionBuild(APP, folder)

async function firstScreenBytes(): Promise<number> {
  const page = await browser.newPage()
  const bodies: Promise<Buffer>[] = []
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()))
  await page.goto(url, { waitUntil: 'networkidle' })
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0)
  await page.close()
  return bytes
}

/** Hovers, picks an action and then takes the suggested one, again and again. */
async function play(page: Page): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>()
  const timed = async (name: string, input: () => Promise<unknown>): Promise<void> => {
    await input()
    times.set(name, [...(times.get(name) ?? []), await page.evaluate<number>('window.painted')])
    await page.waitForTimeout(60)
  }
  const key = (name: string, pressed: string): Promise<void> =>
    timed(name, () => page.keyboard.press(pressed))
  const isReady = '!!document.querySelector("[aria-keyshortcuts=S], .summary")'
  for (let round = 0; round < INPUTS / 6; round++) {
    while (!(await page.evaluate(isReady))) await page.keyboard.press('Space')
    if (await page.evaluate('!!document.querySelector(".summary")')) break
    await page.evaluate('document.querySelector("[role=grid]").focus()')
    const hover = (): Promise<void> =>
      page.mouse.move(500 + ((round * 97 + times.size * 61) % 400), 150 + ((round * 53) % 400))
    await timed('point', hover)
    await key('pick an action', `${1 + (round % 9)}`)
    await timed('aim', () => page.mouse.move(620 + (round % 5) * 40, 350))
    await key('cancel', 'Escape')
    await key('suggest', 's')
    await key('act or end the turn', 'Enter')
    if (round % 8 !== 7) continue
    await key('undo', 'u')
  }
  return times
}

async function timeInput(name: string, encounter: object): Promise<object[]> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  await page.addInitScript(STOPWATCH)
  await page.goto(`${url}?seed=1#/import`)
  await page.getByLabel('Pick files').setInputFiles({
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(encounter)),
  })
  await page.getByText('Saved').waitFor()
  const estimateAfter = async (begin: () => Promise<unknown>): Promise<string> => {
    const started = performance.now()
    await begin()
    await page.waitForFunction(() => document.querySelector('.key-figures'))
    return ((performance.now() - started) / 1000).toFixed(1)
  }
  await page.getByText(/in [\d,]+ fights/).waitFor()
  const fromBuild = await estimateAfter(() => page.evaluate('location.hash = "#/simulate"'))
  console.log(
    `${name}: a first estimate takes ${fromBuild} s from Build, and ${await estimateAfter(() => page.reload())} s from a reload`,
  )
  await page.getByRole('button', { name: 'Play it' }).click()
  await page.getByRole('log').waitFor()
  const times = await play(page)
  await page.close()
  return [...times].map(([input, all]) => {
    const at = (share: number): number =>
      Math.round(all.toSorted((one, other) => one - other)[Math.ceil(share * all.length) - 1] ?? 0)
    return {
      encounter: name,
      input,
      count: all.length,
      'median ms': at(0.5),
      '90th percentile': at(0.9),
      slowest: at(1),
    }
  })
}

const given = process.argv
  .slice(2)
  .map((file) => [
    basename(file),
    JSON.parse(readFileSync(resolve(process.env.INIT_CWD ?? '.', file), 'utf8')),
  ])
const encounters =
  given.length > 0
    ? given
    : [
        ['Troll Bridge', READY_MADE[4]?.file],
        ['army', ENCOUNTERS.army],
      ]
try {
  console.log(
    `The first screen's script: ${((await firstScreenBytes()) / 1000).toFixed(0)} kB with gzip`,
  )
  for (const [name, encounter] of encounters) console.table(await timeInput(name, encounter))
} finally {
  await close()
  rmSync(folder, { recursive: true })
}
