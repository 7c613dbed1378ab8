import { spawn } from 'node:child_process'
import { createServer } from 'node:net'
import { expect } from '@playwright/test'
import puppeteer from 'puppeteer-core'
import { Builder } from 'selenium-webdriver'
import which from 'which'

/** The little that the two protocols have in common. Clicks are the browser's own, by position. */
export interface Driver {
  goto(url: string): Promise<unknown>
  reload(): Promise<unknown>
  evaluate<Result>(
    run: (...given: string[]) => Result,
    ...given: string[]
  ): Promise<Awaited<Result>>
  clickAt(x: number, y: number): Promise<unknown>
  close(): Promise<unknown>
}

const WINDOW = { width: 1280, height: 800 }

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? which.sync('firefox-esr'),
    defaultViewport: WINDOW,
  })
  const page = await browser.newPage()
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (run, ...given) => page.evaluate(run, ...given),
    clickAt: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  }
}

function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address()
      server.close(() => resolve(port))
    })
  })
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function webkit(): Promise<Driver> {
  const port = await freePort()
  const address = `http://127.0.0.1:${port}`
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  )
  const stop = (): boolean => process.kill(-server.pid)
  try {
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 })
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build()
    await driver.manage().window().setRect(WINDOW)
    return {
      goto: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      evaluate: (run, ...given) => driver.executeScript(run, ...given),
      clickAt: (x, y) =>
        driver
          .actions()
          .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
          .click()
          .perform(),
      close: () => driver.quit().finally(stop),
    }
  } catch (error) {
    stop()
    throw error
  }
}
