import { defaultServerConditions } from 'vite'

export default [
  'packages/ecs-schedule',
  'apps/demo-dnd',
  {
    ssr: { resolve: { conditions: ['ecs-schedule-source', ...defaultServerConditions] } },
    test: {
      name: 'packages',
      include: ['packages/*/src/**/*.test.ts', 'apps/cli/src/**/*.test.ts'],
      // These keep no state between tests, and loading them anew for each file is slow.
      isolate: false,
    },
  },
]
