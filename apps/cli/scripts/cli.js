// Runs the command line from its source. Bundling takes less time than loading file by file.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const serves = /^(?:serve|--port.*)$/.test(process.argv[2] ?? 'serve')

// In a process of its own, since the bundler keeps more memory than a simulation needs.
const printed = execFileSync(
  process.execPath,
  [join(import.meta.dirname, 'build-command.js'), ...(serves ? ['--with-page'] : [])],
  { encoding: 'utf8' },
)

// pnpm runs scripts in the package's folder.
process.chdir(process.env.INIT_CWD ?? '.')
await import(pathToFileURL(printed.trim().split('\n').at(-1)).href)
