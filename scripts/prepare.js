// npm builds a package from a git URL through `prepare` alone. A checkout that pnpm has installed
// needs no build.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'

if (!existsSync('node_modules/.pnpm')) {
  execSync('npm run prepack', { stdio: 'inherit', env: { ...process.env, npm_config_global: '' } })

  // `npm install -g` links its temporary clone where the package belongs, and then deletes the clone.
  const place = join(execSync('npm root -g', { encoding: 'utf8' }).trim(), 'encounter-lab')
  if (
    process.cwd().includes('git-clone') &&
    existsSync(place) &&
    realpathSync(place) === process.cwd()
  ) {
    rmSync(place)
    mkdirSync(place)
  }
}
