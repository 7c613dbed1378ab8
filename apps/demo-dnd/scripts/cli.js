// Runs the command line from its source. Bundling takes less time than loading file by file.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { APP, buildPage, bundleCommand } from './bundle.js'

const output = await bundleCommand()

// Named by content and renamed into place, so that commands can run side by side.
const hash = output.reduce((sum, { code }) => sum.update(code), createHash('sha1'))
const folder = join(APP, 'node_modules/.cache/cli', hash.digest('hex'))
mkdirSync(folder, { recursive: true })
for (const { fileName, code } of output) {
  const file = join(folder, fileName)
  if (existsSync(file)) continue
  writeFileSync(`${file}.${process.pid}`, code)
  renameSync(`${file}.${process.pid}`, file)
}

if (/^(?:serve|--port.*)$/.test(process.argv[2] ?? 'serve')) await buildPage(join(folder, '../app'))

// pnpm runs scripts in the package's folder.
process.chdir(process.env.INIT_CWD ?? '.')
await import(pathToFileURL(join(folder, 'main.cjs')).href)
