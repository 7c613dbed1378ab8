import { join } from 'node:path'
import { build } from 'rolldown'

export const CLI = join(import.meta.dirname, '..')
export const API = join(CLI, '../../packages/lab/src/api')
const APP = join(CLI, '../demo-dnd')

const resolve = {
  mainFields: ['module', 'main'],
  conditionNames: ['ecs-schedule-source', 'import', 'default'],
}

/** The API for programs, as one ES module that needs nothing of Node or of a page. */
export async function buildApi(file) {
  await build({
    input: join(API, 'index.ts'),
    platform: 'neutral',
    resolve,
    output: { file, topLevelVar: false },
  })
}

/** The command line and its worker, with all that they import. They expect the page in `../app`. */
export async function bundleCommand() {
  const { output } = await build({
    cwd: CLI,
    input: ['src/main.ts', 'src/worker.ts'],
    platform: 'node',
    resolve: { ...resolve, conditionNames: [...resolve.conditionNames, 'node'] },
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
