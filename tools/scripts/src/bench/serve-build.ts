import { join } from 'node:path'
import { type Browser, chromium } from '@playwright/test'
import { build, preview } from 'vite'
import which from 'which'

export const APP = join(import.meta.dirname, '../../../../apps/demo-dnd')

/** A production build of the page in `root`, served on loopback, and Chromium to open it in. */
export async function serveProductionBuild(
  root: string,
  outDir: string,
): Promise<{ browser: Browser; url: string; close(): Promise<void> }> {
  const config = {
    configFile: join(APP, 'vite.config.ts'),
    root,
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1' },
  } as const
  await build(config)
  const server = await preview(config)
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? which.sync('chromium'),
  })
  return {
    browser,
    url: server.resolvedUrls?.local[0] ?? '',
    async close() {
      await browser.close()
      await server.close()
    },
  }
}
