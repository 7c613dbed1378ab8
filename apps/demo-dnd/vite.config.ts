import react from '@vitejs/plugin-react'
import icons from 'unplugin-icons/vite'
import { defaultClientConditions, defaultServerConditions, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { defineConfig } from 'vitest/config'
import { CONTENT_POLICY } from './src/content-policy.ts'

// Takes ecs-schedule from its source, so that the app needs no build of it first.
const SOURCE = 'ecs-schedule-source'

// V8 folds a top-level `const` into the code that reads it, and a `var` not. Fights gain a tenth.
const KEEP_CONSTANTS = { output: { topLevelVar: false } }

/** In the page itself, so that it holds on any host. The development server needs inline code. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
  ],
}

const offline = VitePWA({
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
    // The import's worker holds the bestiary and the packs, and is near the usual limit.
    maximumFileSizeToCacheInBytes: 4 * 2 ** 20,
    clientsClaim: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
  manifest: {
    name: 'Encounter Lab',
    short_name: 'Encounter Lab',
    description: 'Tactical battles on a grid, and how deadly they are.',
    theme_color: '#14161b',
    background_color: '#14161b',
    icons: [
      { src: 'icon.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
})

export default defineConfig({
  base: './',
  // Found late, what only a worker imports would reload the page.
  optimizeDeps: { entries: ['index.html', 'src/ui/workers/*.worker.ts'] },
  plugins: [
    react(),
    contentPolicy,
    offline,
    icons({ compiler: 'jsx', jsx: 'react', collectionsNodeResolvePath: import.meta.dirname }),
  ],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  // The bestiary and the packs are one large chunk, which no first visit loads.
  build: {
    rolldownOptions: KEEP_CONSTANTS,
    chunkSizeWarningLimit: 1500,
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
  },
  // Inside a function, V8 also takes functions and classes for constants.
  worker: { format: 'iife', rolldownOptions: KEEP_CONSTANTS },
  test: {
    name: 'demo-dnd',
    include: ['src/**/*.test.{ts,tsx}'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
})
