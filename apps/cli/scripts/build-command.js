// Bundles the command line from its source, and prints the path of its entry.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildPage, bundleCommand, CLI } from './bundle.js'

const output = await bundleCommand()

// Named by content and renamed into place, so that commands can run side by side.
const hash = output.reduce((sum, { code }) => sum.update(code), createHash('sha1'))
const folder = join(CLI, 'node_modules/.cache/cli', hash.digest('hex'))
mkdirSync(folder, { recursive: true })
for (const { fileName, code } of output) {
  const file = join(folder, fileName)
  if (existsSync(file)) continue
  writeFileSync(`${file}.${process.pid}`, code)
  renameSync(`${file}.${process.pid}`, file)
}

if (process.argv.includes('--with-page')) await buildPage(join(folder, '../app'))

console.log(join(folder, 'main.cjs'))
