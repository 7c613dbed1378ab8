import react from '@vitejs/plugin-react'
import icons from 'unplugin-icons/vite'
import { defaultClientConditions, defaultServerConditions } from 'vite'
import { defineConfig } from 'vitest/config'

// Takes ecs-schedule from its source, so that the app needs no build of it first.
const SOURCE = 'ecs-schedule-source'

// V8 folds a top-level `const` into the code that reads it, and a `var` not. Fights gain a tenth.
const KEEP_CONSTANTS = { output: { topLevelVar: false } }

export default defineConfig({
  base: './',
  // Found late, what only a worker imports would reload the page.
  optimizeDeps: { entries: ['index.html', 'src/ui/workers/*.worker.ts'] },
  plugins: [
    react(),
    icons({ compiler: 'jsx', jsx: 'react', collectionsNodeResolvePath: import.meta.dirname }),
  ],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  // The bestiary is one large chunk, which no first visit loads.
  build: { rolldownOptions: KEEP_CONSTANTS, chunkSizeWarningLimit: 1000 },
  worker: { format: 'es', rolldownOptions: KEEP_CONSTANTS },
  test: { name: 'demo-dnd', include: ['src/**/*.test.{ts,tsx}'] },
})
