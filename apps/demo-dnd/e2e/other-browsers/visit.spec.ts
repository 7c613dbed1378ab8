import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { packEncounter } from '@encounter-lab/lab/files/share-link.ts'
import { expect, test } from '@playwright/test'
import { firefox, webkit } from './drivers.ts'

const simulation = { seed: 7, runs: 1000 }

/** Systems take two clicks in one place within this time for a double click. */
const BETWEEN_CLICKS = 750

function visitWith(driver) {
  const textOf = (selector) =>
    driver.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector)
  const middleOf = (label) =>
    driver.evaluate((wanted) => {
      const control = [...document.querySelectorAll('a, button:enabled, [role=gridcell]')].find(
        (one) => (one.getAttribute('aria-label') ?? one.textContent).trim().startsWith(wanted),
      )
      control?.scrollIntoView({ block: 'nearest' })
      const box = control?.getBoundingClientRect()
      return box ? [box.x + box.width / 2, box.y + box.height / 2] : null
    }, label)
  return {
    textOf,
    shows: (selector, text) =>
      expect.poll(() => textOf(selector), { timeout: 60_000 }).toContain(text),
    async click(label) {
      await expect.poll(() => middleOf(label), { timeout: 120_000 }).not.toBeNull()
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_CLICKS))
      await driver.clickAt(...(await middleOf(label)))
    },
    /** Returns the text of the file that a button offers. */
    async download(label) {
      await driver.evaluate(() => {
        window.offered = undefined
        const { createObjectURL } = URL
        URL.createObjectURL = (blob) => {
          window.offered = blob
          return createObjectURL(blob)
        }
        HTMLAnchorElement.prototype.click = () => undefined
      })
      await this.click(label)
      await expect.poll(() => driver.evaluate(() => !!window.offered)).toBe(true)
      return driver.evaluate(() => window.offered.text())
    },
  }
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKitGTK: webkit })) {
  test(`${name}: land, play, reload, back up, and simulate with the figures of Node`, async ({
    baseURL,
  }) => {
    test.setTimeout(400_000)
    const driver = await launch()
    const visit = visitWith(driver)
    try {
      await driver.goto(`${baseURL}/?seed=58`)
      await visit.shows('[role=status]', "Wizard's turn")
      await visit.click('End turn')
      await visit.shows('[role=status]', "Fighter's turn")

      await visit.click('Encounters')
      await visit.click('Troll Bridge')
      await visit.click('(1,7)')
      await visit.shows('[role=log]', 'Wizard moves from (1,6) to (1,7)')
      await visit.click('Fireball')
      await visit.click('Confirm')
      await visit.shows('[role=log]', '8d6')
      await visit.shows('.odds-panel', '% win')
      const log = await visit.textOf('[role=log]')
      await driver.reload()
      await visit.shows('[role=log]', log)

      await visit.click('Library')
      await visit.shows('[aria-label=Fights]', 'Troll Bridge')
      await visit.download('Back up')
      await visit.shows('[role=alert]', 'The backup is made.')

      for (const { slug, file } of [READY_MADE[4], READY_MADE.at(-1)]) {
        const path = test.info().outputPath(`${slug}.json`)
        writeFileSync(path, JSON.stringify({ ...file, simulation }))
        const { timing: _, ...inNode } = JSON.parse(
          execFileSync(process.execPath, ['../cli/scripts/cli.js', 'simulate', path, '--json']),
        )
        await driver.goto(`${baseURL}/#/shared/${await packEncounter({ ...file, simulation })}`)
        await visit.shows('.verdict', ' against ')
        expect(JSON.parse(await visit.download('JSON'))).toEqual(inNode)
        await visit.click('Encounters')
      }
      expect(await visit.textOf('.error-recovery')).toBe('')
    } finally {
      await driver.close()
    }
  })
}
