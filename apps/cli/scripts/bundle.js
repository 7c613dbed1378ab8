import { join } from 'node:path'
import { build } from 'rolldown'

export const CLI = join(import.meta.dirname, '..')
const APP = join(CLI, '../demo-dnd')

/** The command line and its worker, with all that they import. They expect the page in `../app`. */
export async function bundleCommand() {
  const { output } = await build({
    cwd: CLI,
    input: ['src/main.ts', 'src/worker.ts'],
    platform: 'node',
    resolve: {
      mainFields: ['module', 'main'],
      conditionNames: ['ecs-schedule-source', 'import', 'node', 'default'],
    },
    write: false,
    // At the top of an ES module V8 checks at each call that the function was not reassigned.
    output: {
      format: 'cjs',
      strict: true,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
    },
  })
  return output
}

export async function buildPage(outDir) {
  const vite = await import('vite')
  await vite.build({ root: APP, logLevel: 'error', build: { outDir, emptyOutDir: true } })
}
