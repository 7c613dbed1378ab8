// npm builds a package from a git URL through `prepare` alone. pnpm uses `prepack`, and runs
// `prepare` at each install in a checkout, where there is nothing to do.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'

// The user agent would not tell the two apart: npm keeps that of a pnpm script that started it.
const { npm_execpath: manager = '', npm_config_global: isGlobal } = process.env

/** `npm install -g` links its temporary clone where the package belongs, and then deletes the clone. */
function unlinkClone() {
  const place = join(execSync('npm root -g', { encoding: 'utf8' }).trim(), 'encounter-lab')
  if (!existsSync(place) || realpathSync(place) !== process.cwd()) return
  rmSync(place)
  mkdirSync(place)
}

if (basename(manager) === 'npm-cli.js') {
  execSync('npm run prepack', { stdio: 'inherit', env: { ...process.env, npm_config_global: '' } })
  if (isGlobal && basename(process.cwd()).startsWith('git-clone')) unlinkClone()
}
