// Runs the command line from its source. Bundling takes less time than loading file by file.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'

const app = join(import.meta.dirname, '..')

const { outputFiles } = await build({
  absWorkingDir: app,
  entryPoints: ['src/cli/main.ts', 'src/cli/worker.ts'],
  outdir: 'cli',
  outExtension: { '.js': '.mjs' },
  write: false,
  bundle: true,
  platform: 'node',
  format: 'esm',
  mainFields: ['module', 'main'],
  conditions: ['ecs-schedule-source'],
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url)",
  },
})

// Named by content and renamed into place, so that commands can run side by side.
const hash = outputFiles.reduce((sum, file) => sum.update(file.hash), createHash('sha1'))
const folder = join(app, 'node_modules/.cache/cli', hash.digest('hex'))
mkdirSync(folder, { recursive: true })
for (const { path, contents } of outputFiles) {
  const file = join(folder, basename(path))
  if (existsSync(file)) continue
  writeFileSync(`${file}.${process.pid}`, contents)
  renameSync(`${file}.${process.pid}`, file)
}

// pnpm runs scripts in the package's folder.
process.chdir(process.env.INIT_CWD ?? '.')
await import(pathToFileURL(join(folder, 'main.mjs')).href)
