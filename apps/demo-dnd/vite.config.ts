import react from '@vitejs/plugin-react'
import icons from 'unplugin-icons/vite'
import { defaultClientConditions, defaultServerConditions } from 'vite'
import { defineConfig } from 'vitest/config'

// Takes ecs-schedule from its source, so that the app needs no build of it first.
const SOURCE = 'ecs-schedule-source'

export default defineConfig({
  base: './',
  plugins: [
    react(),
    icons({ compiler: 'jsx', jsx: 'react', collectionsNodeResolvePath: import.meta.dirname }),
  ],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  test: { name: 'demo-dnd', include: ['src/**/*.test.{ts,tsx}'] },
})
