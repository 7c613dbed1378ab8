import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { serveProductionBuild } from './serve-build.ts'

export interface Browser {
  time(setup: Setup, runs: number, workers: number): Promise<number>
  close(): Promise<void>
}

/** Chromium, on a production build of the app's own workers. */
export async function openBrowser(outDir: string): Promise<Browser> {
  const { browser, url, close } = await serveProductionBuild(import.meta.dirname, outDir)
  const page = await browser.newPage()
  await page.goto(url)
  return {
    time: (setup, runs, workers) =>
      page.evaluate(([text, ...counts]) => window.timeWorkers(JSON.parse(text), ...counts), [
        JSON.stringify(setup),
        runs,
        workers,
      ] as const),
    close,
  }
}
