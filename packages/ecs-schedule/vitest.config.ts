import { defineConfig } from 'vitest/config'

export default defineConfig({
  ssr: { resolve: { conditions: ['ecs-schedule-source'] } },
  resolve: { conditions: ['ecs-schedule-source'] },
  test: { name: 'ecs-schedule', include: ['test/**/*.test.{ts,tsx}', 'example/**/*.test.ts'] },
})
