import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { build, preview } from 'vite'
import which from 'which'
import type { Setup } from '../../src/rules/fifth/setup.ts'

export interface Browser {
  time(setup: Setup, runs: number, workers: number): Promise<number>
  close(): Promise<void>
}

/** Chromium, on a production build of the app's own workers. */
export async function openBrowser(outDir: string): Promise<Browser> {
  const config = {
    configFile: join(import.meta.dirname, '../../vite.config.ts'),
    root: import.meta.dirname,
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1' },
  } as const
  await build(config)
  const server = await preview(config)
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? which.sync('chromium'),
  })
  const page = await browser.newPage()
  await page.goto(server.resolvedUrls?.local[0] ?? '')
  return {
    time: (setup, runs, workers) =>
      page.evaluate(([text, ...counts]) => window.timeWorkers(JSON.parse(text), ...counts), [
        JSON.stringify(setup),
        runs,
        workers,
      ] as const),
    async close() {
      await browser.close()
      await server.close()
    },
  }
}
