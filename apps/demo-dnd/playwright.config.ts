import { defineConfig } from '@playwright/test'
import which from 'which'

const PORT = Number(process.env.PORT ?? 4817)

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'chromium', testIgnore: 'other-browsers/**' },
    { name: 'others', testMatch: 'other-browsers/*.spec.ts' },
  ],
  forbidOnly: !!process.env.CI,
  workers: 1,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    serviceWorkers: 'block',
    actionTimeout: 40_000,
    baseURL: `http://127.0.0.1:${PORT}`,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM ?? which.sync('chromium') },
  },
  webServer: {
    command: `vite build && vite preview --host 127.0.0.1 --port ${PORT} --strictPort`,
    port: PORT,
  },
})
