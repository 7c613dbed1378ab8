import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({
  // Takes ecs-schedule from its source, so that it needs no build first. Your game can omit this.
  resolve: { conditions: ['ecs-schedule-source', ...defaultClientConditions] },
})
