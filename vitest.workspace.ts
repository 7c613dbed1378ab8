import { defaultServerConditions } from 'vite'
import type { TestProjectConfiguration } from 'vitest/config'

/** Tests that play thousands of fights. `npm test` leaves them to `pnpm test:sweeps`. */
const SWEEPS = 'packages/*/src/**/*.sweep.test.ts'

function project(
  name: string,
  include: string[],
  exclude: string[] = [],
): TestProjectConfiguration {
  return {
    ssr: { resolve: { conditions: ['ecs-schedule-source', ...defaultServerConditions] } },
    // These keep no state between tests, and loading them anew for each file is slow.
    test: { name, include, exclude, isolate: false, testTimeout: 600_000, hookTimeout: 600_000 },
  }
}

export default [
  'packages/ecs-schedule',
  'apps/demo-dnd',
  project('packages', ['packages/*/src/**/*.test.ts', 'apps/cli/src/**/*.test.ts'], [SWEEPS]),
  project('sweeps', [SWEEPS]),
]
